"""The health address."""

import logging

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponse

from hmf.accounts.models import User
from hmf.handlers import Handler

_log = logging.getLogger(__name__)


def answer_health_checks(get_response: Handler) -> Handler:
    """It is no ordinary route, since a load balancer asks over plain HTTP and by the server's own address."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path not in ("/health/", "/health"):
            return get_response(request)
        if not settings.HMF_URL:
            request.get_host()  # refuses all but the loopback names
        try:
            User.objects.exists()
        except Error as error:
            _log.error("The database cannot be used: %s", " ".join(str(error).split()))
            return _answer("The database cannot be used.", 503)
        return _answer("ok", 200)

    return middleware


def _answer(text: str, status: int) -> HttpResponse:
    return HttpResponse(f"{text}\n", "text/plain; charset=utf-8", status, headers={"Cache-Control": "no-store"})

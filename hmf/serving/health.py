"""The health address."""

import logging

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from hmf.accounts.models import User

_log = logging.getLogger(__name__)


class AnswerHealthChecks(MiddlewareMixin):
    """It is no ordinary route, since a load balancer asks over plain HTTP and by the server's own address."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        if request.path not in ("/health/", "/health"):
            return None
        if not settings.HMF_URL:
            request.get_host()  # refuses all but the loopback names
        try:
            User.objects.exists()
        except Error as error:
            _log.error("The database cannot be used: %s", " ".join(str(error).split()))
            return _answer("The database cannot be used.", 503)
        return _answer("ok", 200)


def _answer(text: str, status: int) -> HttpResponse:
    return HttpResponse(f"{text}\n", "text/plain; charset=utf-8", status, headers={"Cache-Control": "no-store"})

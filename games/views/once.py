"""Makes any form safe to send twice: put `{% once %}` in it, and have its view redirect when it succeeds.

A repeat is the same browser sending the same page's form with the same contents. It is led to where the first went,
and its view is not called. A form that carries a `version` needs none of this.
"""

import time
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.crypto import salted_hmac

from games.models import Receipt
from games.services import receipts
from hmf.accounts.identity import current_player, sign_in_guest
from hmf.accounts.models import User
from hmf.errors import error_page
from hmf.handlers import Handler
from hmf.serving import pool

PATIENCE, _PAUSE = 15.0, 0.1  # in seconds
_TAKEN_ON = "hmf.once"


class TakeFormsOnce:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        if _TAKEN_ON not in request.META:
            return response
        key, was_nobody = request.META[_TAKEN_ON]
        if isinstance(response, HttpResponseRedirect):
            receipts.close_receipt(
                key=key, location=response.url, guest=current_player(request) if was_nobody else None
            )
        else:
            receipts.drop_receipt(key=key)
        return response

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *arguments: Any) -> HttpResponse | None:
        if getattr(view, "csrf_exempt", False):  # an upload, which checks its size before anything may read it
            return None
        if request.method != "POST" or not request.POST.get("once"):
            return None
        key, deadline = _key(request), time.monotonic() + PATIENCE
        while earlier := receipts.open_receipt(key=key):
            if earlier.location:
                return _repeat(request, earlier)
            if time.monotonic() > deadline:
                message = "That form has been sent already, and is still being dealt with. Look again in a minute."
                return error_page(request, HTTPStatus.CONFLICT, message)
            with pool.waiting():
                time.sleep(_PAUSE)
        request.META[_TAKEN_ON] = (key, current_player(request) is None)
        return None


def _key(request: HttpRequest) -> str:
    """The CSRF secret stands for the browser, since a first visitor has no player until the form has made one."""
    fields = sorted((name, values) for name, values in request.POST.lists() if name != "csrfmiddlewaretoken")
    sent = ascii((request.META.get("CSRF_COOKIE"), request.path, fields))
    return salted_hmac("once", sent, algorithm="sha256").hexdigest()


def _repeat(request: HttpRequest, receipt: Receipt) -> HttpResponse:
    guest = receipt.guest
    if guest and guest.kind == User.Kind.GUEST and current_player(request) is None:
        sign_in_guest(request, guest)
    messages.info(request, "That was sent twice, and done once.")
    return HttpResponseRedirect(receipt.location)

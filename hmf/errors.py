"""Our own error pages. None needs the database, and htmx is given the same words as plain text."""

import math
import sys
from datetime import timedelta
from http import HTTPStatus

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.utils.cache import add_never_cache_headers

from hmf.accounts.identity import is_signed_in
from hmf.handlers import Handler
from hmf.refusals import BROKEN_TEXT, InputError, is_broken_text
from hmf.serving.logs import OUTAGES, is_out_of_room

_TITLES = {
    400: "That request made no sense",
    403: "That is not allowed",
    404: "Nothing here",
    405: "That cannot be done this way",
    409: "That could not be done",
    413: "That is too large",
    429: "Time out",
    500: "We fumbled that one",
    503: "Back in a moment",
    507: "No room for that",
}
_SIGNING_IN = ("sign-up", "sign-in", "device-code")
_PLAIN = "text/plain; charset=utf-8"


def error_page(request: HttpRequest, status: int, message: str, *, wait: timedelta | None = None) -> HttpResponse:
    if request.META.get("HTTP_HX_REQUEST") == "true":
        response = HttpResponse(message, _PLAIN, status)
    else:
        context = {"status": status, "title": _TITLES[status], "explanation": message}
        response = render(request, "error.html", context, status=status)
    if wait is not None:
        response["Retry-After"] = max(1, math.ceil(wait.total_seconds()))
    add_never_cache_headers(response)
    return response


def too_often(request: HttpRequest, cause: str, wait: timedelta) -> HttpResponse:
    minutes = max(1, math.ceil(wait / timedelta(minutes=1)))
    number, unit = (minutes, "minute") if minutes < 120 else (math.ceil(minutes / 60), "hour")
    message = f"{cause} Nothing was changed. Try again in {number} {unit}{pluralize(number)}."
    return error_page(request, HTTPStatus.TOO_MANY_REQUESTS, message, wait=wait)


def too_large(request: HttpRequest, megabytes: int) -> HttpResponse:
    message = f"What you sent is over the limit of {megabytes} MB, so nothing was changed."
    return error_page(request, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):  # a page's stylesheet and links would be of no use under this name
        message = "This site does not answer to that host name. To serve under it, set HMF_URL."
        return HttpResponse(message, _PLAIN, HTTPStatus.BAD_REQUEST)
    if isinstance(exception, RequestDataTooBig):
        return too_large(request, settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 2**20)
    return error_page(request, 400, "The site could not read what your browser sent. Reload the page and try again.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 403, str(exception) or "You are not allowed to do that.")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    route = request.resolver_match.view_name if request.resolver_match else ""
    if route in _SIGNING_IN and is_signed_in(request):  # sent again, after signing in renewed the token
        return redirect("home")
    message = "That page is out of date, or your browser blocks this site's cookies. Reload the page and try again."
    return error_page(request, 403, message)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = "There is nothing at this address. It may have been deleted, or its link withdrawn."
    if settings.HMF_URL:
        message += " If it is something of your own, check that you are signed in."
    return error_page(request, 404, message)


def server_error(request: HttpRequest) -> HttpResponse:
    if is_out_of_room(sys.exception()):
        message = (
            "The disk or the temporary folder of the computer that runs this site is full, so that was not done. "
            "What was saved is safe. Try again when room has been made."
        )
        return error_page(request, HTTPStatus.INSUFFICIENT_STORAGE, message)
    if isinstance(sys.exception(), OUTAGES):
        message = "The site cannot reach its database just now. What was saved is safe. Try again in a moment."
        return error_page(request, 503, message, wait=timedelta(seconds=5))
    return error_page(request, 500, "Something went wrong on our side. What was saved is safe. Try again.")


class ExplainRefusals:
    """Gives words to the refusals that have no handler: a wrong method, and bad input that no view expected."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.encoding:  # our pages send UTF-8, and some other charsets can spell half a character
            request.encoding = "utf-8"
        response = self.get_response(request)
        if response.status_code != HTTPStatus.METHOD_NOT_ALLOWED:
            return response
        page = error_page(request, 405, "This address cannot be used like that. Go back and use the page's buttons.")
        page["Allow"] = response["Allow"]
        return page

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if is_broken_text(exception):
            return error_page(request, HTTPStatus.BAD_REQUEST, BROKEN_TEXT)
        if isinstance(exception, InputError):
            return error_page(request, HTTPStatus.CONFLICT, str(exception).encode(errors="replace").decode())
        return None

"""A live page asks its own address for news, and sends the stamp of what it last showed as `since`.

A stamp is signed, so only someone who was shown the page has it. That lets a poll with no news be answered
without looking up who is asking. Any other poll goes on to the view, and so through its access check, unless
the same public link has just been sent the same news.
"""

from collections.abc import Callable
from functools import partial, wraps
from http import HTTPStatus
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac

from games.selectors.news import Row
from games.views.shortcuts import is_htmx

View = Callable[..., HttpResponse]

_SHARED_SECONDS = 4  # long enough for every open page to have asked


def stamp(request: HttpRequest, news: Row) -> str:
    return salted_hmac("news", f"{request.path} {news}", algorithm="sha256").hexdigest()[:16]


def poll_address(request: HttpRequest, news: Row, **more: str) -> str:
    """Read `news` no later than what the page shows, or a change between the two would never be noticed."""
    query = {**request.GET.dict(), **more, "since": stamp(request, news)}
    return f"{request.path}?{urlencode(query)}"


def is_poll(request: HttpRequest) -> bool:
    return request.method == "GET" and "since" in request.GET and is_htmx(request)


def polled(news_of: Callable[..., Row | None]) -> Callable[[View], View]:
    """`news_of` is given the arguments of the page's route."""

    def decorate(view: View) -> View:
        @wraps(view)
        def answer(request: HttpRequest, **route: Any) -> HttpResponse:
            news = news_of(**route) if is_poll(request) else None
            if news is None:
                return view(request, **route)
            if constant_time_compare(request.GET["since"], stamp(request, news)):
                return HttpResponse(status=HTTPStatus.NO_CONTENT, headers={"Cache-Control": "no-store"})
            if "link" in route:
                return _shared_answer(request, news, partial(view, request, **route))
            return view(request, **route)

        return answer

    return decorate


def _shared_answer(request: HttpRequest, news: Row, render: Callable[[], HttpResponse]) -> HttpResponse:
    """A crowd at one public link is sent the same news, so it is rendered once. Nothing personal is kept."""
    query = {name: value for name, value in request.GET.items() if name != "since"}
    own_cookies = (settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME)
    preferences = sorted(cookie for cookie in request.COOKIES.items() if cookie[0] not in own_cookies)
    key = stamp(request, (news, query, preferences))
    response: HttpResponse | None = cache.get(key)
    if response is None:
        response = render()
        is_personal = request.session.accessed or request.META.get("CSRF_COOKIE_NEEDS_UPDATE")
        if response.status_code == HTTPStatus.OK and not is_personal:
            cache.set(key, response, _SHARED_SECONDS)
    return response

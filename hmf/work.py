"""A hosted site's limit on the computing that one visitor may cause. The local player has none.

Every request is timed, so a new page is covered without being listed anywhere, and a quick one costs no query. A
costly one adds to its visitor's debt, which the passing of time pays off. While the debt is too high, the visitor is
refused the routes that have proved costly for them, and can still use all the others.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from datetime import datetime, timedelta
from threading import Lock
from typing import Any

from django.conf import settings
from django.core.cache import caches
from django.db import DatabaseError, transaction
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.utils import timezone

from hmf.accounts.identity import current_local_player
from hmf.errors import too_often
from hmf.handlers import Handler, View
from hmf.limits import TooOftenError, counted_as, counter_key, locked_counter
from hmf.serving import pool
from hmf.serving.proxy import household

COSTLY = 0.05  # seconds of CPU time, as are the next two
AN_HOUR = {"player": 600, "address": 1800}
_DOWNLOAD_STEP = 1
MOST_DEBT = timedelta(minutes=10)
_CAUSE = "You, or others at your address, have given this site more work than it allows in a short time."

clock = time.thread_time


def never_refused(view: View) -> View:
    """For the pages on which a game is rolled. Their work is still counted."""
    vars(view)["never_refused"] = True
    return view


def add(seconds: float) -> None:
    """Count work that another thread has done for this request."""
    if meter := _meter.get():
        meter.uncounted += seconds


@contextmanager
def one_at_a_time(lock: Lock) -> Iterator[None]:
    """For work that takes seconds. Those who wait hold no turn, and a visitor cannot queue up more than their share."""
    meter = _meter.get()
    with pool.waiting():
        lock.acquire()
    try:
        if meter and (wait := meter.count()):
            raise TooOftenError(_CAUSE, wait)
        yield
    finally:
        if meter:
            meter.count()
        lock.release()


class MeterWork:
    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not settings.HMF_URL:
            return self.get_response(request)
        meter = _Meter(request)
        token = _meter.set(meter)
        try:
            response = self.get_response(request)
        finally:
            _meter.reset(token)
        if meter.read() > COSTLY:
            meter.count()
        if isinstance(response, StreamingHttpResponse):
            response.streaming_content = _metered(iter(response), meter)
        return response

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *arguments: Any) -> HttpResponse | None:
        if not settings.HMF_URL or getattr(view, "never_refused", False):
            return None
        if bars := caches["bars"].get_many([_bar_key(request, kind) for kind in AN_HOUR]):
            return too_often(request, _CAUSE, max(bars.values()) - timezone.now())
        return None


class _Meter:
    """The CPU time of one request."""

    def __init__(self, request: HttpRequest) -> None:
        self.request = request
        self.counted = self.uncounted = 0.0
        self.last_read = clock()

    def read(self) -> float:
        """The seconds that are still to be counted."""
        now = clock()
        self.uncounted += now - self.last_read
        self.last_read = now
        return self.uncounted

    def count(self) -> timedelta:
        """Add to the visitor's debts. Gives how long their other requests oblige them to wait, if at all."""
        seconds, self.uncounted = self.read(), 0.0
        self.counted += seconds
        wait = timedelta()
        with suppress(DatabaseError):  # the work is done, and its answer must not be lost
            if current_local_player(self.request):
                return wait
            for kind, who in counted_as(self.request).items():
                too_much = _add_debt(kind, who, seconds) - MOST_DEBT - timezone.now()
                if too_much > timedelta():
                    caches["bars"].set(
                        _bar_key(self.request, kind), timezone.now() + too_much, too_much.total_seconds()
                    )
                wait = max(wait, too_much - _time_to_pay(kind, self.counted))
        return wait


_meter: ContextVar[_Meter | None] = ContextVar("work meter", default=None)


def _metered(parts: Iterator[bytes], meter: _Meter) -> Iterator[bytes]:
    """A download cannot be refused once it has begun, so several at once are slowed down."""
    try:
        meter.last_read = clock()
        for part in parts:
            if meter.read() > _DOWNLOAD_STEP:
                wait = meter.count()
                with pool.waiting():
                    time.sleep(wait.total_seconds())
            yield part
            meter.last_read = clock()  # the next part may be made by another thread
        meter.read()
    finally:
        meter.last_read = clock()
        if meter.uncounted > COSTLY:
            meter.count()


def _time_to_pay(kind: str, seconds: float) -> timedelta:
    return timedelta(hours=seconds / AN_HOUR[kind])


def _add_debt(kind: str, who: object, seconds: float) -> datetime:
    """Gives the time at which all of it will have been paid."""
    with transaction.atomic():
        debt = locked_counter("work", kind, who)
        debt.ends_at = max(debt.ends_at, timezone.now()) + _time_to_pay(kind, seconds)
        debt.save(update_fields=["ends_at"])
    return debt.ends_at


def _bar_key(request: HttpRequest, kind: str) -> str:
    """Each worker keeps its own bars, and knows a player by their cookies, so that looking for one needs no query."""
    who = [household(request)]
    if kind == "player":
        who.append(request.COOKIES.get(settings.SESSION_COOKIE_NAME) or request.COOKIES.get(settings.CSRF_COOKIE_NAME))
    route = request.resolver_match.view_name if request.resolver_match else ""
    return counter_key(f"{route} {request.method == 'POST'}", kind, who)

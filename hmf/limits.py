"""A hosted site's rate and size limits. docs/hosting.md states them. The local player has none."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve
from django.utils import timezone
from django.utils.crypto import salted_hmac
from msgspec import Struct
from msgspec.structs import replace

from hmf.accounts.identity import current_local_player, current_player
from hmf.accounts.models import RateCount
from hmf.errors import too_large, too_often
from hmf.handlers import Handler, View
from hmf.serving.proxy import household

_PERIODS = {"an hour": timedelta(hours=1), "a day": timedelta(days=1)}
FORM_MEGABYTES = 1
_MEGABYTE = 2**20


class Limit(Struct, frozen=True):
    """Decorates a view. Views whose limits have the same `what` are counted together."""

    what: str  # a plural: "This site allows each player 600 ... an hour"
    per_player: int  # or for one browser, before it has a player
    per_address: int
    method: str = "POST"
    field: str = ""  # where a route also previews: only a request with this field is counted
    megabytes: int | None = FORM_MEGABYTES  # None where the view has a limit of its own, which holds on every site

    def __call__(self, view: View) -> View:
        vars(view)["limit"] = self
        return view

    def only_with(self, field: str) -> "Limit":
        return replace(self, field=field)

    def counts(self, request: HttpRequest) -> bool:
        if self.method != ("GET" if request.method == "HEAD" else request.method):
            return False
        return not self.field or self.field in request.POST


def limit_of(view: Callable[..., Any]) -> Limit | None:
    return getattr(view, "limit", None)


class TooOftenError(Exception):
    def __init__(self, cause: str, wait: timedelta) -> None:
        self.cause, self.wait = cause, wait


class EnforceLimits:
    """Size is checked before anything reads the body. Rate is counted after the CSRF check, so that another site
    cannot use up a player's allowance."""

    def __init__(self, get_response: Handler) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH") or ""
        size = int(length) if length.isdecimal() else 0
        if settings.HMF_URL and size > FORM_MEGABYTES * _MEGABYTE and not current_local_player(request):
            megabytes = _megabytes_allowed(request)
            if megabytes and size > megabytes * _MEGABYTE:
                return too_large(request, megabytes)
        return self.get_response(request)

    def process_view(self, request: HttpRequest, view: Callable[..., Any], *arguments: Any) -> HttpResponse | None:
        limit = limit_of(view)
        if not settings.HMF_URL or not limit or not limit.counts(request) or current_local_player(request):
            return None
        most = {"player": limit.per_player, "address": limit.per_address}
        try:
            with transaction.atomic():  # a refusal counts for nothing, so nobody can use up the neighbours' allowance
                for kind, who in counted_as(request).items():
                    count_one(limit.what, kind, who, most[kind])
        except TooOftenError as error:
            return self.process_exception(request, error)
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, TooOftenError):
            return too_often(request, exception.cause, exception.wait)
        return None


def _megabytes_allowed(request: HttpRequest) -> int | None:
    try:
        limit = limit_of(resolve(request.path_info).func)
    except Resolver404:
        limit = None
    return limit.megabytes if limit else FORM_MEGABYTES


def counted_as(request: HttpRequest) -> dict[str, object]:
    """Who the visitor is, by the kind of allowance."""
    player = current_player(request)
    if browser := player.pk if player else request.META.get("CSRF_COOKIE"):
        return {"player": browser, "address": household(request)}
    return {"address": household(request)}


@transaction.atomic
def count_one(what: str, kind: str, who: object, most: int, period: str = "an hour") -> None:
    """Raises `TooOftenError` if it is one too many."""
    used, now = locked_counter(what, kind, who), timezone.now()
    if used.ends_at <= now or not used.count:
        used.count, used.ends_at = 0, now + _PERIODS[period]
    if used.count >= most:
        raise TooOftenError(f"This site allows each {kind} {most:,} {what} {period}.", used.ends_at - now)
    used.count += 1
    used.save(update_fields=["count", "ends_at"])


def locked_counter(what: str, kind: str, who: object) -> RateCount:
    key = counter_key(what, kind, who)
    return RateCount.objects.select_for_update().get_or_create(key=key, defaults={"ends_at": timezone.now()})[0]


def counter_key(what: str, kind: str, who: object) -> str:
    return salted_hmac(what, f"{kind} {who}", algorithm="sha256").hexdigest()  # so that no address is stored

"""What all views share: fetching with an access check, reading a request and finishing a response."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from django.conf import settings
from django.core.paginator import Page, Paginator
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header

from hmf.accounts.identity import current_player
from hmf.accounts.models import User

M = TypeVar("M", bound=Model)
Found = TypeVar("Found")
Response = TypeVar("Response", bound=HttpResponseBase)

_YEAR = 365 * 24 * 3600


def or_404(found: Found | None) -> Found:
    if found is None:
        raise Http404
    return found


def player_or_404(request: HttpRequest) -> User:
    return or_404(current_player(request))


def owned(request: HttpRequest, things_of: Callable[[User], QuerySet[M]], pk: str) -> tuple[User, M]:
    """The player and one of their things. Anyone else's is a 404, as if it did not exist."""
    player = player_or_404(request)
    return player, get_object_or_404(things_of(player), pk=pk)


def page_of(request: HttpRequest, rows: "Sequence[Found] | QuerySet[Any, Found]", per_page: int) -> "Page[Found]":
    """The part of a long list that the address asks for."""
    return Paginator(rows, per_page).get_page(request.GET.get("page"))


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def whole_number(text: str | None, default: int = -1) -> int:
    """A count or a version from a form. Anything unreadable is the default."""
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 10 else default


def public_address(request: HttpRequest, path: str) -> str:
    return settings.HMF_URL + path if settings.HMF_URL else request.build_absolute_uri(path)


def address_to_send(request: HttpRequest, path: str) -> str:
    """For text that is pasted elsewhere. It is empty on a local site, whose links work for nobody else."""
    return public_address(request, path) if settings.HMF_URL else ""


def remember(response: Response, name: str, value: str) -> Response:
    """Keeps a setting in this browser, so that it needs no account. An empty value forgets it."""
    if value:
        response.set_cookie(name, value, max_age=_YEAR, samesite="Lax", httponly=True)
    else:
        response.delete_cookie(name, samesite="Lax")
    return response


def attachment(response: Response, name: str) -> Response:
    response["Content-Disposition"] = content_disposition_header(True, name) or ""
    return response

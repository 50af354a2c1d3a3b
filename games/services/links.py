"""Giving and withdrawing every kind of shared link. The caller holds the lock of whatever has the link."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db.models import F, Model, QuerySet

from games.archive.comparing import Address, LinkKind
from games.models import ForwardedLink, Game, League, Slate, WithdrawnLink
from games.models.fields import new_link


class _Link(NamedTuple):
    model: type[Model]
    field: str
    changes: str = ""  # the field that counts how often it has been given or withdrawn
    live: LinkKind | None = None  # the live link that leads to it, and so is withdrawn with it

    @property
    def one_more_change(self) -> dict[str, Any]:
        return {self.changes: F(self.changes) + 1} if self.changes else {}


LINKS: dict[LinkKind, _Link] = {
    "reel": _Link(Game, "reel_link", "link_changes", live="live game"),
    "review": _Link(Slate, "review_link", "link_changes", live="live slate"),
    "challenge": _Link(Slate, "challenge_link", "challenge_changes"),
    "league": _Link(League, "public_link", "link_changes"),
    "live game": _Link(Game, "live_link"),
    "live slate": _Link(Slate, "live_link"),
}


def set_shared(kind: LinkKind, thing: QuerySet[Any], *, shared: bool) -> None:
    """Withdraw one thing's link for good, or give it a new one if it has none."""
    if not shared:
        withdraw(kind, thing)
        return
    link = LINKS[kind]
    thing.filter(**{link.field: None}).update(**{link.field: new_link()}, **link.one_more_change)


def withdraw(kind: LinkKind, things: QuerySet[Any]) -> int:
    """Returns how many of them had a link."""
    link = LINKS[kind]
    if link.live:
        withdraw(link.live, things)
    open_links = things.exclude(**{link.field: None}).values_list(link.field, flat=True)
    _record(ForwardedLink.objects.filter(target__in=open_links).values_list("link", flat=True))
    _record(open_links)
    return _close_recorded(link, things)


def withdraw_again(links: Iterable[str]) -> None:
    """In a database that has been put back to a time before these were withdrawn."""
    _record(links)
    for link in LINKS.values():
        _close_recorded(link, link.model._default_manager.all())


def withdrawn_links() -> frozenset[str]:
    return frozenset(WithdrawnLink.objects.values_list("link", flat=True))


def open_at(address: Address, given: str, changes: int) -> None:
    """Pass a link on to something that has none, unless its own has changed since `address` was read."""
    link = LINKS[address.kind]
    closed = link.model._default_manager.filter(**{"pk": address.id, link.field: None})
    if link.changes:
        closed.filter(**{link.changes: address.link_changes}).update(**{link.field: given, link.changes: changes})
    else:
        closed.update(**{link.field: given})


def in_use(address: Address) -> bool:
    link = LINKS[address.kind]
    return link.model._default_manager.filter(**{link.field: address.link}).exists()


def _record(links: Iterable[str]) -> None:
    WithdrawnLink.objects.bulk_create([WithdrawnLink(link=link) for link in links], ignore_conflicts=True)


def _close_recorded(link: _Link, things: QuerySet[Any]) -> int:
    recorded = things.filter(**{f"{link.field}__in": WithdrawnLink.objects.values("link")})
    return recorded.update(**{link.field: None}, **link.one_more_change)

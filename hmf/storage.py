"""A hosted site's cap on what one player may store.

It watches the rows that a request inserts, so a new page or a new model is covered without being listed anywhere, and
a roll, which inserts nothing, costs no query. `User.stored_bytes` is the running total.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from contextvars import ContextVar
from datetime import timedelta
from functools import cache
from typing import Any

from django.conf import settings
from django.db import DatabaseError
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import CASCADE, Count, F, ManyToOneRel, Model, Sum
from django.db.models.functions import Length
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from hmf.accounts.identity import current_local_player, current_player
from hmf.accounts.models import User
from hmf.handlers import Handler
from hmf.refusals import InputError

_RECOUNT_AFTER = timedelta(hours=1)  # rows also grow, and other players delete some
_ROOM_TO_PLAY_ON = 20_000  # bytes that a full player's request may still add to a thing: a playoff round's fixtures
_MOST_OVER = 2**20  # bytes that all such requests may add together
_SMALL_VALUE = 8  # bytes, for anything but text
_WRITE = re.compile(r'(INSERT|DELETE) [A-Z ]+ "(\w+)"')


def cap_storage(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if not (settings.HMF_URL and settings.HMF_STORAGE_MB and request.method == "POST"):
            return get_response(request)
        meter = _Meter(request)
        token = _meter.set(meter)
        try:
            response = get_response(request)
        finally:
            _meter.reset(token)
        with suppress(DatabaseError):  # what was asked for is done, and the next recount mends the total
            meter.settle(succeeded=response.status_code < 400)
        return response

    return middleware


def watch_writes(*, connection: BaseDatabaseWrapper, **_: object) -> None:
    """For every connection as it opens, since a request may use more than one of the pool's."""
    if _note_write not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _note_write)


def bytes_used(player: User) -> int:
    """The running total, which is started now for an account that has added nothing since it was made or upgraded."""
    if not player.counted_at:
        _recount(player)
    return player.stored_bytes


def _recount(player: User) -> None:
    player.stored_bytes, player.counted_at = count_bytes(player), timezone.now()
    User.objects.filter(pk=player.pk).update(stored_bytes=player.stored_bytes, counted_at=player.counted_at)


def count_bytes(player: User) -> int:
    """The size of all that the player has. It reads every row."""
    total = 0
    for model, path in _paths_to_player().values():
        fields = [field for field in model._meta.fields if field.concrete]
        texts = [
            field.name for field in fields if field.get_internal_type() in ("CharField", "TextField", "BinaryField")
        ]
        lengths = {f"length_of_{name}": Sum(Length(name)) for name in texts}
        sums = model._base_manager.filter(**{path: player}).aggregate(rows=Count("pk"), **lengths)
        total += sums.pop("rows") * _SMALL_VALUE * (len(fields) - len(texts))
        total += sum(length or 0 for length in sums.values())
    return total


class _Meter:
    """What one request does to its player's total."""

    def __init__(self, request: HttpRequest) -> None:
        self.request = request
        self.cap: int = settings.HMF_STORAGE_MB * 2**20
        self.player: User | None = None
        self.added = 0
        self.deleted = False
        self.refused = False

    def note(self, verb: str, path_to_player: str, values: Sequence[object]) -> None:
        player = current_player(self.request)  # asked only now, since a guest may have just been made
        if not player or current_local_player(self.request):
            return
        self.player = player
        if verb == "DELETE":
            self.deleted = self.deleted or path_to_player.endswith("owner")
            return
        self.added += _size(values)
        if self._is_too_much(player, path_to_player, values):
            self.refused = True
            raise InputError(
                f"This site stores up to {settings.HMF_STORAGE_MB:,} MB for each player, and that would take you "
                "past it, so nothing was added. All that you have still opens. To make room, export and delete "
                "an old league or some games."
            )

    def _is_too_much(self, player: User, path_to_player: str, values: Sequence[object]) -> bool:
        over = player.stored_bytes + self.added - self.cap
        if over <= 0:
            return False
        if path_to_player == "owner" and player.pk in values:  # a new thing, and not a game in a friend's league
            return True
        if over > _MOST_OVER and path_to_player.endswith("owner"):  # the other rows are few, or soon expire
            return True
        return self.added > _ROOM_TO_PLAY_ON

    def settle(self, *, succeeded: bool) -> None:
        if not (player := self.player):
            return
        stale = not player.counted_at or timezone.now() - player.counted_at > _RECOUNT_AFTER
        made_room = self.deleted and player.stored_bytes > self.cap / 2
        done = succeeded and not self.refused
        stopped_midway = not done and self.added > _ROOM_TO_PLAY_ON  # some of it may have been committed
        if stale or made_room or stopped_midway:
            _recount(player)
        elif done:
            User.objects.filter(pk=player.pk).update(stored_bytes=F("stored_bytes") + self.added)


_meter: ContextVar[_Meter | None] = ContextVar("storage meter", default=None)


def _size(value: object) -> int:
    if isinstance(value, list | tuple):  # PostgreSQL is sent many rows as one list for each column
        return sum(map(_size, value))
    return len(value) if isinstance(value, str | bytes) else _SMALL_VALUE


def _note_write(execute: Callable[..., Any], sql: str, values: Any, *rest: Any) -> Any:
    if (meter := _meter.get()) and (write := _WRITE.match(sql)):
        verb, table = write.groups()
        if table in _paths_to_player():
            meter.note(verb, _paths_to_player()[table][1], values or ())
    return execute(sql, values, *rest)


@cache
def _paths_to_player() -> dict[str, tuple[type[Model], str]]:
    """By table: each model that names a player or is part of one that does, and its shortest lookup to them."""
    found: dict[str, tuple[type[Model], str]] = {}
    pending: list[tuple[type[Model], list[str]]] = [(User, [])]
    while pending:
        parent, steps = pending.pop(0)
        relations = [field for field in parent._meta.get_fields(include_hidden=True) if isinstance(field, ManyToOneRel)]
        for relation in sorted(relations, key=lambda relation: relation.field.name != "owner"):
            model = relation.field.model
            belongs = parent is User or relation.on_delete is CASCADE
            if belongs and model._meta.db_table not in found:
                path = [relation.field.name, *steps]
                found[model._meta.db_table] = (model, "__".join(path))
                pending.append((model, path))
    return found

"""Saving a great deal, all or nothing, without keeping other players waiting."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.db import connection
from filelock import FileLock, Timeout

from games.access import STAND_IN
from games.models import Game
from games.services.writing import writing_for
from hmf.accounts.models import User

_BATCH = 200


@contextmanager
def alone_with(owner: User) -> Iterator[None]:
    """Keeps a second large save from starting. On PostgreSQL it is a transaction that holds up nobody but the owner."""
    if connection.vendor != "sqlite" or connection.in_atomic_block:
        with writing_for(owner):
            yield
        return
    with FileLock(settings.HMF_DATA_DIR / "staging.lock"):
        _clear_stand_in()  # what a killed server has left
        try:
            yield
        finally:
            _clear_stand_in()


@contextmanager
def staged_for(owner: User) -> Iterator[User]:
    """Inside `alone_with`, gives the player to save things for. They are the owner's once the block has ended well.

    SQLite has one writer at a time. So there they go to a stand-in, in many short transactions, and are handed over.
    """
    if connection.in_atomic_block:
        yield owner
        return
    stand_in = User.objects.create_user(STAND_IN, kind=User.Kind.GUEST)
    yield stand_in
    with writing_for(owner):
        for things in (stand_in.teams, stand_in.games, stand_in.slates, stand_in.leagues):
            things.update(owner=owner)


def clear_killed_import() -> None:
    """One that holds the lock is still under way."""
    if User.objects.filter(username=STAND_IN).exists():
        with suppress(Timeout), FileLock(settings.HMF_DATA_DIR / "staging.lock", blocking=False):
            _clear_stand_in()


def _clear_stand_in() -> None:
    while batch := list(Game.objects.filter(owner__username=STAND_IN).values_list("pk", flat=True)[:_BATCH]):
        Game.objects.filter(pk__in=batch).only("pk").delete()
    User.objects.filter(username=STAND_IN).delete()

"""The transaction that every service runs in, and the dice that they roll."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random, SystemRandom

from django.db import connection, transaction

from games.errors import InputError
from hmf.accounts.models import User


@contextmanager
def writing_for(owner: User) -> Iterator[None]:
    """All or nothing, and one at a time for each player. Read what you will change inside it.

    One lock on the owner covers everything that the owner has, so no two services can deadlock.
    SQLite needs none: its transactions already take turns.
    """
    with transaction.atomic():
        if connection.features.has_select_for_update and not _lock(owner):
            raise InputError("This player no longer exists. Reload the page.")
        yield


def server_dice() -> Random:
    return SystemRandom()


def _lock(owner: User) -> bool:
    return bool(User.objects.select_for_update(no_key=True).filter(pk=owner.pk).values_list("pk"))

"""Keeps one edit from silently undoing another."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import TypeVar

from games.archive.comparing import fingerprint
from games.errors import InputError
from games.models import League, Season, Team
from games.services.locks import writing_league
from games.services.writing import writing_for

Row = TypeVar("Row", Team, League, Season)


class StaleEditError(InputError):
    def __init__(self, now: str) -> None:
        super().__init__("This has been changed since the page was shown.")
        self.now = now  # the fingerprint of what is saved


@contextmanager
def unchanged(row: Row, part: Callable[[Row], object], shown: str) -> Iterator[None]:
    """Hold the row's lock, if this `part` of it still has the fingerprint that was `shown`.

    A row that has been deleted is left to the service that is called inside.
    """
    with _lock(row):
        saved = type(row).objects.filter(pk=row.pk).first()
        if saved and (now := fingerprint(part(saved))) != shown:
            raise StaleEditError(now)
        yield


def _lock(row: Team | League | Season) -> AbstractContextManager[None]:
    if isinstance(row, Team):
        return writing_for(row.owner)
    return writing_league(row.league_id if isinstance(row, Season) else row.pk)

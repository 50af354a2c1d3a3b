"""A league keeps the fingerprints of what it replaces, so that an import can tell an earlier state of it."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.archive.comparing import settings_fingerprint, with_earlier
from games.models import League, Season
from games.selectors.archive import season_entry


def remember_earlier(league: League, replaced: str) -> None:
    league.earlier = with_earlier(league.earlier, replaced)
    League.objects.filter(pk=league.pk).update(earlier=league.earlier)


@contextmanager
def remembering_settings(season: Season) -> Iterator[None]:
    """If the block changes a season's settings, its league keeps the fingerprint of those that it had."""
    before = settings_fingerprint(season_entry(season, 0))
    yield
    if settings_fingerprint(season_entry(season, 0)) != before:
        remember_earlier(season.league, before)

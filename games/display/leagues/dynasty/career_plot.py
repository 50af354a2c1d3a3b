"""A player's worth, season by season, as a row of bars."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.season.history.player_records import Stint

_LATEST = 20  # seasons
_LEAST_SCALE = 2.0  # so that a journeyman's bars stay short


@dataclass(frozen=True)
class Bar:
    stint: Stint
    height: int  # per cent


def career_plot(career: Sequence[Stint]) -> list[Bar]:
    """Empty until there are two seasons to compare."""
    seasons = list({stint.season: stint for stint in career if stint.worth is not None}.values())[-_LATEST:]
    best = max((stint.worth or 0 for stint in seasons), default=0)
    if len(seasons) < 2 or not best:
        return []
    return [Bar(stint, round(100 * (stint.worth or 0) / max(best, _LEAST_SCALE))) for stint in seasons]

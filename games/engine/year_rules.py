"""The rules under which each NFL season was played. Any league can play by them."""

from functools import cache
from typing import Any, Literal

from msgspec import Struct, convert

from games.engine.club import Club
from games.engine.setup import Overtime
from games.engine.tables import read_table


class YearRules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """tables/rules-by-year.toml explains each field."""

    overtime: Overtime
    playoff_overtime: Overtime
    two_points: bool
    afl: frozenset[str]
    reviews: Literal["none", "booth", "challenges"]
    posts: int
    long_kicks: float
    ties_left_out: bool
    within_division: tuple[str, ...]
    across_divisions: tuple[str, ...]
    division_order_holds: bool
    played_off: frozenset[str]
    playoff_teams: int
    from_each_division: dict[str, int]
    by_record_alone: bool
    rivals_apart: bool
    home_fields: dict[str, tuple[str, ...]]
    rounds: tuple[str, ...]

    def allows_two_points(self, away: Club, home: Club) -> bool:
        """A game between the two leagues was played by the NFL's rules."""
        from_the_nfl = away.season == home.season and away.franchise not in self.afl
        return self.two_points or (home.franchise in self.afl and not from_the_nfl)


@cache
def rules_of(year: int | None) -> YearRules:
    """With no year, today's. A year before the table begins has its first rules."""
    changes = _changes()
    rules = dict(changes[min(changes)])
    for since in sorted(changes):
        if year is None or since <= year:
            rules |= changes[since]
    return convert(rules, YearRules)


@cache
def _changes() -> dict[int, dict[str, Any]]:
    table = read_table("rules-by-year.toml")
    return {int(year): change for year, change in table.items()}

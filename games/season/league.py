"""The plain facts that every part of a season works with. A team is named by its code."""

from msgspec import Struct

SCORE_LIMIT = 999


class Division(Struct, frozen=True, forbid_unknown_fields=True):
    name: str  # in full, as in "AFC East"
    conference: str
    teams: tuple[str, ...]


class Layout(Struct, frozen=True, forbid_unknown_fields=True):
    """Who is in a league, how long its season is and how many reach its playoffs."""

    divisions: tuple[Division, ...]
    games: int  # for each team; 0 in a knockout
    playoff_teams: int  # from each conference; 0 for no playoffs
    by_record_alone: bool = False  # division winners get no special seeds, as in 1982

    @property
    def teams(self) -> tuple[str, ...]:
        return tuple(team for division in self.divisions for team in division.teams)

    @property
    def conferences(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(division.conference for division in self.divisions))


class Matchup(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A game on a schedule, with its result once it has one."""

    week: int  # runs on through the playoffs
    away: str
    home: str
    neutral: bool = False
    playoff: bool = False
    away_score: int | None = None
    home_score: int | None = None
    away_touchdowns: int | None = None  # unknown where only the score was given
    home_touchdowns: int | None = None

    @property
    def played(self) -> bool:
        return self.away_score is not None and self.home_score is not None

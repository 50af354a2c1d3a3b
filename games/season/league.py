"""The plain facts that every part of a season works with. A team is named by its code."""

import datetime

from msgspec import Struct
from msgspec.structs import replace

from games.engine.year_rules import YearRules, rules_of

SCORE_LIMIT = 999


class Division(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str  # in full, as in "AFC East"
    conference: str
    teams: tuple[str, ...]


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
    date: datetime.date | None = None  # the day on which it really was, or will be, played
    away_quarterback: str = ""  # who really started, where the schedule says
    home_quarterback: str = ""

    @property
    def played(self) -> bool:
        return self.away_score is not None and self.home_score is not None

    @property
    def loser(self) -> str | None:
        """None until it is played, and in a tie."""
        if self.away_score is None or self.home_score is None or self.away_score == self.home_score:
            return None
        return self.away if self.away_score < self.home_score else self.home


class RealBracket(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Playoffs as they really were, or are so far."""

    teams: tuple[str, ...]  # the field, each conference's in order of seed
    games: tuple[Matchup, ...]  # by week


class Layout(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Who is in a league, how long its season is and how many reach its playoffs."""

    divisions: tuple[Division, ...]
    games: int  # for each team; 0 in a knockout
    playoff_teams: int  # from each conference; 0 for no playoffs
    by_record_alone: bool = False  # division winners get no special seeds, as in 1982
    ties_left_out: bool = False  # of the winning percentage; otherwise a tie is half a win
    rivals_apart: bool = False  # teams of one division do not meet in the divisional round
    real_bracket: RealBracket | None = None  # it stands in place of the one that the standings would give
    year: int | None = None  # whose tiebreakers and playoffs it has. With none they are today's.

    @property
    def teams(self) -> tuple[str, ...]:
        return tuple(team for division in self.divisions for team in division.teams)

    @property
    def rules(self) -> YearRules:
        return rules_of(self.year)

    def in_year(self, year: int) -> "Layout":
        """Ranked and paired as the real league was."""
        rules = rules_of(year)
        return replace(
            self,
            playoff_teams=rules.playoff_teams,
            by_record_alone=rules.by_record_alone,
            ties_left_out=rules.ties_left_out,
            rivals_apart=rules.rivals_apart,
            year=year,
        )

    @property
    def leaves_one_short(self) -> bool:
        """Of its games, in a generated schedule, since each takes two teams."""
        return len(self.teams) * self.games % 2 == 1

    def division_of(self, team: str) -> Division:
        return next(division for division in self.divisions if team in division.teams)

    @property
    def conferences(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(division.conference for division in self.divisions))

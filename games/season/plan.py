"""All that is settled before a season starts: its teams, its schedule, its scope and its house rules."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from games.engine.club import Club
from games.engine.edge import rate
from games.engine.matchup import rate_matchup
from games.engine.setup import Setup, Sheet
from games.engine.year_rules import rules_of
from games.errors import InputError
from games.season.league import Layout, Matchup, RealBracket
from games.season.playoffs.pairing import field_sizes
from games.season.real_bracket import real_bracket
from games.season.schedules import check_team_count
from games.season.tally import group, regular_season
from games.telling.stored.roster import Lineup

WEEKLY_LIMIT = 2  # games for one team in a week of the regular season, as the CFL sometimes has

Others = Literal["by-hand", "automatic", "left-out"]
Source = Literal["generated", "download", "file"]


class HouseRules(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """With neither of the two parts of True to life, games are by the book."""

    base: Setup = Setup()  # what every game's setup starts from
    matchup: bool = False  # the matchup scoresheet, in place of the printed one
    year_rules: bool = False  # a game is played under its home team's year, and a season under its own

    def setup(self, away: Club, home: Club, *, sheet: Sheet, neutral: bool, playoff: bool) -> Setup:
        setup = replace(self.base, sheet=sheet, ties=self.base.ties and not playoff)
        if self.year_rules:
            year = rules_of(home.season)
            overtime = year.playoff_overtime if playoff else year.overtime
            setup = replace(setup, overtime=overtime, two_points=year.allows_two_points(away, home))
        if self.matchup:
            return rate_matchup(away, home, neutral=neutral).applied_to(setup)
        return rate(away, home, neutral=neutral).applied_to(setup)

    def layout(self, layout: Layout, year: int | None) -> Layout:
        """The league as its standings and playoffs go under these rules. A real season's go as they did."""
        if not self.year_rules or (year and layout.year == year):
            return layout
        rules = rules_of(year)
        return replace(layout, ties_left_out=rules.ties_left_out, rivals_apart=rules.rivals_apart or bool(rules.afl))


BY_THE_BOOK = HouseRules()
TRUE_TO_LIFE = HouseRules(matchup=True, year_rules=True)


class Scope(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """How much of a season is played."""

    team: str = ""  # the code of the followed team
    others: Others = "by-hand"  # what becomes of the games that it is not in
    first_week: int = 1
    last_week: int | None = None
    playoffs: bool = True
    take_over_week: int = 1  # real results stand before this week
    real_bracket: RealBracket | None = None  # after a take-over in the playoffs, while the real standings stand

    @property
    def alone(self) -> bool:
        return self.others == "left-out"

    @property
    def has_playoffs(self) -> bool:
        return self.playoffs and not self.alone

    @property
    def lone_team(self) -> str:
        """The team whose games are the only ones, or "" where the whole league plays."""
        return self.team if self.alone else ""

    def includes(self, game: Matchup) -> bool:
        in_range = self.first_week <= game.week <= (self.last_week or game.week)
        return in_range and (not self.alone or self.team in (game.away, game.home))

    def check_team(self, teams: Container[str]) -> None:
        if self.team not in teams and (self.team or self.others != "by-hand"):
            raise InputError("Pick one of this season's teams to follow.")

    def applied_to(self, layout: Layout) -> Layout:
        if not self.has_playoffs:
            return replace(layout, playoff_teams=0)
        if self.real_bracket:
            layout = replace(layout, real_bracket=self.real_bracket)
            return replace(layout, playoff_teams=max(field_sizes(layout)))
        return layout


class Plan(Struct, frozen=True, kw_only=True):
    """A whole season. The scores of its matchups are what really happened, and so are any playoff games among them."""

    clubs: tuple[Club, ...]  # each rated by its record
    layout: Layout
    matchups: tuple[Matchup, ...]
    year: int | None = None
    real: bool = False  # it replays that year of the NFL, with the teams under their codes of that year
    source: Source = "generated"
    lineups: dict[str, Lineup] = {}  # by code, for any team that is not to have its usual one


def games_in_scope(plan: Plan, scope: Scope) -> list[Matchup]:
    """The regular-season games to be played, by week. Refuses a plan or a scope that makes no season."""
    _check_teams(plan)
    schedule = sorted(regular_season(group(plan.layout), plan.matchups), key=lambda game: game.week)
    _check_weeks(schedule)
    scope.check_team(plan.layout.teams)
    if not schedule:
        if not scope.applied_to(plan.layout).playoff_teams or plan.layout.games:
            raise InputError("This season would have no games. Give it a schedule, or play its playoffs in full.")
        return []
    games = [game for game in schedule if scope.includes(game)]
    if not games:
        raise InputError(f"There are no games in those weeks: the season runs from week 1 to {schedule[-1].week}.")
    if scope.last_week and scope.take_over_week > scope.last_week:
        raise InputError(f"Taking over from week {scope.take_over_week} would leave none of those weeks to play.")
    _check_take_over(plan, scope.take_over_week)
    if with_real_bracket(scope, plan.layout, plan.matchups).real_bracket:
        return [game for game in games if game.played]  # any other was cancelled, since the playoffs began without it
    return games


def with_real_bracket(scope: Scope, layout: Layout, real_games: Sequence[Matchup]) -> Scope:
    """The scope, keeping the real playoffs if it takes over after the regular season."""
    last_week = max((game.week for game in real_games if not game.playoff), default=0)
    if scope.has_playoffs and scope.take_over_week > last_week:
        return replace(scope, real_bracket=real_bracket(layout, real_games))
    return replace(scope, real_bracket=None)


def with_franchises(clubs: Iterable[Club]) -> tuple[Club, ...]:
    """Gives each club a franchise of its own: a club with none, or with one that is shared, goes by its code."""
    clubs = tuple(clubs)
    counts = Counter(club.franchise for club in clubs)
    kept = {franchise for franchise, count in counts.items() if franchise and count == 1}
    return tuple(
        club if club.franchise in kept else replace(club, franchise=f"{club.code}+" if club.code in kept else club.code)
        for club in clubs
    )


def _check_teams(plan: Plan) -> None:
    check_team_count(len(plan.clubs))
    if sorted(club.code for club in plan.clubs) != sorted(plan.layout.teams):
        raise InputError("Every team must have a code of its own and be in exactly one division.")


def _check_weeks(schedule: Iterable[Matchup]) -> None:
    busy = Counter((game.week, team) for game in schedule for team in (game.away, game.home))
    for (week, team), count in busy.items():
        if count > WEEKLY_LIMIT:
            raise InputError(f"{team} plays {count} times in week {week}, and the limit is {WEEKLY_LIMIT}.")


def _check_take_over(plan: Plan, week: int) -> None:
    known = max((game.week for game in plan.matchups if game.played), default=0)
    if week > 1 and not known:
        raise InputError("Taking over needs real results, and this schedule has none. Start from week 1.")
    if week > known + 1:
        raise InputError(f"The real results run to week {known}, so the latest week to take over from is {known + 1}.")

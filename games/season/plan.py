"""All that is settled before a season starts: its teams, its schedule, its scope and its house rules."""

from collections import Counter
from collections.abc import Container, Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from games.engine.club import Club
from games.engine.setup import Edge, Setup, Sheet
from games.errors import InputError
from games.season.league import Layout, Matchup
from games.season.schedules import check_team_count
from games.season.tally import group, regular_season

Others = Literal["by-hand", "automatic", "left-out"]
Source = Literal["generated", "download", "file"]


class HouseRules(Struct, frozen=True, forbid_unknown_fields=True):
    ties: bool = True  # never in the playoffs
    chaos: bool = False

    def setup(self, sheet: Sheet, edge: Edge, *, playoff: bool) -> Setup:
        return Setup(sheet, edge, self.ties and not playoff, self.chaos)


class Scope(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """How much of a season is played."""

    team: str = ""  # the code of the followed team
    others: Others = "by-hand"  # what becomes of the games that it is not in
    first_week: int = 1
    last_week: int | None = None
    playoffs: bool = True
    take_over_week: int = 1  # real results stand before this week

    @property
    def alone(self) -> bool:
        return self.others == "left-out"

    def includes(self, game: Matchup) -> bool:
        in_range = self.first_week <= game.week <= (self.last_week or game.week)
        return in_range and (not self.alone or self.team in (game.away, game.home))

    def check_team(self, teams: Container[str]) -> None:
        if self.team not in teams and (self.team or self.others != "by-hand"):
            raise InputError("Pick one of this season's teams to follow.")

    def applied_to(self, layout: Layout) -> Layout:
        return layout if self.playoffs and not self.alone else replace(layout, playoff_teams=0)


class Plan(Struct, frozen=True, kw_only=True):
    """A whole season. The scores of its matchups are what really happened, and so are any playoff games among them."""

    clubs: tuple[Club, ...]  # each rated by its record
    layout: Layout
    matchups: tuple[Matchup, ...]
    year: int | None = None
    real: bool = False  # it replays that year of the NFL, with the teams under their codes of that year
    source: Source = "generated"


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
    return games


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
        if count > 1:
            raise InputError(f"{team} plays twice in week {week}.")


def _check_take_over(plan: Plan, week: int) -> None:
    known = max((game.week for game in plan.matchups if game.played), default=0)
    if week > 1 and not known:
        raise InputError("Taking over needs real results, and this schedule has none. Start from week 1.")
    if week > known + 1:
        raise InputError(f"The real results run to week {known}, so the latest week to take over from is {known + 1}.")

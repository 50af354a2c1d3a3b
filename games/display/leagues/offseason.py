"""An offseason laid out for its page: the announcer's calls, a team's odds, and how each team has moved."""

from dataclasses import dataclass
from fractions import Fraction
from typing import get_args

from games.display.leagues.badges import Badge
from games.engine.club import record_text
from games.season.history.awards import season_awards
from games.season.offseason.announcer import Call, OffseasonAnnouncer
from games.season.offseason.charts import PICKS, POINTS_A_WIN, OffseasonChart
from games.season.offseason.choices import coaching_chart, need_of, pick_chart
from games.season.offseason.facts import POINT, UNITS, Cause, Coaching, Offseason, Risk, TeamOffseason, Unit
from games.season.offseason.strength import RATED_GAMES, rated_wins
from games.selectors.leagues.roster_sources import league_roster
from games.selectors.leagues.state import SeasonState
from games.words import the

RISKS: dict[Risk, str] = {"safe": "A safe pick", "gamble": "A gamble"}
COACHINGS: dict[Coaching, str] = {"keep": "Keep the coach", "replace": "Hire a new coach"}
_CAUSES: dict[Cause, str] = {
    "departure": "Leaves",
    "pick": "Draft pick",
    "newcomer": "Takes over",
    "coach": "Coach",
    "camp": "Training camp",
    "time": "A year on",
    "rivals": "The other teams' moves",
}
_LEAGUE_NEWS = 4  # calls of one kind about other teams
_FIRST_PICKS = 3


@dataclass(frozen=True)
class Amount:
    text: str
    tone: str  # a CSS class


@dataclass(frozen=True)
class Odds:
    key: str
    name: str
    average: Amount
    outcomes: list[tuple[Amount, str]]  # each with its chance


@dataclass(frozen=True)
class OffseasonStep:
    """One line of a team's account."""

    what: str
    name: str
    dice: str
    amounts: list[Amount]


@dataclass(frozen=True)
class TeamReport:
    place: int
    team: Badge
    record: str
    rating: str  # for the next season
    amounts: list[Amount]
    verdict: str
    choices: str
    steps: list[OffseasonStep]
    farewells: list[str]
    arrivals: list[str]
    has_chosen: bool


class OffseasonReport:
    """`own` is the code of the team whose news comes first, if there is one."""

    def __init__(self, state: SeasonState, offseason: Offseason, teams: dict[str, Badge], own: str) -> None:
        self._state, self._offseason, self._teams = state, offseason, teams
        self._own = next((team for team in offseason.teams if team.code == own), None)
        self._others = [team for team in offseason.teams if team is not self._own]
        self.in_units = state.season.rules.matchup  # the printed scoresheet knows only wins
        announcer = OffseasonAnnouncer(
            offseason, {code: team.name for code, team in teams.items()}, state.season.toss_seed
        )
        self.awards = self._awards(announcer)
        self.own_departures = announcer.departures(self._own) if self._own else []
        self.departures = self._departures(announcer)
        self.own_draft: list[Call] = []
        self.draft = [announcer.on_the_clock()]
        if offseason.drafted:
            self.own_draft = [announcer.pick(self._own), *announcer.signings(self._own)] if self._own else []
            self.draft = self._draft(announcer)
        self.teams = [self._team(place, team, announcer) for place, team in enumerate(offseason.teams, 1)]
        self.own = self.teams[offseason.place_of(own)] if self._own else None

    @property
    def measure(self) -> str:
        return "points a game" if self.in_units else f"wins per {RATED_GAMES} games"

    @property
    def columns(self) -> list[str]:
        return ["Offense", "Defense"] if self.in_units else ["Wins"]

    @property
    def need(self) -> Unit | None:
        return need_of(self._own) if self._own else None

    def pick_odds(self) -> list[Odds]:
        assert self._own
        return [
            self._odds(f"{unit}-{risk}", f"{RISKS[risk]} on {unit}", pick_chart(self._offseason, self._own, unit, risk))
            for unit in UNITS
            for risk in PICKS
        ]

    def coach_odds(self) -> list[Odds]:
        assert self._own
        return [self._odds(each, COACHINGS[each], coaching_chart(self._own, each)) for each in get_args(Coaching)]

    def _awards(self, announcer: OffseasonAnnouncer) -> list[Call]:
        state = self._state
        calls = [announcer.opening(state.season.label, state.champion)]
        for award in season_awards(state.results, state.appearances):
            calls.append(announcer.award(award.title, award.winner.name, award.winner.club.code))
        return calls

    def _departures(self, announcer: OffseasonAnnouncer) -> list[Call]:
        """The biggest names: passers first, and the best teams' before the others'."""
        starters = [(team, each) for team in reversed(self._others) for each in team.departures if each.job]
        starters.sort(key=lambda starter: (not starter[1].player, starter[1].job != "passer"))
        return [announcer.departure(team, departure) for team, departure in starters[:_LEAGUE_NEWS]]

    def _draft(self, announcer: OffseasonAnnouncer) -> list[Call]:
        calls = [announcer.pick(team) for team in self._offseason.teams[:_FIRST_PICKS] if team is not self._own]
        signed = [(team, arrival) for team in self._others for arrival in team.arrivals]
        passers = [(team, each) for team, each in signed if each.came_from and each.player.position == "QB"]
        coaches = [(team, each) for team, each in signed if each.replaces and each.player.position == "HC"]
        for team, arrival in (*passers[: _LEAGUE_NEWS // 2], *coaches[: _LEAGUE_NEWS // 2]):
            calls.append(Call(announcer.arrival(team, arrival)))
        return [*calls, announcer.extremes()]

    def _team(self, place: int, team: TeamOffseason, announcer: OffseasonAnnouncer) -> TeamReport:
        wins, record = rated_wins(team.strength), self._state.standings.teams[team.code].record
        return TeamReport(
            place=place,
            team=self._teams[team.code],
            record=str(record) if record.games else "",
            rating=record_text(wins, RATED_GAMES - wins, 0),
            amounts=self._amounts(team.change.offense, team.change.defense),
            verdict=announcer.verdict(team) if team.played else "",
            choices=_choices_text(team),
            steps=[
                OffseasonStep(
                    _CAUSES[move.cause], move.name, move.dice, self._amounts(move.change.offense, move.change.defense)
                )
                for move in team.moves
            ],
            farewells=self._farewells(team),
            arrivals=[
                f"{each.player.name}, {each.player.position}".removesuffix(", ")
                + (f" (from {the(self._teams[each.came_from].name)})" if each.came_from else "")
                for each in team.arrivals
            ],
            has_chosen=team.choices is not None,
        )

    def _farewells(self, team: TeamOffseason) -> list[str]:
        """With those who have made way for a draft pick or a new coach."""
        gone = {each.player.id: (each.player.name, each.retires) for each in team.departures if each.player}
        replaced = {arrival.replaces for arrival in team.arrivals}
        for player in league_roster(self._state, team.code):
            if player.id in replaced:
                gone.setdefault(player.id, (player.name, False))
        return [f"{name} ({'retires' if retires else 'moves on'})" for name, retires in gone.values()]

    def _odds(self, key: str, name: str, chart: OffseasonChart) -> Odds:
        outcomes = [(self._amount(POINT * points), f"{float(chance):.0%}") for points, chance in chart.odds.items()]
        return Odds(key, name, self._amount(POINT * chart.average), outcomes)

    def _amounts(self, offense: int, defense: int) -> list[Amount]:
        if self.in_units:
            return [self._amount(offense), self._amount(defense)]
        return [self._amount(offense + defense)]

    def _amount(self, tenths: int | Fraction) -> Amount:
        size = round(float(tenths) / (POINT if self.in_units else POINT * POINTS_A_WIN), 1)
        if not size:
            return Amount("0", "")
        return Amount(f"+{size:g}", "good") if size > 0 else Amount(f"−{-size:g}", "bad")


def _choices_text(team: TeamOffseason) -> str:
    if not team.played:
        return ""
    who = "Their own choices" if team.choices else "The book's choices"
    risk, coaching = RISKS[team.played.risk].lower(), COACHINGS[team.played.coaching].lower()
    return f"{who}: {risk} on {team.played.unit}, and {coaching}."

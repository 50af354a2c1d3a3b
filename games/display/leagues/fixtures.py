"""A fixture as a card, a line of a schedule or a scoresheet for the table."""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from games.display.game.board import edge_text, period_name
from games.display.game.sheet import table_text
from games.display.house_rules import table_rules
from games.display.leagues.badges import Badge
from games.display.stakes import last_meeting, main_stakes
from games.engine.matchup import billing
from games.engine.scoresheet import slots_of
from games.engine.setup import AWAY, HOME, Edge
from games.models import Fixture
from games.selectors.leagues.briefings import stakes_this_season
from games.selectors.leagues.state import SeasonState

_STAKES_ON_A_CARD = 2
_STATUS = {Fixture.How.TYPED.value: "Final, typed in", Fixture.How.REAL.value: "Final, real result"}


@dataclass(frozen=True)
class Side:
    team: Badge
    record: str  # the regular season's, as it stood that week
    score: int | None
    won: bool


@dataclass(frozen=True)
class Card:
    fixture: Fixture
    state: SeasonState
    sides: tuple[Side, Side]
    live_status: str = ""  # how far a game in progress has got
    may_kick_off: bool = False  # or resume

    @property
    def title(self) -> str:
        return f"{self.sides[AWAY].team.name} {'vs.' if self.fixture.neutral else 'at'} {self.sides[HOME].team.name}"

    @property
    def when(self) -> str:
        return self.state.week_name(self.fixture.week)

    @property
    def billed(self) -> Edge:
        return billing(self.fixture.setup)[0]

    @property
    def favorite(self) -> Side:
        return self.sides[billing(self.fixture.setup)[1]]

    @property
    def underdog(self) -> Side:
        return self.sides[1 - billing(self.fixture.setup)[1]]

    @property
    def edge(self) -> str:
        return edge_text(self.billed, self.favorite.team.name)

    @property
    def status(self) -> str:
        fixture = self.fixture
        if not fixture.played:
            return "In progress" if fixture.game_id else ""
        return _STATUS.get(fixture.how, "Final/OT" if fixture.digest and fixture.digest.overtime else "Final")

    @property
    def real_result(self) -> str:
        """Shown only afterwards, so that it spoils nothing."""
        real = self.fixture.real_score
        if not real or self.fixture.how in (Fixture.How.UNPLAYED, Fixture.How.REAL):
            return ""
        return ", ".join(f"{side.team.name} {points}" for side, points in zip(self.sides, real, strict=True))

    @property
    def stakes(self) -> list[str]:
        """For a game of the current week that has yet to end. The game's own page says more."""
        if self.fixture.played or self.fixture.week != self.state.week:
            return []
        stakes = stakes_this_season(self.state, self.fixture)
        names = (self.sides[AWAY].team.name, self.sides[HOME].team.name)
        return [*main_stakes(stakes, names), *last_meeting(stakes, names)][:_STAKES_ON_A_CARD]

    @property
    def followed(self) -> bool:
        return self.fixture.involves(self.state.season.scope.team)

    @property
    def can_take_back(self) -> bool:
        return self.state.can_take_back(self.fixture)

    @property
    def can_restore(self) -> bool:
        return self.state.can_restore(self.fixture)

    @property
    def paper_rules(self) -> str:
        return table_rules(self.fixture.setup)

    @cached_property
    def paper_columns(self) -> list[tuple[str, list[tuple[str, str]]]]:
        """Each period's name, and the team, the marks and the table of each of its highlights."""
        setup = self.fixture.setup
        return [
            (
                period_name(period),
                [(self.sides[setup.seat(slot.side)].team.name, table_text(setup, slot)) for slot in in_period],
            )
            for period, in_period in groupby(slots_of(setup), lambda slot: slot.period)
        ]


def card(fixture: Fixture, state: SeasonState, teams: dict[str, Badge]) -> Card:
    def side(code: str, score: int | None, other: int | None) -> Side:
        record = state.matchday(fixture.week).record(code)
        return Side(teams[code], str(record) if record and record.games else "", score, (score or 0) > (other or 0))

    away, home = fixture.away_score, fixture.home_score
    return Card(fixture, state, (side(fixture.away, away, home), side(fixture.home, home, away)))


def week_cards(state: SeasonState, teams: dict[str, Badge], week: int) -> list[Card]:
    """The followed team's game comes first."""
    return sorted((card(fixture, state, teams) for fixture in state.in_week(week)), key=lambda each: not each.followed)

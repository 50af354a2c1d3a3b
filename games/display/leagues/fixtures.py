"""A fixture as a card, a line of a schedule or a scoresheet for the table."""

from dataclasses import dataclass
from itertools import groupby

from games.display.board import edge_text, period_name
from games.display.leagues.badges import Badge
from games.engine.scoresheet import is_played, printed_slots
from games.engine.setup import FAVORED
from games.engine.story import AWAY, HOME
from games.models import Fixture
from games.selectors.leagues.state import SeasonState

_STATUS = {Fixture.How.TYPED.value: "Final, typed in", Fixture.How.REAL.value: "Final, real result"}


@dataclass(frozen=True)
class Side:
    team: Badge
    record: str  # the regular season's, so far
    score: int | None
    won: bool


@dataclass(frozen=True)
class Card:
    fixture: Fixture
    state: SeasonState
    sides: tuple[Side, Side]

    @property
    def title(self) -> str:
        return f"{self.sides[AWAY].team.name} {'vs.' if self.fixture.neutral else 'at'} {self.sides[HOME].team.name}"

    @property
    def when(self) -> str:
        return self.state.week_name(self.fixture.week)

    @property
    def favorite(self) -> Side:
        return self.sides[self.fixture.home_favored]

    @property
    def underdog(self) -> Side:
        return self.sides[not self.fixture.home_favored]

    @property
    def edge(self) -> str:
        return edge_text(self.fixture.edge, self.favorite.team.name)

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
    def followed(self) -> bool:
        return self.fixture.involves(self.state.season.scope.team)

    @property
    def can_take_back(self) -> bool:
        return self.state.can_take_back(self.fixture)

    @property
    def paper_columns(self) -> list[tuple[str, list[tuple[str, str]]]]:
        """Each period's name, and the team and the table of each of its highlights."""
        setup = self.fixture.setup(self.state.season.rules)
        slots = (slot for slot in printed_slots(setup.sheet) if is_played(setup, slot))
        return [
            (
                period_name(period),
                [
                    ((self.favorite if slot.side == FAVORED else self.underdog).team.name, str(slot.table or "2:00"))
                    for slot in in_period
                ],
            )
            for period, in_period in groupby(slots, lambda slot: slot.period)
        ]


def card(fixture: Fixture, state: SeasonState, teams: dict[str, Badge]) -> Card:
    def side(code: str, score: int | None, other: int | None) -> Side:
        row = state.standings.teams[code]
        return Side(teams[code], "" if row.percentage is None else str(row.record), score, (score or 0) > (other or 0))

    away, home = fixture.away_score, fixture.home_score
    return Card(fixture, state, (side(fixture.away, away, home), side(fixture.home, home, away)))


def week_cards(state: SeasonState, teams: dict[str, Badge], week: int) -> list[Card]:
    """The followed team's game comes first."""
    return sorted((card(fixture, state, teams) for fixture in state.in_week(week)), key=lambda each: not each.followed)

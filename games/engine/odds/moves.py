"""Every position of a setup and where it leads, found by asking `step`."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec import Struct

from games.engine.charts import Effect, charts
from games.engine.coach import book_call
from games.engine.inputs import legal_inputs
from games.engine.lookup import effect_of, look_up
from games.engine.odds.laterals import solve_laterals
from games.engine.odds.leads import across, points_added
from games.engine.odds.table import in_laterals, position_of
from games.engine.rules import start, step
from games.engine.setup import Setup
from games.engine.state import State

# The favorite's leads that are told apart. A greater one counts as the greatest here. Onside kicks can chain without
# end, so no lead is quite safe: a heavy favorite comes back from 90 points down a few times in a million, and from this
# a few times in a billion.
REACH = 130
LEADS = range(-REACH, REACH + 1)

_Branch = tuple[float, Callable[[State], State]]  # a chance, and what then becomes of the state


class Move(Struct, frozen=True, gc=False):
    """At these leads, with this chance, these points are scored and play goes on from the target."""

    leads: range
    chance: float  # 0 for the call that the book would not make, whose target still needs odds
    points: tuple[int, int]
    target: int


class Graph:
    """The positions of a setup, numbered from 0 at the kickoff, and the moves from each."""

    def __init__(self, setup: Setup) -> None:
        self.positions: list[State] = []
        self._numbers: dict[State, int] = {}
        self._number(start(setup))
        self.moves = [list(self._moves(position)) for position in self.positions]  # which grows as new ones are met

    def _number(self, state: State) -> int:
        position = position_of(state)
        number = self._numbers.setdefault(position, len(self.positions))
        if number == len(self.positions):
            self.positions.append(position)
        return number

    def _moves(self, position: State) -> Iterator[Move]:
        for span, branches in across(LEADS, position, _branches):
            for chance, follow in branches:
                for leads, after in across(span, position, follow):
                    yield Move(leads, chance, points_added(after), self._number(after))


def _branches(state: State) -> list[_Branch]:
    if state.over:
        return []
    if in_laterals(state):
        laterals = solve_laterals()
        finishes = [partial(laterals.finish, ending=ending) for ending in laterals.endings]
        return list(zip(laterals.chances_from(state), finishes, strict=True))
    if state.choices:
        book = book_call(state)
        return [(float(call == book), partial(_after, call)) for call in state.choices]
    chart, throws = charts()[state.need], legal_inputs(state)
    alike: dict[Effect, list[str]] = {}
    for dice in throws:
        alike.setdefault(effect_of(look_up(state, chart, dice)), []).append(dice)
    return [(len(group) / len(throws), partial(_after, group[0])) for group in alike.values()]


def _after(given: str, state: State) -> State:
    return step(state, given)[0]

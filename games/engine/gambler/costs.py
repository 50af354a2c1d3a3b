"""What each decision of a card cost, in expected points. It is an estimate, from what could be seen at the time.

A move is valued by what its game should end up worth. That takes each team's chance as the game stood, a declaration
still to come where one can be made, and the game's share of the points that later doubles should bring.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import count
from math import exp
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from games.engine.gambler.rules import start, step
from games.engine.gambler.scoring import Backing
from games.engine.gambler.state import DECLARE, STAY_OPEN, CardState, slate_of
from games.engine.odds import OddsTable
from games.engine.setup import FAVORED, UNDERDOG, Setup
from games.engine.state import State

POINTS_A_QUARTER = 1.0  # the Victory Points that doubles bring in one quarter of one game, on average
# Later moves make up for part of a poor one. Without this, costs added up to a sixth more than was really lost.
NOT_MADE_UP = 0.85
NEGLIGIBLE = 0.05  # a smaller cost would be shown as 0.0

Chances = tuple[float, float]  # that the favored side wins a game, and that the underdog does
ChancesIn = Callable[[State], Chances]


class Decision(Struct, frozen=True):
    before: CardState
    given: str
    values: dict[str, float]  # of every move on offer. Only their differences mean anything.

    @property
    def best_move(self) -> str:
        return max(self.values, key=self.values.__getitem__)

    @property
    def cost(self) -> float:
        cost = NOT_MADE_UP * (self.values[self.best_move] - self.values[self.given])
        return cost if cost >= NEGLIGIBLE else 0.0

    @property
    def gain(self) -> float:
        """Over the average of the other moves."""
        others = [value for move, value in self.values.items() if move != self.given]
        return NOT_MADE_UP * (self.values[self.given] - fmean(others))


def chances_from(table_for: Callable[[Setup], OddsTable]) -> ChancesIn:
    def chances_in(game: State) -> Chances:
        chances = table_for(game.setup).chances(game)
        return chances[game.setup.seat(FAVORED)], chances[game.setup.seat(UNDERDOG)]

    return chances_in


def decisions_in(setups: Sequence[Setup], inputs: Iterable[str], chances_in: ChancesIn) -> list[Decision]:
    state, decisions = start(setups), []
    for given in inputs:
        if state.deciding:
            decisions.append(Decision(state, given, values_of_moves(state, chances_in)))
        state = step(state, given)[0]
    return decisions


def values_of_moves(state: CardState, chances_in: ChancesIn) -> dict[str, float]:
    """At a decision. The held dice are not looked at, since the player does not know what they do."""
    if state.need == "declaration":
        backing, chances = state.contest.backing, chances_in(state.contest.state)
        return {
            DECLARE: replace(backing, declared=True).expected_worth(chances),
            STAY_OPEN: _outlook(backing, chances, _points_to_come(state, state.turn)),
        }
    open_games = [game for game in slate_of(state.turn) if state.contests[game].open]
    to_come = fmean(_points_to_come(state, game) for game in open_games)  # one figure, so that all are weighed alike
    values = {}
    for offer in state.offers:
        contest = state.contests[offer.game]
        chances = chances_in(contest.state)
        before = replace(contest.backing, declared=contest.quarter <= 3)  # a right pick can still be declared
        after = before.plus(offer.side, state.points_due)
        values[offer.given] = _outlook(after, chances, to_come) - _outlook(before, chances, to_come)
    return values


def _points_to_come(state: CardState, game: int) -> float:
    """One open game's even share of the points that doubles should bring before it ends."""
    quarters = 0.0
    for other in slate_of(game):
        contest = state.contests[other]
        if not contest.state.over:
            last_quarter = 4 if other <= game else 3  # the later games' fourth quarters follow this one's end
            quarters += last_quarter + 1 - contest.quarter
    if state.held:
        quarters -= 0.5  # the quarter that is under way
    return POINTS_A_QUARTER * quarters / sum(state.contests[other].open for other in slate_of(game))


def _outlook(backing: Backing, chances: Chances, to_come: float) -> float:
    """A game's expected worth when its later points, a Poisson count, are put to their best use."""
    likelier = int(chances[1] > chances[0])
    total, unspent, exactly, best = 0.0, 1.0, exp(-to_come), backing.expected_worth(chances)
    for points in count(1):
        if backing.pick == likelier:  # more points would add nothing
            break
        total += exactly * best
        unspent -= exactly
        exactly *= to_come / points
        backing = backing.plus(likelier, 1)
        best = max(best, backing.expected_worth(chances))
    return total + unspent * best

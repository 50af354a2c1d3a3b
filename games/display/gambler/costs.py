"""The cost of each decision on a finished card, in words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from games.display.gambler.booths import Booth
from games.display.game.board import period_name
from games.engine.gambler.costs import Decision, chances_from, decisions_in
from games.engine.gambler.state import DECLARE, CardState
from games.engine.odds import OddsTable
from games.engine.setup import Setup


@dataclass(frozen=True)
class CostLine:
    number: int
    move: str
    situation: str
    cost: float
    gain: float  # over the average of the other moves
    better: str  # empty where no move was better
    better_situation: str


@dataclass(frozen=True)
class Costs:
    lines: list[CostLine]

    @property
    def total(self) -> float:
        return sum(line.cost for line in self.lines)

    @property
    def sound(self) -> int:
        return sum(not line.cost for line in self.lines)

    @property
    def best(self) -> CostLine:
        """Of those that cost least, the one that most outdid the other moves."""
        return min(self.lines, key=lambda line: (line.cost, -line.gain))

    @property
    def worst(self) -> CostLine | None:
        """None if no decision cost anything."""
        return max(self.lines, key=lambda line: line.cost) if self.total else None


def costs_of(booths: Sequence[Booth], inputs: Sequence[str], tables: Mapping[Setup, OddsTable]) -> Costs:
    decisions = decisions_in([booth.live.setup for booth in booths], inputs, chances_from(tables.__getitem__))
    return Costs([_line(number, decision, booths) for number, decision in enumerate(decisions, 1)])


def _line(number: int, decision: Decision, booths: Sequence[Booth]) -> CostLine:
    move, situation = _described(decision.given, decision.before, booths)
    better, better_situation = _described(decision.best_move, decision.before, booths) if decision.cost else ("", "")
    return CostLine(number, move, situation, decision.cost, decision.gain, better, better_situation)


def _described(given: str, state: CardState, booths: Sequence[Booth]) -> tuple[str, str]:
    """A move, and how its team's game stood."""
    if state.held:
        offer = next(offer for offer in state.offers if offer.given == given)
        game, side = offer.game, offer.side
        move = f"{booths[game].team(side).name} +{state.points_due}"
        when = period_name(state.contests[game].state.period)
    else:
        game, side = state.turn, state.contest.backing.pick or 0
        name = booths[game].team(side).name
        move = f"Declare for the {name}" if given == DECLARE else f"Stay open on the {name}"
        when = "end 3rd"
    score = state.contests[game].state.score
    return move, f"game {game + 1}, {when}, {_standing(score[side], score[1 - side])}"


def _standing(ours: int, theirs: int) -> str:
    if ours == theirs:
        return f"level at {ours}-{theirs}"
    return f"up {ours}-{theirs}" if ours > theirs else f"down {ours}-{theirs}"

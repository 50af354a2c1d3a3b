"""A finished Gambler's Game: what each game was worth, and the decisions behind it."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.display.gambler.booths import Booth, booths_of
from games.display.game.board import BoardTeam, period_name
from games.engine.gambler.scoring import TARGET
from games.engine.gambler.state import Declared, PointsPlaced
from games.engine.odds import OddsTable
from games.models import Game, Slate
from games.selectors.gambler import replayed


@dataclass(frozen=True)
class ReviewedMove:
    team: BoardTeam
    what: str
    when: str
    chance: float | None  # that team's, as the game then stood


@dataclass(frozen=True)
class Recap:
    booth: Booth
    decisions: list[PointsPlaced | Declared]
    table: OddsTable | None = None

    @property
    def moves(self) -> list[ReviewedMove]:
        return [self._move(decision) for decision in self.decisions]

    def _move(self, decision: PointsPlaced | Declared) -> ReviewedMove:
        game, side = decision.before, decision.side
        ours, theirs = game.score[side], game.score[1 - side]
        when = period_name(game.period) if isinstance(decision, PointsPlaced) else "End 3rd"
        chances = self.table.chances(game) if self.table else None
        return ReviewedMove(
            self.booth.team(side),
            f"+{decision.points}" if isinstance(decision, PointsPlaced) else "declared",
            f"{when}, {ours}-{theirs}",
            None if chances is None else chances[game.setup.seat(side)],
        )


def recaps(slate: Slate, games: Sequence[Game]) -> list[Recap]:
    """The results are read as they were stored. Only the lists of decisions need today's rules."""
    events = replayed(slate, games).events if slate.replayable else []
    decisions = [event for event in events if isinstance(event, PointsPlaced | Declared)]
    return [Recap(booth, [one for one in decisions if one.game == booth.index]) for booth in booths_of(slate, games)]


def verdict(slate: Slate) -> str:
    if not slate.won:
        return f"A loss, {TARGET - slate.score} short of {TARGET}."
    return f"A win, with {slate.score - TARGET} to spare!" if slate.score > TARGET else f"A win, right on {TARGET}!"


def against_par(slate: Slate) -> str:
    """More points are better, so golf's "over" and "under" would mislead."""
    if slate.par is None:
        return "par unknown"
    if slate.score == slate.par:
        return "level with par"
    if slate.score > slate.par:
        return f"{slate.score - slate.par} better than par"
    return f"{slate.par - slate.score} short of par"

"""A finished Gambler's Game: what each game was worth, and the decisions behind it."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.display.board import Team, period_name
from games.display.gambler import booths_of
from games.display.gambler_booths import Booth
from games.engine.gambler.scoring import TARGET
from games.engine.gambler.state import Declared, Placed
from games.engine.odds import OddsTable
from games.models import Game, Slate
from games.selectors.gambler import replayed


@dataclass(frozen=True)
class Move:
    team: Team
    what: str
    when: str
    chance: float | None  # that team's, as the game then stood


@dataclass(frozen=True)
class Recap:
    booth: Booth
    decisions: list[Placed | Declared]
    table: OddsTable | None = None

    @property
    def moves(self) -> list[Move]:
        return [self._move(decision) for decision in self.decisions]

    def _move(self, decision: Placed | Declared) -> Move:
        game, side = decision.before, decision.side
        ours, theirs = game.score[side], game.score[1 - side]
        when = period_name(game.period) if isinstance(decision, Placed) else "End 3rd"
        chances = self.table.chances(game) if self.table else None
        return Move(
            self.booth.team(side),
            f"+{decision.points}" if isinstance(decision, Placed) else "declared",
            f"{when}, {ours}-{theirs}",
            None if chances is None else chances.underdog if side else chances.favored,
        )


def recaps(slate: Slate, games: Sequence[Game]) -> list[Recap]:
    """The results are read as they were stored. Only the lists of decisions need today's rules."""
    events = replayed(slate, games).events if slate.replayable else []
    decisions = [event for event in events if isinstance(event, Placed | Declared)]
    return [Recap(booth, [one for one in decisions if one.game == booth.index]) for booth in booths_of(slate, games)]


def verdict(slate: Slate) -> str:
    if not slate.won:
        return f"A loss, {TARGET - slate.score} short of {TARGET}."
    return f"A win, with {slate.score - TARGET} to spare!" if slate.score > TARGET else f"A win, right on {TARGET}!"

"""The small scoreboards of a Gambler's Game, each with its Victory Points."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.display.game.board import BoardTeam, edge_text, period_name
from games.display.game.live import LiveGame
from games.engine.gambler.card import SLATE_SIZE
from games.engine.gambler.scoring import WORTH, Backing, Outcome
from games.engine.gambler.state import Offer
from games.models import Game, Slate
from games.words import the

_REASONS: dict[Outcome, str] = {
    "declared": "Declared for {}, who won.",
    "right": "Backed {}, who won.",
    "wrong": "Backed {}, who lost.",
    "split": "Both teams held the same number of Victory Points.",
    "untouched": "Neither team held a Victory Point.",
}


@dataclass(frozen=True)
class BoothTeam:
    team: BoardTeam
    points: int
    picked: bool
    key: int  # 1 to 8 across a slate
    given: str  # the input that backs this team


@dataclass(frozen=True)
class Booth:
    index: int  # its place on the card, from 0
    live: LiveGame
    backing: Backing

    @property
    def number(self) -> int:
        return self.index + 1

    def team(self, side: int) -> BoardTeam:
        """The team on the engine's favored or underdog side."""
        return self.live.board.teams[self.live.setup.seat(side)]

    @property
    def seats(self) -> list[BoothTeam]:
        """Away, then home."""
        first_key = 2 * (self.index % SLATE_SIZE) + 1
        return [
            BoothTeam(
                self.team(side),
                self.backing.points[side],
                side == self.backing.pick,
                first_key + row,
                Offer(self.index, side).given,
            )
            for row, side in enumerate(map(self.live.setup.seat, (0, 1)))
        ]

    @property
    def pick(self) -> BoardTeam | None:
        return None if self.backing.pick is None else self.team(self.backing.pick)

    @property
    def status(self) -> str:
        """Between quarters, the break rather than the clock of the last play."""
        state, highlights = self.live.state, self.live.story.highlights
        if state and highlights and state.period > (ended := highlights[-1].period):
            return "Halftime" if ended == 2 else f"End {period_name(ended)}"
        return self.live.board.status

    @property
    def edge(self) -> str:
        return edge_text(self.live.setup.edge, self.team(0).name)

    @property
    def outcome(self) -> Outcome | None:
        """If the score were final. None while a pick's game is level."""
        favored, underdog = self.team(0).score, self.team(1).score
        return None if self.pick and favored == underdog else self.backing.outcome(int(underdog > favored))

    @property
    def worth(self) -> int:
        return WORTH[self.outcome] if self.outcome else 0

    @property
    def reason(self) -> str:
        return _REASONS[self.outcome].format(the(self.pick.name) if self.pick else "") if self.outcome else ""


def booths_of(slate: Slate, games: Sequence[Game]) -> list[Booth]:
    return [Booth(index, LiveGame(game), slate.backings[index]) for index, game in enumerate(games)]

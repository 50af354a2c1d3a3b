"""A game as it stands: all that the game page, or a Gambler's slate, shows of it."""

from dataclasses import dataclass
from functools import cached_property

from games.display import board as boards
from games.display.board import Board, Clip, Play, Team
from games.display.chances import Split, split
from games.display.grid import Grid, grid
from games.display.prompts import CALL_NAMES, prompt
from games.display.sheet import Line, sheet_columns
from games.engine.coach import book_call
from games.engine.inputs import ONE_DIE, legal_inputs
from games.engine.odds import OddsTable
from games.engine.play import replay
from games.engine.state import State
from games.engine.story import Drawing, Story
from games.models import Game
from games.selectors.games import tell


@dataclass(frozen=True)
class Option:
    call: str
    name: str
    book: bool
    chance: float | None


class LiveGame:
    """Without an odds table it simply shows no odds."""

    def __init__(self, game: Game, table: OddsTable | None = None) -> None:
        self.game, self.table = game, table
        self.state: State | None  # None once the game is over
        self.story: Story
        self.state, self.story = (None, game.story) if game.story else tell(game)
        self.board: Board = boards.board(game, self.story.highlights, final=game.finished)

    @cached_property
    def clips(self) -> list[Clip]:
        return boards.clips(self.board, self.story.highlights)

    @cached_property
    def latest(self) -> list[Play]:
        """The last roll, and any calls made since."""
        plays = self.clips[-1].plays if self.clips else []
        last_roll = max((index for index, play in enumerate(plays) if play.beat.chart), default=0)
        return plays[last_roll:]

    @property
    def drawing(self) -> Drawing | None:
        return boards.last_drawing(self.clips[-1].plays) if self.clips else None

    @cached_property
    def on_turn(self) -> Team | None:
        return self.board.teams[self.game.other_order(self.state.side)] if self.state else None

    @property
    def prompt(self) -> str:
        return prompt(self.state, self.on_turn.name) if self.state and self.on_turn else ""

    @property
    def one_die(self) -> bool:
        return bool(self.state and legal_inputs(self.state) == ONE_DIE)

    @cached_property
    def options(self) -> list[Option]:
        """The calls on offer, the book's first."""
        if not self.state or not self.state.choices:
            return []
        book = book_call(self.state)
        options = [Option(call, CALL_NAMES[call], call == book, self._after.get(call)) for call in self.state.choices]
        return sorted(options, key=lambda option: not option.book)

    @cached_property
    def chances(self) -> Split | None:
        if not self.state or not self.table:
            return None
        return split(self.table.chances(self.state), home_favored=self.game.home_favored)

    @cached_property
    def next_grid(self) -> Grid | None:
        if not self.state:
            return None
        now = self.chances.of(self.game.other_order(self.state.side)) if self.chances else 0
        return grid(self.state, now=now, after=self._after)

    @cached_property
    def last_grid(self) -> Grid | None:
        sheet = self.game.scoresheet
        if not self.latest or not sheet.replayable:
            return None
        before = replay(sheet.setup, sheet.inputs[: -len(self.latest)]).state
        return grid(before, lit=self.latest[0].beat.given)

    @property
    def columns(self) -> list[tuple[str, list[Line]]]:
        return sheet_columns(self.game, self.board, self.story, self.state)

    @cached_property
    def _after(self) -> dict[str, float]:
        """The chance that the side on turn wins, after each input."""
        if not self.state or not self.table:
            return {}
        after = self.table.after_each(self.state).items()
        return {given: one.underdog if self.state.side else one.favored for given, one in after}

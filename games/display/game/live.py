"""A game as it stands: all that the game page, or a Gambler's slate, shows of it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from games.display.game import board as boards
from games.display.game.board import Board, BoardTeam, Clip, Play
from games.display.game.grid import Grid, grid
from games.display.game.matchup import marks_on_a_line
from games.display.game.prompts import CALL_NAMES, hint, prompt
from games.display.game.sheet import Column, sheet_columns
from games.display.house_rules import rules_in_force
from games.display.stakes import all_stakes, record_of
from games.engine.coach import book_call
from games.engine.events import ThrownOut
from games.engine.inputs import ONE_DIE, legal_inputs
from games.engine.odds import Chances, OddsTable
from games.engine.state import State
from games.models import Game
from games.selectors.stories import tell
from games.telling.facts.era import era_of
from games.telling.stored.names import is_singular
from games.telling.stored.story import Beat, Story


@dataclass(frozen=True)
class Option:
    call: str
    name: str
    book: bool
    chance: float | None


@dataclass(frozen=True)
class ThrownRoll:
    dice: str
    mark: str
    label: str  # what it would have been


@dataclass(frozen=True)
class ReelUpdate:
    new: list[Clip]
    longer: Clip | None = None  # the highlight that was under way
    on_page: int = 0  # how many of its plays were there already


class LiveGame:
    """Without an odds table it simply shows no odds."""

    def __init__(self, game: Game, table: OddsTable | None = None) -> None:
        self.game, self.table = game, table
        self.setup = game.scoresheet.setup
        self.state: State | None = None if game.finished else game.scoresheet.record.state
        self.story: Story = game.story or tell(game)
        self.board: Board = boards.board(game, self.story.highlights, final=game.finished)

    @cached_property
    def clips(self) -> list[Clip]:
        return boards.clips(self.board, self.story.highlights)

    @property
    def reel_update(self) -> ReelUpdate | None:
        """What the newly played inputs did to a reel that was already on the page. None if all of it must be sent."""
        if not self.game.scoresheet.replayable:
            return None
        steps, replayed = self.game.scoresheet.record.steps, self.game.scoresheet.record.replayed
        if not 0 < replayed < len(steps):
            return None
        ended = sum(taken.ends_slot for taken in steps[:replayed])
        if not self.clips or (ended == 0 and steps[replayed - 1].thrown_out):  # the page has no reel yet
            return None
        if steps[replayed - 1].ends_slot or steps[replayed - 1].thrown_out:
            return ReelUpdate(self.clips[ended:])
        under_way = takewhile(lambda taken: not taken.ends_slot, reversed(steps[:replayed]))
        on_page = sum(not taken.thrown_out for taken in under_way)
        return ReelUpdate(self.clips[ended + 1 :], self.clips[ended], on_page)

    @cached_property
    def latest(self) -> list[Play]:
        """The last roll, and any calls made since. Typed dice may have been thrown out."""
        plays = boards.plays_of(self.board, self.story.highlights[-1]) if self.story.highlights else []
        last_roll = max((index for index, play in enumerate(plays) if play.beat.chart), default=0)
        return plays[last_roll:]

    @cached_property
    def on_air(self) -> list[Play]:
        """What is new in `latest`. A player who has made a call has already heard the roll that led to it."""
        sheet = self.game.scoresheet
        coached = [self.board.teams[side] for side in sheet.coached]
        own_calls = [index for index, play in enumerate(self.latest) if not play.beat.chart and play.team in coached]
        return self.latest[max(own_calls, default=0) :]

    @cached_property
    def thrown_out(self) -> list[ThrownRoll]:
        """The rolls that marks threw out on the way to the one on air."""
        sheet = self.game.scoresheet
        if not self.setup.marks or not self.on_air or not sheet.replayable:
            return []
        found = []
        for taken in reversed(sheet.record.steps[: -len(self.on_air)]):
            event = taken.events[0]
            if not isinstance(event, ThrownOut):
                break
            found.append(
                ThrownRoll(taken.given, marks_on_a_line(1 if event.by_offense else -1), event.rolled.row.label)
            )
        return found[::-1]

    @property
    def rules(self) -> str:
        return rules_in_force(self.setup)

    @property
    def meeting(self) -> str:
        """Who plays whom, with each record. In a league that is this season's, since its club's is only a rating."""
        clubs, stakes = (self.game.away, self.game.home), self.game.scoresheet.briefing.stakes
        records = [club.record for club in clubs]
        if stakes:
            records = [record_of(team) for team in stakes.teams]
        elif self.game.kind == Game.Kind.LEAGUE:
            records = ["", ""]
        away, home = (
            f"{club.title} ({record})" if record else club.title for club, record in zip(clubs, records, strict=True)
        )
        verb = "meet" if self.game.neutral else "visit"
        return f"The {away} {verb}{'s' if is_singular(self.game.away.nickname) else ''} the {home}."

    @cached_property
    def stakes(self) -> list[str]:
        stakes = self.game.scoresheet.briefing.stakes
        return all_stakes(stakes, (self.board.away.name, self.board.home.name)) if stakes else []

    @cached_property
    def hint(self) -> str:
        return hint(self.state) if self.state else ""

    @property
    def last_drawn(self) -> Beat | None:
        return boards.last_drawn(self.clips[-1].plays) if self.clips else None

    @cached_property
    def on_turn(self) -> BoardTeam | None:
        return self.board.teams[self.setup.seat(self.state.side)] if self.state else None

    @cached_property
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
    def chances(self) -> Chances | None:
        if not self.state or not self.table:
            return None
        return self.table.chances(self.state)

    @cached_property
    def next_grid(self) -> Grid | None:
        if not self.state:
            return None
        now = self.chances[self.setup.seat(self.state.side)] if self.chances else 0
        return grid(self.state, now=now, after=self._after, reviews=self._reviews)

    @cached_property
    def last_grid(self) -> Grid | None:
        sheet = self.game.scoresheet
        if not self.latest or not sheet.replayable:
            return None
        before = sheet.record.steps[-len(self.latest)].before
        return grid(before, lit=self.latest[0].beat.given, reviews=self._reviews)

    @property
    def _reviews(self) -> str:
        return era_of(self.game.home, self.game.scoresheet.briefing).reviews

    @property
    def columns(self) -> list[Column]:
        return sheet_columns(self.game, self.board, self.story, self.state)

    @cached_property
    def _after(self) -> dict[str, float]:
        """The chance that the side on turn wins, after each input."""
        if not self.state or not self.table:
            return {}
        side = self.setup.seat(self.state.side)
        return {given: chances[side] for given, chances in self.table.after_each(self.state).items()}

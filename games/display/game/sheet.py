"""The paper scoresheet, with its lines crossed out as they are played."""

from itertools import groupby
from typing import NamedTuple

from games.display.game.board import Board, period_name
from games.display.game.matchup import marks_on_a_line
from games.engine.scoresheet import OVERTIME, Slot, marks_in, slots_of
from games.engine.setup import Setup
from games.engine.state import State
from games.models import Game
from games.telling.stored.story import Highlight, Story


class SheetLine(NamedTuple):
    team: str
    table: str  # with its marks
    status: str  # "done", "now" or "ahead"
    points: str  # "+7" for its team's, and "−7" for those that it gave up


Column = tuple[str, tuple[SheetLine, ...]]  # with its period's name


def sheet_columns(game: Game, board: Board, story: Story, state: State | None) -> list[Column]:
    """A column for each quarter, and for the latest overtime once there is one. `state` is None after the end."""
    setup = game.scoresheet.setup
    period = state.period if state else story.highlights[-1].period
    points, before = {}, (0, 0)
    for highlight in story.highlights:
        if highlight.period < OVERTIME or highlight.period == period:
            points[highlight.line] = _points(highlight, before)
        before = highlight.score
    names = setup.seated([team.name for team in board.teams])

    def line(slot: Slot) -> SheetLine:
        status = "done" if slot.line in points else "ahead"
        if state and state.slot.line == slot.line:
            status = "now"
        return SheetLine(names[slot.side], table_text(setup, slot), status, points.get(slot.line, ""))

    slots = [slot for slot in slots_of(setup) if slot.period <= max(period, 4)]
    return [
        (period_name(period if column == OVERTIME else column), tuple(map(line, in_column)))
        for column, in_column in groupby(slots, lambda slot: slot.period)
    ]


def sheet_name(setup: Setup) -> str:
    """A matchup's lines are not those of the printed scoresheet with its number."""
    return f"Matchup scoresheet {setup.sheet}" if setup.marks else f"Scoresheet {setup.sheet}"


def table_text(setup: Setup, slot: Slot) -> str:
    """What a line says beside its team."""
    if not slot.table:
        return "2:00"
    return f"{marks_on_a_line(marks_in(setup, slot))} {slot.table}".strip()


def _points(highlight: Highlight, before: tuple[int, int]) -> str:
    if highlight.score == before:
        return ""
    scored, allowed = (highlight.score[side] - before[side] for side in (highlight.side, 1 - highlight.side))
    return " ".join(f"{sign}{points}" for sign, points in (("+", scored), ("−", allowed)) if points)

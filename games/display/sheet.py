"""The paper scoresheet, with its lines crossed out as they are played."""

from dataclasses import dataclass
from itertools import groupby

from games.display.board import Board, Team, period_name
from games.engine.scoresheet import OVERTIME, is_played, printed_slots
from games.engine.state import State
from games.engine.story import Highlight, Story
from games.models import Game


@dataclass(frozen=True)
class Line:
    team: Team
    table: str
    status: str  # "done", "now" or "ahead"
    points: str  # "+7" for its team's, and "−7" for those that it gave up


def sheet_columns(game: Game, board: Board, story: Story, state: State | None) -> list[tuple[str, list[Line]]]:
    """A column for each quarter, and for the latest overtime once there is one. `state` is None after the end."""
    setup = game.scoresheet.setup
    period = state.period if state else story.highlights[-1].period
    points, before = {}, (0, 0)
    for highlight in story.highlights:
        if highlight.period < OVERTIME or highlight.period == period:
            points[highlight.line] = _points(highlight, before)
        before = highlight.score
    slots = [slot for slot in printed_slots(setup.sheet) if is_played(setup, slot) and slot.period <= max(period, 4)]
    return [
        (
            period_name(period if column == OVERTIME else column),
            [
                Line(
                    board.teams[game.other_order(slot.side)],
                    str(slot.table or "2:00"),
                    "now" if state and state.slot.line == slot.line else "done" if slot.line in points else "ahead",
                    points.get(slot.line, ""),
                )
                for slot in in_column
            ],
        )
        for column, in_column in groupby(slots, lambda slot: slot.period)
    ]


def _points(highlight: Highlight, before: tuple[int, int]) -> str:
    scored, allowed = (highlight.score[side] - before[side] for side in (highlight.side, 1 - highlight.side))
    return " ".join(f"{sign}{points}" for sign, points in (("+", scored), ("−", allowed)) if points)

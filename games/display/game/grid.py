"""A chart as a grid of what each roll would do, with every modifier of the moment applied."""

from dataclasses import dataclass
from typing import NamedTuple

from games.display.game.matchup import marks_on_a_line
from games.display.game.prompts import chart_title
from games.engine.charts import Effect, Row, charts
from games.engine.events import Rolled
from games.engine.inputs import legal_inputs
from games.engine.lookup import look_up
from games.engine.state import State
from games.telling.facts.era import with_its_reviews

_MARKS = {
    "touchdown": ("TD", "touchdown"),
    "trade_touchdowns": ("TD", "touchdown"),
    "field_goal": ("FG", "field_goal"),
    "safety": ("S", "field_goal"),
    "converted": ("✓", "field_goal"),
    "again": ("↻", "threat"),
    "stop": ("–", "stop"),
    "failed": ("–", "stop"),
}
_SHADE_STEPS = (0.02, 0.06, 0.15)


class Cell(NamedTuple):
    mark: str
    tone: str
    title: str
    lit: bool
    shade: str  # "up1" to "up3" and "down1" to "down3", for the side that rolls


@dataclass(frozen=True)
class Grid:
    key: str
    title: str
    rows: list[tuple[Cell, ...]]
    lit_label: str
    shaded: bool


def mark_of(row: Row, effect: Effect) -> tuple[str, str]:
    """A row's short mark and its tone."""
    if effect.defense or (effect.does == "stop" and "takeaway" in row.opponent_stats):
        return "TO", "turnover"
    if effect.chart == "rare-plays":
        return "★", "rare"
    if effect.does == "laterals" or effect.dead:
        return _MARKS["stop"]
    return _MARKS.get(effect.does, ("▸", "threat"))


def grid(
    state: State, *, lit: str = "", now: float = 0, after: dict[str, float] | None = None, reviews: str = "challenges"
) -> Grid | None:
    """The chart that `state` needs, if any. `now` and `after` are the rolling side's chances of winning."""
    chart = charts().get(state.need)
    if chart is None:
        return None
    cells, lit_label = [], ""
    for dice in legal_inputs(state):
        rolled = look_up(state, chart, dice)
        label = _label(rolled, reviews)
        title, shade = label, ""
        if after:
            change = after[dice] - now
            steps = sum(abs(change) >= size for size in _SHADE_STEPS)
            title += f" (win chance {after[dice]:.0%})"
            shade = f"{'up' if change > 0 else 'down'}{steps}" if steps else ""
        if dice == lit:
            lit_label = label
        if rolled.thrown_out:
            mark, tone = marks_on_a_line(1 if state.marks > 0 else -1), "out"
        else:
            mark, tone = mark_of(rolled.row, rolled.effect)
        cells.append(Cell(mark, tone, title, dice == lit, shade))
    rows = [tuple(cells[at : at + 6]) for at in range(0, len(cells), 6)]
    return Grid(chart.key, chart_title(state), rows, lit_label, bool(after))


def _label(rolled: Rolled, reviews: str) -> str:
    if rolled.thrown_out:
        return "Thrown out"
    if rolled.stopped:
        return "Stopped by the injury"
    return "Fourth down, going for it" if rolled.plays_on else with_its_reviews(rolled.row, reviews).label

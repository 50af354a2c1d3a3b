"""A quick estimate of the win chance, for picking out a game's turning points where exact odds would take too long.

It plays the rest of the game one possession at a time, with the charts' own chances of each score, and knows nothing
of pins, injuries or coaching. `python -m benchmarks.telling` holds it up against the exact odds.
"""

from collections import defaultdict
from functools import cache, lru_cache

from games.engine.charts import NUMBERS, Chart, Effect, charts, highlight_chart
from games.engine.flow import chart_for
from games.engine.matchup import worth
from games.engine.scoresheet import HIGHLIGHT_TABLES, OVERTIME, slots_of
from games.engine.setup import FAVORED, Setup
from games.engine.state import State

# The chance of each (points for the team with the ball, whether the other team then has time to reply).
Results = tuple[tuple[tuple[int, bool], float], ...]

_ANY_HIGHLIGHT = "highlight"
_NOTHING: Results = (((0, False), 1.0),)
_SAFE_LEAD = 40
_POINTS = {"touchdown": 7, "field_goal": 3, "safety": 2}
_CHOSEN = {"choose-try": "extra-point", "choose-kickoff": "onside"}  # any other choice is to go for it


def win_chance(state: State) -> float:
    """For the team in the FAVORED slots, with a tie counted as half."""
    lead = state.score[0] - state.score[1]
    if state.over:
        return _decided(lead)
    setup, slot = state.setup, state.slot
    # Only the order of the slots matters here, so most setups share their work.
    shape = _shape(setup.marks is not None, setup.edge == "even")
    if setup.marks:  # they count as a head start, which shrinks as the game goes on
        lead += int((_worth(setup.marks[0]) - _worth(setup.marks[1])) * _still_to_come(shape, slot.line))
    chart = _CHOSEN.get(state.need) or state.need.removeprefix("choose-")
    may_reply = slot.period == 4 and not slot.table and not state.second_possession
    return _during(shape, slot.line, state.side, chart, lead, may_reply, state.then == "time")


@cache
def _worth(marks: int) -> float:
    return float(worth(marks))


@cache
def _still_to_come(shape: Setup, line: int) -> float:
    """The part of regulation's highlights that follow this line."""
    highlights = [slot for slot in slots_of(shape) if slot.table and slot.period < OVERTIME]
    return sum(slot.line > line for slot in highlights) / len(highlights)


@cache
def _shape(matchup: bool, even: bool) -> Setup:
    return Setup(edge="even" if even else "favored", marks=(0, 0) if matchup else None)


def _decided(lead: int) -> float:
    return 0.5 if lead == 0 else float(lead > 0)


@lru_cache(maxsize=2**14)
def _during(shape: Setup, line: int, side: int, chart: str, lead: int, may_reply: bool, time_left: bool) -> float:
    total, sign = 0.0, 1 if side == FAVORED else -1
    for (points, time), chance in _results(chart):
        after = max(-_SAFE_LEAD, min(_SAFE_LEAD, lead + sign * points))
        if may_reply and (time or time_left):
            total += chance * _reply(shape, line, 1 - side, after)
        else:
            total += chance * _after(shape, line, after)
    return total


@cache
def _reply(shape: Setup, line: int, side: int, lead: int) -> float:
    slot = next(slot for slot in slots_of(shape) if slot.line == line)
    return _during(shape, line, side, chart_for(shape, slot, lead if side == FAVORED else -lead), lead, False, False)


@cache
def _after(shape: Setup, line: int, lead: int) -> float:
    """The chance once this line of the scoresheet has been played."""
    slot = next((slot for slot in slots_of(shape) if slot.line > line), None)
    if slot is None or slot.period == OVERTIME:
        return _decided(lead)
    chart = _ANY_HIGHLIGHT if slot.table else chart_for(shape, slot, lead if slot.side == FAVORED else -lead)
    return _during(shape, slot.line, slot.side, chart, lead, slot.period == 4 and not slot.table, False)


@cache
def _results(key: str) -> Results:
    if key.startswith("chaos"):
        return _NOTHING
    if key == _ANY_HIGHLIGHT:
        rolled = [charts()[highlight_chart(table)] for table in range(1, HIGHLIGHT_TABLES + 1)]
    else:
        rolled = [charts()[key]]
    results: dict[tuple[int, bool], float] = defaultdict(float)
    for chart in rolled:
        for number, chance in _chances(chart).items():
            for result, share in _of_effect(chart.key, chart.by_number[number].effect):
                results[result] += chance * share / len(rolled)
    return tuple(results.items())


def _chances(chart: Chart) -> dict[int, float]:
    numbers = NUMBERS[chart.reading]
    if chart.reading == "sum":
        return {number: (6 - abs(number - 7)) / 36 for number in numbers}
    return dict.fromkeys(numbers, 1 / len(numbers))


def _of_effect(key: str, effect: Effect) -> Results:
    if effect.chart and effect.chart != key:
        return _results(effect.chart)
    if effect.does == "goal_line":
        return _results("goal-line")
    if effect.does in ("first_down", "recovered"):
        return _results(_ANY_HIGHLIGHT)
    points = _POINTS.get(effect.does, 0)
    if effect.does == "converted":
        points = 2 if key == "two-point" else 1
    return (((-points if effect.defense else points, effect.time), 1.0),)

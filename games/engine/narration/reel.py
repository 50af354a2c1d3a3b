"""Replays a game and gathers its beats into a story."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random

from games.engine.chaos import start_alone
from games.engine.club import Club, short_names
from games.engine.events import Event, Moved, Rolled, Scored
from games.engine.rules import start, step
from games.engine.setup import Setup
from games.engine.state import State
from games.engine.story import Beat, Drawing, Highlight, Points, Side, Story, Tally, Tone


def _beat(
    before: State, after: State, events: list[Event], given: str, names: tuple[str, str], flip: bool, rng: Random
) -> Beat:
    def seat(side: int) -> Side:
        return 1 if side != flip else 0

    first = events[0]
    points = tuple(
        Points(side=seat(e.side), kind=e.kind, points=e.points, text=e.kind.replace("_", " ").capitalize())
        for e in events
        if isinstance(e, Scored)
    )
    side = seat(before.side)
    score = (after.score[flip], after.score[not flip])
    clock = 600 if before.slot.table else 60
    if not isinstance(first, Rolled):
        return Beat(
            side=side,
            given=given,
            tone="choice",
            banner="Coach's call",
            call=f"The call is {given}.",
            clock=clock,
            score=score,
            points=points,
        )
    words = defaultdict(lambda: "the team", team=f"the {names[side]}", opp=f"the {names[1 - side]}", yards="20")
    kind = points[0].kind if points else None
    tone: Tone = "touchdown" if kind == "touchdown" else "field_goal" if kind == "field_goal" else "stop"
    moved = [e for e in events if isinstance(e, Moved)]
    a, b = (100 - moved[0].before, 100 - moved[-1].after) if moved else (70, 105 if points else 80)
    return Beat(
        side=points[0].side if points else side,
        given=given,
        chart=first.chart,
        number=first.number,
        tone=tone,
        banner=first.row.label,
        call=rng.choice(first.row.calls).format_map(words),
        clock=clock,
        score=score,
        points=points,
        drawing=Drawing(start=100 - a, end=100 - b) if side else Drawing(start=a, end=b),
    )


def narrate(
    *, setup: Setup, inputs: Iterable[str], away: Club, home: Club, home_favored: bool, seed: int
) -> tuple[State, Story]:
    """Where the game stands after these inputs, and its story so far."""
    state, rng, names = start(setup), Random(seed), short_names(away, home)
    slots: dict[tuple[int, int, Side], list[Beat]] = {}
    periods: dict[int, list[int]] = {}
    for given in inputs:
        before = state
        state, events = step(state, given)
        beat = _beat(before, state, events, given, names, home_favored, rng)
        slots.setdefault((before.slot.line, before.period, 1 if before.slot.side != home_favored else 0), []).append(
            beat
        )
        period = periods.setdefault(before.period, [0, 0])
        for points in beat.points:
            period[points.side] += points.points
    return state, Story(
        highlights=tuple(Highlight(line=k[0], period=k[1], side=k[2], beats=tuple(v)) for k, v in slots.items()),
        line_score=tuple((a, b) for a, b in periods.values()),
        tallies=(Tally(), Tally()),
        headline=f"{names[0]} at {names[1]}" if state.over else "",
        recap=f"The {names[0]} played the {names[1]}." if state.over else "",
    )


def narrate_chaos(*, yards: int, inputs: Iterable[str], seed: int) -> tuple[State, tuple[Beat, ...]]:
    """A Chaos play on its own. The offense is AWAY."""
    state, rng, beats = start_alone(yards), Random(seed), []
    for given in inputs:
        before = state
        state, events = step(state, given)
        beats.append(_beat(before, state, events, given, ("offense", "defense"), False, rng))
    return state, tuple(beats)

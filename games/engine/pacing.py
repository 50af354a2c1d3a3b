"""How far one press of a button carries a game."""

from collections.abc import Container
from random import Random
from typing import Literal

from games.engine.coach import book_call
from games.engine.events import Scored, SlotEnded
from games.engine.inputs import throw
from games.engine.play import next_input
from games.engine.rules import step
from games.engine.state import State

Pace = Literal["roll", "highlight", "score", "end"]
PACES: tuple[Pace, ...] = ("roll", "highlight", "score", "end")


def with_book_calls(state: State, given: str, coached: Container[int]) -> tuple[State, list[str]]:
    """Apply one input, and then the book's calls for any side that no person coaches."""
    state, inputs = step(state, given)[0], [given]
    while state.choices and state.side not in coached:
        inputs.append(book_call(state))
        state = step(state, inputs[-1])[0]
    return state, inputs


def run_on(state: State, pace: Pace, rng: Random, coached: Container[int]) -> tuple[State, list[str]]:
    """Roll at this pace. A coached side's choice stops play, except on the way to the end, when the book decides."""
    if pace == "roll" or state.over or (state.choices and pace != "end"):
        return with_book_calls(state, throw(state, rng), coached)
    inputs, scored = [], False
    while not state.over and not (pace != "end" and state.choices and state.side in coached):
        inputs.append(next_input(state, rng))
        state, events = step(state, inputs[-1])
        scored = scored or any(isinstance(event, Scored) for event in events)
        if isinstance(events[-1], SlotEnded) and (pace == "highlight" or (pace == "score" and scored)):
            break
    return state, inputs

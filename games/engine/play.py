"""Whole runs of steps: replaying recorded inputs, and playing on with dice and the book coach."""

from collections.abc import Iterable
from random import Random

from msgspec import Struct

from games.engine.coach import book_call
from games.engine.events import SlotEnded
from games.engine.inputs import throw
from games.engine.rules import start, step
from games.engine.setup import Setup
from games.engine.state import CHOICES, OVER, State
from games.errors import InputError


class Replay(Struct, frozen=True):
    state: State
    scores: list[tuple[int, int]]  # after each finished slot, as (favored, underdog)

    @property
    def final(self) -> tuple[int, int] | None:
        return self.state.score if self.state.over else None


def replay(setup: Setup, inputs: Iterable[str]) -> Replay:
    state, scores = start(setup), []
    for number, given in enumerate(inputs, 1):
        try:
            state, events = step(state, given)
        except InputError as error:
            raise InputError(f"Input {number}: {error}") from error
        if isinstance(events[-1], SlotEnded):
            scores.append(state.score)
    return Replay(state, scores)


def next_input(state: State, rng: Random) -> str:
    """Fresh dice, or the book's call."""
    return book_call(state) if state.need in CHOICES else throw(state, rng)


def play_out(state: State, rng: Random) -> tuple[State, list[str]]:
    """Play to the end under the book coach. Gives the last state and the inputs that led there."""
    inputs = []
    while state.need != OVER:
        inputs.append(given := next_input(state, rng))
        state = step(state, given)[0]
    return state, inputs

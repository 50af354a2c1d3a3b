"""The ways that dice reach a Gambler's Game: one roll, a run of them, or typed."""

from random import Random

from games.engine.gambler.rules import legal_inputs, refusal, step
from games.engine.gambler.state import CardState, slate_of
from games.engine.inputs import typed_dice


def throw(state: CardState, rng: Random) -> str:
    if state.deciding or state.over:
        raise refusal(state, "")
    return rng.choice(legal_inputs(state))


def run_on(state: CardState, rng: Random) -> list[str]:
    """The rolls up to the player's next decision, or to the end of this slate."""
    slate, inputs = slate_of(state.turn), []
    while True:
        inputs.append(throw(state, rng))
        state = step(state, inputs[-1])[0]
        if state.deciding or state.over or state.turn not in slate:
            return inputs


def typed(state: CardState, text: str) -> str:
    """Read dice as a person types them."""
    if state.deciding or state.over:
        raise refusal(state, "")
    if state.need == "dice":
        return typed_dice(state.contest.state, text)
    if text.strip() not in legal_inputs(state):
        raise refusal(state, text)
    return text.strip()

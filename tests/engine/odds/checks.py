from itertools import product
from statistics import fmean

import pytest
from msgspec.structs import astuple

from games.engine import Setup, book_call, legal_inputs, step
from games.engine.setup import EDGES, SHEETS


def every_setup(*quick):
    """All 48 as test cases. Those not named are slow."""
    setups = [Setup(*options) for options in product(SHEETS, EDGES, (True, False), (False, True))]
    return [
        pytest.param(setup, id="-".join(map(str, astuple(setup))), marks=() if setup in quick else pytest.mark.slow)
        for setup in setups
    ]


def assert_mean_of_successors(table, state):
    chances, after = astuple(table.chances(state)), table.after_each(state)
    assert list(after) == list(legal_inputs(state))
    assert min(chances) >= 0
    assert sum(chances) == pytest.approx(1, abs=1e-12)
    counted = [after[book_call(state)]] if state.choices else after.values()
    assert chances == pytest.approx([fmean(each) for each in zip(*map(astuple, counted), strict=True)], abs=2e-7), state


def assert_means_to_the_end(table, state, rng):
    """Play on with random dice and random calls, checking every state."""
    while not state.over:
        assert_mean_of_successors(table, state)
        state = step(state, rng.choice(legal_inputs(state)))[0]
    favored, underdog = state.score
    assert astuple(table.chances(state)) == (favored > underdog, favored < underdog, favored == underdog)

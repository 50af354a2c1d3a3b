from itertools import cycle, product
from statistics import fmean

import pytest
from msgspec.structs import astuple

from games.engine import Setup, book_call, legal_inputs, step
from games.engine.setup import EDGES, SHEETS

ANSWERED = Setup(1, overtime="both", marks=(12, -17))
HOUSE_RULES = [
    ANSWERED,
    Setup(1, "heavy", chaos=True, overtime="none", two_points=False),
    Setup(2, ties=False, overtime="modified", marks=(-21, -21)),
    Setup(3, chaos=True, overtime="both", two_points=False, marks=(21, 3)),
    Setup(4, ties=False, overtime="none", marks=(-4, 9)),
    Setup(4, "favored", ties=False, overtime="both"),
]


def every_setup(*quick):
    """All 48 by the book, and some with each house rule, as test cases. Those not named are slow."""
    by_the_book = [Setup(*options) for options in product(SHEETS, EDGES, (True, False), (False, True))]
    return _cases(by_the_book + HOUSE_RULES, quick)


def varied_setups(*quick):
    """For the costly checks. Each sheet meets each edge, and both meet ties and Chaos, on and off."""
    ties_and_chaos = cycle([(True, False), (False, True), (True, True), (False, False)])
    by_the_book = [Setup(sheet, edge, *next(ties_and_chaos)) for sheet, edge in product(SHEETS, EDGES)]
    return _cases(by_the_book + HOUSE_RULES, quick)


def _cases(setups, quick):
    return [
        pytest.param(setup, id="-".join(map(str, astuple(setup))), marks=() if setup in quick else pytest.mark.slow)
        for setup in dict.fromkeys([*quick, *setups])
    ]


def assert_mean_of_successors(table, state):
    chances, after = table.chances(state), table.after_each(state)
    assert list(after) == list(legal_inputs(state))
    assert min(chances) >= 0
    assert sum(chances) == pytest.approx(1, abs=1e-12)
    counted = [after[book_call(state)]] if state.choices else after.values()
    assert chances == pytest.approx([fmean(each) for each in zip(*counted, strict=True)], abs=2e-7), state


def assert_means_to_the_end(table, state, rng):
    """Play on with random dice and random calls, checking every state."""
    while not state.over:
        assert_mean_of_successors(table, state)
        state = step(state, rng.choice(legal_inputs(state)))[0]
    away, home = state.setup.seated(state.score)
    assert table.chances(state) == (away > home, away < home, away == home)

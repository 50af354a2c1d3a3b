import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games.engine import Setup, legal_inputs, odds, replay, start, step
from games.engine.chaos import FIELD, start_alone
from games.engine.odds.moves import REACH, Graph
from games.engine.odds.table import in_laterals
from games.engine.setup import setup_from
from tests.engine.odds.checks import ANSWERED, assert_mean_of_successors, assert_means_to_the_end, varied_setups
from tests.engine.test_conformance import DATA, SAMPLE

WILD = Setup(4, "heavy", ties=False, chaos=True)
SCORES = st.tuples(st.integers(0, 30), st.integers(0, 30)) | st.tuples(st.integers(0, 300), st.integers(0, 300))


@pytest.mark.parametrize("setup", varied_setups(Setup(), WILD, ANSWERED))
@settings(derandomize=True, deadline=None, max_examples=40)
@given(seed=st.integers(), score=SCORES)
def test_each_chance_is_the_mean_of_its_successors(setup, seed, score):
    assert_means_to_the_end(odds.table_for(setup), replace(start(setup), score=score), Random(seed))


@pytest.mark.parametrize("setup", varied_setups(WILD))
def test_the_mean_holds_in_every_position(setup):
    """Random games seldom reach the rare ones. A position is tried at a close score and at any score."""
    rng, table = Random(repr(setup)), odds.table_for(setup)
    for position in Graph([start(setup)]).positions:
        for most in () if position.over else (20, 2 * REACH):
            score = rng.randrange(most), rng.randrange(most)
            assert_mean_of_successors(table, replace(position, score=score, overtimes=rng.randrange(4)))


def test_the_mean_holds_all_through_chaos_plays():
    rng, table = Random(1), odds.table_for(WILD)
    for position in filter(in_laterals, Graph([start(WILD)]).positions):
        for lead in (-8, -6, -3, 2, 7):
            assert_means_to_the_end(table, replace(position, score=(20 + lead, 20)), rng)
    for state in map(start_alone, range(1, FIELD)):
        assert_means_to_the_end(odds.table_for(state.setup), state, rng)


@pytest.mark.slow
def test_the_mean_holds_all_through_the_conformance_games():
    """Every fifth, and setup by setup, since memory does not keep all of their tables at once."""
    games = map(json.loads, (DATA / "games.jsonl").read_text().splitlines()[::5])
    for game in sorted(games, key=lambda game: repr(setup_from(game))):
        state = start(setup_from(game))
        for entry in game["inputs"]:
            assert_mean_of_successors(odds.table_for(state.setup), state)
            state = step(state, entry)[0]


def test_after_each_gives_the_chances_of_each_successor():
    setup = Setup(1, "favored")
    table = odds.table_for(setup)
    for inputs in ("", SAMPLE, f"{SAMPLE} 66 51", SAMPLE.partition(" go")[0]):
        state = replay(setup, inputs.split()).state
        assert table.after_each(state) == {each: table.chances(step(state, each)[0]) for each in legal_inputs(state)}


def test_a_finished_game_is_certain():
    state = replay(Setup(1, "favored"), f"{SAMPLE} 46".split()).state
    table = odds.table_for(state.setup)
    assert table.chances(state) == odds.Chances(away=1, home=0, tie=0)
    assert table.after_each(state) == {}


@pytest.mark.parametrize("lead", [REACH - 1, REACH, REACH + 1, 1000])
def test_a_huge_lead_is_safe(lead):
    table = odds.table_for(WILD)
    assert table.chances(replace(start(WILD), score=(lead, 0))).home == pytest.approx(1, abs=1e-7)
    assert table.chances(replace(start(WILD), score=(0, lead))).away == pytest.approx(1, abs=1e-7)


def test_no_tie_where_none_is_allowed():
    assert odds.table_for(WILD).chances(start(WILD)).tie == 0


def test_a_state_of_another_setup_is_refused():
    with pytest.raises(ValueError, match="These odds are for"):
        odds.table_for(Setup()).chances(start(WILD))

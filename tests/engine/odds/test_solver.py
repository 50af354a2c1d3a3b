import gc
import json
from math import sqrt
from random import Random
from statistics import fmean, pstdev

import pytest
from msgspec.structs import replace

from games.engine import Setup, odds, play_out, start
from games.engine.chaos import start_alone
from games.engine.charts import Effect, charts
from games.engine.odds import backward
from games.engine.odds.laterals import solve_laterals
from games.engine.setup import AWAY, HOME, setup_from
from tests.engine.odds.checks import ANSWERED, assert_means_to_the_end, every_setup, varied_setups
from tests.engine.test_conformance import DATA

CONFORMANCE = [json.loads(line) for line in (DATA / "odds.jsonl").read_text().splitlines()]
HOUSE = [json.loads(line) for line in (DATA / "house-odds.jsonl").read_text().splitlines()]
SIGMAS = 4


@pytest.mark.parametrize("line", CONFORMANCE, ids=lambda line: line["edge"])
def test_conformance_odds(line):
    setup = Setup(line["sheet"], line["edge"], line["ties"], line["chaos"])
    chances = pytest.approx((line["underdog"], line["favored"], line["tie"]), abs=1e-7)
    assert odds.kickoff_outlook(setup).chances == chances
    assert odds.table_for(setup).chances(start(setup)) == chances
    others = (line["overtime"], line["underdog_points"], line["favored_points"])
    outlook = odds.kickoff_outlook(setup)
    assert (outlook.overtime, *outlook.points) == pytest.approx(others, abs=1e-6)


@pytest.mark.parametrize("line", HOUSE, ids=lambda line: str(line["marks"]))
def test_conformance_odds_under_house_rules(line):
    outlook = odds.kickoff_outlook(setup_from(line))
    expected = [line[key] for key in ("underdog", "favored", "tie", "underdog_points", "favored_points")]
    assert [*outlook.chances, *outlook.points] == pytest.approx(expected, abs=1e-7)


@pytest.mark.parametrize("setup", every_setup(ANSWERED))
def test_working_forward_and_working_back_agree(setup):
    assert odds.kickoff_outlook(setup).chances == pytest.approx(odds.table_for(setup).chances(start(setup)), abs=1e-7)


def assert_near(samples, expected):
    assert abs(fmean(samples) - expected) <= SIGMAS * pstdev(samples) / sqrt(len(samples))


@pytest.mark.parametrize("setup", varied_setups(Setup(1, "favored"), Setup(4, "heavy", ties=False, chaos=True)))
def test_simulation_agrees(setup):
    rng, outlook = Random(repr(setup)), odds.kickoff_outlook(setup)
    finals = [play_out(start(setup), rng)[0] for _ in range(6000)]
    assert_near([final.score[0] > final.score[1] for final in finals], outlook.chances.home)
    assert_near([final.score[0] < final.score[1] for final in finals], outlook.chances.away)
    ties, expected = sum(final.lead == 0 for final in finals), len(finals) * outlook.chances.tie
    assert abs(ties - expected) <= SIGMAS * sqrt(expected)  # there may well be none
    assert_near([final.overtimes > 0 for final in finals], outlook.overtime)
    assert_near([final.score[0] for final in finals], outlook.points[HOME])
    assert_near([final.score[1] for final in finals], outlook.points[AWAY])
    assert_near([abs(final.lead) for final in finals], outlook.margin)


@pytest.mark.parametrize("yards", [1, 50, 75])
def test_simulated_chaos_plays_agree(yards):
    rng, state = Random(yards), start_alone(yards)
    scored = [play_out(state, rng)[0].score[0] > 0 for _ in range(5000)]
    assert_near(scored, odds.table_for(state.setup).chances(state).away)


@pytest.fixture
def new_row(cold, monkeypatch):
    def put(key, number, effect):
        rows = charts()[key].by_number
        monkeypatch.setitem(rows, number, replace(rows[number], effect=effect, instead=None))

    solve_laterals.cache_clear()
    yield put
    solve_laterals.cache_clear()


def test_new_chart_rows_need_no_change_to_the_odds(new_row):
    new_row("highlight-04", 11, Effect(does="stop", injury="run"))
    new_row("highlight-05", 11, Effect(does="trade_touchdowns"))
    new_row("scoring", 11, Effect(does="field_goal", kickoff="return"))
    for number in (11, 12, 13, 14, 15, 16):
        new_row("highlight-14", number, Effect(does="laterals", yards=30))
        new_row("chaos-lateral", number, Effect(does="touchdown", defense=True))
    setup, rng = Setup(chaos=True), Random(1)
    for _ in range(60):
        assert_means_to_the_end(odds.table_for(setup), start(setup), rng)


def test_solving_leaves_no_arrays_for_the_garbage_collector():
    """It comes round too seldom: they would add about 60 MB to a worker's peak."""
    gc.collect()
    gc.disable()
    try:
        backward.solve_table(Setup())
        assert not [each for each in gc.get_objects() if type(each) is backward._Mean]
    finally:
        gc.enable()

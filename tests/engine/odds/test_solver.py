import json
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, pstdev

import pytest
from msgspec.structs import astuple, replace

from games.engine import Setup, odds, play_out, start
from games.engine.chaos import start_alone
from games.engine.charts import Effect, charts
from games.engine.odds.laterals import solve_laterals
from tests.engine.odds.checks import assert_means_to_the_end, every_setup

CONFORMANCE = [json.loads(line) for line in (Path(__file__).parents[2] / "data/odds.jsonl").read_text().splitlines()]
SIGMAS = 4


@pytest.mark.parametrize("line", CONFORMANCE, ids=lambda line: line["edge"])
def test_conformance_odds(line):
    setup = Setup(line["sheet"], line["edge"], line["ties"], line["chaos"])
    chances = pytest.approx((line["favored"], line["underdog"], line["tie"]), abs=1e-7)
    assert astuple(odds.kickoff_chances(setup)) == chances
    assert astuple(odds.table_for(setup).chances(start(setup))) == chances
    others = (line["overtime"], line["favored_points"], line["underdog_points"])
    assert astuple(odds.kickoff_outlook(setup))[1:] == pytest.approx(others, abs=1e-6)


def assert_near(samples, expected):
    assert abs(fmean(samples) - expected) <= SIGMAS * pstdev(samples) / sqrt(len(samples))


@pytest.mark.parametrize("setup", every_setup(Setup(1, "favored"), Setup(4, "heavy", ties=False, chaos=True)))
def test_simulation_agrees(setup):
    rng, outlook = Random(repr(setup)), odds.kickoff_outlook(setup)
    finals = [play_out(start(setup), rng)[0] for _ in range(6000)]
    assert_near([final.score[0] > final.score[1] for final in finals], outlook.chances.favored)
    assert_near([final.score[0] < final.score[1] for final in finals], outlook.chances.underdog)
    assert_near([final.score[0] == final.score[1] for final in finals], outlook.chances.tie)
    assert_near([final.overtimes > 0 for final in finals], outlook.overtime)
    assert_near([final.score[0] for final in finals], outlook.favored_points)
    assert_near([final.score[1] for final in finals], outlook.underdog_points)


@pytest.mark.parametrize("yards", [1, 50, 75])
def test_simulated_chaos_plays_agree(yards):
    rng, state = Random(yards), start_alone(yards)
    scored = [play_out(state, rng)[0].score[0] > 0 for _ in range(5000)]
    assert_near(scored, odds.table_for(state.setup).chances(state).favored)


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

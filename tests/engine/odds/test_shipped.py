from random import Random
from zipfile import ZipFile

import pytest
from msgspec.structs import replace

from games.engine import Setup, odds, play_out, start, step
from games.engine.odds import files
from games.engine.odds.backward import solve_table
from games.engine.odds.forward import solve_outlooks
from games.engine.odds.outlooks import SHIPPED, marks_in_family, name_of
from games.engine.odds.shipping import families, gamblers_setups

FAMILIES = list(families())


def test_every_setup_has_its_odds():
    assert ZipFile(SHIPPED).namelist() == list(map(name_of, FAMILIES))
    chances = [odds.kickoff_outlook(Setup(marks=(home, -8))).chances.home for home in range(-21, 22)]
    assert chances == sorted(set(chances))


@pytest.mark.parametrize(
    "family",
    [Setup(), *(pytest.param(each, marks=pytest.mark.slow) for each in Random(1).sample(FAMILIES, 24))],
    ids=name_of,
)
def test_the_shipped_odds_are_the_solvers(family):
    """If not, run `make odds`."""
    for marks, solved in zip(marks_in_family(family), solve_outlooks(family), strict=True):
        outlook = odds.kickoff_outlook(replace(family, marks=family.marks and marks))
        underdog, favored, tie = outlook.chances
        shipped = [favored, underdog, tie, outlook.overtime, *reversed(outlook.points), outlook.margin]
        assert shipped == pytest.approx(solved.tolist(), abs=1e-9)


@pytest.mark.parametrize(
    "setup", [pytest.param(each, marks=pytest.mark.slow) for each in gamblers_setups()], ids=name_of
)
def test_the_shipped_tables_are_the_solvers(setup):
    shipped, solved = files.shipped(setup), solve_table(setup)
    end, inputs = play_out(start(setup), Random(1))
    state = start(setup)
    for given in inputs:
        assert shipped.chances(state) == pytest.approx(solved.chances(state), abs=1e-6)
        state = step(state, given)[0]
    assert (state, shipped.size) == (end, solved.size)

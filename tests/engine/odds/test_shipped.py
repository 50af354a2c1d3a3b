from random import Random
from zipfile import ZipFile

import pytest
from msgspec.structs import replace

from games.engine import Setup, odds
from games.engine.odds.forward import solve_outlooks
from games.engine.odds.outlooks import SHIPPED, marks_in_family, name_of
from games.engine.odds.shipping import families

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
    """If not, run `make kickoff-odds`."""
    for marks, solved in zip(marks_in_family(family), solve_outlooks(family), strict=True):
        outlook = odds.kickoff_outlook(replace(family, marks=family.marks and marks))
        underdog, favored, tie = outlook.chances
        shipped = [favored, underdog, tie, outlook.overtime, *reversed(outlook.points), outlook.margin]
        assert shipped == pytest.approx(solved.tolist(), abs=1e-9)

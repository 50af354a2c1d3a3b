"""What to expect of a game before kickoff. Setups that differ only in their marks are a family, solved together."""

import struct
from functools import lru_cache
from zipfile import ZipFile

from msgspec import Struct
from msgspec.structs import astuple, replace

from games.engine.odds.table import Chances, as_solved
from games.engine.setup import MOST_MARKS, Setup
from games.engine.tables import TABLES

SHIPPED = TABLES / "odds" / "kickoffs.zip"  # `make odds` writes it
_MARKS = range(-MOST_MARKS, MOST_MARKS + 1)
# The favorite's, the underdog's and a tie's chances, the chance of overtime, the two sides' points, and the margin.
_FIGURES = struct.Struct("<7d")


class Outlook(Struct, frozen=True):
    chances: Chances
    overtime: float
    points: tuple[float, float]  # away, home
    margin: float  # between the two scores, whoever wins


def kickoff_outlook(setup: Setup) -> Outlook:
    place = 0
    if setup.marks:
        home, away = map(_MARKS.index, setup.marks)
        place = home * len(_MARKS) + away
    figures = _FIGURES.unpack_from(_shipped(family_of(setup)), place * _FIGURES.size)
    favored, underdog, tie, overtime, *points, margin = figures
    return Outlook(Chances(*setup.seated((favored, underdog)), tie), overtime, setup.seated(points), margin)


@lru_cache(maxsize=48)
def _shipped(family: Setup) -> bytes:
    """The figures for each pair of `marks_in_family`, in that order."""
    with ZipFile(SHIPPED) as shipped:
        return shipped.read(name_of(family))


def name_of(family: Setup) -> str:
    return " ".join(map(str, astuple(family)))


def family_of(setup: Setup) -> Setup:
    """The setup that stands for the family. One on the printed scoresheet shares only with its mirror image."""
    return as_solved(setup) if setup.marks is None else replace(setup, marks=(0, 0))


def marks_in_family(family: Setup) -> list[tuple[int, int]]:
    if family.marks is None:
        return [(0, 0)]
    return [(home, away) for home in _MARKS for away in _MARKS]

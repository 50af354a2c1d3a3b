"""What is settled before kickoff: the edge, the scoresheet and the house rules."""

from fractions import Fraction
from math import floor
from typing import Literal

from msgspec import Struct

from games.engine.club import Club

Edge = Literal["even", "favored", "heavy"]
Sheet = Literal[1, 2, 3, 4]
EDGES: tuple[Edge, ...] = ("even", "favored", "heavy")
SHEETS: tuple[Sheet, ...] = (1, 2, 3, 4)

# A side is an index into every pair that the engine keeps.
FAVORED, UNDERDOG = 0, 1


class Setup(Struct, frozen=True):
    sheet: Sheet = 1
    edge: Edge = "even"
    ties: bool = True
    chaos: bool = False


class Rating(Struct, frozen=True):
    """The edge between two teams, with the figures that led to it."""

    edge: Edge
    home_favored: bool
    away_strength: Fraction
    home_strength: Fraction  # with the home bonus
    home_bonus: bool
    gap: int


def rate(away: Club, home: Club, *, neutral: bool = False) -> Rating:
    bonus = not neutral and home.wins >= home.losses
    away_strength, home_strength = away.strength, home.strength + bonus
    gap = floor(abs(home_strength - away_strength) + Fraction(1, 2))
    edge: Edge = "even" if gap <= 1 else "favored" if gap <= 4 else "heavy"
    return Rating(edge, edge == "even" or home_strength > away_strength, away_strength, home_strength, bonus, gap)


def sheet_in_rotation(number: int) -> Sheet:
    """The scoresheet for the game at this place in a list, counted from 0."""
    return SHEETS[number % len(SHEETS)]

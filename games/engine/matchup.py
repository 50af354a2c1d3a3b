"""Rating a game for the matchup scoresheet: from points for and against to each team's marks, in exact fractions."""

from bisect import bisect_left, bisect_right
from fractions import Fraction
from functools import cache, lru_cache
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from games.engine.club import POINT, Club
from games.engine.setup import AWAY, HOME, MOST_MARKS, Edge, Setup, Side

USUAL_GAME = 44  # points, both teams together, for a team with no league
_POINTS_WEIGHT = Fraction("0.55")
_WINS_WEIGHT = 9
_POINTS_FOR_A_WIN = 15  # stands in for the points of a team that has only a record
_HOME_FIELD = Fraction("2.5")
# The points that a team averages with so many marks. Worth runs in straight lines between these.
_WORTH = {-21: "8.4", -14: "10.7", -7: "15.1", 0: "23.2", 7: "31.4", 14: "34.9", 21: "36.6"}
# The margins that answer to a favorite and to a heavy one on the printed scoresheet.
_FAVORED_BY, _HEAVILY_BY = 3, 10


class MatchupRating(Struct, frozen=True):
    marks: tuple[int, int]  # (away, home)

    def applied_to(self, setup: Setup) -> Setup:
        return with_marks(setup, away=self.marks[AWAY], home=self.marks[HOME])


def with_marks(setup: Setup, *, away: int, home: int) -> Setup:
    """The same game on the matchup scoresheet."""
    return replace(setup, edge="even", home_favored=True, marks=(home, away))


def expected_points(setup: Setup) -> tuple[Fraction, Fraction]:
    """What a matchup's marks are worth, as (away, home)."""
    away, home = setup.seated(setup.marks or (0, 0))
    return worth(away), worth(home)


def billing(setup: Setup) -> tuple[Edge, Side]:
    """How a game is billed, and its favorite. A matchup's own edge is always even, so its marks tell."""
    if setup.marks is None:
        return setup.edge, setup.favorite
    away, home = expected_points(setup)
    if abs(home - away) < _FAVORED_BY:
        return "even", HOME
    return "favored" if abs(home - away) < _HEAVILY_BY else "heavy", HOME if home > away else AWAY


def rate_matchup(away: Club, home: Club, *, neutral: bool = False) -> MatchupRating:
    away_aim, home_aim = aims(away, home, neutral=neutral)
    return MatchupRating((marks_for(away_aim), marks_for(home_aim)))


def aims(away: Club, home: Club, *, neutral: bool = False) -> tuple[Fraction, Fraction]:
    """The points that each team should score, as (away, home)."""
    margin = power(home) - power(away)
    if not neutral:
        margin += _HOME_FIELD
    total = pace(home) + pace(away)
    return (total - margin) / 2, (total + margin) / 2


@lru_cache(maxsize=256)  # a forecast rates each team hundreds of times
def power(club: Club) -> Fraction:
    """The points by which a team would beat an average one."""
    shift = Fraction(sum(club.shift), POINT)
    if not club.games:
        return shift
    net_wins = club.wins - club.losses
    if club.points_for is None or club.points_against is None:
        net_points = _POINTS_FOR_A_WIN * net_wins
    else:
        net_points = club.points_for - club.points_against
    return (_POINTS_WEIGHT * net_points + _WINS_WEIGHT * net_wins) / club.games + shift


def net_points_for(wanted: Fraction, *, wins: int, losses: int) -> Fraction:
    """The net points that give a team with this record the `wanted` power."""
    return (wanted * (wins + losses) - _WINS_WEIGHT * (wins - losses)) / _POINTS_WEIGHT


@lru_cache(maxsize=256)
def pace(club: Club) -> Fraction:
    """A team's share of the points that a game of its will have."""
    shift = Fraction(club.shift[0] - club.shift[1], POINT)
    if not club.games or club.points_for is None or club.points_against is None:
        return Fraction(USUAL_GAME, 2) + shift
    return Fraction(club.points_for + club.points_against, club.games) - league_average(club) / 2 + shift


def league_average(club: Club) -> Fraction:
    """The points a game in a team's league, both teams together."""
    return Fraction(*club.league_scoring) if club.league_scoring else Fraction(USUAL_GAME)


@cache
def worth(marks: int) -> Fraction:
    """The points that a team with these marks scores in an average game."""
    low, high = next((low, high) for low, high in pairwise(_WORTH) if low <= marks <= high)
    rise = Fraction(_WORTH[high]) - Fraction(_WORTH[low])
    return Fraction(_WORTH[low]) + rise * (marks - low) / (high - low)


def marks_for(aim: Fraction) -> int:
    """The marks whose worth is nearest to the aim, and the fewer of two that are equally near."""
    halfways = _halfways()
    if aim > halfways[MOST_MARKS - 1]:  # no marks or more
        return bisect_left(halfways, aim) - MOST_MARKS
    return bisect_right(halfways, aim) - MOST_MARKS


@cache
def _halfways() -> list[Fraction]:
    """The aims that lie between each count of marks and the next, from the lowest."""
    return [(worth(marks) + worth(marks + 1)) / 2 for marks in range(-MOST_MARKS, MOST_MARKS)]

"""The offseason's charts. An entry is in points a game, for a die's faces from 1 to 6.

They are fitted so that a replay's standings turn over as the NFL's do: run `benchmarks.dynasty` after any change.
"""

from fractions import Fraction
from random import Random

from msgspec import Struct

from games.season.offseason.facts import Coaching, Risk, Unit
from games.telling.stored.roster import Role

FACES = range(1, 7)
Faces = tuple[int, int, int, int, int, int]

POINTS_A_WIN = 2  # a game, for each win in 16 games

FIRST_PICK_BONUS = 3  # it falls evenly to nothing for the last pick
NEED_BONUS = 1  # for a pick who joins the team's weaker unit
OTHERS_LEAVING = 10  # of 36 rolls, for a man who leads in no job
RETIRING = 3  # a man who leaves retires if his dice add up to a multiple of this


class OffseasonChart(Struct, frozen=True):
    faces: Faces
    bonus: int = 0
    dice: int = 1  # of two, the higher counts

    def roll(self, rng: Random) -> tuple[str, int]:
        """The dice, and the points that they give."""
        dice = [rng.choice(FACES) for _ in range(self.dice)]
        return "".join(map(str, dice)), self.faces[max(dice) - 1] + self.bonus

    @property
    def odds(self) -> dict[int, Fraction]:
        """The chance of each outcome, from the worst."""
        found: dict[int, Fraction] = {}
        for face, points in zip(FACES, self.faces, strict=True):
            chance = Fraction(face**self.dice - (face - 1) ** self.dice, len(FACES) ** self.dice)
            found[points + self.bonus] = found.get(points + self.bonus, Fraction(0)) + chance
        return found

    @property
    def average(self) -> Fraction:
        return sum((points * chance for points, chance in self.odds.items()), Fraction(0))


class Memory(Struct, frozen=True):
    """Next year's strength starts from these parts of this year's rating, and of the form that the team showed."""

    rating: Fraction
    form: Fraction


# The printed scoresheet has only three edges and so more upsets. Ratings must last longer there, and spread wider.
MATCHUP_MEMORY = Memory(Fraction("0.62"), Fraction("0.27"))
PRINTED_MEMORY = Memory(Fraction("0.73"), Fraction("0.32"))


class Job(Struct, frozen=True):
    """The part of a team's busiest man in one role."""

    unit: Unit
    leaving: int  # of 36 rolls
    loss: int  # when he leaves
    successor: OffseasonChart


_STARTER = OffseasonChart((0, 0, 1, 1, 2, 2))
JOBS: dict[Role, Job] = {  # a draft pick fills the first of his unit's that is open
    "passer": Job("offense", 14, 3, OffseasonChart((-1, 1, 2, 3, 5, 8))),
    "rusher": Job("offense", 18, 1, _STARTER),
    "receiver": Job("offense", 15, 1, _STARTER),
    "sacker": Job("defense", 15, 2, OffseasonChart((0, 1, 1, 2, 3, 5))),
    "interceptor": Job("defense", 18, 1, _STARTER),
    "kicker": Job("offense", 10, 0, OffseasonChart((-1, 0, 0, 0, 0, 1))),
}
PICKS: dict[Risk, Faces] = {"safe": (0, 0, 1, 1, 2, 2), "gamble": (-5, -3, -1, 2, 5, 8)}
CAMP = OffseasonChart((-3, -2, -1, 1, 2, 3))  # rolled for each unit

_SAME_COACH = OffseasonChart((-1, 0, 0, 0, 0, 1))
_NEW_COACH = (-5, -3, -1, 1, 2, 6)


def coach_chart(coaching: Coaching, *, losing: bool) -> OffseasonChart:
    """A change tends to help a losing team, and to unsettle any other."""
    if coaching == "keep":
        return _SAME_COACH
    return OffseasonChart(_NEW_COACH, bonus=1 if losing else -1)

"""How a team plays: what its offense does in an ordinary game, and what its defense makes of another's."""

from msgspec import Struct

from games.engine.setup import Setup
from games.telling.stored.roster import Player

# The interceptions that the charts give a team in a game, and how many fewer for each of its marks.
_CHART_INTERCEPTIONS, _FEWER_FOR_A_MARK = 0.67, 0.025
_BY_THE_BOOK = 0.54
_USUAL_PASSER, _BEST_PASSER = 2.4, 7  # their worth


class Defense(Struct, frozen=True, kw_only=True):
    """Each figure multiplies the other team's, so its league's average defense is all ones."""

    points: float = 1
    passes: float = 1
    runs: float = 1
    complete: float = 1
    pass_gain: float = 1
    run_gain: float = 1
    sacks: float = 1
    picks: float = 1


class Style(Struct, frozen=True, kw_only=True, cache_hash=True):
    # In a game against an average defense. The yards that follow from the rest go with these points.
    points: float
    passes: float
    runs: float
    fumbles: float  # lost
    passing_scores: float  # the part of its offense's touchdowns that are thrown
    sacked: float  # the part of its dropbacks
    # For a player who has no rating of his own. The first three are for each attempt.
    complete: float
    picked: float
    pass_gain: float
    run_gain: float
    defense: Defense = Defense()

    def passing(self, passer: Player | None) -> tuple[float, float, float]:
        """The yards, the completions and the interceptions of each attempt, with this passer."""
        if passer and (rated := passer.passing):
            return rated.gain, rated.complete / 100, rated.picked / 100
        better = min(passer.worth, _BEST_PASSER) - _USUAL_PASSER if passer and passer.worth is not None else 0
        return self.pass_gain + 0.3 * better, self.complete + 0.015 * better, self.picked * (1 - 0.1 * better)


# For a game that is told with no styles.
AVERAGE = Style(
    points=22,
    passes=33,
    runs=27,
    fumbles=0.55,
    passing_scores=0.62,
    sacked=0.067,
    complete=0.64,
    picked=0.023,
    pass_gain=7.1,
    run_gain=4.3,
)


def expected_interceptions(offense: Style, passer: Player | None, defense: Style) -> float:
    """Those that this passer throws in an ordinary game against that team."""
    _, _, picked = offense.passing(passer)
    return offense.passes * defense.defense.passes * picked * defense.defense.picks


def chart_interceptions(setup: Setup, side: int) -> float:
    """Those that the charts alone give a team in an ordinary game. The side is the rules' side."""
    if setup.marks is None:
        return _BY_THE_BOOK
    return max(0.1, _CHART_INTERCEPTIONS - _FEWER_FOR_A_MARK * setup.marks[side])

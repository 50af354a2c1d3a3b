"""How much an offense did between the highlights: what its style expects, tilted by how the game went.

The slopes and spreads were fitted to the real games of 2021-2023. `python -m benchmarks.box_scores` checks them.
"""

from msgspec import Struct

from games.telling.box.crews import OnField, crew_of
from games.telling.box.draws import Draws
from games.telling.box.shown import Gains, Shown
from games.telling.facts.style import expected_interceptions

# The part by which a figure grows for each of the three things in `Tilt`.
Slopes = tuple[float, float, float]
_ATTEMPTS: Slopes = (-0.0022, 0.0072, 0.052)
_COMPLETIONS: Slopes = (0.0031, 0.005, 0.068)
_PASSING_YARDS: Slopes = (0.0111, 0.0061, 0.08)
_CARRIES: Slopes = (0.0116, -0.0099, -0.074)
_RUSHING_YARDS: Slopes = (0.0171, -0.0059, -0.131)
_SACKS: Slopes = (-0.0223, 0.0087, 0)
_TURNOVERS: Slopes = (-0.0324, 0.0338, 0)

# What the highlights hold on average.
_OFFENSE_PART = 0.935  # of a team's points
_SHOWN_SACKS = 0.35
_SHOWN_FUMBLES = 0.55
_SHOWN_CATCH, _SHOWN_RUN = 20.2, 10.6  # yards

_LONG_PLAYS_ADD = 0.6  # the part of a highlight's yards beyond the usual that makes the day bigger
_PRESSURE_SACKS, _USUAL_PRESSURES = 0.8, 0.13
_FEWEST_RUNS, _FEWEST_PASSES = 5, 4


class Tilt(Struct, frozen=True):
    """How the game went for a team, less what was expected of it against this opponent."""

    scored: float  # points, by its offense
    allowed: float  # points, less those that its defense and its returns won back
    thrown: float  # touchdowns through the air, of those that it scored

    def factor(self, slopes: Slopes) -> float:
        return max(0.3, 1 + slopes[0] * self.scored + slopes[1] * self.allowed + slopes[2] * self.thrown)


class Rest(Struct, kw_only=True):
    """An offense's snaps between the highlights. The yards are what to aim at, since each player has his own luck."""

    completions: int
    incomplete: int
    picked: int
    sacked: int
    carries: int
    fumbles: int
    passing_yards: float
    rushing_yards: float


def tilt_of(own: Shown, other: Shown, score: tuple[int, int]) -> Tilt:
    style, against = own.squad.style, other.squad.style
    to_score, to_allow = style.points * against.defense.points, against.points * style.defense.points
    won_back = score[own.side] - own.offense_points - (1 - _OFFENSE_PART) * to_score
    return Tilt(
        scored=own.offense_points - _OFFENSE_PART * to_score,
        allowed=score[other.side] - to_allow - won_back,
        thrown=own.catches.touchdowns - style.passing_scores * own.touchdowns,
    )


def draw_rest(
    own: Shown, other: Shown, *, starters: OnField, tilt: Tilt, ball: float, length: float, picks: float, draws: Draws
) -> Rest:
    """`ball` is how much more of it the team had than the other, in deviations, and `length` is the game's, in
    ordinary games. `picks` are the interceptions that the charts give it on average.
    """
    style, defense = own.squad.style, other.squad.style.defense
    pass_gain, complete, _ = style.passing(starters.passer)
    run_gain = crew_of(own.squad.roster, "run", starters, style.run_gain).gain
    passes, runs = length * style.passes * defense.passes, length * style.runs * defense.runs

    leaning = draws.gauss()  # towards the pass
    more_passes = 0.06 * ball + 0.135 * leaning + 0.115 * draws.gauss()
    more_runs = 0.135 * ball - 0.135 * leaning + 0.07 * draws.gauss()
    more_complete = 0.96 * more_passes + 0.11 * draws.gauss()
    attempts = passes * (tilt.factor(_ATTEMPTS) + more_passes)
    completions = passes * complete * defense.complete * (tilt.factor(_COMPLETIONS) + more_complete)
    passing = tilt.factor(_PASSING_YARDS) + 0.75 * more_complete + 0.04 * draws.gauss()
    rushing = tilt.factor(_RUSHING_YARDS) + 1.09 * more_runs

    sacks = passes * style.sacked / (1 - style.sacked) * defense.sacks
    more_sacks = (sacks - _SHOWN_SACKS) * tilt.factor(_SACKS) + _PRESSURE_SACKS * (own.pressures - _USUAL_PRESSURES)
    more_picks = length * expected_interceptions(style, starters.passer, other.squad.style) - picks
    picked = draws.steady_events(more_picks * tilt.factor(_TURNOVERS))
    missed = attempts - completions - own.incomplete - own.picked - picked
    rest = Rest(
        completions=max(_FEWEST_PASSES, draws.whole(completions - own.catches.plays)),
        incomplete=draws.whole(missed),
        picked=picked,
        sacked=draws.steady_events(more_sacks),
        carries=max(_FEWEST_RUNS, draws.whole(runs * (tilt.factor(_CARRIES) + more_runs) - own.runs.plays)),
        fumbles=draws.steady_events((style.fumbles - _SHOWN_FUMBLES) * tilt.factor(_TURNOVERS)),
        passing_yards=_less_shown(passes * pass_gain * defense.pass_gain * passing, own.catches, _SHOWN_CATCH),
        rushing_yards=_less_shown(runs * run_gain * defense.run_gain * rushing, own.runs, _SHOWN_RUN),
    )
    rest.passing_yards = min(max(rest.passing_yards, 5 * rest.completions), 20 * rest.completions)
    rest.rushing_yards = min(max(rest.rushing_yards, 1.2 * rest.carries), 8 * rest.carries)
    return rest


def _less_shown(yards: float, shown: Gains, usual: float) -> float:
    """An 80-yard run makes for a big day, and not for twenty poor runs beside it."""
    return yards - shown.yards + _LONG_PLAYS_ADD * (shown.yards - usual * shown.plays)

"""The NFL's tiebreaking steps, and the pass through them that places one team."""

from collections.abc import Callable, Collection, Iterable, Sequence
from enum import StrEnum

from games.season.tally import Scoring, Tally

MINIMUM_COMMON_GAMES = 4


class Step(StrEnum):
    """A step's value is its name in a sentence."""

    DIVISION_ORDER = "the division tiebreaker"
    HEAD_TO_HEAD = "head-to-head record"
    SWEEP = "a head-to-head sweep"
    DIVISION_GAMES = "division record"
    COMMON_GAMES = "record against common opponents"
    CONFERENCE_GAMES = "conference record"
    VICTORY = "strength of victory"
    SCHEDULE = "strength of schedule"
    CONFERENCE_POINTS_RANK = "points rank in the conference"
    LEAGUE_POINTS_RANK = "points rank in the league"
    COMMON_NET_POINTS = "net points against common opponents"
    CONFERENCE_NET_POINTS = "net points in conference games"
    NET_POINTS = "net points"
    NET_TOUCHDOWNS = "net touchdowns"
    COIN = "a coin toss"


# The steps that come first in both procedures, and look only at who won the tied teams' own games.
OWN_GAMES_STEPS = {Step.HEAD_TO_HEAD, Step.SWEEP, Step.DIVISION_GAMES, Step.COMMON_GAMES, Step.CONFERENCE_GAMES}

Tied = Sequence[int]
Marks = Sequence[float]  # one for each tied team, the highest best; none where the step does not apply
Measure = Callable[[Tally, Tied], Marks]
Procedure = tuple[tuple[Step, Measure], ...]
Drop = tuple[Step, list[int]]  # a step, and the teams that fell at it


def narrow(tally: Tally, tied: Tied, procedure: Procedure, drops: list[Drop]) -> Tied:
    """The teams that no step can part, usually one. Those that fall are added to `drops`."""
    for step, measure in procedure:
        marks = measure(tally, tied)
        if marks and (best := max(marks)) != min(marks):
            drops.append((step, [team for team, mark in zip(tied, marks, strict=True) if mark != best]))
            left = [team for team, mark in zip(tied, marks, strict=True) if mark == best]
            return left if len(left) == 1 else narrow(tally, left, procedure, drops)
    return tied


def _head_to_head(tally: Tally, tied: Tied) -> Marks:
    return [tally.percentage_against(team, tied) for team in tied]


def _head_to_head_of_two(tally: Tally, tied: Tied) -> Marks:
    return _head_to_head(tally, tied) if len(tied) == 2 else ()


def _sweep(tally: Tally, tied: Tied) -> Marks:
    """1 for a team that met all the others and won every time, and -1 for one that lost every time."""

    def mark(team: int) -> int:
        if len(tally.met[team].keys() & tied) < len(tied) - 1:
            return 0
        percentage = tally.percentage_against(team, tied)
        return (percentage == 1) - (percentage == 0)

    return [mark(team) for team in tied]


def _division_games(tally: Tally, tied: Tied) -> Marks:
    return [tally.percentage_against(team, tally.groups.division_of[team]) for team in tied]


def _conference_games(tally: Tally, tied: Tied) -> Marks:
    return [tally.percentage_against(team, tally.groups.conference_of[team]) for team in tied]


def _common_opponents(tally: Tally, tied: Tied) -> set[int]:
    return set(tally.met[tied[0]]).intersection(*(tally.met[team] for team in tied[1:]))


def _common_games(tally: Tally, tied: Tied) -> Marks:
    common = _common_opponents(tally, tied)
    return [tally.percentage_against(team, common) for team in tied]


def _enough_common_games(tally: Tally, tied: Tied) -> Marks:
    common = _common_opponents(tally, tied)
    fewest = min(sum(tally.met[team][opponent] for opponent in common) for team in tied)
    return _common_games(tally, tied) if fewest >= MINIMUM_COMMON_GAMES else ()


def _strength(tally: Tally, opponents: Iterable[tuple[int, int]]) -> float:
    """The combined percentage of these opponents, each counted so many times. It compares exactly."""
    halves = games = 0
    for opponent, times in opponents:
        halves += times * tally.halves[opponent]
        games += times * tally.games[opponent]
    return halves / (2 * games) if games else 0


def _victory(tally: Tally, tied: Tied) -> Marks:
    return [_strength(tally, ((other, tally.wins[team][other]) for other in tally.met[team])) for team in tied]


def _schedule(tally: Tally, tied: Tied) -> Marks:
    return [_strength(tally, tally.met[team].items()) for team in tied]


def _needs_scores(measure: Callable[[Tally, Scoring, Tied], Marks]) -> Measure:
    return lambda tally, tied: measure(tally, tally.scoring, tied) if tally.scoring else ()


def _points_rank(scoring: Scoring, team: int, among: Collection[int]) -> int:
    """Minus the number of teams that scored more, and of those that allowed fewer."""
    scored, allowed = scoring.scored, scoring.allowed
    return -sum((scored[other] > scored[team]) + (allowed[other] < allowed[team]) for other in among)


@_needs_scores
def _conference_points_rank(tally: Tally, scoring: Scoring, tied: Tied) -> Marks:
    return [_points_rank(scoring, team, tally.groups.conference_of[team]) for team in tied]


@_needs_scores
def _league_points_rank(tally: Tally, scoring: Scoring, tied: Tied) -> Marks:
    return [_points_rank(scoring, team, tally.groups.number.values()) for team in tied]


@_needs_scores
def _common_net_points(tally: Tally, scoring: Scoring, tied: Tied) -> Marks:
    common = _common_opponents(tally, tied)
    return [sum(scoring.margins[team][opponent] for opponent in common) for team in tied]


@_needs_scores
def _conference_net_points(tally: Tally, scoring: Scoring, tied: Tied) -> Marks:
    return [sum(scoring.margins[team][opponent] for opponent in tally.groups.conference_of[team]) for team in tied]


@_needs_scores
def _net_points(tally: Tally, scoring: Scoring, tied: Tied) -> Marks:
    return [scoring.scored[team] - scoring.allowed[team] for team in tied]


@_needs_scores
def _net_touchdowns(tally: Tally, scoring: Scoring, tied: Tied) -> Marks:
    known = [net for team in tied if (net := scoring.net_touchdowns[team]) is not None]
    return known if len(known) == len(tied) else ()


_STRENGTHS_AND_RANKS: Procedure = (
    (Step.VICTORY, _victory),
    (Step.SCHEDULE, _schedule),
    (Step.CONFERENCE_POINTS_RANK, _conference_points_rank),
    (Step.LEAGUE_POINTS_RANK, _league_points_rank),
)
WITHIN_DIVISION: Procedure = (
    (Step.HEAD_TO_HEAD, _head_to_head),
    (Step.DIVISION_GAMES, _division_games),
    (Step.COMMON_GAMES, _common_games),
    (Step.CONFERENCE_GAMES, _conference_games),
    *_STRENGTHS_AND_RANKS,
    (Step.COMMON_NET_POINTS, _common_net_points),
    (Step.NET_POINTS, _net_points),
    (Step.NET_TOUCHDOWNS, _net_touchdowns),
)
ACROSS_DIVISIONS: Procedure = (
    (Step.HEAD_TO_HEAD, _head_to_head_of_two),
    (Step.SWEEP, _sweep),
    (Step.CONFERENCE_GAMES, _conference_games),
    (Step.COMMON_GAMES, _enough_common_games),
    *_STRENGTHS_AND_RANKS,
    (Step.CONFERENCE_NET_POINTS, _conference_net_points),
    (Step.NET_POINTS, _net_points),
    (Step.NET_TOUCHDOWNS, _net_touchdowns),
)

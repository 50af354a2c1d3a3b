"""The NFL's tiebreaking steps, and the pass through them that places one team."""

from collections.abc import Callable, Collection, Iterable, Sequence
from enum import StrEnum
from functools import cache

from games.engine.year_rules import rules_of
from games.season.tally import Scoring, Tally

MINIMUM_COMMON_GAMES = 4


class Tiebreaker(StrEnum):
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
    NET_POINTS_BETWEEN = "net points head to head"
    DIVISION_NET_POINTS = "net points in division games"
    NET_POINTS = "net points"
    NET_TOUCHDOWNS = "net touchdowns"
    COIN = "a coin toss"
    REAL_BRACKET = "the real playoff seeding"


# The steps that look only at who won the tied teams' own games.
OWN_GAMES_STEPS = {
    Tiebreaker.HEAD_TO_HEAD,
    Tiebreaker.SWEEP,
    Tiebreaker.DIVISION_GAMES,
    Tiebreaker.COMMON_GAMES,
    Tiebreaker.CONFERENCE_GAMES,
}

Tied = Sequence[int]
Marks = Sequence[float]  # one for each tied team, the highest best; none where the step does not apply
Measure = Callable[[Tally, Tied], Marks]
Procedure = tuple[tuple[Tiebreaker, Measure], ...]
Drop = tuple[Tiebreaker, list[int]]  # a step, and the teams that fell at it


def narrow(tally: Tally, tied: Tied, procedure: Procedure, drops: list[Drop] | None = None) -> Tied:
    """The teams that no step can part, usually one. Those that fall are added to `drops`."""
    for step, measure in procedure:
        marks = measure(tally, tied)
        if not marks or marks.count(marks[0]) == len(marks):
            continue
        best = max(marks)
        if drops is not None:
            drops.append((step, [team for team, mark in zip(tied, marks, strict=True) if mark != best]))
        if marks.count(best) == 1:
            return [tied[marks.index(best)]]
        return narrow(tally, [team for team, mark in zip(tied, marks, strict=True) if mark == best], procedure, drops)
    return tied


def _head_to_head(tally: Tally, tied: Tied) -> Marks:
    if len(tied) == 2:  # as most ties are, and then the wins say all that the percentages would
        one, other = tied
        return tally.wins[one][other], tally.wins[other][one]
    return [tally.percentage_against(team, tied) for team in tied]


def _head_to_head_of_two(tally: Tally, tied: Tied) -> Marks:
    return _head_to_head(tally, tied) if len(tied) == 2 else ()


def _sweep(tally: Tally, tied: Tied) -> Marks:
    """1 for a team that met all the others and won every time, and -1 for one that lost every time."""
    if len(tied) == 2:  # head-to-head record has said all that this could
        return ()

    def mark(team: int) -> int:
        if len(tally.met[team].keys() & tied) < len(tied) - 1:
            return 0
        percentage = tally.percentage_against(team, tied)
        if percentage == 1:
            return 1
        return -1 if percentage == 0 else 0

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
    fewest = min(sum(map(tally.met[team].__getitem__, common)) for team in tied)
    return [tally.percentage_against(team, common) for team in tied] if fewest >= MINIMUM_COMMON_GAMES else ()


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
def _mean_conference_net_points(tally: Tally, scoring: Scoring, tied: Tied) -> Marks:
    games = [sum(tally.met[team].get(other, 0) for other in tally.groups.conference_of[team]) for team in tied]
    return [net / (played or 1) for net, played in zip(_conference_net_points(tally, tied), games, strict=True)]


@_needs_scores
def _division_net_points(tally: Tally, scoring: Scoring, tied: Tied) -> Marks:
    return [sum(scoring.margins[team][opponent] for opponent in tally.groups.division_of[team]) for team in tied]


@_needs_scores
def _net_points_between(tally: Tally, scoring: Scoring, tied: Tied) -> Marks:
    return [sum(scoring.margins[team][opponent] for opponent in tied) for team in tied]


@_needs_scores
def _net_points(tally: Tally, scoring: Scoring, tied: Tied) -> Marks:
    return [scoring.scored[team] - scoring.allowed[team] for team in tied]


@_needs_scores
def _net_touchdowns(tally: Tally, scoring: Scoring, tied: Tied) -> Marks:
    known = [net for team in tied if (net := scoring.net_touchdowns[team]) is not None]
    return known if len(known) == len(tied) else ()


# By their names in tables/rules-by-year.toml.
_STEPS: dict[str, tuple[Tiebreaker, Measure]] = {
    "head_to_head": (Tiebreaker.HEAD_TO_HEAD, _head_to_head),
    "head_to_head_of_two": (Tiebreaker.HEAD_TO_HEAD, _head_to_head_of_two),
    "sweep": (Tiebreaker.SWEEP, _sweep),
    "division_games": (Tiebreaker.DIVISION_GAMES, _division_games),
    "conference_games": (Tiebreaker.CONFERENCE_GAMES, _conference_games),
    "common_games": (Tiebreaker.COMMON_GAMES, _common_games),
    "enough_common_games": (Tiebreaker.COMMON_GAMES, _enough_common_games),
    "victory": (Tiebreaker.VICTORY, _victory),
    "schedule": (Tiebreaker.SCHEDULE, _schedule),
    "conference_points_rank": (Tiebreaker.CONFERENCE_POINTS_RANK, _conference_points_rank),
    "league_points_rank": (Tiebreaker.LEAGUE_POINTS_RANK, _league_points_rank),
    "net_points_between": (Tiebreaker.NET_POINTS_BETWEEN, _net_points_between),
    "division_net_points": (Tiebreaker.DIVISION_NET_POINTS, _division_net_points),
    "common_net_points": (Tiebreaker.COMMON_NET_POINTS, _common_net_points),
    "conference_net_points": (Tiebreaker.CONFERENCE_NET_POINTS, _conference_net_points),
    "mean_conference_net_points": (Tiebreaker.CONFERENCE_NET_POINTS, _mean_conference_net_points),
    "net_points": (Tiebreaker.NET_POINTS, _net_points),
    "net_touchdowns": (Tiebreaker.NET_TOUCHDOWNS, _net_touchdowns),
}


@cache
def procedure_of(year: int | None, across_divisions: bool) -> Procedure:
    rules = rules_of(year)
    return tuple(_STEPS[name] for name in (rules.across_divisions if across_divisions else rules.within_division))

"""The matchup scoresheet in football's words, and its marks as they are written."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor

from games.display.game.board import BoardTeam, edge_text
from games.engine.club import Club
from games.engine.matchup import billing, expected_points, league_average
from games.engine.setup import AWAY, HOME, Setup
from games.words import the

# Each holds from so many points a game better than the league's average.
_GRADES = ((6, "a great"), (2.5, "a good"), (-2.5, "an average"), (-6, "a weak"))
_WORST_GRADE = "a dreadful"


@dataclass(frozen=True)
class MatchupLine:
    team: BoardTeam
    label: str
    scored: Fraction | None  # in a game
    allowed: Fraction | None
    marks: str


@dataclass(frozen=True)
class MatchupPreview:
    heading: str
    lines: list[MatchupLine]
    text: str


def marks_on_a_line(marks: int) -> str:
    return ("▲" if marks > 0 else "▼") * abs(marks)


def marks_in_all(marks: int) -> str:
    if not marks:
        return "None"
    return f"{abs(marks)} {'▲' if marks > 0 else '▼'}"


def matchup_preview(
    setup: Setup, teams: tuple[BoardTeam, BoardTeam], labels: list[str], *, overruled: bool
) -> MatchupPreview:
    names, marks = (teams[AWAY].name, teams[HOME].name), setup.seated(setup.marks or (0, 0))
    lines = []
    for team, label, count in zip(teams, labels, marks, strict=True):
        scored, allowed = _per_game(team.club) or (None, None)
        lines.append(MatchupLine(team, label, scored, allowed, marks_in_all(count)))
    reason = "With the marks that you have chosen" if overruled else _reason(teams)
    edge, favorite = billing(setup)
    return MatchupPreview(edge_text(edge, names[favorite]), lines, f"{reason}: {_expectation(setup, names)}.")


def _per_game(club: Club) -> tuple[Fraction, Fraction] | None:
    if not club.games or club.points_for is None or club.points_against is None:
        return None
    return Fraction(club.points_for, club.games), Fraction(club.points_against, club.games)


def _reason(teams: tuple[BoardTeam, BoardTeam]) -> str:
    grades = [_grades(team.club) for team in teams]
    away, home = grades
    if not away or not home:
        unknown = " and the ".join(team.name for team, known in zip(teams, grades, strict=True) if not known)
        return f"The {unknown} have no points for and against, so they are rated by record"
    return (
        f"For {the(teams[AWAY].name)} it is {away[0]} offense against {home[1]} defense, "
        f"and for {the(teams[HOME].name)} {home[0]} offense against {away[1]} defense"
    )


def _grades(club: Club) -> tuple[str, str] | None:
    """Its offense's and its defense's, within its own league and year."""
    points, average = _per_game(club), league_average(club) / 2
    if not points:
        return None
    return _grade(points[0] - average), _grade(average - points[1])


def _grade(better_by: Fraction) -> str:
    return next((grade for least, grade in _GRADES if better_by >= least), _WORST_GRADE)


def _expectation(setup: Setup, names: tuple[str, str]) -> str:
    away, home = (floor(points + Fraction(1, 2)) for points in expected_points(setup))
    score = f"expect about {max(away, home)}-{min(away, home)}"
    if away == home:
        return score
    return f"{score} to the {names[HOME if home > away else AWAY]}"

"""The statistics that a league keeps of its players. Each is declared here, and pages and spreadsheets follow.

To add one, append a field to `Totals`, or give it a property if it is worked out from others, as a rate is.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, get_type_hints

from msgspec import Struct
from msgspec.structs import astuple

_PASSES, _CARRIES, _CATCHES = ("pass_attempts", 14), ("carries", 6.25), ("catches", 1.875)  # the NFL's minimums
_BEST_PART = 2.375  # of each of the four in a passer rating


@dataclass(frozen=True)
class Figure:
    title: str
    heading: str  # for a narrow column
    place: int  # among the columns, the lowest first
    minimum: tuple[str, float] | None = None  # for a rate: the plays that a leader needs for each of his team's games
    key: str = ""  # its name on `Totals`, which `FIGURES` fills in


class Totals(Struct, frozen=True, array_like=True, omit_defaults=True):
    """For a game, a season or a career. Every fixture stores dozens, so each is a bare list."""

    merit: int = 0  # one number for how well he played, by which awards are given
    points: Annotated[int, Figure("Points", "Points", 120)] = 0
    longest_catch: Annotated[int, Figure("Longest catch", "Long catch", 160)] = 0
    receiving_touchdowns: Annotated[int, Figure("Receiving touchdowns", "Rec TD", 40)] = 0
    longest_run: Annotated[int, Figure("Longest run", "Long run", 150)] = 0
    rushing_touchdowns: Annotated[int, Figure("Rushing touchdowns", "Rush TD", 30)] = 0
    sacks: Annotated[int, Figure("Sacks", "Sacks", 100)] = 0
    interceptions: Annotated[int, Figure("Interceptions", "Int", 110)] = 0
    longest_return: Annotated[int, Figure("Longest return", "Long return", 170)] = 0  # of a kick or of a turnover
    longest_pass: Annotated[int, Figure("Longest pass", "Long pass", 140)] = 0
    passing_touchdowns: Annotated[int, Figure("Passing touchdowns", "Pass TD", 10)] = 0
    interceptions_thrown: Annotated[int, Figure("Interceptions thrown", "Picked", 20)] = 0
    field_goals: Annotated[int, Figure("Field goals", "FG", 80)] = 0
    longest_field_goal: Annotated[int, Figure("Longest field goal", "Long FG", 180)] = 0
    missed_field_goals: Annotated[int, Figure("Missed field goals", "Missed", 90)] = 0
    defensive_touchdowns: Annotated[int, Figure("Defensive touchdowns", "Def TD", 60)] = 0
    return_touchdowns: Annotated[int, Figure("Kick and punt return touchdowns", "Ret TD", 50)] = 0
    # Games that ended before release 3.0 have only their highlights, and so none of the rest.
    completions: Annotated[int, Figure("Completions", "Comp", 2)] = 0
    pass_attempts: Annotated[int, Figure("Pass attempts", "Att", 4)] = 0
    passing_yards: Annotated[int, Figure("Passing yards", "Pass yds", 6)] = 0
    carries: Annotated[int, Figure("Carries", "Carries", 24)] = 0
    rushing_yards: Annotated[int, Figure("Rushing yards", "Rush yds", 26)] = 0
    catches: Annotated[int, Figure("Catches", "Catches", 34)] = 0
    receiving_yards: Annotated[int, Figure("Receiving yards", "Rec yds", 36)] = 0

    @property
    def passer_rating(self) -> Annotated[float, Figure("Passer rating", "Rating", 22, _PASSES)]:
        """The NFL's, from 0 to 158.3."""
        attempts = self.pass_attempts
        if not attempts:
            return 0.0
        parts = (
            5 * (self.completions / attempts - 0.3),
            0.25 * (self.passing_yards / attempts - 3),
            20 * self.passing_touchdowns / attempts,
            _BEST_PART - 25 * self.interceptions_thrown / attempts,
        )
        return round(sum(min(max(part, 0), _BEST_PART) for part in parts) / 6 * 100, 1)

    @property
    def completion_rate(self) -> Annotated[float, Figure("Per cent completed", "Pct", 5, _PASSES)]:
        return _rate(100 * self.completions, self.pass_attempts)

    @property
    def yards_a_carry(self) -> Annotated[float, Figure("Yards a carry", "Per carry", 28, _CARRIES)]:
        return _rate(self.rushing_yards, self.carries)

    @property
    def yards_a_catch(self) -> Annotated[float, Figure("Yards a catch", "Per catch", 38, _CATCHES)]:
        return _rate(self.receiving_yards, self.catches)

    @property
    def touchdowns(self) -> Annotated[int, Figure("Touchdowns scored", "TD", 70)]:
        """Those that he scored, and not those that he threw."""
        return self.rushing_touchdowns + self.receiving_touchdowns + self.return_touchdowns + self.defensive_touchdowns

    @property
    def longest_play(self) -> Annotated[int, Figure("Longest play", "Longest", 130)]:
        """With the ball in his own hands."""
        return max(self.longest_run, self.longest_catch, self.longest_return)


def _rate(total: int, plays: int) -> float:
    return round(total / plays, 1) if plays else 0.0


def _declared_figures() -> list[Figure]:
    hints = get_type_hints(Totals, include_extras=True)
    for name, member in vars(Totals).items():
        if isinstance(member, property):
            hints[name] = member.fget.__annotations__["return"]
    figures = [replace(hint.__metadata__[0], key=name) for name, hint in hints.items() if hasattr(hint, "__metadata__")]
    return sorted(figures, key=lambda figure: figure.place)


NOTHING = Totals()
FIGURES = {figure.key: figure for figure in _declared_figures()}
STORED_FIGURES = [figure for figure in FIGURES.values() if figure.key in Totals.__struct_fields__]
_COMBINE = [max if name.startswith("longest") else sum for name in Totals.__struct_fields__]


def added(totals: Iterable[Totals]) -> Totals:
    columns = zip(*map(astuple, totals), strict=True)
    return Totals(*[combine(column) for combine, column in zip(_COMBINE, columns, strict=False)])

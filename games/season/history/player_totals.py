"""The figures that a league keeps of its players. Every fixture stores them, so they are bare lists."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import astuple

from games.telling.stored.figures import player_lines, player_of_the_game
from games.telling.stored.story import Story


class Totals(Struct, frozen=True, array_like=True, omit_defaults=True):
    """The box score's figures of the same names, for a game, a season or a career."""

    merit: int = 0
    points: int = 0
    longest_catch: int = 0
    receiving_touchdowns: int = 0
    longest_run: int = 0
    rushing_touchdowns: int = 0
    sacks: int = 0
    interceptions: int = 0
    longest_return: int = 0
    longest_pass: int = 0
    passing_touchdowns: int = 0
    interceptions_thrown: int = 0
    field_goals: int = 0
    longest_field_goal: int = 0
    missed_field_goals: int = 0
    defensive_touchdowns: int = 0
    return_touchdowns: int = 0

    @property
    def touchdowns(self) -> int:
        """Those that he scored, and not those that he threw."""
        return self.rushing_touchdowns + self.receiving_touchdowns + self.return_touchdowns + self.defensive_touchdowns

    @property
    def longest_play(self) -> int:
        """With the ball in his own hands."""
        return max(self.longest_run, self.longest_catch, self.longest_return)


NOTHING = Totals()
_FIELDS = Totals.__struct_fields__
_COMBINE = [max if name.startswith("longest") else sum for name in _FIELDS]


class GameLine(Struct, frozen=True, array_like=True, omit_defaults=True):
    id: str  # as on his roster; empty for all of a team's unnamed men together, as is the name
    name: str
    position: str
    totals: Totals
    star: bool = False  # the player of the game


BoxScore = tuple[tuple[GameLine, ...], tuple[GameLine, ...]]  # (away, home)


def added(totals: Iterable[Totals]) -> Totals:
    columns = zip(*map(astuple, totals), strict=True)
    return Totals(*[combine(column) for combine, column in zip(_COMBINE, columns, strict=False)])


def box_score(story: Story) -> BoxScore:
    lines = player_lines(story)
    star = player_of_the_game(lines, story.score)
    sides: tuple[list[GameLine], list[GameLine]] = ([], [])
    for line in lines:
        totals = Totals(*[getattr(line.figures, name) for name in _FIELDS])
        if totals == NOTHING:
            continue
        who = (line.player.id, line.player.name, line.player.position) if line.player else ("", "", "")
        sides[line.side].append(GameLine(*who, totals, line is star))
    return tuple(sides[0]), tuple(sides[1])

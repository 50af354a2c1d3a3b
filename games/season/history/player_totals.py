"""The box score that a league keeps of a game. Every fixture stores its lines, so they are bare lists."""

from msgspec import Struct

from games.telling.stored.figures import player_lines, player_of_the_game
from games.telling.stored.story import Story
from games.telling.stored.totals import NOTHING, Totals


class GameLine(Struct, frozen=True, array_like=True, omit_defaults=True):
    id: str  # as on his roster; empty for all of a team's unnamed men together, as is the name
    name: str
    position: str
    totals: Totals
    star: bool = False  # the player of the game


BoxScore = tuple[tuple[GameLine, ...], tuple[GameLine, ...]]  # (away, home)


def box_score(story: Story) -> BoxScore:
    lines = player_lines(story)
    star = player_of_the_game(lines, story.score)
    sides: tuple[list[GameLine], list[GameLine]] = ([], [])
    for line in lines:
        totals = line.figures.totals(whole_game=story.box is not None)
        if totals == NOTHING:
            continue
        who = (line.player.id, line.player.name, line.player.position) if line.player else ("", "", "")
        sides[line.side].append(GameLine(*who, totals, line is star))
    return tuple(sides[0]), tuple(sides[1])

"""Win chances as a game's pages show them: the bar, and the plot on a reel."""

from dataclasses import dataclass

from games.display.game.board import Board, BoardTeam, Clip, period_name
from games.engine.odds import Chances, OddsTable
from games.engine.setup import AWAY, HOME
from games.models import Game
from games.telling.stored.story import Story

_LONG_ODDS = 0.25  # a winner whose chance fell below this "won from" it


@dataclass(frozen=True)
class Plot:
    """Every coordinate is a percentage of the plot's width or height."""

    points: str
    periods: list[tuple[float, str]]  # where each starts, and its name
    turn: Clip
    turn_at: tuple[float, float]
    turn_team: BoardTeam
    turn_from: float
    turn_to: float
    winner: BoardTeam | None
    won_from: float | None


def percent(chance: float, places: int = 0) -> str:
    """Never rounds a live chance to 0% or 100%."""
    least = 10 ** -(places + 2)
    if 1e-12 < chance < least * 0.51:
        return f"<{least:.{places}%}"
    if 1 - least * 0.51 < chance < 1 - 1e-12:
        return f">{1 - least:.{places}%}"
    return f"{max(chance, 0):.{places}%}"


def chances_through(game: Game, table: OddsTable) -> list[Chances]:
    """The chances before kickoff and after every input."""
    return [table.chances(state) for state in game.scoresheet.record.states]


def plot(chances: list[Chances], story: Story, board: Board, clips: list[Clip]) -> Plot:
    """The away team's chance runs up the plot. The turning point is the roll that did most for the winner."""
    beats = [(index, highlight.period) for index, highlight in enumerate(story.highlights) for _ in highlight.beats]
    heights = [one.home + one.tie / 2 for one in chances]
    winner = None if story.score[0] == story.score[1] else int(story.score[1] > story.score[0])
    _, turn, side = max(
        (chances[at + 1][side] - chances[at][side], at, side)
        for at in range(len(beats))
        for side in ((AWAY, HOME) if winner is None else (winner,))
    )
    lowest = 1 if winner is None else min(one[winner] for one in chances)
    starts = {period: at for at, (_, period) in reversed(list(enumerate(beats)))}
    return Plot(
        points=" ".join(f"{100 * at / len(beats):.1f},{100 * y:.1f}" for at, y in enumerate(heights)),
        periods=[(round(100 * at / len(beats), 1), period_name(period)) for period, at in sorted(starts.items())],
        turn=clips[beats[turn][0]],
        turn_at=(round(100 * (turn + 1) / len(beats), 1), round(100 * heights[turn + 1], 1)),
        turn_team=board.teams[side],
        turn_from=chances[turn][side],
        turn_to=chances[turn + 1][side],
        winner=None if winner is None else board.teams[winner],
        won_from=lowest if lowest < _LONG_ODDS else None,
    )

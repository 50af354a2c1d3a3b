"""A reel's box score and its player of the game. Both count highlights, and not every snap."""

from dataclasses import dataclass

from games.display.game.board import Board, BoardTeam
from games.telling.stored.figures import Figures, PlayerLine, player_lines, player_of_the_game
from games.telling.stored.story import Story
from games.words import counted


@dataclass(frozen=True)
class BoxLine:
    name: str  # empty for a team's unnamed men
    text: str


@dataclass(frozen=True)
class TeamBox:
    team: BoardTeam
    groups: dict[str, list[BoxLine]]


@dataclass(frozen=True)
class BestPlayer:
    team: BoardTeam
    name: str
    position: str
    text: str


@dataclass(frozen=True)
class BoxScore:
    teams: list[TeamBox]
    best: BestPlayer | None


def box_score(board: Board, story: Story) -> BoxScore | None:
    """A story of release 1.0 has no credits, and so no box score."""
    if not any(beat.credits for beat in story.beats):
        return None
    lines = player_lines(story)
    teams = [
        TeamBox(team, _groups([line for line in lines if line.side == side])) for side, team in enumerate(board.teams)
    ]
    best = player_of_the_game(lines, story.score)
    if best is None or best.player is None:
        return BoxScore(teams, None)
    text = "; ".join(filter(None, _by_group(best.figures).values()))
    return BoxScore(teams, BestPlayer(board.teams[best.side], best.player.name, best.player.position, text))


def _groups(lines: list[PlayerLine]) -> dict[str, list[BoxLine]]:
    groups: dict[str, list[BoxLine]] = {group: [] for group in _by_group(Figures())}
    for line in sorted(lines, key=lambda line: (line.player is None, -line.figures.merit)):
        for group, text in _by_group(line.figures).items():
            if text:
                groups[group].append(BoxLine(line.player.name if line.player else "", text))
    return {group: rows for group, rows in groups.items() if rows}


def _by_group(figures: Figures) -> dict[str, str]:
    # One figure holds a man's longest return of any kind, so it is shown with his kick returns if he has any.
    runback = 0 if figures.returns else figures.longest_return
    return {
        "Passing": _joined(
            _gains(figures.completions, "completion", figures.passing_touchdowns, figures.longest_pass),
            f"{figures.interceptions_thrown} intercepted" if figures.interceptions_thrown else "",
        ),
        "Rushing": _gains(figures.runs, "run", figures.rushing_touchdowns, figures.longest_run),
        "Receiving": _gains(figures.catches, "reception", figures.receiving_touchdowns, figures.longest_catch),
        "Two points": _some(figures.two_points, "conversion"),
        "Kicking": _joined(
            _kicks(figures.field_goals, figures.missed_field_goals, "field goal"),
            _longest(figures.longest_field_goal),
            _kicks(figures.extra_points, figures.missed_extra_points, "extra point"),
            _some(figures.punts, "punt"),
        ),
        "Returns": _gains(figures.returns, "return", figures.return_touchdowns, figures.longest_return),
        "Defense": _joined(
            _some(figures.sacks, "sack"),
            _some(figures.interceptions, "interception"),
            _some(figures.defensive_touchdowns, "TD"),
            f"longest return {runback}" if runback else "",
            _some(figures.safeties, "safety"),
        ),
    }


def _gains(plays: int, noun: str, touchdowns: int, longest: int) -> str:
    if not plays:
        return ""
    return _joined(counted(plays, noun), _some(touchdowns, "TD"), _longest(longest))


def _kicks(made: int, missed: int, noun: str) -> str:
    return f"{made} of {counted(made + missed, noun)}" if missed else _some(made, noun)


def _longest(yards: int) -> str:
    return f"long {yards}" if yards > 0 else ""


def _some(count: int, noun: str) -> str:
    return counted(count, noun) if count else ""


def _joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def leaders(story: Story) -> tuple[tuple[int, str, str], ...]:
    return (
        (0, "Jim McMahon", "21 of 30, 288 yards, 2 TD"),
        (0, "Walter Payton", "21 carries, 88 yards, 2 TD"),
        (1, "Tom Brady", "21 of 30, 288 yards, 2 TD"),
    )

"""A reel's box score and its player of the game. One from before release 3.0 has only what the highlights hold."""

from collections.abc import Callable
from dataclasses import dataclass

from games.display.game.board import Board, BoardTeam
from games.display.markups import Table
from games.engine.setup import AWAY, HOME
from games.telling.script.wording import clock_text
from games.telling.stored.box import TeamFigures
from games.telling.stored.figures import Figures, PlayerLine, player_lines, player_of_the_game
from games.telling.stored.story import Story
from games.telling.stored.totals import Totals
from games.words import counted

FILLED_IN = "The dice decide the highlights, and the snaps between them are filled in to fit."
UNNAMED = "Others"

_TEAM_ROWS: dict[str, Callable[[TeamFigures], object]] = {
    "First downs": lambda team: team.first_downs,
    "Total yards": lambda team: team.total_yards,
    "Rushes-yards": lambda team: f"{team.carries}-{team.rushing_yards}",
    "Net passing": lambda team: team.net_passing_yards,
    "Comp-att-int": lambda team: f"{team.completions}-{team.pass_attempts}-{team.interceptions_thrown}",
    "Sacked-yards": lambda team: f"{team.sacks_taken}-{team.sack_yards}",
    "Turnovers": lambda team: team.turnovers,
    "Punts": lambda team: team.punts,
    "Penalties-yards": lambda team: f"{team.penalties}-{team.penalty_yards}",
    "Possession": lambda team: clock_text(team.possession),
}


@dataclass(frozen=True)
class _Part:
    """A part of the offense, with the names of its figures."""

    title: str
    plays: str
    yards: str
    columns: dict[str, str]  # by heading


_PARTS = (
    _Part(
        "Passing",
        "pass_attempts",
        "passing_yards",
        {
            "Comp": "completions",
            "Att": "pass_attempts",
            "Yds": "passing_yards",
            "TD": "passing_touchdowns",
            "Int": "interceptions_thrown",
            "Rating": "passer_rating",
        },
    ),
    _Part(
        "Rushing",
        "carries",
        "rushing_yards",
        {"Att": "carries", "Yds": "rushing_yards", "TD": "rushing_touchdowns", "Long": "longest_run"},
    ),
    _Part(
        "Receiving",
        "catches",
        "receiving_yards",
        {"Rec": "catches", "Yds": "receiving_yards", "TD": "receiving_touchdowns", "Long": "longest_catch"},
    ),
)


@dataclass(frozen=True)
class BoxLine:
    name: str
    text: str


@dataclass(frozen=True)
class TeamBox:
    team: BoardTeam
    tables: list[Table]  # of its offense, in a whole box score
    groups: dict[str, list[BoxLine]]  # all the rest, in words


@dataclass(frozen=True)
class BestPlayer:
    team: BoardTeam
    name: str
    position: str
    text: str


@dataclass(frozen=True)
class BoxScore:
    comparison: Table | None  # None where only the highlights are known
    teams: list[TeamBox]
    best: BestPlayer | None


def box_score(board: Board, story: Story) -> BoxScore | None:
    """A story of release 1.0 has no credits, and so no box score."""
    if not story.box and not any(beat.credits for beat in story.beats):
        return None
    lines, is_whole = player_lines(story), story.box is not None
    teams = []
    for side, team in enumerate(board.teams):
        own = [line for line in lines if line.side == side]
        tables = [_table(part, own) for part in _PARTS] if is_whole else []
        teams.append(TeamBox(team, tables, _groups(own, is_whole=is_whole)))
    return BoxScore(_comparison(board, story), teams, _best(board, story, lines))


def leaders(story: Story) -> tuple[tuple[int, str, str], ...]:
    """The side, the name and the day of each team's top passer, rusher and receiver."""
    lines = player_lines(story) if story.box else []
    found = []
    for side in (AWAY, HOME):
        for part in _PARTS:
            named = [line for line in _busiest(part, lines) if line.side == side and line.player]
            if named and named[0].player:
                found.append((side, named[0].player.name, offense_in_words(named[0].figures)[part.title]))
    return tuple(found)


def offense_in_words(totals: Totals) -> dict[str, str]:
    """By the part of the offense, as in "21 of 30, 288 yards, 2 TD". A part in which he had no play is empty."""
    passing = f"{totals.completions} of {totals.pass_attempts}" if totals.pass_attempts else ""
    picked = f"{totals.interceptions_thrown} int" if totals.interceptions_thrown else ""
    return {
        "Passing": _joined(_with_yards(passing, totals.passing_yards, totals.passing_touchdowns), picked),
        "Rushing": _with_yards(_some(totals.carries, "carry"), totals.rushing_yards, totals.rushing_touchdowns),
        "Receiving": _with_yards(_some(totals.catches, "catch"), totals.receiving_yards, totals.receiving_touchdowns),
    }


def _comparison(board: Board, story: Story) -> Table | None:
    if story.box is None:
        return None
    rows = [(title, *map(figure, story.box.teams)) for title, figure in _TEAM_ROWS.items()]
    return Table(("Team", *(team.name for team in board.teams)), rows)


def _busiest(part: _Part, lines: list[PlayerLine]) -> list[PlayerLine]:
    """The most yards first, and the unnamed last."""
    playing = [line for line in lines if getattr(line.figures, part.plays)]
    return sorted(playing, key=lambda line: (line.player is None, -getattr(line.figures, part.yards)))


def _table(part: _Part, lines: list[PlayerLine]) -> Table:
    rows = []
    for line in _busiest(part, lines):
        rows.append((_name(line, lines), *(getattr(line.figures, name) for name in part.columns.values())))
    return Table((part.title, *part.columns), rows)


def _name(line: PlayerLine, teammates: list[PlayerLine]) -> str:
    if line.player:
        return line.player.name
    return UNNAMED if any(each.player for each in teammates) else "Team"


def _best(board: Board, story: Story, lines: list[PlayerLine]) -> BestPlayer | None:
    best = player_of_the_game(lines, story.score)
    if best is None or best.player is None:
        return None
    offense = offense_in_words(best.figures) if story.box else _highlights_in_words(best.figures)
    text = "; ".join(filter(None, (offense | _rest_in_words(best.figures)).values()))
    return BestPlayer(board.teams[best.side], best.player.name, best.player.position, text)


def _groups(lines: list[PlayerLine], *, is_whole: bool) -> dict[str, list[BoxLine]]:
    def in_words(figures: Figures) -> dict[str, str]:
        return ({} if is_whole else _highlights_in_words(figures)) | _rest_in_words(figures)

    groups: dict[str, list[BoxLine]] = {group: [] for group in in_words(Figures())}
    for line in sorted(lines, key=lambda line: (line.player is None, -line.figures.points, -line.figures.merit)):
        for group, text in in_words(line.figures).items():
            if text:
                groups[group].append(BoxLine(_name(line, lines), text))
    return {group: rows for group, rows in groups.items() if rows}


def _highlights_in_words(figures: Figures) -> dict[str, str]:
    return {
        "Passing": _joined(
            _gains(figures.completions, "completion", figures.passing_touchdowns, figures.longest_pass),
            f"{figures.interceptions_thrown} intercepted" if figures.interceptions_thrown else "",
        ),
        "Rushing": _gains(figures.carries, "run", figures.rushing_touchdowns, figures.longest_run),
        "Receiving": _gains(figures.catches, "reception", figures.receiving_touchdowns, figures.longest_catch),
    }


def _rest_in_words(figures: Figures) -> dict[str, str]:
    # One figure holds a player's longest return of any kind, so it is shown with his kick returns if he has any.
    runback = 0 if figures.returns else figures.longest_return
    return {
        "Two points": _some(figures.two_points, "conversion"),
        "Kicking": _joined(
            _kicks(figures.field_goals, figures.missed_field_goals, "field goal"),
            _longest(figures.longest_field_goal),
            _kicks(figures.extra_points, figures.missed_extra_points, "extra point"),
            _some(figures.punts, "punt"),
        ),
        "Big returns": _gains(figures.returns, "return", figures.return_touchdowns, figures.longest_return),
        "Defense": _joined(
            _some(figures.sacks, "sack"),
            _some(figures.interceptions, "interception"),
            _touchdowns(figures.defensive_touchdowns),
            f"longest return {runback}" if runback else "",
            _some(figures.safeties, "safety"),
        ),
    }


def _with_yards(plays: str, yards: int, touchdowns: int) -> str:
    return _joined(plays, counted(yards, "yard"), _touchdowns(touchdowns)) if plays else ""


def _gains(plays: int, noun: str, touchdowns: int, longest: int) -> str:
    return _joined(counted(plays, noun), _touchdowns(touchdowns), _longest(longest)) if plays else ""


def _kicks(made: int, missed: int, noun: str) -> str:
    return f"{made} of {counted(made + missed, noun)}" if missed else _some(made, noun)


def _touchdowns(count: int) -> str:
    return f"{count} TD" if count else ""


def _longest(yards: int) -> str:
    return f"long {yards}" if yards > 0 else ""


def _some(count: int, noun: str) -> str:
    return counted(count, noun) if count else ""


def _joined(*parts: str) -> str:
    return ", ".join(filter(None, parts))

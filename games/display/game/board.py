"""The scoreboard, the line score and the highlights under them."""

from dataclasses import dataclass

from games.display.colours import dressed_for, team_style
from games.engine.club import Club, short_names
from games.engine.events import TRIES
from games.engine.scoresheet import OVERTIME
from games.engine.setup import AWAY, HOME
from games.models import Game
from games.telling.script.wording import clock_text
from games.telling.stored.story import Beat, Highlight, Story


@dataclass(frozen=True)
class BoardTeam:
    """One side of a game, ready to show."""

    club: Club
    name: str  # short, and different from the opponent's
    style: str
    score: int


@dataclass(frozen=True)
class Board:
    away: BoardTeam
    home: BoardTeam
    status: str

    @property
    def teams(self) -> tuple[BoardTeam, BoardTeam]:
        return self.away, self.home

    @property
    def score_text(self) -> str:
        return score_text(self.teams, (self.away.score, self.home.score))


@dataclass(frozen=True)
class Play:
    """A beat, with the team that it is about."""

    beat: Beat
    team: BoardTeam
    when: str


@dataclass(frozen=True)
class Clip:
    """A highlight, ready to show."""

    number: int  # from 1
    when: str
    team: BoardTeam
    plays: list[Play]  # those that stood: a roll that a mark threw out is no part of it
    score_text: str  # empty unless the score changed


@dataclass(frozen=True)
class ScoringLine:
    when: str
    team: BoardTeam
    text: str
    score: tuple[int, int]


def period_name(period: int) -> str:
    if period < OVERTIME:
        return ("1st", "2nd", "3rd", "4th")[period - 1]
    return "OT" if period == OVERTIME else f"{period - OVERTIME + 1}OT"


def moment(period: int, clock: int) -> str:
    return f"{period_name(period)} · {clock_text(clock)}"


def score_text(teams: tuple[BoardTeam, BoardTeam], score: tuple[int, int]) -> str:
    """As in "Bears 7, Patriots 3"."""
    return f"{teams[AWAY].name} {score[AWAY]}, {teams[HOME].name} {score[HOME]}"


def edge_text(edge: str, favorite: str) -> str:
    if edge == "even":
        return "Even game"
    if edge == "heavy":
        return f"{favorite} heavily favored"
    return f"{favorite} favored"


def team_pair(away: Club, home: Club, score: tuple[int, int] = (0, 0)) -> tuple[BoardTeam, BoardTeam]:
    names, away = short_names(away, home), dressed_for(away, home)
    return (
        BoardTeam(away, names[AWAY], team_style(away), score[AWAY]),
        BoardTeam(home, names[HOME], team_style(home), score[HOME]),
    )


def board(game: Game, highlights: tuple[Highlight, ...], *, final: bool) -> Board:
    """The scoreboard after these highlights."""
    last = highlights[-1] if highlights else None
    if last is None:
        status = "Kickoff"
    elif final:
        status = "Final" if last.period < OVERTIME else f"Final/{period_name(last.period)}"
    else:
        status = moment(last.period, last.beats[-1].clock)
    return Board(*team_pair(game.away, game.home, last.score if last else (0, 0)), status)


def plays_of(board: Board, highlight: Highlight) -> list[Play]:
    teams = board.teams
    return [Play(beat, teams[beat.side], moment(highlight.period, beat.clock)) for beat in highlight.beats]


def clips(board: Board, highlights: tuple[Highlight, ...]) -> list[Clip]:
    shown, before, teams = [], (0, 0), board.teams
    for number, highlight in enumerate(highlights, 1):
        plays = [play for play in plays_of(board, highlight) if not play.beat.thrown_out]
        if not plays:  # the last highlight of a game in progress, whose first roll has still to stand
            break
        score = highlight.score
        text = score_text(teams, score) if score != before else ""
        shown.append(Clip(number, plays[-1].when, teams[highlight.side], plays, text))
        before = score
    return shown


def last_drawn(plays: list[Play]) -> Beat | None:
    return next((play.beat for play in reversed(plays) if play.beat.drawing), None)


def line_score(board: Board, story: Story) -> tuple[list[str], list[tuple[BoardTeam, list[int | str]]]]:
    """The column heads, and each team's points by period. Quarters not yet reached are blank."""
    periods = range(max(4, len(story.line_score)))
    heads = [str(index + 1) if index < 4 else period_name(index + 1) for index in periods]
    return heads, [
        (team, [story.line_score[index][side] if index < len(story.line_score) else "" for index in periods])
        for side, team in enumerate(board.teams)
    ]


def scoring_summary(board: Board, story: Story) -> list[ScoringLine]:
    """Every score, with each try, good or not, folded into its touchdown's line."""
    lines: list[ScoringLine] = []
    score = [0, 0]
    for highlight in story.highlights:
        for at, beat in enumerate(highlight.beats):
            for points in beat.points:
                score[points.side] += points.points
                when, text = moment(highlight.period, beat.clock), points.text
                if points.kind in TRIES and lines:
                    touchdown = lines.pop()
                    when, text = touchdown.when, f"{touchdown.text} ({text})"
                elif points.kind == "touchdown" and points is beat.points[-1]:
                    text += _failed_try(highlight, at)
                lines.append(ScoringLine(when, board.teams[points.side], text, (score[AWAY], score[HOME])))
    return lines


def _failed_try(highlight: Highlight, at: int) -> str:
    """What to add for a touchdown whose own beat has no points from a try. It reads a 1.0 story too."""
    touchdown, *following = highlight.beats[at:]
    for beat in following:
        if beat.tone == "try" and beat.points:
            return ""
        if beat.tone == "try":
            return " (two-point try failed)" if beat.chart == "two-point" else " (kick failed)"
        if beat.given not in ("kick", "two"):
            break
    # The kick failed with no roll, unless this touchdown won in overtime and had no try.
    missed = highlight.period < OVERTIME or any(credit.feat == "xp_miss" for credit in touchdown.credits)
    return " (kick failed)" if missed else ""

"""The words around a play: what may be said before it is acted, and its scorer's card."""

from collections.abc import Sequence
from typing import NamedTuple

from games.display.game.board import BoardTeam
from games.display.show.casting import scorer_of
from games.engine.chaos import FIELD
from games.engine.setup import AWAY, HOME
from games.telling.facts.action import down_of, stored_action
from games.telling.facts.field import HOLD
from games.telling.facts.moment import RUNBACKS
from games.telling.stored.story import Beat, Person

_DOWNS = ("", "1st", "2nd", "3rd", "4th")
_TRIES = {"two-point": "Two-point try", "extra-point": "Extra point"}
_KICKS = {"kickoff": "Kickoff", "punt": "Punt", "field_goal": "Field goal try"}

Teams = tuple[BoardTeam, BoardTeam]
Score = tuple[int, int]


class SetUp(NamedTuple):
    """It gives nothing away."""

    down: str = ""  # "3rd & 8", or what else the play is known to be
    line: str = ""  # "Bears ball at the Patriots 34, down by 4."


class Scorer(NamedTuple):
    name: str
    position: str
    text: str


def set_up(beat: Beat, line: float, teams: Teams, score: Score) -> SetUp:
    """`line` is where the play is acted from, in a drawing's yards."""
    assert beat.drawing
    action, yard = stored_action(beat, beat.drawing), round(line)
    if beat.chart in RUNBACKS:
        return SetUp("Return", f"{teams[1 - action.side].name} on the return, from {_spot(yard, teams)}.")
    team, to_goal = teams[action.side].name, yard if action.side == HOME else FIELD - yard
    if beat.chart in _TRIES:
        what = f"{team} try after the touchdown"
    elif action.move == "field_goal":
        what = f"{team} field goal try from {to_goal + HOLD + beat.drawing.posts} yards"
    elif action.move == "kickoff":
        what = f"{team} kickoff"
    elif action.move == "drive" and yard != beat.drawing.start:
        what = f"{team} ball, on a drive that began at {_spot(beat.drawing.start, teams)}"
    else:
        what = f"{team} ball at {_spot(yard, teams)}"
    down = _TRIES.get(beat.chart) or _down(beat, to_goal) or _KICKS.get(action.move, "")
    return SetUp(down, f"{what}{_standing(score[action.side] - score[1 - action.side], score)}.")


def scorer_card(beat: Beat, people: Sequence[Person]) -> Scorer | None:
    person = scorer_of(beat, people)
    if person is None:
        return None
    text = next(points.text for points in beat.points if points.side == beat.side)
    return Scorer(person.name, person.position, text)


def _down(beat: Beat, to_goal: int) -> str:
    number, to_go = down_of(beat)
    if not number:
        return ""
    if not to_go:
        return f"{_DOWNS[number]} down"
    return f"{_DOWNS[number]} & {'goal' if to_go >= to_goal else to_go}"


def _spot(yard: int, teams: Teams) -> str:
    if 2 * yard == FIELD:
        return "midfield"
    side, yards = (AWAY, yard) if 2 * yard < FIELD else (HOME, FIELD - yard)
    return f"the {teams[side].name} {yards if yards > 0 else 'end zone'}"


def _standing(lead: int, score: Score) -> str:
    if lead:
        return f", {'up' if lead > 0 else 'down'} by {abs(lead)}"
    return ", with the game tied" if any(score) else ", with no score yet"

"""From a beat's stored facts to the movements that act it out."""

from functools import lru_cache

from games.display.show.kicking import PUNTER_DEPTH, Kick, kickoff
from games.display.show.running import run_to
from games.display.show.scrimmage import Scrimmage
from games.display.show.stage import HELD, Act, Marker, Place, Stage
from games.engine.chaos import FIELD
from games.engine.setup import HOME
from games.telling.facts.action import stored_action
from games.telling.facts.field import HOLD
from games.telling.facts.moment import RUNBACKS
from games.telling.stored.story import Action, Beat, Drawing

_KICKOFF_LINE = 35
_USUAL_PUNT = 42
_USUAL_THROW = 13
_LONG_FIELD_GOAL_LINE = 58


def act_of(beat: Beat) -> Act | None:
    if beat.drawing is None:
        return None
    return _act(beat.drawing, stored_action(beat, beat.drawing), is_runback=beat.chart in RUNBACKS)


@lru_cache(maxsize=1024)
def _act(drawing: Drawing, action: Action, *, is_runback: bool) -> Act:
    by_home = action.side == HOME
    start, end = (FIELD - yard if by_home else yard for yard in (drawing.start, drawing.end))
    flank = 1 if (drawing.start + drawing.end // 2) % 2 else -1
    # Where the ball changes hands at a drawing's start, the drawing is the return, and the snap is ours to place.
    is_return = action.turn == drawing.start
    stage = Stage(_line_before(action, start) if is_return and not is_runback else start, flank)
    if is_runback or action.move == "laterals":
        _open_field(stage, end, action.laterals, attacking=not is_runback)
    else:
        holder = _from_the_snap(stage, action, start if is_return else end)
        if holder and stage.spot.x != end:
            run_to(stage, holder, end, action.laterals)
    if stage.spot.height <= HELD and action.ending not in ("post", "short"):  # a kick at goal is only watched
        stage.follow(stage.attack + stage.defense, 0.3)
    return stage.act(by_home=by_home)


def _line_before(action: Action, turn: float) -> float:
    """A likely line of scrimmage for a play that gave the ball away here."""
    if action.move == "kickoff":
        return _KICKOFF_LINE
    if action.ending == "blocked":
        line = turn + (PUNTER_DEPTH if action.move == "punt" else HOLD)
    elif action.move == "field_goal":
        line = _LONG_FIELD_GOAL_LINE
    else:
        line = turn + {
            "punt": -_USUAL_PUNT if action.ending == "returned" else -12,
            "pass": -_USUAL_THROW,
            "sack": 8,
        }.get(action.move, -4)
    return max(3, min(FIELD - 2, line))


def _from_the_snap(stage: Stage, action: Action, spot: float) -> Marker | None:
    """Takes the ball to `spot`. If that frees it for a return, gives the man who has it."""
    if action.move == "kickoff":
        return kickoff(stage, spot, recovered=action.ending == "recovered")
    if action.move in ("punt", "field_goal"):
        return _kick(stage, action, spot)
    play = Scrimmage(stage)
    if action.ending == "intercepted":
        return play.intercepted_pass(spot)
    if action.ending == "fumbled":
        if action.move == "sack":
            play.sack(stage.line - 6)
        else:
            play.run(min(FIELD - 2, spot - 2))
        return play.fumble(spot)
    if action.ending == "incomplete":
        play.incomplete_pass(spot)
    elif action.ending == "recovered":
        play.pass_won_back(spot)
    elif action.move == "pass":
        play.complete_pass(spot, action.laterals)
    elif action.move == "sack":
        play.sack(spot)
    elif action.move == "penalty":
        play.penalty(spot)
    elif action.move == "drive":
        play.drive(spot)
    else:
        play.run(spot, action.laterals)
    return None


def _kick(stage: Stage, action: Action, spot: float) -> Marker | None:
    is_punt = action.move == "punt"
    kick = Kick(stage, PUNTER_DEPTH if is_punt else HOLD + 4)
    if action.ending == "blocked":
        return kick.blocked(spot, is_punt=is_punt)
    if action.ending == "safety":
        kick.bad_snap(spot)
    elif is_punt:
        return kick.punt(spot, returned=action.ending == "returned")
    elif action.ending == "returned":
        return kick.short_field_goal(spot)
    else:
        kick.field_goal(action.ending)
    return None


def _open_field(stage: Stage, end: float, laterals: int, *, attacking: bool) -> None:
    """A play that is already under way: the next of a string of laterals, or a runback with a roll of its own."""
    mate, chaser = (stage.attacker, stage.defender) if attacking else (stage.defender, stage.attacker)
    runner = mate(0, 6)
    for depth, y in ((7, -18), (9, 15), (3, -6)):
        mate(depth, y)
    for depth, y in ((6, 10), (9, -8), (15, 2), (20, -15)):
        chaser(depth, y)
    stage.ball = [Place(0, runner.last.x, runner.last.y, HELD)]
    run_to(stage, runner, end, laterals)

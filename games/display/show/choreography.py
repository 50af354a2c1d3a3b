"""From a beat's stored facts to the movements that act it out."""

from collections.abc import Sequence
from dataclasses import replace

from games.display.show.casting import cast_of
from games.display.show.kicking import PUNTER_DEPTH, Kick, kickoff
from games.display.show.motion import Act, perform
from games.display.show.running import run_to
from games.display.show.scrimmage import Scrimmage, fall_on, loose_ball
from games.display.show.stage import ATTACK, DEFENSE, FOR_GOOD, HELD, Place, Player, Stage
from games.engine.chaos import FIELD
from games.engine.setup import HOME
from games.telling.facts.action import down_of, stored_action
from games.telling.facts.field import HOLD
from games.telling.facts.moment import RUNBACKS
from games.telling.stored.names import surname
from games.telling.stored.story import Action, Beat, Person

_KICKOFF_LINE = 35
_USUAL_PUNT = 42
_USUAL_THROW = 13
_LONG_FIELD_GOAL_LINE = 58
_SHORT_SERIES = 12
_IN_THE_OPEN = ((3, -6), (5, 14), (7, -17), (9, 4), (12, -10), (14, 18), (17, -2), (19, 10), (22, -14), (25, 3))


def before_the_snap(spot: int | None, posts: int) -> Act:
    """The away team lined up there, or else an empty field."""
    stage = Stage(FIELD / 2 if spot is None else spot, 1, {})
    if spot is not None:
        Scrimmage(stage)
    stage.is_chased = False
    act = perform(stage, by_home=False)
    return replace(act, posts=posts, figures=[figure._replace(steps=figure.steps[:1]) for figure in act.figures])


def act_of(beat: Beat, people: Sequence[Person] = ()) -> Act:
    """Of a beat that has a drawing. `people` are the story's, for their names."""
    assert beat.drawing
    drawing, action, is_runback = beat.drawing, stored_action(beat, beat.drawing), beat.chart in RUNBACKS
    by_home, cast = action.side == HOME, cast_of(beat, action, people)
    start, end = (FIELD - yard if by_home else yard for yard in (drawing.start, drawing.end))
    flank = 1 if (drawing.start + drawing.end // 2) % 2 else -1
    # Where the ball changes hands at a drawing's start, the drawing is the return, and the snap is ours to place.
    is_return = action.turn == drawing.start
    line = _line_before(action, start) if is_return and not is_runback else start
    if action.move == "drive":
        action, line = _last_play_of_a_drive(beat, action, start, end)
    stage = Stage(line, flank, {part: surname(person.name) for part, person in cast.items()})
    if is_runback or action.move == "laterals":
        _open_field(stage, end, action.laterals, DEFENSE if is_runback else ATTACK)
        return replace(perform(stage, by_home=by_home), posts=drawing.posts)
    keeper = "carrier" in cast and cast["carrier"].position == "QB"
    if taker := _from_the_snap(stage, action, start if is_return else end, keeper=keeper, posts=drawing.posts):
        _run_back(stage, taker, end, action)
    act = perform(stage, by_home=by_home)
    return replace(act, marks=_marks(beat, action, act.line), posts=drawing.posts)


def _marks(beat: Beat, action: Action, line: float) -> tuple[tuple[float, str], ...]:
    """The line of scrimmage in blue, and in yellow the line to gain, if it is known and is not the goal line."""
    if action.move == "kickoff":
        return ()
    to_go = down_of(beat).to_go
    to_gain = line - to_go if action.side == HOME else line + to_go
    return ((line, "l"), (to_gain, "y")) if to_go and 0 < to_gain < FIELD else ((line, "l"),)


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


def _last_play_of_a_drive(beat: Beat, action: Action, start: float, end: float) -> tuple[Action, float]:
    """One play stands for the series: the one that has a credit, or else a short one. Gives its line too."""
    feats, gain = {credit.feat for credit in beat.credits}, end - start
    run, catch = Action(action.side, "run"), Action(action.side, "pass", "complete")
    if feats & {"catch", "catch_td"}:
        return catch, start
    if feats & {"run", "run_td"}:
        return run, start
    if "sack" in feats:
        return Action(action.side, "sack"), min(FIELD - 1, end + 6)
    if gain > _SHORT_SERIES and gain % 2:
        return catch, end - 7
    return run, end - min(gain, 4)


def _from_the_snap(stage: Stage, action: Action, spot: float, *, keeper: bool, posts: int) -> Player | None:
    """Takes the ball to `spot`. If that frees it for a return, gives the player who has it."""
    if action.move == "kickoff":
        return kickoff(stage, spot, recovered=action.ending == "recovered")
    if action.move in ("punt", "field_goal"):
        return _kick(stage, action, spot, posts)
    play = Scrimmage(stage, shotgun=action.move == "pass" and stage.flank > 0)
    if action.ending == "intercepted":
        return play.intercepted_pass(spot)
    if action.ending == "fumbled":
        if action.move == "sack":
            play.sack(stage.line - 6)
        else:
            play.run(min(FIELD - 2, spot - 2), keeper=keeper)
        return loose_ball(stage, DEFENSE, spot)
    if action.ending == "incomplete":
        play.incomplete_pass(spot)
    elif action.ending == "recovered":
        play.pass_won_back(spot)
    elif action.move == "pass":
        play.complete_pass(spot, action.laterals)
    elif action.move == "sack":
        play.sack(spot)
        stage.celebrate(stage.named[stage.now], after=4)
    elif action.move == "penalty":
        play.penalty(spot)
    else:
        play.run(spot, action.laterals, keeper=keeper)
    return None


def _run_back(stage: Stage, taker: Player, end: float, action: Action) -> None:
    if stage.spot.x != end:
        run_to(stage, taker, end, action.laterals)
    elif action.ending == "intercepted":
        stage.celebrate(taker)
    elif stage.spot.arc > HELD:  # a kick that is caught, and not run back
        taker.does("kneel", stage.now + 1)
        taker.wait(FOR_GOOD)
    else:
        fall_on(stage, taker)


def _kick(stage: Stage, action: Action, spot: float, posts: int) -> Player | None:
    kick = Kick(stage, is_punt=action.move == "punt")
    if action.ending == "blocked":
        return kick.blocked(spot)
    if action.ending == "safety":
        kick.bad_snap(spot)
    elif kick.is_punt or action.ending == "returned":
        return kick.downfield(spot, returned=action.ending == "returned")
    else:
        kick.field_goal(action.ending, FIELD + posts)
    return None


def _open_field(stage: Stage, end: float, laterals: int, team: int) -> None:
    """A play that is already under way: the next of a string of laterals, or a runback with a roll of its own."""
    runner = stage.cast(stage.add(team, 0, 6), "taker")
    for depth, y in _IN_THE_OPEN:
        stage.add(team, depth, y)
        stage.add(1 - team, depth + 3, -y)
    stage.add(1 - team, 32, 0)  # the last line of defense
    stage.ball = [Place(0, runner.last.x, runner.last.y, HELD)]
    stage.give(runner)
    stage.carry(runner, runner.last.x, runner.last.y, 3)
    run_to(stage, runner, end, laterals)

"""From a play's script to every player's place and move at every tick.

A player who has no more script chases the ball. Opponents who meet block, and nobody stands inside another. A place on
the ground is a complex number here: x + yj.
"""

from dataclasses import dataclass
from typing import NamedTuple

from games.display.show.stage import (
    AFTERMATH,
    DEFENSE,
    END_LINE,
    OFFICIALS,
    SET,
    TICKS,
    Player,
    Stage,
    Track,
    place_at,
)
from games.engine.chaos import FIELD

ROOM = 1.5, 2.6  # the yards that a player takes up, along the field and across it
_SPRINT, _FASTEST = 1.5, 3.6  # yards in a tick
_JOG, _STILL = 0.7, 0.15
_PACES = (0.85, 0.7, 0.95, 0.78, 0.62)
_LINEMAN_PACE = 0.6
_GAPS = (3.5, 7.5, 4.5, 10.0, 6.0, 13.0, 8.5)  # how near each comes to the ball, along the field
_BLOCKING_REACH = 2.1
_CLEARING = 3 + 8j  # they back this far away from a dead ball, so that it can be seen
_LOOK_AHEAD = 3  # ticks


class Step(NamedTuple):
    x: float
    y: float
    move: str
    facing: int  # 1 to the right, or -1


class Figure(NamedTuple):
    side: int  # away, home or the officials
    name: str
    steps: list[Step]  # one for each tick


@dataclass(frozen=True)
class Act:
    """A whole play. Here `x` is from the away team's goal line, as in a `Drawing`."""

    line: float  # of scrimmage
    ball: Track
    flag: Track
    figures: list[Figure]
    holders: list[int]  # at each tick, which figure has the ball, or -1
    named: list[int]  # and which is picked out
    kicks: list[int]  # the ticks at which the ball is struck
    marks: tuple[tuple[float, str], ...] = ()  # yard lines to draw, each with a colour of art.js
    posts: int = END_LINE  # their yards behind the goal lines

    @property
    def seconds(self) -> float:
        """Until the ball is dead."""
        return self.ball[-1].time / TICKS


class _Mover:
    def __init__(self, player: Player, number: int) -> None:
        self.player = player
        self.at = self.before = _ground(player.track, 0)
        self.jostled = 0j  # how far others have pushed him from his script
        self.facing = -1 if player.team == DEFENSE else 1
        self.pace = _PACES[number % len(_PACES)] * (_LINEMAN_PACE if player.stance == "set" else 1)
        self.gap = _GAPS[number % len(_GAPS)] + 4 * (player.stance == "set")
        self.lane = self.at.imag * 0.6 + (number % 3 - 1) * 3  # how far to one side of the ball he keeps
        self.is_blocking = False
        self.steps: list[Step] = []

    def advance(self, tick: int, target: complex, speed: float, *, is_over: bool) -> None:
        self.before, self.is_blocking = self.at, False
        if tick <= self.player.last.time:
            self.jostled *= 0.7
            self.at = _ground(self.player.track, tick) + self.jostled
            return
        along = target.real - self.at.real
        if is_over and abs(along) < _CLEARING.real and abs(target.imag - self.at.imag) < _CLEARING.imag:
            self.at += -_JOG if along > 0 else _JOG
            return
        along -= max(-self.gap, min(self.gap, along))
        across = 0 if self.player.team == OFFICIALS else target.imag * 0.6 + self.lane - self.at.imag
        way = complex(along, across / 6)
        if abs(way) > _JOG:
            self.at += way * min(1, speed * self.pace / abs(way))

    def push(self, by: complex) -> None:
        self.at += by
        self.jostled += by


def perform(stage: Stage, *, by_home: bool) -> Act:
    movers = [_Mover(player, number) for number, player in enumerate(stage.players)]
    holders, named = [], []
    holder: Player | None = None
    picked_out: Player | None = None
    for tick in range(stage.now + AFTERMATH + 1):
        had_it, holder, picked_out = holder, stage.holders.get(tick, holder), stage.named.get(tick, picked_out)
        holders.append(stage.players.index(holder) if holder else -1)
        named.append(stage.players.index(picked_out) if picked_out else -1)
        _advance(stage, movers, tick)
        _make_room(movers, fixed=holder or had_it)
        ball = _ground(stage.ball, tick)
        for mover in movers:
            _note_step(stage, mover, tick, ball, has_ball=mover.player is holder)
    figures = [_figure(mover, by_home=by_home) for mover in movers]
    if by_home:
        return Act(FIELD - stage.line, _turned(stage.ball), _turned(stage.flag), figures, holders, named, stage.kicks)
    return Act(stage.line, stage.ball, stage.flag, figures, holders, named, stage.kicks)


def _advance(stage: Stage, movers: list[_Mover], tick: int) -> None:
    """The chase keeps up with a run or kick that is speeded up. After the whistle only those who celebrate go on."""
    target = _ground(stage.ball, tick + _LOOK_AHEAD)
    speed = max(_SPRINT, min(_FASTEST, abs(target - _ground(stage.ball, tick)) / _LOOK_AHEAD)) * stage.is_chased
    easing = max(0, min(1, 1 - (tick - stage.now) / 4))
    for mover in movers:
        is_glad = stage.hero and mover.player.team == stage.hero.team
        mover.advance(tick, target, speed if is_glad else speed * easing, is_over=tick >= stage.now)


def _make_room(movers: list[_Mover], fixed: Player | None) -> None:
    """Whoever has the ball keeps to his script, and others give way to him."""
    for mover in movers:
        if mover.player is fixed:
            mover.push(-mover.jostled)
    for _ in range(4):
        in_order, is_crowded = sorted(movers, key=lambda mover: mover.at.real), False
        for index, first in enumerate(in_order, 1):
            for second in in_order[index:]:
                apart = second.at - first.at
                if apart.real > _BLOCKING_REACH:
                    break
                if abs(apart.imag) < ROOM[1]:
                    is_crowded |= _part(first, second, fixed)
        if not is_crowded:
            return


def _part(first: _Mover, second: _Mover, fixed: Player | None) -> bool:
    """Says whether these two neighbours had to be moved."""
    if first.player.team + second.player.team == 1:
        first.is_blocking = second.is_blocking = True
    apart = second.at - first.at or 0.1j
    overlap = 1 / abs(complex(apart.real / ROOM[0], apart.imag / ROOM[1])) - 1
    if overlap < 0.05:
        return False
    share = 0.5
    if fixed in (first.player, second.player):
        share = float(second.player is fixed)
    first.push(-apart * overlap * share)
    second.push(apart * overlap * (1 - share))
    return True


def _note_step(stage: Stage, mover: _Mover, tick: int, ball: complex, *, has_ball: bool) -> None:
    x, y, gone = mover.at.real, mover.at.imag, mover.at - mover.before
    move = _usual_move(stage, mover, tick, abs(gone), has_ball=has_ball)
    if move == "block":
        mover.facing = -1 if mover.player.team == DEFENSE else 1
    elif abs(gone.real) > _STILL:
        mover.facing = 1 if gone.real > 0 else -1
    elif tick > SET and abs(ball.real - x) > 1:
        mover.facing = 1 if ball.real > x else -1
    for ticks, cued, facing in mover.player.cues:
        if tick in ticks:
            move = cued
            mover.facing = facing or (mover.steps[-1].facing if cued in ("down", "cheer") else mover.facing)
    mover.steps.append(Step(x, y, move, mover.facing))


def _usual_move(stage: Stage, mover: _Mover, tick: int, speed: float, *, has_ball: bool) -> str:
    player = mover.player
    if tick < SET:
        return player.stance
    if has_ball:
        return "carry" if speed > _STILL else "hold"
    if stage.hero and tick > stage.now + 1 and (speed < _JOG or tick == stage.now + AFTERMATH):
        if player.team == OFFICIALS:
            return "stand" if 0 < stage.spot.x < FIELD else "signal"
        return "cheer" if player.team == stage.hero.team else "slump"
    if mover.is_blocking and tick <= stage.now and speed < _SPRINT * 0.8:
        return "block"
    if speed > _STILL:
        return "run" if speed > _JOG else "jog"
    return "ready" if tick <= stage.now and player.team != OFFICIALS else "stand"


def _figure(mover: _Mover, *, by_home: bool) -> Figure:
    """The home team's plays are turned end for end."""
    team, steps = mover.player.team, mover.steps
    if by_home:
        steps = [Step(FIELD - x, -y, move, -facing) for x, y, move, facing in steps]
    return Figure(team if team == OFFICIALS else team ^ by_home, mover.player.name, steps)


def _turned(track: Track) -> Track:
    return [place._replace(x=FIELD - place.x, y=-place.y) for place in track]


def _ground(track: Track, tick: int) -> complex:
    place = place_at(track, tick)
    return complex(place.x, place.y)

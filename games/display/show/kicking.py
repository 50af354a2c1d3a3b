"""Field goals, punts and kickoffs."""

from games.display.show.running import dive
from games.display.show.scrimmage import loose_ball
from games.display.show.stadium import CROSSBAR, POST_TOP, UPRIGHT
from games.display.show.stage import ATTACK, DEFENSE, FOR_GOOD, HELD, OFFICIALS, SET, Player, Stage
from games.telling.facts.field import HOLD
from games.telling.stored.story import Ending

PUNTER_DEPTH = 13
_ONSIDE = 20  # a kickoff shorter than this goes along the ground
_WALL = (-10.5, -7, -3.5, 0, 3.5, 7, 10.5)


class Kick:
    """A field goal or a punt."""

    def __init__(self, stage: Stage, *, is_punt: bool) -> None:
        self.stage, self.is_punt = stage, is_punt
        self._wall = [stage.add(ATTACK, 1.2, y, "set") for y in _WALL]
        self._rush = [stage.add(DEFENSE, 1.2, y, "set") for y in _WALL]
        self.blocker = stage.add(DEFENSE, 1.2, 15)
        self._safety = stage.add(DEFENSE, 9, 0)
        for team, depth, y in ((ATTACK, 3.5, -13), (ATTACK, 3.5, 13), (DEFENSE, 5, -8), (DEFENSE, 5, 6)):
            stage.add(team, depth, y).wait(SET + 6)
        if is_punt:
            self.kicker, self.holder = stage.add(ATTACK, PUNTER_DEPTH, 0, "stand"), stage.add(ATTACK, 6, -4)
        else:
            self.kicker = stage.add(ATTACK, HOLD + 4, 3 * stage.flank)
            self.holder = stage.add(ATTACK, HOLD + 0.4, -2.6 * stage.flank, "kneel")
        stage.named[0] = stage.cast(self.kicker, "kicker")
        stage.fly(stage.line, 0, SET)
        for player in (*self._wall, *self._rush):
            player.shift(SET + 1, 0.3 if player.team == ATTACK else -0.3)
            player.shift(SET + 7, -1)

    def field_goal(self, ending: Ending, posts: int) -> None:
        """`posts` is where they stand, from the kicking team's own goal line."""
        stage = self.stage
        stage.is_chased = False
        self._kick()
        length = posts - stage.spot.x
        ticks, arc = round(5 + length / 9), 2 + length / 8
        if ending == "short":
            stage.fly(posts - 2, 0, ticks, arc=arc + 3)
        else:
            y = {"good": 0, "post": -UPRIGHT, "left": -1.8 * UPRIGHT}.get(ending, 1.8 * UPRIGHT)
            stage.fly(posts, y, ticks, arc=arc, height=(CROSSBAR + POST_TOP) / 2)
        if ending == "post":
            stage.kicks.append(stage.now)
            stage.fly(posts - 5, 4 - UPRIGHT, 4, arc=2)
        for y in (-UPRIGHT, UPRIGHT):
            official = stage.add(OFFICIALS, stage.line - posts + 1, y, "stand")
            official.wait(FOR_GOOD)
            official.does("signal" if ending == "good" else "wave", stage.now)
        if ending == "good":
            stage.celebrate(self.kicker)

    def downfield(self, lands: float, *, returned: bool) -> Player | None:
        """A punt, or a field goal that falls short and is fielded."""
        self._kick()
        self.stage.players.remove(self._safety)  # he is back deep instead
        return _fielded(self.stage, lands, caught=returned)

    def blocked(self, lands: float) -> Player:
        stage = self.stage
        self._kick()
        stage.fly(stage.spot.x + 2.5, 0, 1, height=2.5)
        stage.meet(self.blocker, 1.2, 1)
        stage.kicks.append(stage.now)
        dive(stage, self.blocker, facing=-1)
        return loose_ball(stage, DEFENSE, lands)

    def bad_snap(self, end: float) -> None:
        stage = self.stage
        stage.fly(end - 3, 4 * stage.flank, 4, arc=3.5)
        self.kicker.does("leap", SET + 2, 2, facing=1)
        stage.throw(self.kicker, end, 9 * stage.flank, 4, arc=1.2)
        dive(stage, self.kicker)
        stage.meet(self.blocker, 2, 1)
        stage.celebrate(self.blocker)

    def _kick(self) -> None:
        stage, kicker = self.stage, self.kicker
        if self.is_punt:
            stage.throw(kicker, kicker.last.x, 0, 2, arc=0.6)
            kicker.does("drop", stage.now, 2)
            stage.carry(kicker, kicker.last.x + 2, 0, 3)
        else:
            self.holder.does("kneel", 0, SET + 9, facing=1)
            self.holder.wait(SET + 9)
            stage.fly(stage.line - HOLD, 0, 2, arc=0.6)
            kicker.wait(SET + 1)
            stage.fly(stage.spot.x, 0, 2)
            stage.meet(kicker, -0.9, 0.5)
        _swing(stage, kicker)


def kickoff(stage: Stage, lands: float, *, recovered: bool = False) -> Player | None:
    """Gives the player who comes up with the ball."""
    kicker, length = stage.add(ATTACK, 7, 0), lands - stage.line
    is_onside = length <= _ONSIDE or recovered
    stage.named[0] = kicker
    stage.fly(stage.line, 0, SET + 3)
    stage.meet(kicker, -0.9)
    for at, y in enumerate((-22, -17.5, -13, -8.5, -4, 4, 8.5, 13, 17.5, 22)):
        stage.add(ATTACK, 3, y).shift(stage.now, 1.5)
        depth = 11 + at % 2 * 4 if is_onside else length * (0.5, 0.75, 0.65)[at % 3]
        stage.add(DEFENSE, depth, y * 0.85).wait(stage.now + 6)
    _swing(stage, kicker)
    if not is_onside:
        return _fielded(stage, lands)
    stage.add(DEFENSE, 25, 0)
    stage.fly(stage.line + 4, 4 * stage.flank, 2, arc=0.8)
    stage.fly(stage.line + 8, 8 * stage.flank, 4, arc=4)
    return loose_ball(stage, ATTACK if recovered else DEFENSE, min(lands, stage.line + _ONSIDE))


def _swing(stage: Stage, kicker: Player) -> None:
    kicker.does("backswing", stage.now - 1, 1, facing=1)
    kicker.does("kick", stage.now, 3, facing=1)
    kicker.wait(stage.now + 6)
    stage.kicks.append(stage.now)


def _fielded(stage: Stage, lands: float, *, caught: bool = True) -> Player | None:
    """A long, high kick, with the cover team running under it."""
    returner, length = stage.add(DEFENSE, lands - stage.line + 3, 2), abs(lands - stage.spot.x)
    ticks, arc = round(5 + length / 10), min(12, 5 + length / 7)
    if not caught:
        stage.fly(lands - 3, 9 * stage.flank, ticks, arc=arc)
        stage.fly(lands, 12 * stage.flank, 3, arc=HELD)
        returner.wait(FOR_GOOD)
        return None
    stage.throw(stage.cast(returner, "taker"), lands, 6 * stage.flank, ticks, arc=arc)
    returner.does("field", stage.now - 3, 3, facing=-1)
    return returner

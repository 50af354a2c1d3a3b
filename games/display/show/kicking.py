"""Field goals, punts and kickoffs."""

from games.display.show.scrimmage import SET
from games.display.show.stage import END_LINE, HELD, Marker, Stage
from games.engine.chaos import FIELD
from games.telling.facts.field import HOLD
from games.telling.stored.story import Ending

# The posts are drawn larger than life, so that a phone can tell a good kick from a miss.
UPRIGHT = 11  # yards from the middle
CROSSBAR = 4
POST_TOP = 15
PUNTER_DEPTH = 13
_POSTS = FIELD + END_LINE
_ONSIDE = 20  # a kickoff shorter than this goes along the ground


class Kick:
    """A field goal or a punt."""

    def __init__(self, stage: Stage, depth: float) -> None:
        self.stage = stage
        self._wall = [stage.attacker(1.3, y) for y in (-9, -3, 3, 9)]
        self._rush = [stage.defender(1.5, y) for y in (-9, -3, 3, 9)]
        self.kicker, self.blocker = stage.attacker(depth, 0), stage.defender(2, 16)
        stage.fly(stage.line, 0, SET)

    def field_goal(self, ending: Ending) -> None:
        stage = self.stage
        self._place()
        seconds, arc = 0.8 + (_POSTS - stage.spot.x) / 80, (_POSTS - stage.spot.x) / 6
        if ending == "short":
            stage.fly(_POSTS - 2, 0, seconds, arc=arc + 3)
            return
        y = {"good": 0, "post": -UPRIGHT, "left": -2 * UPRIGHT}.get(ending, 2 * UPRIGHT)
        stage.fly(_POSTS, y, seconds, arc=arc, height=(CROSSBAR + POST_TOP) / 2)
        if ending == "post":
            stage.fly(_POSTS - 5, y + 4, 0.5, arc=2)

    def short_field_goal(self, caught: float) -> Marker:
        self._place()
        return _fielded(self.stage, caught)

    def punt(self, lands: float, *, returned: bool) -> Marker:
        self._snap(HELD)
        self.stage.carry(self.kicker, self.kicker.last.x + 2, 0, 0.3)
        return _fielded(self.stage, lands, caught=returned)

    def blocked(self, lands: float, *, is_punt: bool) -> Marker:
        stage = self.stage
        if is_punt:
            self._snap(HELD)
            stage.carry(self.kicker, self.kicker.last.x + 2, 0, 0.3)
        else:
            self._place()
        stage.fly(stage.spot.x + 2.5, 0, 0.2, height=3)
        stage.meet(self.blocker, 0.5, 1)
        stage.fly(lands - 1, 7 * stage.flank, 0.5, arc=3)
        taker = self._rush[-1]
        stage.throw(taker, lands, 11 * stage.flank, 0.4, arc=1.5)
        return taker

    def bad_snap(self, end: float) -> None:
        stage = self.stage
        stage.fly(end + 1, 6 * stage.flank, 0.7, arc=4)
        stage.fly(end, 11 * stage.flank, 0.6, arc=1.5)
        stage.meet(self.kicker, -1.5, -1)
        stage.meet(self.blocker, 1.8, 1)

    def _place(self) -> None:
        stage = self.stage
        stage.attacker(HOLD, -3 * stage.flank)
        self._snap(0, stage.line - HOLD)
        stage.fly(stage.spot.x, 0, 0.3)
        stage.meet(self.kicker, -1.2)

    def _snap(self, height: float, to: float | None = None) -> None:
        self.stage.fly(self.kicker.last.x if to is None else to, 0, 0.3, arc=0.8, height=height)
        for man in (*self._wall, *self._rush):
            man.reach(0.9, man.last.x - 1.2, man.last.y)


def kickoff(stage: Stage, lands: float, *, recovered: bool = False) -> Marker:
    """Gives the man who comes up with the ball."""
    kicker, length = stage.attacker(7, 0), lands - stage.line
    cover = [stage.attacker(4, y) for y in (-19, -9, 9, 19)]
    for y in (-16, -5, 6, 17):
        stage.defender(max(12, length * 0.6), y)
    stage.fly(stage.line, 0, 0.5)
    stage.meet(kicker, -1)
    if length > _ONSIDE and not recovered:
        return _fielded(stage, lands)
    taker = cover[2] if recovered else stage.defense[2]
    stage.fly(stage.line + 5, 5 * stage.flank, 0.4, arc=1.5)
    stage.fly(stage.line + 9, 9 * stage.flank, 0.5, arc=5)
    stage.throw(taker, min(lands, stage.line + 13), 13 * stage.flank, 0.4, arc=1.5)
    stage.meet(stage.defense[3], 2.5, 3 * stage.flank)
    stage.meet(cover[3], -2.5, 4 * stage.flank)
    return taker


def _fielded(stage: Stage, lands: float, *, caught: bool = True) -> Marker:
    """A long, high kick, with the cover team running under it."""
    returner, length = stage.defender(lands - stage.line + 3, 2), abs(lands - stage.spot.x)
    seconds, arc = 0.7 + length / 90, min(15, 4 + length / 4)
    if caught:
        stage.throw(returner, lands, 7 * stage.flank, seconds, arc=arc)
    else:
        stage.fly(lands - 3, 10 * stage.flank, seconds, arc=arc)
    stage.follow([man for man in stage.attack + stage.defense if man is not returner], 0.55)
    if not caught:
        stage.fly(lands, 13 * stage.flank, 0.3, arc=1.5)
    return returner

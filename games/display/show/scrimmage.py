"""Passes, runs, sacks and the rest of what an offense does. `end` is where the ball must finish."""

from games.display.show.running import dive, run_to, tackle
from games.display.show.stage import ATTACK, DEFENSE, FOR_GOOD, HELD, OFFICIALS, SET, Place, Player, Stage
from games.engine.chaos import FIELD

_LONGEST_THROW = 42
_POCKET_HOLDS = SET + 10


class Scrimmage:
    def __init__(self, stage: Stage, *, shotgun: bool = False) -> None:
        self.stage = stage
        self.blockers = [stage.add(ATTACK, 1.2, y, "set") for y in (-9, -6, -3, 0, 3, 6)]
        self.rushers = [stage.add(DEFENSE, 1.2, y, "set") for y in (-7.5, -3, 1.5, 6)]
        self.passer = stage.cast(stage.add(ATTACK, 5 if shotgun else 2.9, 0), "passer")
        self.back = stage.add(ATTACK, 7, 4 if shotgun else 0)
        self.receiver, *self.decoys = [stage.add(ATTACK, 1.5, y) for y in (15, -14, -20)]
        self.corner, *self.cover = [stage.add(DEFENSE, depth, y) for depth, y in ((4, 15), (5, -14), (4, -20))]
        self.backers = [stage.add(DEFENSE, 5, y) for y in (6, -3)]
        self.safeties = [stage.add(DEFENSE, 11, y) for y in (8, -8)]
        self.official = stage.add(OFFICIALS, -8, -24 * stage.flank, "stand")

    def complete_pass(self, end: float, laterals: int = 0) -> None:
        stage, gain = self.stage, end - self.stage.line
        caught = stage.line + min(_LONGEST_THROW, gain * 0.7, gain - 2)
        if end > FIELD and gain < _LONGEST_THROW * 0.7:
            caught = end
        self._pass_to(stage.cast(self.receiver, "carrier"), caught, flea_flicker=laterals > 0)
        stage.meet(self.corner, -2.5 if gain > 12 else 3, 3 * stage.flank)
        if caught == end:
            dive(stage, self.corner)
            stage.celebrate(self.receiver)
        else:
            run_to(stage, self.receiver, end)

    def incomplete_pass(self, end: float) -> None:
        stage = self.stage
        self._pass_to(None, end - 2)
        stage.meet(self.receiver, -2.5, stage.flank)
        stage.meet(self.corner, -1, -3 * stage.flank)
        dive(stage, self.receiver)
        self.corner.does("leap", stage.now - 1, 2)
        stage.fly(end, 13 * stage.flank, 2, arc=1.2)
        self.official.does("wave", stage.now)

    def intercepted_pass(self, turn: float) -> Player:
        self._pass_to(self.stage.cast(self.corner, "taker"), turn)
        self.stage.meet(self.receiver, 2.5, 3 * self.stage.flank)
        return self.corner

    def pass_won_back(self, end: float) -> None:
        """It is picked off, and lost again on the return."""
        stage = self.stage
        stage.carry(self.intercepted_pass(min(FIELD + 8, end + 8)), end + 3, 5 * stage.flank, 4)
        tackle(stage, self.corner, self.receiver, 1.8)
        fall_on(stage, loose_ball(stage, ATTACK, end))

    def run(self, end: float, laterals: int = 0, *, keeper: bool = False) -> None:
        """The line opens a gap, or is pushed back if the run goes nowhere."""
        stage, gains = self.stage, end > self.stage.line + 2
        self._snap(push=1.5 if gains else -0.5, gap=2 if gains else 0, routes=4)
        runner = stage.cast(self.passer if keeper else self.back, "carrier")
        stage.carry(self.passer, stage.line - 4.5, 0, 2)
        if not keeper:
            stage.throw(runner, stage.line - 4, 2.5 * stage.flank, 1)
            self.passer.shift(stage.now + 6, -2, -4 * stage.flank)
        if gains:
            stage.carry(runner, stage.line + 0.5, 4.2 * stage.flank, 3)
        else:
            stage.carry(runner, min(end, stage.line) - 3, 10 * stage.flank, 3)
        run_to(stage, runner, end, laterals)

    def sack(self, end: float) -> None:
        stage, sacker = self.stage, self.stage.cast(self.rushers[-1], "sacker")
        self._snap(push=-1.5, routes=13)
        self.passer.does("drop", stage.now, 9, facing=1)
        stage.carry(self.passer, min(stage.line - 5, end + 1), 0, 5)
        stage.meet(sacker, 3, 9 * stage.flank)
        stage.carry(self.passer, end, -2 * stage.flank, 4)
        tackle(stage, self.passer, sacker, 1.6)
        stage.named[stage.now] = sacker

    def penalty(self, end: float) -> None:
        """A flag comes in, and the official walks the ball off."""
        stage, official = self.stage, self.official
        stage.is_chased = False
        official.track = [Place(0, stage.line - 6, -9), Place(SET + 3, stage.line - 6, -9)]
        self._snap(push=-0.5, routes=5)
        stage.carry(self.passer, stage.line - 5, 0, 4)
        stage.flag = [Place(SET + 1, stage.line - 6, -9, HELD), Place(SET + 6, stage.line - 3, 9, arc=4)]
        official.does("throw", SET + 1, 2, facing=1)
        stage.throw(official, stage.line - 4, -11, 2, arc=1)
        stage.carry(official, end, -11, 3 + round(abs(end - stage.spot.x) / 4))
        official.does("stand", stage.now)

    def _snap(self, *, push: float, routes: float, gap: float = 0) -> None:
        """The lines lock, the receivers run `routes` yards, and the defense drops with them."""
        stage = self.stage
        stage.fly(stage.line, 0, SET)
        stage.throw(self.passer, self.passer.last.x, 0, 1)
        for player in (*self.blockers, *self.rushers):
            y = player.last.y * stage.flank
            player.shift(SET + 1, 0.3 if player.team == ATTACK else -0.3)
            player.shift(SET + 5, push * (1 + abs(y) / 9), (gap if y > 4 else -gap / 2) * stage.flank)
            player.shift(_POCKET_HOLDS, push / 2)
        for player in (*self.decoys, *self.cover, self.receiver, self.corner):
            player.shift(SET + 8, routes if player.team == ATTACK else routes - 1.5)
        for player in (*self.backers, *self.safeties):
            player.shift(SET + 3 + routes // 3, routes / 3 - 2)

    def _pass_to(self, catcher: Player | None, x: float, *, flea_flicker: bool = False) -> None:
        """The receiver runs straight until the ball is thrown, and then breaks."""
        stage, thrower = self.stage, self.passer
        self._snap(push=-1.3, routes=13)
        self.back.shift(SET + 8, 2, 6 * stage.flank)
        if "thrower" in stage.names:
            thrower = stage.cast(self.back, "thrower")
            stage.throw(thrower, stage.line - 7, 7 * stage.flank, 2, arc=1)
        elif flea_flicker:
            stage.throw(self.back, stage.line - 5, 4 * stage.flank, 1)
            stage.carry(self.back, stage.line - 3, 8 * stage.flank, 2)
            stage.throw(thrower, stage.line - 7, 0, 2, arc=1)
        thrower.does("drop", stage.now, 3, facing=1)
        stage.carry(thrower, stage.line - 7.5, stage.spot.y, 3)
        thrower.does("windup", stage.now, 2, facing=1)
        stage.carry(thrower, stage.line - 7, stage.spot.y, 2)
        thrower.does("throw", stage.now, 3, facing=1)
        thrower.wait(stage.now + 6)
        for player, lead in ((self.receiver, 0), (self.corner, 1.5)):
            player.reach(stage.now, stage.line + max(1, (x - stage.line) * 0.45) + lead, (16 - lead) * stage.flank)
        length = abs(x - stage.spot.x)
        ticks, arc = round(1.5 + length / 6.5), min(8, length / 6)
        if catcher is None:
            stage.fly(x, 11 * stage.flank, ticks, arc=arc)
            return
        stage.throw(catcher, x, 10 * stage.flank, ticks, arc=arc)
        catcher.does("reach", stage.now - 2, 2)
        catcher.does("leap", stage.now, 1)


def loose_ball(stage: Stage, team: int, x: float) -> Player:
    """It bounces free from where it is, and gives the player of that team who gets to it."""
    y = stage.spot.y + (-7 if stage.spot.y > 0 else 7)
    taker = stage.nearest(team, x, y)[0]
    stage.fly((stage.spot.x + x) / 2, (stage.spot.y + y) / 2, 3, arc=3)
    stage.throw(taker, x, y, 2, arc=1)
    return stage.cast(taker, "taker") if team == DEFENSE else taker


def fall_on(stage: Stage, taker: Player) -> None:
    dive(stage, taker)
    stage.celebrate(taker, after=FOR_GOOD)

"""The script of a play: timed places for the ball and for the players who matter. motion.py moves the rest.

`x` is in yards from the attacking team's own goal line, `y` in yards from the middle towards the camera, and time is in
ticks.
"""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from games.engine.chaos import FIELD

TICKS = 6  # in a second
SET = 3  # ticks before the snap
AFTERMATH = 7  # ticks after the whistle, in which players fall or celebrate
FOR_GOOD = 999
HELD = 1.7  # the height of a ball in a player's hands
END_LINE = 10  # yards behind a goal line
SIDELINE = 26
ATTACK, DEFENSE, OFFICIALS = range(3)

Part = Literal["passer", "thrower", "carrier", "kicker", "taker", "sacker"]


class Place(NamedTuple):
    time: float
    x: float
    y: float
    height: float = 0
    arc: float = 0  # how far it rises above the straight line on its way here


Track = Sequence[Place]


def place_at(track: Track, time: float) -> Place:
    """static/js/field.js reads a track in the same way."""
    before = track[0]
    for after in track:
        if after.time > time:
            if after is before:
                return before
            share = (time - before.time) / (after.time - before.time)
            x, y = before.x + (after.x - before.x) * share, before.y + (after.y - before.y) * share
            height = before.height + (after.height - before.height) * share + 4 * after.arc * share * (1 - share)
            return Place(time, x, y, height)
        before = after
    return before


class Player:
    def __init__(self, team: int, x: float, y: float, stance: str) -> None:
        self.team = team
        self.stance = stance  # his move until the snap
        self.name = ""
        self.cues: list[tuple[range, str, int]] = []
        self.track: list[Place] = []
        self.reach(0, x, y)
        self.reach(SET, x, y)

    @property
    def last(self) -> Place:
        return self.track[-1]

    def reach(self, time: float, x: float, y: float) -> None:
        """He drops any later plan, sets out from wherever he last was, and stays on the field."""
        x = max(-END_LINE, min(FIELD + END_LINE, x))
        self.track = [place for place in self.track if place.time < time]
        self.track.append(Place(time, x, max(-SIDELINE, min(SIDELINE, y))))

    def shift(self, time: float, ahead: float, aside: float = 0) -> None:
        self.reach(time, self.last.x + ahead, self.last.y + aside)

    def wait(self, time: float) -> None:
        place = place_at(self.track, time)
        self.reach(time, place.x, place.y)

    def does(self, move: str, start: float, ticks: float = FOR_GOOD, *, facing: int = 0) -> None:
        """A move of art.js. It overrules earlier cues. With no `facing` he faces the way that he goes."""
        self.cues.append((range(int(start), int(start + ticks)), move, facing))


class Stage:
    """Each method that moves the ball moves the clock with it."""

    def __init__(self, line: float, flank: int, names: Mapping[Part, str]) -> None:
        self.line = line
        self.flank = flank  # 1 or -1: the side of the field that the play goes to
        self.names = names
        self.ball = [Place(0, line, 0)]
        self.flag: list[Place] = []
        self.players: list[Player] = []
        self.holders: dict[int, Player | None] = {}  # from each of these ticks on
        self.named: dict[int, Player] = {}  # who is picked out: the last to have had the ball, as a rule
        self.kicks: list[int] = []
        self.is_chased = True  # a kick at goal is only watched
        self.hero: Player | None = None  # his team celebrates with him

    @property
    def now(self) -> int:
        return int(self.ball[-1].time)

    @property
    def spot(self) -> Place:
        return self.ball[-1]

    def team(self, team: int) -> list[Player]:
        return [player for player in self.players if player.team == team]

    def add(self, team: int, depth: float, y: float, stance: str = "ready") -> Player:
        """`depth` is behind the line, on his own side of it."""
        x = self.line + depth if team == DEFENSE else self.line - depth
        self.players.append(Player(team, x, y * self.flank, stance))
        return self.players[-1]

    def cast(self, player: Player, part: Part) -> Player:
        player.name = self.names.get(part, "")
        return player

    def fly(self, x: float, y: float, ticks: int, *, arc: float = 0, height: float = 0) -> None:
        self.holders[self.now] = None
        self.ball.append(Place(self.now + ticks, x, y, height, arc))

    def give(self, to: Player) -> None:
        self.holders[self.now] = self.named[self.now] = to

    def throw(self, to: Player, x: float, y: float, ticks: int, *, arc: float = 0) -> None:
        to.reach(self.now + ticks, x, y)
        self.fly(to.last.x, to.last.y, ticks, arc=arc, height=HELD)
        self.give(to)

    def carry(self, by: Player, x: float, y: float, ticks: int) -> None:
        by.reach(self.now + ticks, x, y)
        self.ball.append(by.last._replace(height=HELD))

    def meet(self, player: Player, ahead: float = 0, beside: float = 0) -> None:
        """He gets to the ball, or this near to it, just as it arrives."""
        player.reach(self.now, self.spot.x + ahead, self.spot.y + beside)

    def celebrate(self, hero: Player, *, after: int = 1) -> None:
        self.hero = hero
        hero.does("cheer", self.now + after)
        hero.wait(FOR_GOOD)

    def nearest(self, team: int, x: float, y: float) -> list[Player]:
        """Those who are still on their feet come first."""

        def distance(player: Player) -> tuple[bool, float]:
            is_down = any(move == "down" for _, move, _ in player.cues)
            place = place_at(player.track, self.now)
            return is_down, abs(place.x - x) + abs(place.y - y) / 2 + 4 * (player.stance == "set")

        return sorted(self.team(team), key=distance)

"""Where a row's play starts and ends. Places are in yards from the goal line that the rolling team attacks."""

from typing import Literal

from msgspec import Struct

from games.engine.chaos import FIELD
from games.engine.charts import Play, Row
from games.telling.facts.luck import Luck

Path = Literal["ground", "air", "kick"]
Span = tuple[int, int]

END_ZONE = -4
OWN_END_ZONE = FIELD - END_ZONE
GOAL_POSTS = -10
HOLD = 7  # a field goal is kicked from this far behind the line
FLAGS = (5, 10, 15)
RETURNS: frozenset[Play] = frozenset({"punt_return", "kick_return", "interception", "fumble", "blocked_kick"})

_PATHS: dict[Play, Path] = {"pass": "air", "punt": "kick", "kickoff": "kick"}
_HOLDING = 10
_OUT_OF_RANGE = 40
GOES_NOWHERE = 55  # a drive that dies this far out is drawn as one short series
_DRIVE_START = (70, 80)
# How far the ball travels where a row gives no yards.
_USUAL_YARDS: dict[Play, Span] = {
    "run": (0, 0),
    "penalty": (5, 5),
    "sack": (6, 9),
    "punt": (38, 46),
    "interception": (12, 22),
}


class Placed(Struct, frozen=True):
    start: int
    end: int
    path: Path
    yards: int  # the number that the call gives
    spot: int  # where the ball is afterwards
    penalty: int = 0  # yards that the row itself walks off before its play

    @property
    def entry(self) -> int:
        """Where the row needs the ball to be."""
        return self.start - self.penalty


def defends(row: Row) -> bool:
    """The row starts with the ball in the other team's hands."""
    if row.play == "punt_return":
        return not row.effect.defense
    if row.effect.defense or "takeaway" in row.opponent_stats:
        return False
    if row.effect.does == "stop":
        return "takeaway" in row.team_stats
    return row.effect.does == "safety" or row.play in RETURNS


def place(row: Row, ball: int | None, luck: Luck) -> Placed | None:
    """Put a row on the field, as near as it allows to where the ball was left, if that is known."""
    effect = row.effect
    if effect.does == "safety":
        return Placed(-END_ZONE, END_ZONE, "ground", 0, 0)
    if effect.defense:
        yards = luck.between(*row.yards) if row.yards else FIELD - (ball or 0)
        return Placed(FIELD - yards, OWN_END_ZONE, _PATHS.get(row.play, "ground"), yards, FIELD)
    if defends(row):
        ball = None
    if row.yards and row.play == "field_goal":
        return _field_goal(row, row.yards, ball, luck)
    if row.yards and effect.does in ("touchdown", "trade_touchdowns", "converted"):
        start = _nearest(row.yards, ball, luck)
        return Placed(start, END_ZONE, _PATHS.get(row.play, "ground"), start, 0)
    if row.snap:
        return _from_snap(row, _nearest(row.snap, ball, luck), luck)
    return _to_spot(row, row.spot, ball, luck) if row.spot else None


def _nearest(span: Span, ball: int | None, luck: Luck) -> int:
    low, high = span
    if ball is None or ball > high:
        return luck.between(low, high)
    if ball >= low:
        return ball
    return next((ball + flag for flag in FLAGS if low <= ball + flag <= high), low)


def _field_goal(row: Row, distance: Span, ball: int | None, luck: Luck) -> Placed:
    beyond = HOLD - GOAL_POSTS
    if row.snap:  # a play from there is called back, and the kick follows
        start = _nearest(row.snap, ball, luck) + _HOLDING
        return Placed(start, GOAL_POSTS, "kick", start + beyond, start, _HOLDING)
    start = _nearest((distance[0] - beyond, distance[1] - beyond), ball, luck)
    if row.blocked:
        return Placed(start, start + HOLD, "ground", start + beyond, start + HOLD)
    spot = luck.between(*row.spot) if row.spot else start
    missed = row.effect.does in ("stop", "failed")
    end = GOAL_POSTS + 2 if missed else GOAL_POSTS
    return Placed(start, end, "kick", start + beyond, spot)


def _from_snap(row: Row, start: int, luck: Luck) -> Placed:
    spot = luck.between(*row.spot) if row.spot else max(1, min(FIELD - 1, start - _gain(row, luck)))
    yards = luck.between(*row.yards) if row.spot and row.yards else abs(start - spot)
    return Placed(start, spot or END_ZONE, _path(row), yards, spot)


def _to_spot(row: Row, span: Span, ball: int | None, luck: Luck) -> Placed:
    low, high = span
    if row.effect.fourth and ball is not None:  # a series can stall anywhere outside field goal range
        low = min(low, _OUT_OF_RANGE)
    if row.play == "drive" and not row.yards:
        return _series((low, high), ball, luck)
    if row.play == "pass" and not row.yards:  # it falls incomplete
        spot = _nearest((low, high), ball, luck)
        return Placed(spot, max(END_ZONE, spot - row.thrown), "air", 0, spot)
    gain = _gain(row, luck)
    if row.yards and ball is not None and gain > 0:  # the gain that fits best from here
        gain = max(row.yards[0], min(row.yards[1], ball - low, max(gain, ball - high)))
    spot = _nearest((low + gain, high + gain), ball, luck) - gain
    deepest = FIELD - GOAL_POSTS - 1 if defends(row) else FIELD - 1
    return Placed(max(1, min(deepest, spot + gain)), spot or END_ZONE, _path(row), abs(gain), spot)


def _series(span: Span, ball: int | None, luck: Luck) -> Placed:
    low, high = span
    if ball is None:
        spot = luck.between(low, high)
        start = spot + luck.between(1, 7) if spot >= GOES_NOWHERE else luck.between(*_DRIVE_START)
    else:
        spot = luck.between(max(low, min(high, ball - 7)), max(low, min(high, ball)))
        start = max(ball, spot)
    return Placed(min(FIELD - 1, start), spot, "ground", start - spot, spot)


def _gain(row: Row, luck: Luck) -> int:
    usual = (0, 0) if defends(row) else _USUAL_YARDS.get(row.play, (2, 6))
    yards = luck.between(*(row.yards or usual))
    return -yards if row.play in ("sack", "penalty") and row.effect.does == "stop" else yards


def _path(row: Row) -> Path:
    return "air" if row.play == "interception" and not defends(row) else _PATHS.get(row.play, "ground")

"""The parts that a row has to fill, and the credit that each earns. They follow from its tags alone.

A part is named as its placeholder is: "wr", or "opp_sacker" for a man of the team that did not roll.
"""

from msgspec import Struct

from games.engine.charts import Row
from games.telling.facts.field import defends
from games.telling.stored.story import Feat

NOBODY = "nobody"  # an unnamed man: a lineman, a holder, a reserve
Earned = list[tuple[Feat, str]]

_SCORES = ("touchdown", "trade_touchdowns")
_TOO_LONG_FOR_A_KEEPER = 30


class Parts(Struct, frozen=True):
    earned: tuple[tuple[Feat, str], ...]  # the first is the one that the call must name
    carrier: str  # the part of the man who runs or is thrown to, or ""
    may_be_keeper: bool  # a plain run, which the passer may take by his share


def parts_of(row: Row) -> Parts:
    carrier = _carrier(row)
    earned = [*_with_the_ball(row, carrier), *_interception(row), *_sacks(row), *_kicks(row)]
    gains = row.effect.does in ("touchdown", "first_down", "roll")
    is_short = not row.yards or row.yards[0] < _TOO_LONG_FOR_A_KEEPER
    return Parts(tuple(earned), carrier, row.play == "run" and row.by is None and gains and is_short)


def is_complete(row: Row) -> bool:
    if row.ends:
        return row.ends == "complete"
    return row.yards is not None


def _maker(row: Row, part: str) -> str:
    """A part of the team that makes the play."""
    if row.by == NOBODY:
        part = NOBODY
    return f"opp_{part}" if row.effect.defense else part


def _carrier(row: Row) -> str:
    if row.play == "pass" or row.by == "wide":
        return _maker(row, "wr")
    if row.play == "run" or row.by in ("qb", "back"):
        return _maker(row, "qb" if row.by == "qb" else "rb")
    return ""


def _passer(row: Row) -> str:
    if row.thrower:
        return "thrower"
    return "opp_qb" if row.effect.defense else "qb"


def _with_the_ball(row: Row, carrier: str) -> Earned:
    does = row.effect.does
    scores = does in _SCORES
    if does == "converted":
        return [("two", carrier)] if carrier else []
    if (row.play == "pass" and is_complete(row)) or (row.play == "drive" and row.by == "wide"):
        if scores:
            return [("catch_td", carrier), ("pass_td", _passer(row))]
        return [("catch", carrier), ("pass", _passer(row))]
    if carrier and row.play != "pass":
        if scores:
            return [("run_td", carrier)]
        gains = row.yards[0] > 1 or does == "first_down" if row.yards else row.snap and does == "roll"
        return [("run", carrier)] if gains else []
    if row.play in ("punt_return", "kick_return") and (scores or row.yards or row.snap):
        return [("return_td" if scores else "return", _maker(row, "returner"))]
    if scores and row.play in ("blocked_kick", "fumble"):
        return [("return_td" if row.play == "blocked_kick" else "defense_td", _maker(row, NOBODY))]
    if does == "safety":
        return [("safety", "sacker" if "sack" in row.team_stats else NOBODY)]
    return []


def _interception(row: Row) -> Earned:
    if row.play != "interception" and row.ends != "intercepted":
        return []
    picker = NOBODY if row.by == NOBODY else "picker"
    earned: Earned = []  # a runback on its own follows a pick that is already counted
    if "takeaway" in row.opponent_stats:
        earned = [("pick", f"opp_{picker}"), ("picked", "thrower" if row.thrower else "qb")]
    elif "takeaway" in row.team_stats:
        earned = [("pick", picker), ("picked", "opp_qb")]
    if row.effect.does == "touchdown":
        earned.insert(0, ("defense_td", _maker(row, picker)))
    return earned


def _sacks(row: Row) -> Earned:
    earned: Earned = []
    for part, stats in (("sacker", row.team_stats), ("opp_sacker", row.opponent_stats)):
        for number in range(stats.count("sack")):
            earned.append(("sack", f"{part} {number + 1}" if number else part))
    return earned


def _kicks(row: Row) -> Earned:
    does = row.effect.does
    if row.play == "punt":
        return [("punt", "punter")]
    if row.play != "field_goal":
        returns_a_miss = row.play in ("blocked_kick", "kick_return") and (row.blocked or row.ends == "short")
        return [("fg_miss", "opp_k" if defends(row) else "k")] if returns_a_miss else []
    if does == "field_goal":
        return [("fg", "k")]
    return [("fg_miss", "k")] if does == "stop" and row.by != NOBODY else []

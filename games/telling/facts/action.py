"""What kind of play a beat was and how it ended, so that it can be acted out with no words."""

from typing import NamedTuple

from games.engine.charts import Row, charts
from games.engine.setup import AWAY, HOME, Side
from games.telling.facts.field import RETURNS, defends
from games.telling.facts.parts import is_complete
from games.telling.script.script import unrolled_rows
from games.telling.stored.story import Action, Beat, Drawing, Ending, Move

_LATERALS_ON_A_MIRACLE = 5
_BY_PATH: dict[str, Move] = {"ground": "run", "air": "pass", "kick": "punt"}
_SCORES = ("touchdown", "trade_touchdowns", "field_goal", "safety", "converted")
_MOVES: dict[str, Move] = {
    "run": "run",
    "sack": "sack",
    "punt": "punt",
    "kickoff": "kickoff",
    "penalty": "penalty",
    "drive": "drive",
}


def stored_action(beat: Beat, drawing: Drawing) -> Action:
    """Release 1.0 stored no action, but it did store the chart and the number, which lead back to the row."""
    if beat.action:
        return beat.action
    seats: tuple[Side, Side] = (AWAY, HOME) if beat.side == AWAY else (HOME, AWAY)
    row = _row_behind(beat)
    if row is None:
        return Action(beat.side, _BY_PATH[drawing.path], "complete" if drawing.path == "air" else "down")
    if beat.points and (row.effect.defense or row.effect.does == "trade_touchdowns"):  # a beat is its scorer's
        seats = seats[1], seats[0]
    return action_of(row, drawing, seats, is_chaos=beat.chart.startswith("chaos-"))


def _row_behind(beat: Beat) -> Row | None:
    """None where the rules changed what the row did, as when an injury stopped a touchdown."""
    if not beat.chart:
        return next((rows[beat.given] for rows in unrolled_rows().values() if beat.given in rows), None)
    chart = charts().get(beat.chart)
    row = chart.by_number.get(beat.number) if chart else None
    if row is None or beat.chart.startswith("chaos-"):
        return row
    readings = [each for each in (row, row.instead) if each and (each.effect.does in _SCORES) == bool(beat.points)]
    return next((each for each in readings if each.label == beat.banner), readings[0] if readings else None)


def action_of(row: Row, drawing: Drawing, seats: tuple[Side, Side], *, is_chaos: bool) -> Action:
    """`seats` are the rolling team's and its opponent's."""
    own, other = seats
    if is_chaos:
        return Action(own, "laterals", laterals=1)
    if row.effect.does == "trade_touchdowns":
        return Action(own, "kickoff", "returned", drawing.start, _LATERALS_ON_A_MIRACLE)
    if row.effect.does == "safety":
        return Action(other, "punt" if "punt" in row.summary else "sack", "safety")
    if row.play in RETURNS:
        move, ending = _change_of_hands(row)
        if defends(row) or (move == "kickoff" and not row.effect.defense):
            return Action(other, move, ending, drawing.start, row.laterals)
        return Action(own, move, ending, drawing.start if row.effect.defense else drawing.end, row.laterals)
    side = other if row.effect.defense else own
    if row.play == "pass" and row.ends == "intercepted":
        return Action(side, "pass", "recovered")
    if row.play == "pass":
        return Action(side, "pass", "complete" if is_complete(row) else "incomplete", None, row.laterals)
    if row.play == "field_goal":
        return Action(side, "field_goal", _kick(row))
    return Action(side, _MOVES[row.play], "recovered" if row.effect.does == "recovered" else "down", None, row.laterals)


def _change_of_hands(row: Row) -> tuple[Move, Ending]:
    if row.play == "interception":
        return "pass", "intercepted"
    if row.play == "fumble":
        return "sack" if "sack" in row.team_stats + row.opponent_stats else "run", "fumbled"
    if row.play == "blocked_kick":
        return "field_goal" if row.blocked else "punt", "blocked"
    if row.play == "punt_return":
        return "punt", "returned" if row.yards else "down"
    return "field_goal" if row.ends == "short" else "kickoff", "returned"


def _kick(row: Row) -> Ending:
    if row.effect.does in ("field_goal", "converted"):
        return "good"
    if row.blocked:
        return "blocked"
    return row.ends if row.ends in ("short", "post", "left") else "wide"


class Down(NamedTuple):
    number: int = 0  # none where the call leaves it open
    to_go: int = 0


def down_of(beat: Beat) -> Down:
    if beat.chart in ("fourth-short", "goal-line"):
        return Down(4, 1)
    if beat.chart == "fourth-long":
        return Down(4)
    return Down()

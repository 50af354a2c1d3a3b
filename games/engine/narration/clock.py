"""The game clock. Each slot has its own stretch of the period, so the clock never needs to know what is coming."""

from functools import cache

from games.engine.narration.moment import RUNBACKS, Moment
from games.engine.narration.voice import Luck
from games.engine.scoresheet import Slot, is_played, printed_slots
from games.engine.setup import Setup

PERIOD = 15 * 60
TWO_MINUTES = 2 * 60

_KICKOFFS = ("onside", "kick-return")


@cache
def _stretch(setup: Setup, slot: Slot) -> tuple[int, int]:
    """The clock before and after a slot."""
    if not slot.table:
        return TWO_MINUTES, 0
    slots = [other for other in printed_slots(setup.sheet) if other.period == slot.period and is_played(setup, other)]
    highlights = [other for other in slots if other.table]
    length = (PERIOD - (0 if slots[-1].table else TWO_MINUTES)) // len(highlights)
    top = PERIOD - length * highlights.index(slot)
    return top, top - length


def clock_after(moment: Moment, clock: int | None, luck: Luck, *, next_snap: bool) -> int:
    """Seconds left after a moment. `clock` is None at the start of a slot; `next_snap` says that no play is skipped."""
    before = moment.before
    top, bottom = _stretch(before.setup, before.slot)
    if moment.is_chaos:
        return 0
    if not before.slot.table:
        return _in_two_minutes(moment, top if clock is None else clock, luck)
    if clock is None:
        if moment.row.when == "opening":
            return top - luck.between(12, 15)
        # A fourth-quarter slot can go on and on, so it starts early.
        low, high = (25, 50) if before.slot.period == 4 else (55, 72) if before.slot.opening else (40, 70)
        return top - (top - bottom) * luck.between(low, high) // 100
    if _takes_no_time(moment):
        return clock
    if before.need in _KICKOFFS or moment.rolled is None:
        wanted = luck.between(4, 6) if before.need != "kick-return" else luck.between(8, 14)
    else:
        wanted = luck.between(6, 38) if next_snap else luck.between(45, 130)
    return clock - min(wanted, (clock - bottom) // 2)


def _takes_no_time(moment: Moment) -> bool:
    if moment.is_try or moment.before.need in RUNBACKS or moment.row.effect.chart == "onside":
        return True
    return moment.rolled is None and moment.given not in ("fg", "punt")


def _in_two_minutes(moment: Moment, clock: int, luck: Luck) -> int:
    before, effect = moment.before, moment.row.effect
    if _takes_no_time(moment):
        return clock
    if before.need == "onside":
        return clock - 3
    kept_by_a_kick = before.then == "time" and effect.does in ("field_goal", "goal_line")
    if kept_by_a_kick and not before.second_possession:
        return clock - (luck.between(8, 16) if moment.rolled else 3)
    if effect.time and not before.second_possession:
        return clock * luck.between(45, 70) // 100
    if effect.chart == "scoring":
        return min(clock, luck.between(14, 32), clock // 2 + 4)
    if effect.chart.startswith("two-minute"):
        return clock * luck.between(80, 92) // 100
    if effect.time or kept_by_a_kick or not (moment.ends_slot or moment.scores or moment.after.need in RUNBACKS):
        return min(max(1, clock - 3), luck.between(2, 6))
    return 0

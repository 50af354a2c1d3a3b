"""The game clock. Each slot has its own stretch of the period, so the clock never needs to know what is coming."""

from functools import cache

from games.engine.scoresheet import Slot, slots_of
from games.telling.facts.luck import Luck
from games.telling.facts.moment import RUNBACKS, Moment

PERIOD = 15 * 60
TWO_MINUTES = 2 * 60
DESPERATE = 5 * 60  # a team that may go for it on fourth down or kick onside has no more time than this

_BETWEEN_HIGHLIGHTS = 150  # the least, where there is room
_ONE_PLAY = 10
_KEPT_FOR_THE_REST = 90  # of a highlight that goes on after its first roll
_OVERRUN = 90  # such a highlight may take this much of the next one's stretch
_LAST_HIGHLIGHT = 200  # a desperate team leaves this much for the highlight after its own


@cache
def _stretch(sheet: tuple[Slot, ...], slot: Slot) -> tuple[int, int]:
    """The clock before and after a Highlight slot."""
    slots = [other for other in sheet if other.period == slot.period]
    highlights = [other for other in slots if other.table]
    end = 0 if slots[-1].table else TWO_MINUTES
    length = (PERIOD - end) // len(highlights)
    top = PERIOD - length * highlights.index(slot)
    if slot.late and slot is not highlights[-1]:  # the last highlight may have to wait for the last five minutes
        return top, DESPERATE
    return top, top - length


class Clock:
    def __init__(self, luck: Luck) -> None:
        self._luck = luck
        self._period = 1
        self._left = PERIOD
        self._floor: int | None = None  # the slot in play stops short of this; None between slots

    def unmoved(self, moment: Moment) -> int:
        """The time of a roll that does not count."""
        return self._left if moment.before.period == self._period else PERIOD

    def run(self, moment: Moment, *, next_snap: bool) -> int:
        """Seconds left after a moment. `next_snap` says that no play is skipped on the way to it."""
        self._left, self._period = self.unmoved(moment), moment.before.period
        if moment.is_chaos:
            self._left = 0
        elif not moment.before.slot.table:
            self._left = _in_two_minutes(moment, min(self._left, TWO_MINUTES), self._luck)
        elif self._floor is None:
            self._start_highlight(moment)
        elif not _takes_no_time(moment):
            room = self._left - self._floor - 1
            self._left -= min(
                self._time_taken(moment, next_snap=next_snap),
                max(3, room // (3 if moment.before.desperate else 2)),
                room,
            )
        if moment.ends_slot:
            self._floor = None
        return self._left

    def _start_highlight(self, moment: Moment) -> None:
        before = moment.before
        top, bottom = _stretch(slots_of(before.setup), before.slot)
        if moment.row.when == "opening":
            self._left, self._floor = top - self._luck.between(12, 15), bottom
            return
        desperate = moment.after.desperate and not moment.ends_slot
        if desperate:
            top, bottom = DESPERATE, TWO_MINUTES if bottom == TWO_MINUTES else _LAST_HIGHLIGHT
        gap = min(_BETWEEN_HIGHLIGHTS, (self._left - bottom) // 4)
        if self._left == PERIOD and not before.slot.opening:  # the drive may have begun in the last quarter
            gap = _ONE_PLAY
        latest = min(top, self._left - gap) - 1
        if desperate:  # fourth downs and onside kicks can go on and on, so it starts as early as it may
            earliest = latest - (latest - bottom) // 5
        else:
            earliest = bottom + (1 if moment.ends_slot else _KEPT_FOR_THE_REST)
            if bottom > TWO_MINUTES and not before.slot.late:
                bottom -= _OVERRUN
        self._left, self._floor = self._luck.between(min(earliest, latest), latest), bottom

    def _time_taken(self, moment: Moment, *, next_snap: bool) -> int:
        before, between = moment.before, self._luck.between
        if before.need == "kick-return":
            return between(8, 14)
        if before.need == "onside" or moment.rolled is None:
            return between(4, 6)
        if before.desperate:
            return between(5, 12) if next_snap else between(16, 34)
        return between(6, 38) if next_snap else between(45, 130)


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

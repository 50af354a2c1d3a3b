"""The four scoresheets: whose highlight comes when, and on which table."""

from functools import cache

from msgspec import Struct

from games.engine.setup import FAVORED, UNDERDOG, Setup

OVERTIME = 5
HIGHLIGHT_TABLES = 16

# Every sheet has these lines and counts its tables upward from its own first one. A line is (period, side, kind).
_LINES = (
    (1, FAVORED, "opening"),
    (1, UNDERDOG, "plain"),
    (1, FAVORED, "plain"),
    (1, FAVORED, "bonus"),
    (2, UNDERDOG, "plain"),
    (2, FAVORED, "plain"),
    (2, UNDERDOG, "two-minute"),
    (3, UNDERDOG, "opening"),
    (3, FAVORED, "plain"),
    (3, UNDERDOG, "plain"),
    (3, FAVORED, "bonus"),
    (4, FAVORED, "plain"),
    (4, UNDERDOG, "plain"),
    (4, FAVORED, "two-minute"),
    (OVERTIME, FAVORED, "opening"),
    (OVERTIME, UNDERDOG, "plain"),
    (OVERTIME, FAVORED, "two-minute"),
)
_FIRST_TABLE = {1: 3, 2: 7, 3: 11, 4: 15}


class Slot(Struct, frozen=True, cache_hash=True):
    """One line of a scoresheet."""

    line: int  # its place on the printed sheet, from 0; crossed-out lines keep their numbers
    period: int
    side: int
    table: int | None  # None in the last two minutes
    opening: bool  # it opens a half or an overtime
    bonus: bool


@cache
def printed_slots(sheet: int) -> tuple[Slot, ...]:
    """Every line of a sheet, the bonus lines and the overtime column included."""
    slots = []
    table = _FIRST_TABLE[sheet]
    for line, (period, side, kind) in enumerate(_LINES):
        two_minute = kind == "two-minute"
        slots.append(Slot(line, period, side, None if two_minute else table, kind == "opening", kind == "bonus"))
        if not two_minute:
            table = table % HIGHLIGHT_TABLES + 1
    return tuple(slots)


def is_played(setup: Setup, slot: Slot) -> bool:
    return not (slot.bonus and setup.edge == "even")


def slot_after(setup: Setup, slot: Slot) -> Slot:
    """The next line to be played. The overtime column repeats."""
    slots = printed_slots(setup.sheet)
    if slot.line == len(slots) - 1:
        return next(other for other in slots if other.period == OVERTIME)
    following = slots[slot.line + 1]
    return following if is_played(setup, following) else slots[slot.line + 2]

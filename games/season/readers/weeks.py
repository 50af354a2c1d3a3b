"""Week numbers, and the names of playoff rounds."""

import re

from msgspec import Struct

from games.season.readers.reading import RowError, quoted
from games.season.readers.sheet import Row
from games.season.readers.values import as_whole, is_yes

WEEK_LIMIT = 150
_WEEK_WORD = re.compile(r"^(week|wk|w|round|rd)\.? ?", re.IGNORECASE)
_PRESEASON = re.compile(r"pre ?-?(season|\d|$)|hof|hall of fame|exhibition|pro ?bowl", re.IGNORECASE)
_ROUNDS = [  # in the order in which they are played; a name belongs to the first that fits
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"wild|^wc$|first round|^post|^playoffs?$",
        r"quarter",
        r"semi",
        r"^div",
        r"conf|^con$|^[an]fc ",
        r"final|champ|bowl|cup|^sb$",
    )
]
_NEUTRAL_FINAL = re.compile(r"super ?bowl|^sb$|grey cup", re.IGNORECASE)


class Week(Struct, frozen=True, order=True):
    """Sorts in the order of play."""

    playoff: bool
    round: int
    number: int


def week_number(row: Row) -> int | None:
    return as_whole(_WEEK_WORD.sub("", row.get("week")))


def is_exhibition(row: Row) -> bool:
    return any(_PRESEASON.match(row.get(field)) for field in ("week", "stage"))


def is_neutral_final(row: Row) -> bool:
    return any(_NEUTRAL_FINAL.search(row.get(field)) for field in ("week", "stage"))


def read_week(row: Row) -> Week:
    text, number = row.get("week"), week_number(row)
    if number is None:
        if not text:
            raise RowError(row.number, "the game has no week.")
        if not (named_round := _round(text)):
            raise RowError(row.number, f"the week must be a number or a playoff round, not {quoted(text)}.")
        return Week(True, named_round, 0)
    if number > WEEK_LIMIT:
        raise RowError(row.number, f"week {number} is past the limit of {WEEK_LIMIT} weeks.")
    return Week(bool(_round(row.get("stage"))) or is_yes(row, "playoff"), 0, number)


def running_numbers(weeks: set[Week]) -> dict[Week, int]:
    """Regular weeks keep their numbers, moved up by one if there is a week 0. The playoff rounds follow on."""
    shift = Week(False, 0, 0) in weeks
    numbers = {week: week.number + shift for week in weeks if not week.playoff}
    playoffs = sorted(week for week in weeks if week.playoff)
    return numbers | {week: number for number, week in enumerate(playoffs, max(numbers.values(), default=0) + 1)}


def _round(name: str) -> int:
    return next((place for place, pattern in enumerate(_ROUNDS, 1) if pattern.search(name)), 0)

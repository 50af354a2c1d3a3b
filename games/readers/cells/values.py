"""Numbers and yes-or-no answers, as people type them."""

import re
from functools import lru_cache

from games.readers.cells.reading import RowError, quoted
from games.readers.cells.sheet import FileRow
from games.readers.cells.vocabulary import NO, YES

_NUMBER = re.compile(r"(\+?\d{1,9}(?:,0{1,2}|(?:\.\d+)?e\+?0?\d|\.0+)?)(?:\[\w{1,6}\])*", re.IGNORECASE)
_WEEK_WORDS = re.compile(
    r"^(reg(ular)?([ _-]season)?[ ,:_-]*)?((week|wk|w|round|rd)\.? ?)?|(?<=\d)(st|nd|rd|th)$| ?\(.*\)$|:$",
    re.IGNORECASE,
)


@lru_cache(maxsize=1024)  # years, weeks and scores repeat
def as_whole(text: str) -> int | None:
    """Spreadsheets also write 17 as 17.0, 17,00 or 1.7E+01, and Wikipedia as 17[a]."""
    if not (match := _NUMBER.fullmatch(text)):
        return None
    number = float(match[1].replace(",", "."))
    return int(number) if number.is_integer() else None


def week_number(text: str) -> int | None:
    """Of "3", "Week 3", "REG3" and the like."""
    return as_whole(text if text.isdigit() else _WEEK_WORDS.sub("", text[:60]))


def whole_number(row: FileRow, text: str, what: str, limit: int) -> int:
    if not text:
        raise RowError(row.number, f"the cell for {what} is empty.")
    number = as_whole(text)
    if number is None or number > limit:
        raise RowError(row.number, f"{what} must be a whole number from 0 to {limit}, not {quoted(text)}.")
    return number


def is_yes(row: FileRow, field: str) -> bool:
    answer = row.get(field).casefold()
    if answer in YES or answer in NO:
        return answer in YES
    if (number := as_whole(answer)) not in (0, 1):
        raise RowError(row.number, f"{field.replace('_', ' ')} must be yes or no, not {quoted(row.get(field))}.")
    return number == 1

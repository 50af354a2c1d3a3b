"""Numbers and yes-or-no answers, as people type them."""

import re

from games.season.readers.reading import RowError, quoted
from games.season.readers.sheet import Row

_NUMBER = re.compile(r"\+?\d{1,9}(,0{1,2}|(\.\d+)?e\+?0?\d|\.0+)?", re.IGNORECASE)
DASH = r" ?[-–−:\N{EM DASH}] ?"
_YES = {"yes", "y", "true", "t", "1", "1.0", "x", "neutral", "playoff", "playoffs"}
_NO = {"", "no", "n", "false", "f", "0", "0.0", "home"}


def as_whole(text: str) -> int | None:
    """Spreadsheets also write 17 as 17.0, 17,00 or 1.7E+01."""
    if not _NUMBER.fullmatch(text):
        return None
    number = float(text.replace(",", "."))
    return int(number) if number.is_integer() else None


def whole_number(row: Row, text: str, what: str, limit: int) -> int:
    if not text:
        raise RowError(row.number, f"the cell for {what} is empty.")
    number = as_whole(text)
    if number is None or number > limit:
        raise RowError(row.number, f"{what} must be a whole number from 0 to {limit}, not {quoted(text)}.")
    return number


def is_yes(row: Row, field: str) -> bool:
    answer = row.get(field).casefold()
    if answer not in _YES | _NO:
        raise RowError(row.number, f"{field} must be yes or no, not {quoted(row.get(field))}.")
    return answer in _YES

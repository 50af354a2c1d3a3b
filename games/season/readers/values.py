"""Numbers and yes-or-no answers, as people type them."""

import re

from games.season.readers.reading import RowError, quoted
from games.season.readers.sheet import Row

WHOLE = r"\+?(\d{1,9})(?:[.,]0{1,2}|\.0+)?"
DASH = r" ?[-–−:\N{EM DASH}] ?"
_YES = {"yes", "y", "true", "t", "1", "1.0", "x", "neutral", "playoff", "playoffs"}
_NO = {"", "no", "n", "false", "f", "0", "0.0", "home"}


def whole_number(row: Row, text: str, what: str, limit: int) -> int:
    match = re.fullmatch(WHOLE, text)
    if not match or int(match[1]) > limit:
        raise RowError(row.number, f"{what} must be a whole number from 0 to {limit}, not {quoted(text)}.")
    return int(match[1])


def is_yes(row: Row, field: str) -> bool:
    answer = row.get(field).casefold()
    if answer not in _YES | _NO:
        raise RowError(row.number, f"{field} must be yes or no, not {quoted(row.get(field))}.")
    return answer in _YES

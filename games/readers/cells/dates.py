"""Dates, however they are written."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import date, datetime, timedelta
from functools import lru_cache

from dateutil import parser

from games.nfl.teams import real_years
from games.readers.cells.sheet import FileRow

NO_YEAR = 4  # that of a date which names none; a leap year, so that "February 29" is a date
LAST_MONTH = 2  # of a season that began the year before
_FIRST_YEAR = 1800
_SERIAL = re.compile(r"(\d{5})(?:[.,]\d+)?")
_SERIAL_ZERO = date(1899, 12, 30)  # the day from which spreadsheets count
_DAY_FIRST = re.compile(r"(?<![\d:/.-])(1[3-9]|2\d|3[01])[/.-]\d\d?([/.-]\d\d|\.?$)")
_MONTH_FIRST = re.compile(r"(?<![\d:/.-])\d\d?[/.-](1[3-9]|2\d|3[01])([/.-]\d\d|$)")


def date_text(row: FileRow) -> str:
    return row.get("date") if any(map(str.isdigit, row.get("date"))) else ""


def day_first(texts: Collection[str]) -> tuple[bool, ...]:
    """Whether the day comes before the month: one answer if some date settles it, and otherwise both."""
    if any(map(_DAY_FIRST.search, texts)):
        return (True,)
    return (False,) if any(map(_MONTH_FIRST.search, texts)) else (False, True)


def parse(text: str, *, day_first: bool) -> date | None:
    return _parse(text[:60], day_first and not re.match(r"\d{4}", text))


def calendars(rows: list[FileRow], season: int | None) -> list[dict[int, date]]:
    """Each row's day, by its number. There are two such lists where the file could have its days or its months first.

    The one whose games lie closer together comes first.
    """
    texts = set(map(date_text, rows)) - {""}
    found = []
    for order in day_first(texts):
        days = _with_years({text: day for text in texts if (day := parse(text, day_first=order))}, season)
        calendar = {row.number: days[text] for row in rows if (text := date_text(row)) in days}
        if calendar not in found:
            found.append(calendar)
    return sorted(found, key=lambda days: max(days.values(), default=date.min) - min(days.values(), default=date.min))


def _with_years(days: dict[str, date], season: int | None) -> dict[str, date]:
    """A date with no year is in the season's, or in the next where an autumn season runs on into the winter."""
    in_autumn = any(day.month > 7 for day in days.values())
    dated = {}
    for text, day in days.items():
        with suppress(ValueError):  # February 29 of the wrong year
            if day.year != NO_YEAR:
                dated[text] = day
            elif season:
                dated[text] = day.replace(year=season + 1 if in_autumn and day.month <= LAST_MONTH else season)
    return dated


@lru_cache(maxsize=4096)
def _parse(text: str, day_first: bool) -> date | None:
    if serial := _SERIAL.fullmatch(text):
        return _SERIAL_ZERO + timedelta(days=int(serial[1]))
    with suppress(ValueError, ArithmeticError):
        day = parser.parse(text, default=datetime(NO_YEAR, 1, 1), dayfirst=day_first, ignoretz=True).date()
        if day.year > real_years()[-1] + 20 and str(day.year) not in text:  # "9/20/70" is not in 2070
            return day.replace(year=day.year - 100)
        is_only_a_time = day == date(NO_YEAR, 1, 1) and not re.search(r"(?i)jan|1[/.-]0?1", text)
        if day.year >= _FIRST_YEAR or (day.year == NO_YEAR and not is_only_a_time):
            return day
    return None

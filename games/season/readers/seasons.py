"""Which season each row belongs to, by its season column or its date."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import MAXYEAR, date, datetime, timedelta

from dateutil import parser

from games.errors import InputError
from games.season.readers.reading import Form, RowError, quoted
from games.season.readers.sheet import Row
from games.season.readers.values import as_whole
from games.season.readers.weeks import week_number
from games.season.records import real_years

_SECOND_YEAR = re.compile(r"(?<=^\d{4}) ?[-/–] ?\d{2,4}$")  # as in "2022-23"
_YEAR = re.compile(r"(?<!\d)(?:18|19|20)\d\d(?!\d)")
_SERIAL = re.compile(r"(\d{5})(?:[.,]\d+)?")
_SERIAL_ZERO = date(1899, 12, 30)  # the day from which spreadsheets count
_DAY_FIRST = re.compile(r"(?<![\d:/.-])(1[3-9]|2\d|3[01])[/.-]\d\d?[/.-]\d\d")
_MONTH_FIRST = re.compile(r"(?<![\d:/.-])\d\d?[/.-](1[3-9]|2\d|3[01])[/.-]\d\d")
_NO_YEAR = 4  # a leap year, so that "February 29" is a date
_LAST_MONTH = 2  # of a season that began the year before


class SeveralSeasonsError(InputError):
    """The file is sound, but no season of it was chosen."""


def split_seasons(rows: list[Row], *, insist: bool) -> dict[int | None, list[Row]]:
    """The rows by season, or all under None. With `insist`, a date that could be of either season is an error."""
    entries = [row for row in rows if len(row.cells) > 2 and not row.lone_text]
    if any(row.get("season") for row in entries):
        years = {row.number: _stated_season(row) for row in entries if row.get("season")}
    else:
        years = _dated_seasons([row for row in entries if _date(row)], insist=insist)
    seasons: dict[int | None, list[Row]] = defaultdict(list)
    current = next(iter(years.values()), None)
    for row in rows:
        current = years.get(row.number, current)
        seasons[current].append(row)
    return seasons


def choose_season(seasons: dict[int | None, list[Row]], wanted: int | None) -> tuple[int | None, list[Row]]:
    if None in seasons:
        return wanted or _upcoming_season(seasons[None]), seasons[None]
    years = sorted(filter(None, seasons))
    held = f"the {years[0]} season" if len(years) == 1 else f"{len(years)} seasons, from {years[0]} to {years[-1]}"
    if wanted is None and len(years) > 1:
        raise SeveralSeasonsError(f"The file holds {held}. Choose one.")
    if wanted is not None and wanted not in seasons:
        raise InputError(f"The file has nothing from {wanted}: it holds {held}.")
    return wanted or years[0], seasons[wanted or years[0]]


def _upcoming_season(rows: list[Row]) -> int | None:
    """Pro-Football-Reference's unplayed schedule names no year, but its weekdays fit only one of those near now."""
    for row in rows:
        if row.header and row.header.form is Form.PFR_UNPLAYED and week_number(row) == 1:
            for year in range(real_years()[-1], real_years()[-1] + 4):
                day = _parse(_with_digits(row.unnamed), year, day_first=False)
                if day and row.get("weekday")[:3].casefold() == "montuewedthufrisatsun"[3 * day.weekday() :][:3]:
                    return day.year
            break
    return None


def _date(row: Row) -> str:
    """Pro-Football-Reference has two columns called Date, and only one of them holds dates."""
    return _with_digits((row.get("date"), row.get("other_date")))


def _with_digits(cells: Iterable[str]) -> str:
    return next((cell for cell in cells if any(map(str.isdigit, cell))), "")


def _stated_season(row: Row) -> int:
    year = as_whole(_SECOND_YEAR.sub("", row.get("season")))
    if not year or year > MAXYEAR:
        raise RowError(row.number, f"the season must be a year, not {quoted(row.get('season'))}.")
    return year


def _dated_seasons(rows: list[Row], *, insist: bool) -> dict[int, int]:
    """A season begins wherever the file's first week does. Later dates matter only where there are several."""
    first_week = min((week for row in rows if (week := week_number(row)) is not None), default=None)
    dates = {_date(row) for row in rows}
    orders = _day_first(dates)
    openers = {_date(row): row for row in rows if week_number(row) == first_week}
    opens_season = first_week is not None and first_week <= 1
    starts = {}
    for text, row in openers.items():
        years = {_season_of(text, day_first=order, opens_season=opens_season) for order in orders} - {None}
        if len(years) > 1 and insist:
            raise RowError(row.number, f"{quoted(text)} could have its day or its month first. Give the season's year.")
        if len(years) == 1 and (year := years.pop()):
            starts[row.number] = year
    if len(set(starts.values())) < 2:
        return starts
    seasons = {text: _season_of(text, day_first=orders[0], opens_season=False) for text in dates}
    return {row.number: year for row in rows if (year := seasons[_date(row)])}


def _day_first(dates: set[str]) -> tuple[bool, ...]:
    """Whether the day comes before the month: one answer if some date settles it, and otherwise both."""
    if any(map(_DAY_FIRST.search, dates)):
        return (True,)
    return (False,) if any(map(_MONTH_FIRST.search, dates)) else (False, True)


def _season_of(text: str, *, day_first: bool, opens_season: bool) -> int | None:
    day = _parse(text, _NO_YEAR, day_first=day_first)
    if day is None:  # perhaps in another language
        year = _YEAR.search(text)
        return int(year[0]) if year and opens_season else None
    if day.year < 1800:  # it names none, or none in which football was played
        return None
    a_century_late = day.year > real_years()[-1] + 20 and str(day.year) not in text  # "9/20/70" is not in 2070
    return day.year - 100 * a_century_late - (day.month <= _LAST_MONTH and not opens_season)


def _parse(text: str, default_year: int, *, day_first: bool) -> date | None:
    if serial := _SERIAL.fullmatch(text):
        return _SERIAL_ZERO + timedelta(days=int(serial[1]))
    with suppress(ValueError, ArithmeticError):
        day_first = day_first and not re.match(r"\d{4}", text)
        default = datetime(default_year, 1, 1)
        return parser.parse(text[:60], default=default, dayfirst=day_first, ignoretz=True).date()
    return None

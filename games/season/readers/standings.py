"""Records from the rows of a table of standings."""

import re

from msgspec import Struct

from games.engine.club import RECORD_LIMIT
from games.errors import InputError
from games.season.readers.layouts import Placing
from games.season.readers.reading import RowError, quoted
from games.season.readers.real_names import match_name
from games.season.readers.sheet import Notes, Row
from games.season.readers.teams import Teams
from games.season.readers.values import DASH, whole_number
from games.season.records import real_years

_FIELDS = ("wins", "losses", "ties")
_MARKS = re.compile(r"^[xyz*] ?- | ?[*+]+$")  # for division winners and wild cards
_RECORD = re.compile(rf"(\d+){DASH}(\d+)(?:{DASH}(\d+))?")
_DIVISION = re.compile(r"(\S+ ){0,2}((east|west|north|south)(ern)?|central|division)|division \S+", re.IGNORECASE)
_TOTAL = re.compile(r"(grand |league )?(totals?|sum|average|avg( team)?):?", re.IGNORECASE)
_ENOUGH_TO_DATE = 6  # teams whose records, all being those of one real season, show that it is that season


class Line(Struct, frozen=True):
    """A team's row, while the team is still only a name."""

    name: str
    record: tuple[int, int, int]  # wins, losses and ties
    placing: Placing


def read_lines(rows: list[Row], notes: Notes) -> list[Line]:
    lines: list[Line] = []
    division = ""
    for row, following in zip(rows, [*rows[1:], None], strict=True):
        if _is_team(row):
            lines.append(_line(row, division))
        elif _heads_division(row, following, allowed=bool(division or not lines)):
            division = row.lone_text
        elif row.header and not row.is_header and row.get("team") and _lacks_record(row, following):
            raise RowError(row.number, f"{quoted(row.get('team'))} has no wins and losses.")
        elif not row.is_header:
            notes.skip(row, "not a team" if row.header else "a title or note")
    if not lines:
        raise InputError("The file has headings but no teams.")
    return lines


def by_team(lines: list[Line], teams: Teams) -> dict[str, Line]:
    found: dict[str, Line] = {}
    for line in lines:
        club = teams.named(line.name)
        if (earlier := found.setdefault(club.code, line)) is not line:
            cause = f"{quoted(club.name)} is listed twice, here and in row {earlier.placing.row}."
            raise RowError(line.placing.row, cause)
    return found


def season_of_records(lines: list[Line]) -> int | None:
    """Standings seldom name their year, but real ones fit only one."""
    if len(lines) < _ENOUGH_TO_DATE:
        return None
    years = [year for year in real_years() if all(_is_real(line, year) for line in lines)]
    return years[0] if len(years) == 1 else None


def _is_real(line: Line, year: int) -> bool:
    match = match_name(line.name, year)
    return match is not None and any((club.wins, club.losses, club.ties) == line.record for club in match.clubs)


def _is_team(row: Row) -> bool:
    has_record = any(row.get(field) for field in ("wins", "losses", "record"))
    return has_record and not row.lone_text and not any(map(_TOTAL.fullmatch, row.cells.values()))


def _heads_division(row: Row, following: Row | None, *, allowed: bool) -> bool:
    """A lone name above teams does. Beside column headings, where titles also stand, it must sound like one."""
    if not row.lone_text or following is None or _is_nfl_team(row.lone_text):
        return False
    if row.is_header or following.is_header:
        return allowed and bool(_DIVISION.fullmatch(row.lone_text))
    return allowed and row.header is not None and _is_team(following)


def _lacks_record(row: Row, following: Row | None) -> bool:
    """Whether a name without a record is a team's, and not a note below the table."""
    name = row.get("team")
    among_teams = following is not None and _is_team(following)
    return not _TOTAL.fullmatch(name) and (among_teams or _is_nfl_team(name) or bool(row.get("division")))


def _is_nfl_team(name: str) -> bool:
    match = match_name(name, real_years()[-1])
    return match is not None and match.in_full


def _line(row: Row, division: str) -> Line:
    if not (name := _MARKS.sub("", row.get("team"))):
        raise RowError(row.number, "the record has no team.")
    texts = [row.get("wins"), row.get("losses"), row.get("ties") or "0"]
    if not any(texts[:2]):
        if not (match := _RECORD.fullmatch(row.get("record"))):
            raise RowError(row.number, f'the record must be as in "10-6" or "9-6-1", not {quoted(row.get("record"))}.')
        texts = list(match.groups("0"))
    wins, losses, ties = (whole_number(row, *pair, RECORD_LIMIT) for pair in zip(texts, _FIELDS, strict=True))
    # Where these columns hold records such as "4-2", they are not names.
    named, conference = ("" if _RECORD.fullmatch(row.get(f)) else row.get(f) for f in ("division", "conference"))
    return Line(name, (wins, losses, ties), Placing(row.number, named or division, conference))

"""One team's roster, pasted from a spreadsheet or typed a man to a line. The headings are optional."""

import re
from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct

from games.engine.club import NAME_LIMIT
from games.errors import InputError
from games.readers.cells.fields import heading_key
from games.readers.cells.reading import RowError, SkippedRow, quoted
from games.readers.cells.sheet import clean
from games.readers.players.positions import POSITIONS, position_of, roles_of
from games.readers.players.typed_players import NUMBER, typed_fields
from games.readers.sources.text import text_lines, text_rows
from games.season.players.roster_lines import ROLES, RosterLine
from games.telling.stored.roster import SHARE_LIMIT, Role

ROW_LIMIT = 1000

_SEPARATORS = "\t;|,"  # a comma comes last, since it can be part of a name or a number
_HEADINGS = {
    "name": "name player playername fullname names players",
    "first": "first firstname givenname",
    "last": "last lastname surname familyname",
    "position": "position pos",
    "role": "role job",
    "plays": "plays share shares playshare shareofplays weight plays% share% %",
    "scores": "scores touchdowns tds td scoreshare shareofscores scores%",
    "team": "team tm",
    "season": "season year",
}
_FIELD_OF = {heading: field for field, headings in _HEADINGS.items() for heading in headings.split()}
_THOUSANDS_OR_FRACTION = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_SURNAME_FIRST = re.compile(r"([^,]+), ?(?!(?:Jr|Sr|II|III|IV)\b)([^,]+)")
_SHIRT_RUN_ON = re.compile(r"(.+ \D*[^\d\s#])(?: ?#)?\d{1,2}")  # as ESPN's rosters paste
_TOTALS = {"total", "totals", "sum", "teamtotal", "average"}


class RosterReading(Struct, frozen=True):
    lines: list[RosterLine]
    skipped: list[SkippedRow]
    unused_columns: list[str]


class _Man(Struct, frozen=True):
    """One row, with its shares as they were written."""

    name: str
    position: str
    roles: tuple[Role, ...]
    plays: float | None
    scores: float | None


def read_roster(data: bytes) -> RosterReading:
    rows = _rows(data)
    header_at = next((number for number, cells in rows if _columns(cells)), 0)
    headings = dict(rows).get(header_at, [])
    columns = _columns(headings)
    if columns and "name" not in columns and "last" not in columns:
        raise RowError(header_at, 'these headings have no "name" column.')
    men, skipped, teams = [], [], set()
    for number, cells in rows:
        if number <= header_at or cells == headings or cells[0].startswith("# "):
            continue
        fields = _by_heading(number, cells, columns, len(headings)) if columns else typed_fields(number, cells)
        if reason := _reason_to_skip(fields):
            skipped.append(SkippedRow(number, reason))
            continue
        men.append(_man(number, fields))
        teams.add((fields.get("team", ""), fields.get("season", "")))
    if len(teams - {("", "")}) > 1:
        raise InputError("These rows are of several teams or seasons. Paste one team's at a time.")
    if not men:
        raise InputError('No players were found. Give each a line with a name and a position, such as "Sam Lee, QB".')
    unused = [heading for place, heading in enumerate(headings) if heading and place not in columns.values()]
    return RosterReading(list(_lines(men)), skipped, unused)


def _rows(data: bytes) -> list[tuple[int, list[str]]]:
    """The rows that are not empty, numbered as a spreadsheet numbers them."""
    lines = text_lines(data, "utf-8")
    if len(lines) > ROW_LIMIT:
        raise InputError(f"A roster can have {ROW_LIMIT:,} rows, and this has {len(lines):,}.")
    separator = max(_SEPARATORS, key=lambda each: _rows_split_by(each, lines))
    rows = enumerate(([clean(cell) for cell in cells] for cells in text_rows(lines, separator)), 1)
    return [(number, cells) for number, cells in rows if re.search(r"\w", "".join(cells))]


def _rows_split_by(separator: str, lines: list[str]) -> int:
    count = 0
    with suppress(RowError):  # with the wrong separator, sound quotation marks can look broken
        for cells in text_rows(lines, separator):
            count += len(cells) > 1
    return count


def _columns(cells: list[str]) -> dict[str, int]:
    """Where each field is, if this is a row of headings. Beside a "name", a "player" is only a number."""
    keys = [heading_key(cell) for cell in cells]
    columns: dict[str, int] = {}
    for heading, field in _FIELD_OF.items():
        if heading in keys:
            columns.setdefault(field, keys.index(heading))
    return columns if len(columns) > 1 else {}


def _by_heading(number: int, cells: list[str], columns: dict[str, int], width: int) -> dict[str, str]:
    if any(cells[width:]):
        raise RowError(number, "there are more cells than headings. Put a name with a comma in quotes.")
    fields = {field: cells[place] for field, place in columns.items() if place < len(cells) and cells[place]}
    if "name" not in fields:
        fields["name"] = f"{fields.get('first', '')} {fields.get('last', '')}".strip()
    return fields


def _reason_to_skip(fields: dict[str, str]) -> str:
    name = fields.get("name", "")
    if not name or heading_key(name) in _TOTALS:
        return "it names no player"
    if not fields.get("role") and not fields.get("position"):
        return f"{quoted(name)} has no position"
    if position_of(fields.get("position", "")) == "OL" and not fields.get("role") and not roles_of(fields):
        return f"{quoted(name)} is a lineman, and the calls name none"
    return ""


def _man(number: int, fields: dict[str, str]) -> _Man:
    name, roles = fields["name"].strip("*+ "), roles_of(fields)  # Pro-Football-Reference marks its all-stars so
    if numbered := _SHIRT_RUN_ON.fullmatch(name):
        name = numbered[1]
    if turned := _SURNAME_FIRST.fullmatch(name):
        name = f"{turned[2]} {turned[1]}"
    if not any(letter.isalnum() for letter in name) or NUMBER.fullmatch(name):
        raise RowError(number, f"{quoted(fields['name'])} is not a name.")
    if len(name) > NAME_LIMIT:
        raise RowError(number, f"{quoted(name)} is longer than the limit of {NAME_LIMIT} characters.")
    if not roles:
        given, known = fields.get("role") or fields["position"], ", ".join(POSITIONS)
        raise RowError(number, f"{quoted(given)} is not a position or a role that we know. The positions are {known}.")
    position = position_of(fields.get("position", "")) or position_of(fields.get("role", ""))
    return _Man(name, position, roles, _share(number, fields.get("plays")), _share(number, fields.get("scores")))


def _share(number: int, text: str | None) -> float | None:
    if not text:
        return None
    if not NUMBER.fullmatch(text):
        raise RowError(number, f"a share must be a number of 0 or more, not {quoted(text)}.")
    if _THOUSANDS_OR_FRACTION.fullmatch(text):
        raise RowError(number, f"the share {quoted(text)} could be thousands or a fraction. Write a whole number.")
    return float(text.rstrip("% ").replace(",", "."))


def _lines(men: list[_Man]) -> Iterator[RosterLine]:
    """Shares belong to a man's main role. One that follows from his position gives way to a row of its own."""
    main = {(man.name.casefold(), man.roles[0]) for man in men}
    for role in ROLES:
        group = [man for man in men if man.roles[0] == role]
        scale = _scale([share for man in group for share in (man.plays, man.scores) if share is not None])
        for man in group:
            plays, scores = (None if share is None else round(share * scale) for share in (man.plays, man.scores))
            yield RosterLine(role, man.name, man.position, plays, scores)
        for man in men:
            if role in man.roles[1:] and (man.name.casefold(), role) not in main and _is_first_choice(man, men):
                main.add((man.name.casefold(), role))
                yield RosterLine(role, man.name, man.position, sideline=True)


def _is_first_choice(man: _Man, men: list[_Man]) -> bool:
    """A spare passer takes no share of the runs."""
    return man.roles[0] != "passer" or man is next(each for each in men if each.roles[0] == "passer")


def _scale(shares: list[float]) -> float:
    """What makes whole numbers of one role's shares, within their limit."""
    scale = 1 if all(share.is_integer() for share in shares) else 100
    return min(scale, SHARE_LIMIT / max([*shares, 1]))

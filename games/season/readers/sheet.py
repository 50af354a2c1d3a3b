"""Finding the table in a file, and giving its cells their meanings."""

import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from msgspec import Struct

from games.errors import InputError
from games.season.readers.columns import Header, is_heading, missing_headings, read_header
from games.season.readers.limits import HEADER_DEPTH, check_size
from games.season.readers.reading import RowError, SkippedRow
from games.season.readers.text import SEPARATORS, text_lines, text_rows
from games.season.readers.workbook import is_workbook, workbook_sheets

_NOTHING = {"na", "n/a", "#n/a", "nan", "null", "none", "\\n", "-", "--", "–", "\N{EM DASH}"}
_JOINER = "\N{ZERO WIDTH JOINER}"  # part of some scripts and emoji
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}  # ASCII as East Asian keyboards type it
_FORMULA_GUARDS = ("'=", "'+", "'-", "'@")


class Row(Struct, frozen=True):
    number: int
    header: Header | None  # the latest one above it; a row of headings has its own
    cells: dict[str, str] = {}  # by field, leaving out the empty ones
    unnamed: tuple[str, ...] = ()  # the cells under blank headings
    lone_text: str = ""  # all that the row says, where it is a title or a note
    is_header: bool = False

    def get(self, field: str) -> str:
        return self.cells.get(field, "")


class Sheet(Struct, frozen=True):
    header: Header
    rows: list[Row]  # all but the empty ones
    warnings: tuple[str, ...] = ()


class Notes(Struct):
    """What the reader should be told, gathered along the way."""

    skipped: list[SkippedRow] = []
    warnings: list[str] = []

    def skip(self, row: Row, reason: str) -> None:
        self.skipped.append(SkippedRow(row.number, reason))


def read_sheet(data: bytes) -> Sheet:
    check_size(len(data))
    return _from_workbook(data) if is_workbook(data) else _from_text(data)


def clean(cell: str) -> str:
    """A cell without stray spaces, invisible characters or the marks that stand for "nothing"."""
    if not (cell.isascii() and cell.isprintable()):
        visible = (char for char in cell[:500] if char.isprintable() or char.isspace() or char == _JOINER)
        cell = unicodedata.normalize("NFC", "".join(visible)).translate(_FULL_WIDTH)
    cell = " ".join(cell.split())
    return "" if cell.lower() in _NOTHING else cell[1:] if cell.startswith(_FORMULA_GUARDS) else cell


def _from_text(data: bytes) -> Sheet:
    lines = text_lines(data)
    tops = []
    for separator in SEPARATORS:
        top: list[list[str]] = []
        with suppress(RowError):  # with the wrong separator, sound quotation marks can look broken
            top.extend(text_rows(lines[:HEADER_DEPTH], separator))
        if header := _first_header(top):
            return Sheet(header, list(_label(text_rows(lines, separator), header, ragged=False)))
        tops.append(top)
    raise _no_header(tops)


def _from_workbook(data: bytes) -> Sheet:
    sheets = workbook_sheets(data)
    tops = {name: list(islice(rows, HEADER_DEPTH)) for name, rows in sheets.items()}
    tables = [(name, header) for name, top in tops.items() if (header := _first_header(top))]
    if not tables:
        raise _no_header(list(tops.values()))
    (name, header), *others = tables
    rows = list(_label(chain(tops[name], sheets[name]), header, ragged=True))
    return Sheet(header, rows, tuple(f'The sheet "{name}" was read, and "{other}" was not.' for other, _ in others))


def _first_header(rows: list[list[str]]) -> Header | None:
    return next(filter(None, map(read_header, rows)), None)


def _no_header(tops: list[list[list[str]]]) -> InputError:
    for top in tops:
        for number, cells in enumerate(top, 1):
            if missing := missing_headings(cells):
                return RowError(number, f'these headings have no "{missing}" column.')
    return InputError(
        "No row of column headings was found. A schedule needs week, away and home; standings need team, wins and "
        "losses. Separate the columns with commas, semicolons or tabs."
    )


def _label(rows: Iterator[list[str]], first: Header, *, ragged: bool) -> Iterator[Row]:
    header = None
    for number, cells in enumerate(rows, 1):
        if not "".join(cells).strip():
            continue
        if found := _new_header(cells, header):
            if found.form.is_standings != first.form.is_standings:
                raise RowError(number, "the file has both a schedule and standings. Send one at a time.")
            header = found
            yield Row(number, header, lone_text=clean(header.title), is_header=True)
        elif header is None or cells[0].lstrip().startswith("# "):
            yield Row(number, None, lone_text=_lone_text(cells))
        else:
            if not ragged and "".join(cells[header.width :]).strip() and all(cells[: header.width]):
                raise RowError(number, "there are more cells than headings. Put a name with a comma in quotes.")
            yield _row(number, cells + [""] * (header.width - len(cells)), header)


def _new_header(cells: list[str], current: Header | None) -> Header | None:
    if current:  # two cells are enough to rule out nearly every row
        column = current.columns.get("week", current.columns.get("wins", 0))
        if column >= len(cells) or cells[column].isdigit() or sum(map(is_heading, cells)) < 2:
            return None
    return read_header(cells)


def _row(number: int, cells: list[str], header: Header) -> Row:
    named = {field: text for field, index in header.columns.items() if (text := clean(cells[index]))}
    unnamed = tuple(clean(cells[index]) for index in header.unnamed)
    lone_text = named.get("team") or _lone_text(cells) if len(set(named.values())) < 2 else ""
    return Row(number, header, named, unnamed, lone_text)


def _lone_text(cells: list[str]) -> str:
    texts = set(map(clean, filter(None, cells))) - {""}
    return texts.pop() if len(texts) == 1 else ""

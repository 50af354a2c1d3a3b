"""Finding the table in a file: its sheet, its encoding, its separator and its row of headings."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice

from msgspec import Struct
from msgspec.structs import replace

from games.errors import InputError
from games.readers.cells.columns import Header, make_header, what_is_missing
from games.readers.cells.fields import FIELDS
from games.readers.cells.guessing import could_be_headings, guess_header
from games.readers.cells.reading import Choices, Column, Form, Outline, RowError, quoted
from games.readers.cells.sheet import clean
from games.readers.sources.other_kinds import check_kind
from games.readers.sources.pasted import names_are_apart, rejoined, without_markdown
from games.readers.sources.shapes import is_on_its_side, lined_up_rows, turned
from games.readers.sources.text import ENCODINGS, SEPARATORS, detect_encoding, is_guess, text_lines, text_rows
from games.readers.sources.workbook import is_workbook, workbook_sheets
from games.sizes import COLUMN_LIMIT, HEADER_DEPTH, check_size
from games.words import listed

GLANCE = 30  # the rows that show whether the one above them holds headings
_EXAMPLES = 3
_SPACES = "  "
Rows = list[list[str]]


class Subject(Struct, frozen=True):
    """What a table is expected to hold, and how its columns are told."""

    fields: dict[str, dict[str, str]]  # the labels of what a column can mean, in groups
    could_be_headings: Callable[[Sequence[str]], bool]
    guess_header: Callable[[Sequence[str], Rows], Header]  # of some headings and the rows below them


GAMES = Subject(FIELDS, could_be_headings, guess_header)  # a schedule or standings


class FileTable(Struct, frozen=True, kw_only=True):
    """Its rows can be gone through only once."""

    rows: Iterator[list[str]]  # from the file's first
    header: Header
    guessed: tuple[str, ...]  # the columns' fields before any correction
    outline: Outline
    choices: Choices
    warnings: tuple[str, ...]


def open_table(data: bytes, choices: Choices, subject: Subject = GAMES) -> FileTable:
    check_kind(data)
    check_size(len(data))
    read = _from_workbook if is_workbook(data) else _from_text
    return read(data, choices, subject)


def _from_text(data: bytes, choices: Choices, subject: Subject) -> FileTable:
    if choices.encoding and choices.encoding not in ENCODINGS:
        raise InputError(f"The encoding must be one of {', '.join(ENCODINGS)}.")
    encoding = choices.encoding or detect_encoding(data)
    lines = text_lines(data, encoding)
    tops: dict[str, Rows] = {}
    for separator in (*SEPARATORS, _SPACES):
        tops[separator] = []
        with suppress(RowError):  # with the wrong separator, sound quotation marks can look broken
            tops[separator].extend(_text_rows(lines[: HEADER_DEPTH + GLANCE], separator))
        if _known_headings(tops[separator], subject) or names_are_apart(tops[separator]):
            break
    else:
        separator = max(tops, key=lambda each: (_filled_by_table(tops[each]), each not in (",", _SPACES)))
    outline, warnings = Outline(encoding=choices.encoding), []
    if is_guess(encoding) and not choices.encoding:
        outline, warnings = Outline(encoding=encoding), [_encoding_warning(lines, encoding)]
    return _table(tops[separator], _text_rows(lines, separator), outline, choices, warnings, subject)


def _text_rows(lines: list[str], separator: str) -> Iterator[list[str]]:
    if separator == _SPACES:
        return lined_up_rows(lines)
    rows = text_rows(lines, separator)
    return without_markdown(rows) if separator == "|" else rows


def _encoding_warning(lines: list[str], encoding: str) -> str:
    line = next((line for line in lines if not line.isascii()), "")
    example = next((clean(cell) for cell in re.split(f"[{SEPARATORS}]", line) if not cell.isascii()), "")
    return (
        f"The file does not name its encoding, so {ENCODINGS[encoding]} is a guess. If {quoted(example)} looks wrong, "
        "choose another."
    )


def _from_workbook(data: bytes, choices: Choices, subject: Subject) -> FileTable:
    sheets = workbook_sheets(data)
    if not sheets:
        raise InputError("The workbook has no visible sheet.")
    if choices.sheet and choices.sheet not in sheets:
        names = listed([quoted(name) for name in islice(sheets, 10)])
        raise InputError(f"The workbook has no sheet {quoted(choices.sheet)}. It has {names}.")
    wanted = [choices.sheet] if choices.sheet else list(sheets)
    tops = {name: list(islice(sheets[name], HEADER_DEPTH + GLANCE)) for name in wanted}
    known = [name for name, top in tops.items() if _known_headings(top, subject) or names_are_apart(top)]
    name, *others = known or [max(tops, key=lambda name: _filled_by_table(tops[name]))]
    warnings = []
    if others:
        unread = listed([quoted(other) for other in others])
        warnings.append(f"The sheet {quoted(name)} was read, and {unread} {'were' if others[1:] else 'was'} not.")
    outline = Outline(sheets=tuple(sheets), sheet=name)
    return _table(tops[name], chain(tops[name], sheets[name]), outline, choices, warnings, subject)


def _table(
    top: Rows, rows: Iterator[list[str]], outline: Outline, choices: Choices, warnings: list[str], subject: Subject
) -> FileTable:
    if names_are_apart(top):
        top = rejoined(list(rows))
        rows = iter(top)
    elif subject is GAMES and is_on_its_side(top) and not _known_headings(top, subject):
        top = turned(top)
        rows = iter(top)
        warnings.append("This grid has a column for each team, so it was turned: its columns are counted as rows.")
    number = choices.heading_row
    if number is None:
        number = _known_headings(top, subject) or _likely_headings(top, subject)
    headings = top[number - 1] if 0 < number <= len(top) else []
    below = top[number:]
    width = max(map(_filled_width, [headings, *below]))
    header = subject.guess_header(headings + [""] * (width - len(headings)), below)
    guessed = header.fields
    if choices.fields:
        offered = {field for group in subject.fields.values() for field in group}
        fields = [field if field in offered else "" for field in choices.fields] + [""] * len(guessed)
        header = make_header(header.headings, fields[: len(guessed)])
    if width == COLUMN_LIMIT:
        warnings.append(f"Only the first {COLUMN_LIMIT} columns were read.")
    columns = tuple(
        Column(index, heading[:60], field, _examples(below, index, heading))
        for index, (heading, field) in enumerate(zip(header.headings, header.fields, strict=True))
    )
    outline = replace(outline, columns=columns, heading_row=number)
    return FileTable(
        rows=rows, header=header, guessed=guessed, outline=outline, choices=choices, warnings=tuple(warnings)
    )


def _headers(top: Rows, subject: Subject) -> Iterator[tuple[int, Header]]:
    for number, cells in enumerate(top[:HEADER_DEPTH], 1):
        if subject.could_be_headings(cells):
            yield number, subject.guess_header(cells, top[number : number + GLANCE])


def _known_headings(top: Rows, subject: Subject) -> int:
    """The number of the first row whose headings are enough to read the table, or 0."""
    return next((number for number, header in _headers(top, subject) if header.form is not Form.UNKNOWN), 0)


def _likely_headings(top: Rows, subject: Subject) -> int:
    """In a table that we do not know: a row that comes close, or else the first full one if it has no numbers."""
    if subject is not GAMES:  # a roster can do without
        return 0
    for number, header in _headers(top, subject):
        if what_is_missing(header) and not any(heading.isdigit() for heading in header.headings):
            return number
    width = _usual_width(top)
    for number, cells in enumerate(top, 1):
        if _filled_width(cells) >= width > 1:
            return 0 if any(cell.strip()[:1].isdigit() for cell in cells) else number
    return 0


def _filled_width(cells: list[str]) -> int:
    return max((index for index, cell in enumerate(cells, 1) if cell.strip()), default=0)


def _usual_width(top: Rows) -> int:
    widths = Counter(width for cells in top if (width := _filled_width(cells)) > 1)
    return widths.most_common(1)[0][0] if widths else 0


def _filled_by_table(top: Rows) -> int:
    """How many cells are in rows of the usual width, which is greatest with the right separator or sheet."""
    width = _usual_width(top)
    return width * sum(_filled_width(cells) >= width for cells in top)


def _examples(below: Rows, index: int, heading: str) -> tuple[str, ...]:
    found: dict[str, None] = {}
    for cells in below:
        if (
            index < len(cells)
            and (sum(map(bool, cells)) > 1 or not heading)
            and (text := clean(cells[index]))
            and text != heading
        ):
            found[text[:40]] = None
            if len(found) == _EXAMPLES:
                break
    return tuple(found)

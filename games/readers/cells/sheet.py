"""A table's rows once their cells have meanings, and the notes that are made while they are read."""

import unicodedata
from itertools import zip_longest

from msgspec import Struct

from games.readers.cells.columns import NO_HEADER, Header
from games.readers.cells.reading import SkippedRow
from games.words import counted

_NOTHING = {"na", "n/a", "#n/a", "nan", "null", "none", "\\n", "-", "--", "–", "\N{EM DASH}"}
_JOINER = "\N{ZERO WIDTH JOINER}"  # part of some scripts and emoji
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}  # ASCII as East Asian keyboards type it
_FORMULA_GUARDS = ("'=", "'+", "'-", "'@")


class FileRow(Struct, frozen=True):
    number: int
    header: Header  # the latest one above it; a row of headings has its own
    cells: dict[str, str] = {}  # by field, leaving out the empty ones
    packed: str = ""  # every cell, in one string to save memory
    lone_text: str = ""  # all that the row says, where it is a title or a note
    is_header: bool = False

    @property
    def is_title(self) -> bool:
        return self.header is NO_HEADER

    def get(self, field: str) -> str:
        return self.cells.get(field, "")

    def unused(self) -> dict[int, str]:
        """The filled cells that have no meaning, by column."""
        cells = enumerate(zip_longest(self.packed.split("\0"), self.header.fields, fillvalue=""))
        return {index: text for index, (cell, field) in cells if not field and (text := clean(cell))}


class Notes(Struct):
    """What the player should be told, gathered along the way."""

    skipped: list[SkippedRow] = []
    warnings: list[str] = []
    doubts: list[str] = []  # each stops the import, unless the player has said to go on

    def skip(self, row: FileRow, reason: str) -> None:
        self.skipped.append(SkippedRow(row.number, reason))

    def warn_of_rows(self, causes: dict[int, str]) -> None:
        """One warning for all the rows, by number, that have one kind of trouble."""
        if causes:
            self.warnings.append(first_of_rows(causes))

    def disagree(self, causes: dict[int, str], compared: int) -> None:
        """A few rows that contradict themselves are misprints. Where most do, a column has been misunderstood."""
        if 2 * len(causes) > compared:
            self.doubts.append(first_of_rows(causes))
        else:
            self.warn_of_rows(causes)


def first_of_rows(causes: dict[int, str]) -> str:
    (row, cause), *others = causes.items()
    if others:
        cause += f" The same goes for {counted(len(others), 'more row')}."
    return f"Row {row}: {cause}"


def clean(cell: str) -> str:
    """A cell without stray spaces, invisible characters or the marks that stand for "nothing"."""
    if not (cell.isascii() and cell.isprintable()):
        visible = (char for char in cell[:500] if char.isprintable() or char.isspace() or char == _JOINER)
        cell = unicodedata.normalize("NFC", "".join(visible)).translate(_FULL_WIDTH)
    cell = " ".join(cell.split())
    if cell.lower() in _NOTHING:
        return ""
    return cell[1:] if cell.startswith(_FORMULA_GUARDS) else cell


def lone_text(cells: list[str]) -> str:
    """All that a row says, if that is one thing."""
    texts = set(map(clean, filter(None, cells))) - {""}
    return texts.pop() if len(texts) == 1 else ""

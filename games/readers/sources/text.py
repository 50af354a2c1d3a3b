"""Rows of cells from CSV, TSV or pasted text."""

import csv
import re
from collections.abc import Iterator

from games.errors import InputError
from games.readers.cells.reading import RowError
from games.readers.sources.encodings import decode
from games.readers.sources.other_kinds import NOT_A_TABLE, check_kind, check_text_kind
from games.sizes import COLUMN_LIMIT, check_rows

SEPARATORS = ",\t;|"
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19]")
_SAMPLE = 20_000


def text_lines(data: bytes, encoding: str = "") -> list[str]:
    check_kind(data)
    text = decode(data, encoding).lstrip("\ufeff").rstrip("\0\x1a")
    if _CONTROLS.search(text, 0, _SAMPLE) or "\0" in text:
        raise InputError(NOT_A_TABLE)
    check_text_kind(text)
    if not text.strip():
        raise InputError("The file is empty.")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n")
    check_rows(text.count("\n") + 1)
    return [f"{line}\n" for line in text.split("\n")]


def text_rows(lines: list[str], separator: str) -> Iterator[list[str]]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows = start = 0
    try:
        for cells in reader:
            if reader.line_num > start + 1:  # make sure that a stray quotation mark has not swallowed rows
                next(csv.reader(lines[start : reader.line_num], reader.dialect, strict=True))
            rows, start = rows + 1, reader.line_num
            yield cells[:COLUMN_LIMIT]
    except csv.Error:
        raise RowError(rows + 1, "a quotation mark is never closed, or a cell is far too long.") from None

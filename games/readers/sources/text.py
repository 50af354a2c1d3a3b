"""Rows of cells from CSV, TSV or pasted text."""

import csv
from collections.abc import Iterator

import chardet

from games.errors import InputError
from games.readers.cells.reading import RowError
from games.readers.sources.other_kinds import NOT_A_TABLE, check_text_kind
from games.sizes import COLUMN_LIMIT, SIZE_LIMIT, check_rows

SEPARATORS = ",\t;|"
ENCODINGS = {  # those that can be chosen, by Python's names for them
    "cp1252": "Windows-1252 (Western European)",
    "mac_roman": "Mac Roman",
    "cp1250": "Windows-1250 (Central European)",
    "cp1254": "Windows-1254 (Turkish)",
    "cp1257": "Windows-1257 (Baltic)",
    "cp850": "DOS (Western European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1253": "Windows-1253 (Greek)",
    "cp1255": "Windows-1255 (Hebrew)",
    "cp1256": "Windows-1256 (Arabic)",
    "cp1258": "Windows-1258 (Vietnamese)",
    "cp932": "Shift JIS (Japanese)",
    "cp949": "Windows-949 (Korean)",
    "cp950": "Big5 (Traditional Chinese)",
    "gb18030": "GB 18030 (Simplified Chinese)",
    "utf-8": "UTF-8",
}
_OUR_SPELLINGS = {"mac-roman": "mac_roman", "big5hkscs": "cp950"}
_UNICODE = {"ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"}  # these leave no doubt
_CANDIDATES = {*_UNICODE, *ENCODINGS} - {"cp850", "cp1257"}  # a few Western names are too easily taken for these two


def detect_encoding(data: bytes) -> str:
    found = chardet.detect(data, include_encodings=_CANDIDATES, max_bytes=SIZE_LIMIT, compat_names=False)["encoding"]
    if not found:
        raise InputError(NOT_A_TABLE)
    return _OUR_SPELLINGS.get(found, found)


def is_guess(encoding: str) -> bool:
    return encoding not in _UNICODE


def text_lines(data: bytes, encoding: str) -> list[str]:
    text = data.decode(encoding, "replace").lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text:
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

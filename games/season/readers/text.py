"""Rows of cells from CSV, TSV or pasted text, in whatever encoding."""

import codecs
import csv
import re
from collections.abc import Iterator

from games.errors import InputError
from games.season.readers.limits import COLUMN_LIMIT, check_rows
from games.season.readers.reading import RowError

SEPARATORS = ",\t;|"
_SAVE_AS = "Save it as CSV or xlsx, or paste the table."
_NOT_TEXT = f"This is not a CSV, TSV or xlsx file. {_SAVE_AS}"
_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": f"This is an old xls workbook, or one locked with a password. {_SAVE_AS}",
    b"%PDF": f"This is a PDF. {_SAVE_AS}",
}
_MARKS = {  # UTF-32's little-endian mark starts with UTF-16's
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19]")
_MARKUP = re.compile(r"\s*<(!doctype|html|table|\?xml|head|meta|div)", re.IGNORECASE)
_SAMPLE = 20_000
_WINDOWS_ENCODINGS = [*(f"cp{page}" for page in range(1250, 1259)), "cp932", "cp949", "cp950", "gb18030"]


def text_lines(data: bytes) -> list[str]:
    for start, message in _OTHER_KINDS.items():
        if data.startswith(start):
            raise InputError(message)
    text = _decode(data).lstrip("\ufeff").rstrip("\0\x1a")
    if _CONTROLS.search(text, 0, _SAMPLE) or "\0" in text:
        raise InputError(_NOT_TEXT)
    if _MARKUP.match(text):
        raise InputError(f"This is a web page, whatever its file name says. {_SAVE_AS}")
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


def _decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None) or _bare_utf16(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise InputError(f"The file is damaged, or is not text. {_SAVE_AS}") from None
    if _CONTROLS.search(data[:_SAMPLE].decode("latin-1")):
        raise InputError(_NOT_TEXT)
    try:
        return data.removeprefix(codecs.BOM_UTF8).decode(_legacy_encoding(data))
    except UnicodeDecodeError:
        raise InputError("The file's text encoding is not clear. Save it as CSV UTF-8.") from None


def _bare_utf16(data: bytes) -> str | None:
    """Without a byte-order mark, UTF-16 shows in every other byte being zero."""
    for offset, encoding in enumerate(("utf-16-be", "utf-16-le")):
        if data[offset:400:2].count(0) > len(data[:400]) // 4:
            return encoding
    return None


def _legacy_encoding(data: bytes) -> str:
    """Windows-1252 wherever it makes sense: a few accented names are too little to tell it from its neighbours."""
    from charset_normalizer import from_bytes

    sample = b"\n".join(re.findall(rb"[^\r\n\x80-\xff]{0,40}[\x80-\xff][^\r\n]{0,200}", data[: 10 * _SAMPLE])[:100])
    if sample.isascii() or from_bytes(sample, cp_isolation=["cp1252"], threshold=0.5).best():
        return "cp1252"
    guess = from_bytes(sample, cp_isolation=_WINDOWS_ENCODINGS).best()
    return guess.encoding if guess else "cp1252"

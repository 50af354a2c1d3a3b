"""Naming the kinds of file that are not tables, so that a refusal says what to do instead."""

import re
import zlib
from contextlib import suppress

from games.errors import InputError

SAVE_AS = "Save it as CSV or xlsx, or paste the table."
NOT_A_TABLE = f"This is not a CSV, TSV or xlsx file. {SAVE_AS}"
_AN_EXPORT = (
    'This is an export from Highlight Maker Football, not a schedule. Send it under "Import an export", or use '
    "hmf import."
)
_EXPORT = re.compile(rb'"format"\s*:\s*"highlight-maker-football"')
_GZIP = b"\x1f\x8b"
_START = 2000
_BY_FIRST_BYTES = {
    b"\xd0\xcf\x11\xe0": f"This is an old xls workbook, or one locked with a password. {SAVE_AS}",
    b"%PDF": f"This is a PDF. {SAVE_AS}",
    b"{\\rtf": f"This is a rich text document. {SAVE_AS}",
    b"\x89PNG": "This is a picture, and its text cannot be read. Paste the table itself.",
    b"\xff\xd8\xff": "This is a picture, and its text cannot be read. Paste the table itself.",
    b"SQLite format 3": "This is a database, not a schedule. If it is a backup, put it back with hmf restore.",
    _GZIP: "This is a compressed file, not a CSV, TSV or xlsx file. Unpack it first.",
}
_BY_FIRST_WORDS = {
    r"<(!doctype|html|table|\?xml|head|meta|div)": f"This is a web page, whatever its file name says. {SAVE_AS}",
    r'(\[\s*)?\{\s*"': f"This is JSON. {SAVE_AS}",
    r"\{\|": "This is the source of a wiki's table. Copy the table from the page as it is shown.",
    r"https?://\S+\s*\Z": "This is a web address. Open it, and paste the table or send the file that it gives.",
}


def check_kind(data: bytes) -> None:
    start = data[:_START]
    if start.startswith(_GZIP):
        with suppress(zlib.error):
            start = zlib.decompressobj(wbits=31).decompress(start, _START)
    if _EXPORT.search(start):
        raise InputError(_AN_EXPORT)
    for first_bytes, message in _BY_FIRST_BYTES.items():
        if data.startswith(first_bytes):
            raise InputError(message)


def check_text_kind(text: str) -> None:
    for pattern, message in _BY_FIRST_WORDS.items():
        if re.match(pattern, text[:_START].lstrip(), re.IGNORECASE):
            raise InputError(message)


def check_zip_kind(names: list[str]) -> None:
    """`names` are those of the files that it holds."""
    if "content.xml" in names:
        raise InputError(f"This is an OpenDocument file. {SAVE_AS}")
    if "word/document.xml" in names:
        raise InputError(f"This is a Word document. {SAVE_AS}")
    if any(name.endswith(".iwa") for name in names):
        raise InputError(f"This is a Numbers or Pages document. {SAVE_AS}")
    if "[Content_Types].xml" not in names:
        raise InputError("This is a zip file, not a workbook. Unpack it, and send the table that it holds.")

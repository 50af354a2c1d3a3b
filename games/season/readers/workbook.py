"""Rows of cells from an xlsx workbook."""

import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from zipfile import ZipFile

from games.errors import InputError
from games.season.readers.limits import COLUMN_LIMIT, MEGABYTE, UNPACKED_LIMIT, check_rows

_ROW_TAG = re.compile(rb"<(?:\w{1,8}:)?row[ >/]")

warnings.filterwarnings("ignore", module="openpyxl")  # about styles and extensions, which are not read


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def workbook_sheets(data: bytes) -> dict[str, Iterator[list[str]]]:
    """The visible sheets by name. Each is unpacked only as far as it is read."""
    with _as_input_error():
        _check_limits(data)
        from openpyxl import load_workbook  # slow to import; it parses with defusedxml

        book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
        sheets = {}
        for sheet in book.worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # some programs state the size wrongly
                sheets[sheet.title] = _rows(sheet.iter_rows(values_only=True))
        return sheets


@contextmanager
def _as_input_error() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # zipfile, zlib, the XML parser and openpyxl each fail in many ways of their own
        raise InputError("This is a damaged workbook, or not an xlsx one. Save it again as xlsx or CSV.") from error


def _check_limits(data: bytes) -> None:
    with ZipFile(BytesIO(data)) as archive:
        # zipfile never unpacks more than the size that an entry declares.
        if sum(entry.file_size for entry in archive.infolist()) > UNPACKED_LIMIT:
            raise InputError(f"The workbook unpacks to more than the limit of {UNPACKED_LIMIT // MEGABYTE} MB.")
        for entry in archive.infolist():
            if "worksheets/" in entry.filename:
                with archive.open(entry) as sheet:
                    rows = 0
                    while chunk := sheet.read(MEGABYTE):
                        rows += len(_ROW_TAG.findall(chunk))
                        check_rows(rows)


def _rows(rows: Iterable[tuple[object, ...]]) -> Iterator[list[str]]:
    with _as_input_error():
        for number, values in enumerate(rows, 1):
            check_rows(number)
            yield ["" if value is None else str(value) for value in values[:COLUMN_LIMIT]]

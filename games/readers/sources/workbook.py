"""Rows of cells from an xlsx workbook."""

import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO

from games.errors import InputError
from games.readers.sources.other_kinds import check_zip_kind
from games.readers.sources.workbook_limits import LimitedArchive
from games.sizes import COLUMN_LIMIT, check_rows

warnings.filterwarnings("ignore", module="openpyxl")  # about styles and extensions, which are not read


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def workbook_sheets(data: bytes) -> dict[str, Iterator[list[str]]]:
    """The visible sheets by name."""
    with _as_input_error():
        archive = LimitedArchive(data)
        check_zip_kind(archive.namelist())
        from openpyxl.reader.excel import ExcelReader  # slow to import; it parses with defusedxml

        reader = ExcelReader(BytesIO(data), read_only=True, data_only=True, keep_links=False)
        reader.archive = archive
        reader.read()
        sheets = {}
        for sheet in reader.wb.worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # some programs state the size wrongly
                sheets[sheet.title] = _rows(sheet.iter_rows(max_col=COLUMN_LIMIT, values_only=True))
        return sheets


@contextmanager
def _as_input_error() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # zipfile, zlib, the XML parser and openpyxl each fail in many ways of their own
        for cause in (error, error.__cause__):  # openpyxl wraps every ValueError, and ours is one
            if isinstance(cause, InputError):
                raise cause from None
        raise InputError("This is a damaged workbook, or not an xlsx one. Save it again as xlsx or CSV.") from error


def _rows(rows: Iterable[tuple[object, ...]]) -> Iterator[list[str]]:
    with _as_input_error():
        for number, values in enumerate(rows, 1):
            check_rows(number)
            cells = ["" if value is None else str(value) for value in values]
            while cells and not cells[-1]:
                cells.pop()
            yield cells

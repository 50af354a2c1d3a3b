"""Refusing a workbook that would take too much memory or time, before openpyxl builds anything from it."""

from io import BytesIO
from typing import IO, Any
from xml.parsers import expat
from zipfile import ZipFile

from games.errors import InputError
from games.sizes import CELL_LIMIT, MEGABYTE, UNPACKED_LIMIT, WORKBOOK_COLUMN_LIMIT, check_rows

_CHUNK = MEGABYTE // 4
_TAGS_IN_A_ROW = 4 * WORKBOOK_COLUMN_LIMIT  # a cell, its formula, its value and its text
_TEXTS = 500_000
_OTHER_TAGS = 150_000  # styles, links and the like, each of which becomes an object of about a kilobyte


class LimitedArchive(ZipFile):
    """Measures each part of the workbook the first time that it is opened."""

    def __init__(self, data: bytes) -> None:
        super().__init__(BytesIO(data))
        # zipfile never unpacks more than the size that an entry declares.
        if sum(entry.file_size for entry in self.infolist()) > UNPACKED_LIMIT:
            raise InputError(f"The workbook unpacks to more than the limit of {UNPACKED_LIMIT // MEGABYTE} MB.")
        self._census = _Census()
        self._measured: set[object] = set()

    def open(self, name: Any, *args: Any, **options: Any) -> IO[bytes]:
        if name not in self._measured:
            self._measured.add(name)
            with super().open(name) as part:
                self._census.measure(part)
        return super().open(name, *args, **options)


class _Census:
    """openpyxl holds one row or one text at a time, and keeps everything else."""

    def __init__(self) -> None:
        self.tags = self.cells = self.texts = self.others = 0  # in the whole workbook
        self.rows = 0  # in this part
        self.inside = ""  # the tag of the row or text that is open
        self.depth = self.tags_inside = self.columns = 0  # within that

    def measure(self, part: IO[bytes]) -> None:
        self.rows, self.inside = 0, ""
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.StartDoctypeDeclHandler = _refuse_doctype
        while chunk := part.read(_CHUNK):
            before = self.tags
            parser.Parse(chunk)
            if self.tags == before and len(chunk) == _CHUNK:
                raise InputError("The workbook has a cell that is far too long.")

    def _start(self, tag: str, attributes: object) -> None:
        self.tags += 1
        if self.inside:
            self._start_inside()
            return
        name = tag.rpartition(":")[2]
        if name in ("row", "si"):
            self.inside, self.depth, self.tags_inside, self.columns = name, 0, 0, 0
        if name == "row":
            self.rows += 1
            check_rows(self.rows)
        elif name == "si":
            self.texts += 1
        else:
            self.others += 1
        if self.texts > _TEXTS or self.others > _OTHER_TAGS:
            raise InputError("The workbook has too many texts, styles or links. Save the one sheet as CSV.")

    def _start_inside(self) -> None:
        self.depth += 1
        self.tags_inside += 1
        if self.depth == 1 and self.inside == "row":
            self.columns += 1
            self.cells += 1
        if self.columns > WORKBOOK_COLUMN_LIMIT or self.tags_inside > _TAGS_IN_A_ROW:
            raise InputError(f"The workbook has a row wider than the limit of {WORKBOOK_COLUMN_LIMIT:,} columns.")
        if self.cells > CELL_LIMIT or self.tags > 4 * CELL_LIMIT:
            raise InputError(f"The workbook has more than the limit of {CELL_LIMIT:,} cells.")

    def _end(self, tag: str) -> None:
        if self.depth:
            self.depth -= 1
        else:
            self.inside = ""


def _refuse_doctype(*details: object) -> None:
    raise expat.ExpatError("No spreadsheet writes a document type, whose entities can grow without limit.")

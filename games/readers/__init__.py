"""Schedules and standings from players' own files: CSV, TSV, xlsx or pasted text.

`open_table` finds the table and guesses what its columns mean, and `read_table` makes a season of it. `read_file` does
both.
"""

from games.readers.cells.reading import Choices, DoubtError, Form, Outline, Reading, SkippedRow
from games.readers.fixtures.seasons import SeveralSeasonsError
from games.readers.sources.table import open_table
from games.readers.steps import read_file, read_table
from games.sizes import ROW_LIMIT, SIZE_LIMIT

__all__ = [
    "ROW_LIMIT",
    "SIZE_LIMIT",
    "Choices",
    "DoubtError",
    "Form",
    "Outline",
    "Reading",
    "SeveralSeasonsError",
    "SkippedRow",
    "open_table",
    "read_file",
    "read_table",
]

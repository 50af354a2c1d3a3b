"""Tables whose cells are not where a spreadsheet would put them: lined up with spaces, or lying on their side."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from games.sizes import COLUMN_LIMIT, HEADER_DEPTH

_CELL = re.compile(r"\S+(?:\s\S+)*")
_LONGEST_LINE = 2000


def lined_up_rows(lines: list[str]) -> Iterator[list[str]]:
    """Two spaces end a cell. In a row with gaps, each cell belongs to the column that it stands under."""
    columns = max(map(_cells, lines[:HEADER_DEPTH]), key=len)
    for line in lines:
        cells = _cells(line)
        places = [_column_of(cell, columns) for cell in cells] if 1 < len(cells) < len(columns) else []
        if places and None not in places and len(set(places)) == len(places):
            by_place = dict(zip(places, cells, strict=True))
            yield [by_place[place][0] if place in by_place else "" for place in range(len(columns))]
        else:
            yield [cell[0] for cell in cells]


def is_on_its_side(rows: list[list[str]]) -> bool:
    """Whether this is a grid with a column for each team: most of the names in it are also its headings."""
    if len(rows) > COLUMN_LIMIT or len(rows := _table_rows(rows)) < 3:
        return False
    teams = set(map(_last_word, rows[0]))
    names = [word for cells in rows[1:] for word in map(_last_word, cells) if word and not word.isdigit()]
    has_repeated_headings = rows[0] in rows[1:]
    return not has_repeated_headings and 2 * sum(name in teams for name in names) > len(names)


def turned(rows: list[list[str]]) -> list[list[str]]:
    return [list(column) for column in zip_longest(*_table_rows(rows), fillvalue="")]


def _cells(line: str) -> list[re.Match[str]]:
    return list(_CELL.finditer(line, 0, _LONGEST_LINE))[:COLUMN_LIMIT]


def _column_of(cell: re.Match[str], columns: list[re.Match[str]]) -> int | None:
    for place, column in enumerate(columns):
        if cell.start() < column.end() and column.start() < cell.end():
            return place
    return None


def _table_rows(rows: list[list[str]]) -> list[list[str]]:
    """Without titles and notes."""
    return [cells for cells in rows if sum(bool(cell.strip()) for cell in cells) > 2]


def _last_word(cell: str) -> str:
    return cell.replace("@", " ").strip().casefold().rpartition(" ")[2]

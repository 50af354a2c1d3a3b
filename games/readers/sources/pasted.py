"""Tables as they arrive from a page: in Markdown, or with the teams' names apart from their figures."""

import re
from collections import deque
from collections.abc import Iterator

from games.errors import InputError
from games.readers.cells.fields import MEANINGS, heading_key
from games.readers.cells.marks import plain_name
from games.readers.cells.real_names import is_full_name
from games.readers.cells.sheet import lone_text
from games.words import counted

_LINK = re.compile(r"!?\[([^\[\]]*)\]\((?:[^()\[]|\([^()]*\))*\)")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2}|`)(?=\w|\()(.{1,60}?)(?<=\S)\1(?!\w)")
_NFL_DIVISION = re.compile(r"[an]fc (east|west|north|south|central)", re.IGNORECASE)


def without_markdown(rows: Iterator[list[str]]) -> Iterator[list[str]]:
    """For rows that were split at "|"."""
    for cells in rows:
        if not "".join(cells).strip("+-=: \t"):  # the rule under the headings
            yield []
            continue
        if len(cells) > 2 and not cells[0].strip() and not cells[-1].strip():
            cells = cells[1:-1]
        yield [_EMPHASIS.sub(r"\2", _LINK.sub(r"\1", cell[:500])).replace("\\*", "*") for cell in cells]


def names_are_apart(rows: list[list[str]]) -> bool:
    """ESPN's standings paste as all the names and then all the figures, and NFL.com's with each name above its own."""
    if not any(_figure_headings(cells) for cells in rows):
        return False
    names = sum(bool(_team_alone(cells)) for cells in rows)
    return names > 1 and not any(
        is_full_name(plain_name(cell)) for cells in rows if not lone_text(cells) for cell in cells[:3]
    )


def rejoined(rows: list[list[str]]) -> list[list[str]]:
    """The same rows, with each team's name and division moved in front of its figures."""
    waiting: deque[list[str]] = deque()
    division, joined, names, records = "", [], 0, 0
    for cells in rows:
        filled = [cell.strip() for cell in cells if cell.strip()]
        if filled and _NFL_DIVISION.fullmatch(filled[0]):
            division = filled[0]
        if headings := _figure_headings(cells):
            joined.append(["Team", "Division", *headings])
        elif name := _team_alone(cells):
            names += 1
            waiting.append([name, division])
            joined.append([])
        elif figures := _figures(cells):
            records += 1
            joined.append([*(waiting.popleft() if waiting else ()), *figures])
        else:  # a clinch mark, a code or a title
            joined.append([] if names or division else cells)
    if names != records:
        raise InputError(
            f"These standings list the teams apart from their records, and there are {counted(names, 'team')} for "
            f"{counted(records, 'record')}. Copy the whole table again."
        )
    return joined


def _figure_headings(cells: list[str]) -> list[str]:
    fields = [MEANINGS.get(heading_key(cell)) for cell in cells[:3]]
    if "wins" in fields[:2] and "losses" in fields:
        return cells[fields.index("wins") :]
    return []


def _figures(cells: list[str]) -> list[str]:
    """From the wins on. A nickname or a clinch mark may stand before them."""
    for start, cell in enumerate(cells[:2]):
        if cell.strip().isdigit() and len(cells) > start + 1:
            return cells[start:]
    return []


def _team_alone(cells: list[str]) -> str:
    name = plain_name(lone_text(cells))
    return name if is_full_name(name) and not _figures(cells) else ""

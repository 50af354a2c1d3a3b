"""A line of a roster that has no headings, where each part is known by its look."""

import re

from games.readers.cells.reading import RowError, quoted
from games.readers.players.positions import is_known, is_role, position_of

NUMBER = re.compile(r"\+?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d\d?)? ?%?", re.IGNORECASE)
_BULLET_OR_SHIRT = re.compile(r"^(([-–—•·*]|#?\d{1,3}[.):]?) )+(?![\d%])| \(?#\d{1,2}\)?$")
_ONE_TO_A_LINE = "Give each player a line of his own, or add a row of headings."
_LONGEST_CELL = 200
_SUFFIX = re.compile(r"(Jr|Sr|II|III|IV)\.?")
_POSITION_AND_NAME = (
    re.compile(r"(?P<position>[\w/]+)[ :–—-]+(?P<name>.+)"),
    re.compile(r"(?P<name>.+?)[ :–—(-]+(?P<position>[\w/]+)\)?"),
)


def typed_fields(number: int, cells: list[str]) -> dict[str, str]:
    """A number before the name is a shirt's or a row's, and those after it are shares."""
    cells = [_BULLET_OR_SHIRT.sub("", cell[:_LONGEST_CELL]) for cell in cells]
    if not any(map(is_known, cells)):
        cells = _set_apart(cells[0]) + cells[1:]
    fields: dict[str, str] = {}
    for cell in cells:
        if is_role(cell) and "role" not in fields:
            fields["role"] = cell
        elif position_of(cell) and "position" not in fields:
            fields["position"] = cell
        elif "name" in fields and _SUFFIX.fullmatch(cell):
            fields["name"] += f" {cell}"
        elif not NUMBER.fullmatch(cell.removeprefix("#")):
            if "name" not in fields:
                fields["name"] = cell
            elif any(map(is_known, cells)):
                raise RowError(number, f"{quoted(cell)} is not a position, a role or a share. {_ONE_TO_A_LINE}")
            else:
                return fields | {"position": cell}
        elif "name" in fields and not cell.startswith("#"):
            if "scores" in fields:
                raise RowError(number, "there are more than two numbers. Add a row of headings to say which is which.")
            fields["scores" if "plays" in fields else "plays"] = cell
    return fields


def _set_apart(text: str) -> list[str]:
    """The parts of "QB Sam Lee", "Sam Lee - QB", "Sam Lee (QB)" or "Sam Lee QB 24 25"."""
    words = text.split()
    shares: list[str] = []
    while words and NUMBER.fullmatch(words[-1]):
        shares.insert(0, words.pop())
    for pattern in _POSITION_AND_NAME:
        match = pattern.fullmatch(" ".join(words))
        if match and position_of(match["position"]):
            return [_BULLET_OR_SHIRT.sub("", match["name"]), match["position"], *shares]
    return [text]

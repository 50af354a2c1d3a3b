"""What guessing the columns of any table takes: its headings, a sample of its cells, and the meanings so far."""

from collections.abc import Callable, Sequence

from games.readers.cells import vocabulary as words
from games.readers.cells.fields import SIDES, heading_key, known_key
from games.readers.cells.sheet import clean


class ColumnGuess:
    """A table's columns, while they are being given their meanings."""

    def __init__(self, headings: list[str], below: Sequence[Sequence[str]], meanings: dict[str, str]) -> None:
        self.headings, self.meanings = headings, meanings
        self.keys = [heading_key(heading) for heading in headings]
        self.fields = [""] * len(headings)
        self.notes: list[str] = []
        self._below = [row for row in below if sum(map(bool, row)) > 1]
        self._cells: dict[int, list[str]] = {}

    def cells(self, index: int) -> list[str]:
        """The column's filled cells, in lower case and without its heading where that is repeated."""
        if index not in self._cells:
            cells = [clean(row[index]).casefold() for row in self._below if index < len(row)]
            self._cells[index] = [cell for cell in cells if cell and cell != self.headings[index].casefold()]
        return self._cells[index]

    def mostly(self, index: int | None, test: Callable[[str], object]) -> bool:
        cells = [] if index is None else self.cells(index)
        fitting = {cell for cell in set(cells) if test(cell)}
        return 3 * sum(cell in fitting for cell in cells) >= 2 * len(cells) > 0

    def column(self, field: str) -> int | None:
        return self.fields.index(field) if field in self.fields else None

    def has(self, *fields: str) -> bool:
        return all(field in self.fields for field in fields)

    def unused(self) -> list[int]:
        return [index for index, field in enumerate(self.fields) if not field]

    def headed(self, *keys: str) -> list[int]:
        return [index for index, key in enumerate(self.keys) if key in keys]

    def give(self, field: str, candidates: Sequence[int | None]) -> None:
        """To the first of these columns, unless some column has that meaning already."""
        index = next((index for index in candidates if index is not None), None)
        if index is not None and not self.has(field):
            self.fields[index] = field

    def drop(self, *fields: str) -> None:
        self.fields = ["" if field in fields else field for field in self.fields]

    def by_headings(self) -> None:
        """A heading that is known as it stands comes before one that is known without its filler."""
        known = {index: key for index, text in enumerate(self.headings) if (key := known_key(text, self.meanings))}
        preferred = list(self.meanings)
        for index in sorted(known, key=lambda index: (known[index] != self.keys[index], preferred.index(known[index]))):
            field = self.meanings[known[index]]
            if field not in SIDES or not self.mostly(index, words.RECORD.fullmatch):
                self.give(field, [index])

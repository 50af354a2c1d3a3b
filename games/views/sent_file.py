"""A file that was sent for a preview, and the player's corrections to how it is read.

The file travels back in the preview's page, so that no server has to keep it and it need not be chosen again.
"""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from typing import Any

from django.core.files import File

from games.errors import InputError
from games.readers import SIZE_LIMIT, Choices, DoubtError, Outline, Reading, SeveralSeasonsError, open_table, read_table
from games.readers.cells.reading import Column
from games.readers.sources.table import GAMES, FileTable, Subject
from games.readers.sources.text import ENCODINGS
from games.services.leagues.real_schedule import kept_games
from games.sizes import COLUMN_LIMIT
from games.views.shortcuts import whole_number

_NO_CHOICES = Choices()
_FEW_COLUMNS = 14  # with more, those that are not used are folded away


class SentFile:
    encodings = ENCODINGS  # for the page to offer

    def __init__(self, name: str, content: bytes, subject: Subject = GAMES, choices: Choices = _NO_CHOICES) -> None:
        self.name = name  # its field, with which the names of its corrections start
        self.content, self.subject, self.choices = content, subject, choices
        self.outline: Outline | None = None  # once it has been opened
        self.guessed = ""  # what its columns mean when nothing is corrected
        self.is_doubted = False
        self.years: list[int] = []  # of its seasons, where one has still to be chosen

    @staticmethod
    def uploaded(name: str, file: "File[bytes]", subject: Subject = GAMES) -> "SentFile":
        return SentFile(name, file.read(SIZE_LIMIT + 1), subject)

    @staticmethod
    def corrected(name: str, data: Mapping[str, Any], subject: Subject = GAMES) -> "SentFile | None":
        if f"{name}-kept" not in data:
            return None
        sent = {key.removeprefix(f"{name}-"): data[key] for key in data if key.startswith(f"{name}-")}
        return SentFile(name, _unpacked(sent["kept"]), subject, _choices(sent))

    def open(self) -> FileTable:
        table = open_table(self.content, self.choices, self.subject)
        self.outline, self.guessed = table.outline, ",".join(table.guessed)
        return table

    def read(self, season: int | None) -> Reading:
        """As a schedule or standings."""
        try:
            return read_table(self.open(), season=season, real_games=kept_games)
        except DoubtError:
            self.is_doubted = True
            raise
        except SeveralSeasonsError as error:
            self.years = error.years
            raise

    @property
    def kept(self) -> str:
        return urlsafe_b64encode(zlib.compress(self.content[: SIZE_LIMIT + 1], 3)).decode()

    @property
    def shown(self) -> list[Column]:
        folded = self.folded
        return [column for column in self._columns if column not in folded]

    @property
    def folded(self) -> list[Column]:
        used = [column for column in self._columns if column.field]
        if len(self._columns) <= _FEW_COLUMNS or not used:
            return []
        return [column for column in self._columns if not column.field]

    @property
    def guessed_encoding(self) -> str:
        return ENCODINGS[self.outline.encoding] if self.outline and not self.choices.encoding else ""

    @property
    def _columns(self) -> tuple[Column, ...]:
        return self.outline.columns if self.outline else ()


def _choices(sent: dict[str, str]) -> Choices:
    """What was said of one sheet's rows and columns does not hold for another's."""
    sheet, encoding = sent.get("sheet", ""), sent.get("encoding", "")
    if sheet != sent.get("shown-sheet", ""):
        return Choices(sheet=sheet, encoding=encoding)
    fields = tuple(sent[key] for index in range(COLUMN_LIMIT) if (key := f"column-{index}") in sent)
    row = whole_number(sent.get("heading-row"))
    return Choices(
        sheet=sheet,
        encoding=encoding,
        heading_row=row if row >= 0 else None,
        fields=fields if ",".join(fields) != sent.get("guessed") else (),
        despite_doubts="despite-doubts" in sent,
    )


def _unpacked(kept: str) -> bytes:
    try:
        return zlib.decompressobj().decompress(urlsafe_b64decode(kept), SIZE_LIMIT + 1)
    except (ValueError, zlib.error) as error:
        raise InputError("That preview is damaged. Send the file again.") from error

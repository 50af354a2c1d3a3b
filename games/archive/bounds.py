"""How much of an export may be in memory at once. A small file can stand for a great many objects."""

from collections import Counter
from typing import Annotated, Literal, get_args

import msgspec

from games.archive.faults import DamagedError
from games.archive.format import Entry
from games.sizes import MEGABYTE

ENTRY_LIMIT = 4 * MEGABYTE
BRACKET_LIMIT = 300_000  # in one entry, since a pair becomes about a hundred bytes
# An import holds these together.
TOGETHER = {
    "team": ("Its teams take", 32 * MEGABYTE),
    "log": ("A league's log takes", 16 * MEGABYTE),
    "fixture": ("A season's games take", 64 * MEGABYTE),
}
_TYPES = tuple(kind.__struct_config__.tag for kind in get_args(Entry))


class Glance(msgspec.Struct, gc=False):
    """An entry with all but its type passed over, which takes little more memory than its text."""

    type: Literal[_TYPES]  # type: ignore[valid-type]


Glances = Annotated[list[Glance], msgspec.Meta(max_length=500_000)]


class Bounds:
    """Is shown each entry of one file before it is decoded."""

    def __init__(self) -> None:
        self._sizes: Counter[str] = Counter()

    def admit(self, text: bytes, kind: str, place: str) -> None:
        if len(text) > ENTRY_LIMIT:
            raise DamagedError(f"{place}It is longer than the limit of {ENTRY_LIMIT // MEGABYTE} MB.")
        if text.count(b"[") + text.count(b"{") > BRACKET_LIMIT:
            raise DamagedError(f"{place}It has more than the limit of {BRACKET_LIMIT:,} lists and objects.")
        if kind == "season":
            del self._sizes["log"], self._sizes["fixture"]
        if kind in TOGETHER:
            self._sizes[kind] += len(text)
            what, limit = TOGETHER[kind]
            if self._sizes[kind] > limit:
                raise DamagedError(f"{what} more than the limit of {limit // MEGABYTE} MB.")

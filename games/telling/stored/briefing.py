"""What the announcer is told before kickoff. A game keeps it, so nothing that happens later changes its words."""

from typing import Annotated

from msgspec import Meta, Struct

from games.telling.stored.recent_wordings import HEARD_LIMIT
from games.telling.stored.roster import Lineup
from games.telling.stored.stakes import Stakes

EDITION = 3  # the release whose tables and calls tell the games that kick off today


class Briefing(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    lineups: tuple[Lineup, Lineup] = (Lineup(), Lineup())  # (away, home)
    stakes: Stakes | None = None  # in a league
    # For a followed team's game: `Story.heard` of its last one, which is empty before its first.
    heard: Annotated[str, Meta(max_length=HEARD_LIMIT)] | None = None
    edition: Annotated[int, Meta(ge=2, le=EDITION)] = 2  # a game goes on being told as it was begun

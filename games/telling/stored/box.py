"""What is filled in when a game ends. A finished game stores this, so its shapes are stored formats."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from games.engine.setup import Side
from games.telling.stored.roster import ID_LIMIT

# A "pass" is a completed one. "picked" is the passer's side of a "pick".
PlayKind = Literal["pass", "incomplete", "picked", "run", "catch", "sack", "pick", "punt"]

Count = Annotated[int, Meta(ge=0, le=10**6)]
Yards = Annotated[int, Meta(ge=-(10**6), le=10**6)]


class Plays(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    """All of one player's plays of one kind that have no credit in the highlights."""

    side: Side
    kind: PlayKind
    player: Annotated[str, Meta(max_length=ID_LIMIT)]  # his id among the story's players, or empty for the unnamed
    count: Count
    yards: Yards = 0
    longest: Yards = 0


class TeamFigures(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    """One team's whole game, highlights and all."""

    first_downs: Count = 0
    pass_attempts: Count = 0
    completions: Count = 0
    passing_yards: Yards = 0  # before sacks are taken off
    interceptions_thrown: Count = 0
    sacks_taken: Count = 0
    sack_yards: Count = 0
    carries: Count = 0
    rushing_yards: Yards = 0
    fumbles_lost: Count = 0
    punts: Count = 0
    penalties: Count = 0
    penalty_yards: Count = 0
    possession: Count = 0  # seconds

    @property
    def net_passing_yards(self) -> int:
        return self.passing_yards - self.sack_yards

    @property
    def total_yards(self) -> int:
        return self.net_passing_yards + self.rushing_yards

    @property
    def turnovers(self) -> int:
        return self.interceptions_thrown + self.fumbles_lost

    @property
    def plays(self) -> int:
        return self.pass_attempts + self.sacks_taken + self.carries


class Box(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    teams: tuple[TeamFigures, TeamFigures]  # (away, home)
    plays: tuple[Plays, ...]

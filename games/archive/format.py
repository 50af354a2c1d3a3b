"""The export format, which every later release must be able to read. docs/files.md describes it.

A file is one JSON object whose `contents` is a flat list, so that it can be read and written an entry at a time.
A season belongs to the league before it, and a fixture to the season before it. Every pair is (away, home).
"""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from games.engine.club import Club
from games.engine.gambler.card import CARD_SIZE
from games.engine.gambler.scoring import Backing
from games.engine.setup import Edge, Setup, Sheet
from games.engine.story import Story
from games.season.league import Layout, Matchup
from games.season.plan import HouseRules, Scope, Source

FORMAT = "highlight-maker-football"
VERSION = 1
SMALL = 2**15 - 1
LAST_WEEK = 999

Id = Annotated[str, Meta(pattern=r"\A[a-z0-9]{14}\Z")]
Link = Annotated[str, Meta(pattern=r"\A[a-z0-9]{26}\Z")]
Time = Annotated[datetime, Meta(tz=True)]
Small = Annotated[int, Meta(ge=0, le=SMALL)]
Seed = Annotated[int, Meta(ge=0, lt=2**31)]
Revision = Annotated[int, Meta(ge=0, le=10**8)]
Caption = Annotated[str, Meta(max_length=160)]
Inputs = tuple[Annotated[str, Meta(min_length=1, max_length=16)], ...]
Score = tuple[Small, Small]
How = Literal["watched", "at-once", "typed", "real"]


class _Part(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Result(_Part, frozen=True, kw_only=True):
    finished_at: Time
    score: Score
    reel_link: Link | None = None
    story: Story


class Game(_Part, frozen=True, kw_only=True, tag="game"):
    id: Id
    created_at: Time
    updated_at: Time
    revision: Revision
    occasion: Caption = ""
    away: Club
    home: Club
    neutral: bool = False
    home_favored: bool
    coached: tuple[bool, bool] = (False, False)
    rules_version: Small
    sheet: Sheet
    edge: Edge
    ties: bool
    chaos: bool
    seed: Seed
    inputs: Inputs
    undo_points: tuple[int, ...] = ()
    result: Result | None = None

    @property
    def setup(self) -> Setup:
        return Setup(self.sheet, self.edge, self.ties, self.chaos)


class Team(_Part, frozen=True, kw_only=True, tag="team"):
    id: Id
    created_at: Time
    club: Club


class Slate(_Part, frozen=True, kw_only=True, tag="slate"):
    id: Id
    created_at: Time
    updated_at: Time
    revision: Revision
    title: Caption
    rules_version: Small
    inputs: Inputs
    backings: Annotated[tuple[Backing, ...], Meta(min_length=CARD_SIZE, max_length=CARD_SIZE)]
    score: Annotated[int, Meta(ge=-SMALL, le=SMALL)]
    finished_at: Time | None = None
    review_link: Link | None = None
    games: Annotated[tuple[Game, ...], Meta(min_length=CARD_SIZE, max_length=CARD_SIZE)]


class League(_Part, frozen=True, kw_only=True, tag="league"):
    id: Id
    created_at: Time
    updated_at: Time
    name: Annotated[str, Meta(min_length=1, max_length=60)]
    public_link: Link | None = None
    seasons: Annotated[int, Meta(ge=1)]  # how many follow


class Season(_Part, frozen=True, kw_only=True, tag="season"):
    revision: Revision
    year: Annotated[int, Meta(ge=1, le=SMALL)] | None = None
    real: bool = False
    source: Source
    toss_seed: Seed
    rules: HouseRules
    scope: Scope
    layout: Layout
    clubs: tuple[Club, ...]
    real_playoffs: tuple[Matchup, ...] = ()
    fixtures: Annotated[int, Meta(ge=1, le=10_000)]  # how many follow


class Fixture(_Part, frozen=True, kw_only=True, tag="fixture"):
    week: Annotated[int, Meta(ge=1, le=LAST_WEEK)]
    playoff: bool = False
    away: str
    home: str
    neutral: bool = False
    sheet: Sheet
    edge: Edge
    home_favored: bool
    how: How | None = None
    score: Score | None = None
    real_score: Score | None = None
    game: Game | None = None


Entry = Team | Game | Slate | League | Season | Fixture
KINDS: dict[type[Entry], str] = {Team: "teams", Game: "games", Slate: "slates", League: "leagues"}


class File(_Part, frozen=True, kw_only=True):
    format: str
    version: int
    contents: list[Entry]

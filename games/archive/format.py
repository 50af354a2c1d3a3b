"""The export format, which every later release must be able to read. docs/backups.md describes it.

A file is one JSON object whose `contents` is a flat list, so that it can be read and written an entry at a time.
A league is followed by its log and then its seasons, and a season by its fixtures. Every pair is (away, home).
"""

from datetime import date, datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from games.engine.club import Club, Name
from games.engine.gambler.card import CARD_SIZE
from games.engine.gambler.scoring import Backing
from games.engine.setup import Setup
from games.season.changes import LeagueChanges
from games.season.league import Layout, Matchup
from games.season.offseason.facts import Offseason
from games.season.plan import HouseRules, Scope, Source
from games.season.players.trading import MOST_TRADES, Trade
from games.telling.stored.briefing import Briefing
from games.telling.stored.roster import Lineup
from games.telling.stored.story import Story

FORMAT = "highlight-maker-football"
VERSION = 3
SMALL = 2**15 - 1
LAST_WEEK = 999
NOTE_LIMIT = 10_000  # characters

Id = Annotated[str, Meta(pattern=r"\A[a-z0-9]{14}\Z")]
Link = Annotated[str, Meta(pattern=r"\A[a-z0-9]{26}\Z")]
Day = date
Time = Annotated[datetime, Meta(tz=True)]
Small = Annotated[int, Meta(ge=0, le=SMALL)]
Seed = Annotated[int, Meta(ge=0, lt=2**31)]
Revision = Annotated[int, Meta(ge=0, le=10**8)]
Caption = Annotated[str, Meta(max_length=160)]
Inputs = tuple[Annotated[str, Meta(min_length=1, max_length=16)], ...]
Fingerprints = tuple[Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")], ...]
Week = Annotated[int, Meta(ge=1, le=LAST_WEEK)]
Note = Annotated[str, Meta(min_length=1, max_length=NOTE_LIMIT)]
Score = tuple[Small, Small]
How = Literal["watched", "at-once", "typed", "real"]
Actor = Literal["commissioner", "manager", "deadline"]


class _Part(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class ResultEntry(_Part, frozen=True, kw_only=True):
    finished_at: Time
    score: Score
    reel_link: Link | None = None
    story: Story


class GameEntry(_Part, frozen=True, kw_only=True, tag="game"):
    id: Id
    created_at: Time
    updated_at: Time
    revision: Revision
    occasion: Caption = ""
    away: Club
    home: Club
    neutral: bool = False
    coached: tuple[bool, bool] = (False, False)
    rules_version: Small
    setup: Setup
    briefing: Briefing = Briefing()
    seed: Seed
    inputs: Inputs
    undo_points: tuple[int, ...] = ()
    own_dice: bool = False
    result: ResultEntry | None = None
    link_changes: Revision = 0
    live_link: Link | None = None


class TeamEntry(_Part, frozen=True, kw_only=True, tag="team"):
    id: Id
    created_at: Time
    club: Club
    earlier: Fingerprints = ()
    lineup: Lineup | None = None


class SlateEntry(_Part, frozen=True, kw_only=True, tag="slate"):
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
    link_changes: Revision = 0
    live_link: Link | None = None
    own_dice: bool = False
    par: Annotated[int, Meta(ge=-SMALL, le=SMALL)] | None = None
    day: Day | None = None  # of the daily card that it is an attempt at
    challenge_link: Link | None = None
    challenge_changes: Revision = 0
    answers: Link | None = None  # the challenge link that it began at
    rival_backings: tuple[Backing, ...] = ()  # that card's, once this one is finished
    games: Annotated[tuple[GameEntry, ...], Meta(min_length=CARD_SIZE, max_length=CARD_SIZE)]


class LeagueEntry(_Part, frozen=True, kw_only=True, tag="league"):
    id: Id
    created_at: Time
    updated_at: Time
    name: Annotated[str, Meta(min_length=1, max_length=60)]
    public_link: Link | None = None
    link_changes: Revision = 0
    earlier: Fingerprints = ()
    deadline: Time | None = None
    days_per_week: Annotated[int, Meta(ge=1, le=60)] | None = None
    log_lines: Annotated[int, Meta(ge=0)] = 0  # how many follow
    seasons: Annotated[int, Meta(ge=1)]  # how many follow those


class LogLineEntry(_Part, frozen=True, kw_only=True, tag="log"):
    created_at: Time
    actor: Actor
    text: Note


class SeasonEntry(_Part, frozen=True, kw_only=True, tag="season"):
    revision: Revision
    year: Annotated[int, Meta(ge=1, le=SMALL)] | None = None
    real: bool = False
    source: Source
    toss_seed: Seed
    rules: HouseRules
    scope: Scope
    layout: Layout
    clubs: tuple[Club, ...]
    lineups: dict[str, Lineup] = {}
    real_playoffs: tuple[Matchup, ...] = ()
    offseason: Offseason | None = None
    changes: LeagueChanges | None = None
    notes: dict[Week, Note] = {}
    fixtures: Annotated[int, Meta(ge=1, le=10_000)]  # how many follow
    trades: Annotated[tuple[Trade, ...], Meta(max_length=MOST_TRADES)] = ()


class FixtureEntry(_Part, frozen=True, kw_only=True, tag="fixture"):
    week: Week
    date: Day | None = None
    playoff: bool = False
    away: str
    home: str
    neutral: bool = False
    setup: Setup
    quarterbacks: tuple[Name, Name] = ("", "")
    how: How | None = None
    score: Score | None = None
    real_score: Score | None = None
    game: GameEntry | None = None


Entry = TeamEntry | GameEntry | SlateEntry | LeagueEntry | LogLineEntry | SeasonEntry | FixtureEntry
KINDS: dict[type[Entry], str] = {TeamEntry: "teams", GameEntry: "games", SlateEntry: "slates", LeagueEntry: "leagues"}

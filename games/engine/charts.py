"""The charts as data, checked as they are loaded. Every roll in a game is read on one of them."""

import tomllib
from functools import cache
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from games.engine.tables import TABLES

Reading = Literal["tens", "sum", "die"]
NUMBERS: dict[Reading, tuple[int, ...]] = {
    "tens": tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7)),
    "sum": tuple(range(2, 13)),
    "die": tuple(range(1, 7)),
}

Does = Literal[
    "touchdown",
    "field_goal",
    "safety",
    "stop",  # no score
    "roll",  # go on to the chart named by `chart`
    "again",  # roll on this Highlight table again, with the kick after a touchdown doomed
    "goal_line",  # choose between a field goal and one play from the 1
    "first_down",
    "converted",  # a try that is good
    "failed",  # a try that is not
    "recovered",  # an onside kick that the kickers keep
    "trade_touchdowns",  # the offense scores, and the kickoff is run back
    "laterals",  # a Chaos play starts where that house rule is on; otherwise a stop
    "gain",  # Chaos: the ball moves
    "yards",  # Chaos: the dice give the yards
    "stands",  # Chaos: a review upholds the gain
    "play_on",  # Chaos: the ball is still alive
]
When = Literal["opening", "second_half", "tied", "tied_first_half", "favored", "heavy"]
Play = Literal[
    "pass",
    "run",
    "field_goal",
    "punt",
    "kickoff",
    "punt_return",
    "kick_return",
    "interception",
    "fumble",
    "blocked_kick",
    "sack",
    "penalty",
    "drive",
]
Stat = Literal["takeaway", "sack"]
Injured = Literal["qb", "rb", "wr"]
Carrier = Literal["qb", "back", "wide", "te", "nobody"]
BitPart = Literal[
    "reserve_back", "reserve_end", "holder", "receiver", "defender", "lineman", "linebacker", "cornerback"
]
Words = Annotated[str, Meta(min_length=1)]


class Effect(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, cache_hash=True):
    """All that a row does to the game. Rows with equal effects lead to equal states."""

    does: Does
    defense: bool = False  # it is the other team that scores
    chart: str = ""
    shift: int = 0  # places to move the next Scoring roll
    time: bool = False  # in the last two minutes: time remains afterwards
    shaky_kick: bool = False  # the kick after this touchdown takes a roll
    kickoff: Literal["", "return", "surprise", "fumble"] = ""
    fourth: Literal["", "short", "long"] = ""  # a desperate team may go for it
    pin: bool = False
    injury: Literal["", "pass", "run"] = ""
    answered: bool = False  # in overtime: the other team may reply to this touchdown. No chart says it; `look_up` does.
    # Chaos
    yards: int = 0  # the gain; for "laterals", the distance to go
    dice: Literal[-1, 0, 1, 2] = 0  # dice to add to the gain; -1 takes one die away
    dead: bool = False
    review: bool = False
    foul: int = 0  # yards for a foul by the defense
    risk: Literal["", "chaos-fumble", "chaos-hard-hit"] = ""


class Also(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Plays that a row's calls mention, each by its yards. They earn no credit, but the box score has them."""

    runs: tuple[int, ...] = ()
    scrambles: tuple[int, ...] = ()
    catches: tuple[int, ...] = ()
    incomplete: int = 0


class Row(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A chart row: its effect, its tags and our words for it. docs/announcer.md explains the tags."""

    rolls: tuple[int, ...] = ()
    effect: Effect
    when: When | None = None  # on a row given as `instead`
    instead: "Row | None" = None
    heavy_favorite: int | None = None  # Scoring: the number that a heavy favorite reads in its place
    heavy_underdog: int | None = None
    play: Play = "drive"
    yards: tuple[int, int] | None = None
    spot: tuple[int, int] | None = None
    snap: tuple[int, int] | None = None  # where the play starts, if `yards` and `spot` do not imply it
    thrown: int = 12  # how far the ball flies on a pass with no `yards`, which is an incomplete one
    blocked: bool = False  # the field goal try, or the kick that this row dooms, never gets away
    on_downs: bool = False  # fourth down is used up. It is marked on the charts that an answer in overtime can reach.
    by: Carrier | None = None  # who runs, catches or returns it, where not just anybody will do
    bit_part: BitPart | None = None  # who makes a big play whose calls name nobody
    thrower: Literal["back", "wide"] | None = None  # on a trick pass
    ends: Literal["complete", "incomplete", "intercepted", "short", "post", "left"] | None = (
        None  # where the other tags do not say
    )
    laterals: int = 0
    distance: tuple[int, int] | None = None  # to go on the fourth down that follows
    injured: Injured | None = None  # who leaves the game
    team_stats: tuple[Stat, ...] = ()
    opponent_stats: tuple[Stat, ...] = ()
    also: Also | None = None
    shows: Literal["back_stopped", "receiver_covered", "pressure"] | None = None  # for the box score to bear out
    label: Words
    summary: str = ""  # its line in a scoring summary, where the usual one for its `play` would mislead
    calls: Annotated[tuple[Words, ...], Meta(min_length=1)]


class _ChartFile(Struct, kw_only=True, forbid_unknown_fields=True):
    title: Words
    about: str = ""
    reading: Reading
    stand_in: bool = False
    rows: list[Row]


class Chart(Struct, frozen=True, kw_only=True, eq=False):
    key: str
    title: str
    about: str
    reading: Reading
    stand_in: bool  # our own roll, for a page of the Chaos chart that we do not have
    rows: tuple[Row, ...]
    by_number: dict[int, Row]


class ChartError(Exception):
    """A chart file is wrong."""


def parse_chart(key: str, text: str) -> Chart:
    try:
        data = msgspec.convert(tomllib.loads(text), _ChartFile)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise ChartError(f"{key}: {error}") from error
    rolls = sorted(roll for row in data.rows for roll in row.rolls)
    if tuple(rolls) != NUMBERS[data.reading]:
        raise ChartError(f"{key}: every roll needs exactly one row, but the rows cover {rolls}")
    for row in data.rows:
        if row.when or (row.instead and (not row.instead.when or row.instead.instead)):
            raise ChartError(f"{key}/{row.rolls[0]}: `when` belongs on the row given as `instead`, and only there")
    return Chart(
        key=key,
        title=data.title,
        about=data.about,
        reading=data.reading,
        stand_in=data.stand_in,
        rows=tuple(data.rows),
        by_number={roll: row for row in data.rows for roll in row.rolls},
    )


@cache
def charts() -> dict[str, Chart]:
    """Every chart, by the name of its file."""
    paths = sorted((TABLES / "charts").glob("*.toml"))
    loaded = {path.stem: parse_chart(path.stem, path.read_text(encoding="utf-8")) for path in paths}
    for chart in loaded.values():
        for row in chart.rows:
            if row.effect.does == "roll" and row.effect.chart not in loaded:
                raise ChartError(f"{chart.key}/{row.rolls[0]}: there is no chart named {row.effect.chart!r}")
    return loaded


@cache
def highlight_chart(table: int) -> str:
    return f"highlight-{table:02}"

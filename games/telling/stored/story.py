"""A game as it is shown, facts and words. A finished game stores this, so its shape is a stored format.

Unlike the rules, a story knows nothing of favorites: every side and every pair here is (away, home).
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from games.engine.events import ScoreKind
from games.engine.setup import Side
from games.telling.stored.box import Box
from games.telling.stored.recent_wordings import HEARD_LIMIT
from games.telling.stored.roster import PlayerId, PlayerName, Position

Tone = Literal["touchdown", "field_goal", "safety", "turnover", "rare", "threat", "stop", "try", "kick", "choice"]
# "picked" is the passer's side of a "pick". A pick that is run back for a score is also a "defense_td".
Feat = Literal[
    "pass",
    "pass_td",
    "picked",
    "run",
    "run_td",
    "catch",
    "catch_td",
    "return",
    "return_td",
    "punt",
    "fg",
    "fg_miss",
    "xp",
    "xp_miss",
    "two",
    "sack",
    "pick",
    "defense_td",
    "safety",
]


Move = Literal["pass", "run", "sack", "punt", "kickoff", "field_goal", "penalty", "drive", "laterals"]
Ending = Literal[
    "down",  # the ball is dead where the drawing ends, which may be in the end zone
    "complete",
    "incomplete",
    "intercepted",
    "fumbled",
    "returned",
    "recovered",  # by the team that kicked off, or whose pass was picked off and then fumbled
    "safety",
    "good",
    "wide",  # to the kicker's right
    "left",
    "short",
    "post",
    "blocked",
]


class _Stored(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """A season holds thousands of these and none is in a cycle, so the garbage collector is spared them."""


class Points(_Stored, frozen=True, kw_only=True):
    """One line of a scoring summary. A try is a line of its own, straight after its touchdown."""

    side: Side
    kind: ScoreKind
    points: int
    text: str  # "34-yard pass", "kick is good"


class Drawing(_Stored, frozen=True, kw_only=True):
    """The ball's path, in yards from the away team's goal line: the away team attacks 100, the home team 0."""

    start: int
    end: int  # below 0 or above 100 in an end zone
    path: Literal["ground", "air", "kick"] = "ground"
    posts: Annotated[int, Meta(ge=0, le=10)] = 10  # their yards behind the goal lines


class Action(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """The play behind a drawing. Where the ball changes hands and is run back, the drawing is of the return alone."""

    side: Side  # the team that snaps or kicks the ball
    move: Move  # a "drive" is several plays
    ending: Ending = "down"
    turn: int | None = None  # where the ball changes hands, in a drawing's yards
    laterals: int = 0


class Credit(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """One thing that one man did. A game has dozens, so it is stored as a bare list."""

    side: Side
    feat: Feat
    player: str = ""  # his id among the story's players, or empty for an unnamed man
    yards: int = 0


class Person(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A player who has a credit in a story, or a line in its box score."""

    side: Side
    id: PlayerId
    name: PlayerName
    position: Position


class Beat(_Stored, frozen=True, kw_only=True):
    """One roll or choice. A story has exactly one for each input, in order."""

    side: Side  # the team that the beat is about: the scorer if there is one
    given: str  # the input: dice, or a coach's call
    chart: str = ""  # empty for a choice
    number: int = 0  # the number read on that chart
    tone: Tone
    banner: str  # "TOUCHDOWN!", "Fake field goal!"
    call: str  # what the announcer says
    note: str = ""  # the rules behind it, where the dice alone do not explain: a pin, a modifier, a mark
    clock: int  # seconds left in the period
    score: tuple[int, int]  # afterwards
    points: tuple[Points, ...] = ()
    drawing: Drawing | None = None
    action: Action | None = None  # with every drawing, except in a story of release 1.0
    credits: tuple[Credit, ...] = ()
    thrown_out: bool = False  # a mark threw this roll out, so it has a note and no call


class Highlight(_Stored, frozen=True, kw_only=True):
    """One slot of the scoresheet. In a game in progress the last one may be unfinished."""

    line: int  # Slot.line
    period: int  # State.period
    side: Side  # the featured team
    beats: tuple[Beat, ...]

    @property
    def score(self) -> tuple[int, int]:
        return self.beats[-1].score


class TeamStats(_Stored, frozen=True, kw_only=True):
    """What one team did in a game's highlights."""

    passing_touchdowns: int = 0
    rushing_touchdowns: int = 0
    return_touchdowns: int = 0  # kicking game
    defensive_touchdowns: int = 0
    field_goals: int = 0
    takeaways: int = 0
    sacks: int = 0
    largest_deficit: int = 0

    @property
    def touchdowns(self) -> int:
        return self.passing_touchdowns + self.rushing_touchdowns + self.return_touchdowns + self.defensive_touchdowns


class Story(_Stored, frozen=True, kw_only=True):
    highlights: tuple[Highlight, ...] = ()
    line_score: tuple[tuple[int, int], ...] = ()  # points in each period reached so far
    tallies: tuple[TeamStats, TeamStats] = (TeamStats(), TeamStats())
    players: tuple[Person, ...] = ()
    headline: str = ""  # these two are written once the game is over
    recap: str = ""
    heard: Annotated[str, Meta(max_length=HEARD_LIMIT)] = ""  # see `Briefing.heard`
    box: Box | None = None  # once it is over; games that ended before release 3.0 have only their highlights

    @property
    def beats(self) -> list[Beat]:
        return [beat for highlight in self.highlights for beat in highlight.beats]

    @property
    def score(self) -> tuple[int, int]:
        return self.highlights[-1].score if self.highlights else (0, 0)

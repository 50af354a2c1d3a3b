"""A game as it is shown, facts and words. A finished game stores this, so its shape is a stored format.

Unlike the rules, a story knows nothing of favorites: every side and every pair here is (away, home).
"""

from typing import Literal

from msgspec import Struct

from games.engine.events import ScoreKind

AWAY, HOME = 0, 1

Side = Literal[0, 1]
Tone = Literal["touchdown", "field_goal", "safety", "turnover", "rare", "threat", "stop", "try", "kick", "choice"]


class _Stored(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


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


class Highlight(_Stored, frozen=True, kw_only=True):
    """One slot of the scoresheet. In a game in progress the last one may be unfinished."""

    line: int  # Slot.line
    period: int  # State.period
    side: Side  # the featured team
    beats: tuple[Beat, ...]

    @property
    def score(self) -> tuple[int, int]:
        return self.beats[-1].score


class Tally(_Stored, frozen=True, kw_only=True):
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
    tallies: tuple[Tally, Tally] = (Tally(), Tally())
    headline: str = ""  # these two are written once the game is over
    recap: str = ""

    @property
    def beats(self) -> list[Beat]:
        return [beat for highlight in self.highlights for beat in highlight.beats]

    @property
    def score(self) -> tuple[int, int]:
        return self.highlights[-1].score if self.highlights else (0, 0)

"""What a step reports. Its first event is always the roll or the choice itself."""

from typing import Literal

from msgspec import Struct

from games.engine.charts import Row

ScoreKind = Literal["touchdown", "field_goal", "safety", "extra_point", "two_points"]
TRIES = ("extra_point", "two_points")


class Rolled(Struct, frozen=True):
    chart: str
    side: int
    dice: str
    fell: int  # the number that the dice show
    number: int  # the number read, after a pin, a modifier or the heavy switch
    row: Row
    stopped: bool  # the row is a touchdown, but an injury stops it


class Chose(Struct, frozen=True):
    choice: str
    side: int
    call: str


class Scored(Struct, frozen=True):
    side: int
    kind: ScoreKind
    points: int


class KickDoomed(Struct, frozen=True):
    """A kick after a touchdown failed with no roll."""

    side: int


class Moved(Struct, frozen=True):
    """Chaos: the yards to go changed."""

    before: int
    after: int
    foul: bool = False


class SlotEnded(Struct, frozen=True):
    score: tuple[int, int]


Event = Rolled | Chose | Scored | KickDoomed | Moved | SlotEnded

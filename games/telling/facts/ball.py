"""What one row leaves for the next: where the ball is, a fourth down's distance, and a pin."""

from msgspec.structs import replace

from games.engine.chaos import FIELD
from games.engine.charts import Row
from games.telling.facts.era import END_LINE
from games.telling.facts.field import GOES_NOWHERE, Placed, defends, place
from games.telling.facts.luck import Luck
from games.telling.facts.moment import Moment

_FUMBLED_KICKOFF = (14, 30)
_AFTER_A_SERIES = ("field_goal", "drive", "penalty")
_USUAL_DISTANCE = (4, 9)
_AFTER_A_LOSS = (12, 18)


class Ball:
    def __init__(self, luck: Luck, posts: int) -> None:
        self._luck = luck
        self._nearer = END_LINE - posts  # the yards by which the posts are nearer than the charts have them
        self.spot: int | None = None  # where the last row left it, for a row that goes on from there
        self.distance = 0  # to go on the fourth down that is being decided or played
        self.pinned_at: int | None = None  # where the team that is about to roll has been left to start
        self.lined_up = False  # the offense has been said to have it, at no place in particular

    def place(self, moment: Moment) -> Placed | None:
        row = moment.row
        if self.pinned_at and _goes_nowhere(row):
            gain = self._luck.between(1, 6)
            return Placed(self.pinned_at, self.pinned_at - gain, "ground", gain, self.pinned_at - gain)
        if moment.before.need == "fourth-long" and row.effect.does == "first_down" and row.yards:  # past the marker
            row = replace(row, yards=(self.distance + row.yards[0], self.distance + row.yards[1]))
        placed = place(row, self.spot, self._luck)
        if self._nearer and placed and row.play == "field_goal":
            end = placed.end + self._nearer if placed.path == "kick" else placed.end
            return replace(placed, end=end, yards=placed.yards - self._nearer)
        return placed

    def is_next_snap(self, moment: Moment, placed: Placed | None) -> bool:
        """No play is skipped on the way to this one."""
        if placed is None or moment.before.need == "rare-plays":
            return True
        row = moment.row
        return self.spot in (None, placed.start) and row.play not in _AFTER_A_SERIES and not row.effect.fourth

    def move(self, moment: Moment, placed: Placed | None) -> None:
        row, before, after = moment.row, moment.before, moment.after
        if moment.ends_slot or moment.scores or moment.is_try or after.side != before.side or after.need == "onside":
            self.spot = None
        elif placed:
            self.spot = placed.spot
        self.lined_up = row.effect.does == "again"
        if after.pinned:
            self.pinned_at = FIELD - max(1, placed.spot if placed else 1)
        elif placed:
            self.pinned_at = None

    def recover_kickoff(self) -> int:
        self.spot = self._luck.between(*_FUMBLED_KICKOFF)
        return self.spot

    def settle_distance(self, moment: Moment) -> None:
        row = moment.row
        if row.effect.fourth == "short":
            self.distance = 1
        elif row.effect.fourth:
            lost_ground = row.play in ("sack", "penalty") or (row.yards and row.yards[0] < 0)
            self.distance = self._luck.between(*(row.distance or (_AFTER_A_LOSS if lost_ground else _USUAL_DISTANCE)))


def _goes_nowhere(row: Row) -> bool:
    """One short series, which can be played wherever the ball is."""
    if row.play != "drive" or row.effect.does != "stop" or row.yards or row.snap or defends(row):
        return False
    return row.spot is not None and row.spot[0] >= GOES_NOWHERE

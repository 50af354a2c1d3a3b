"""One step of a game, with the questions that an announcer asks about it."""

from msgspec import Struct

from games.engine.charts import Row
from games.engine.events import Event, KickDoomed, Rolled, Scored, SlotEnded
from games.engine.narration.script import unrolled_rows
from games.engine.rules import step
from games.engine.state import State

_TRIES = frozenset({"choose-try", "extra-point", "two-point"})
RUNBACKS = frozenset({"interception-runback", "fumble-runback", "onside-runback"})
ONE_SCORE = 8


class Moment(Struct, frozen=True):
    before: State
    after: State
    given: str
    events: list[Event]
    rolled: Rolled | None  # None for a choice
    row: Row  # what happened, which for a choice or a stopped touchdown is one of the announcer's own rows
    scores: list[Scored]
    is_try: bool
    try_to_come: bool
    is_chaos: bool
    ends_slot: bool

    @property
    def kick_doomed(self) -> bool:
        """The kick after a touchdown has just failed, with no roll."""
        return self.before.kick == "doomed" and any(isinstance(event, KickDoomed) for event in self.events)

    @property
    def fumbled_kickoff(self) -> bool:
        """The scorers get the ball straight back."""
        return self.after.need == "scoring" and (self.is_try or bool(self.scores))

    @property
    def is_settled(self) -> bool:
        """The game is over, or nothing but a try is left of it."""
        after = self.after
        if not self.try_to_come or after.slot.table or after.slot.period != 4:
            return after.over
        return after.then == "end" or (after.second_possession and not after.setup.chaos)


def advance(state: State, given: str) -> Moment:
    after, events = step(state, given)
    rolled = events[0] if isinstance(events[0], Rolled) else None
    if rolled is None:
        row = unrolled_rows()[state.need][given]
    else:
        row = unrolled_rows()["stopped"][rolled.row.play] if rolled.stopped else rolled.row
    return Moment(
        before=state,
        after=after,
        given=given,
        events=events,
        rolled=rolled,
        row=row,
        scores=[event for event in events if isinstance(event, Scored)],
        is_try=state.need in _TRIES,
        try_to_come=after.need in _TRIES,
        is_chaos=state.need.startswith("chaos-"),
        ends_slot=isinstance(events[-1], SlotEnded),
    )


def lead_of(side: int, score: tuple[int, int]) -> int:
    return score[side] - score[1 - side]

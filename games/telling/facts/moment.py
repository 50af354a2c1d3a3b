"""One step of a game, with the questions that an announcer asks about it."""

from msgspec import Struct

from games.engine.charts import Row
from games.engine.events import Event, KickDoomed, Rolled, Scored, ThrownOut
from games.engine.record import Step
from games.engine.state import State
from games.telling.script.script import unrolled_rows

_TRIES = frozenset({"choose-try", "extra-point", "two-point"})
RUNBACKS = frozenset({"interception-runback", "fumble-runback", "onside-runback"})


class Moment(Struct, frozen=True, gc=False):
    before: State
    after: State
    given: str
    events: list[Event]
    rolled: Rolled | None  # None for a choice
    row: Row  # what happened, which for a choice or a roll that the rules change is one of the announcer's own rows
    scores: list[Scored]
    is_try: bool
    try_to_come: bool
    is_chaos: bool
    ends_slot: bool
    thrown_out: bool
    kick_doomed: bool  # the kick after a touchdown has just failed, with no roll
    fumbled_kickoff: bool  # the scorers get the ball straight back
    printed: Row | None = None  # the chart's row, where a team's style has it told another way

    @property
    def lead_after(self) -> int:
        """The margin afterwards, for the side that rolled or chose."""
        return lead_of(self.before.side, self.after.score)

    @property
    def is_settled(self) -> bool:
        """The game is over, or nothing but a try is left of it."""
        after = self.after
        if not self.try_to_come or after.slot.table or after.slot.period != 4:
            return after.over
        return after.then == "end" or (after.second_possession and not after.setup.chaos)


def moment_of(taken: Step) -> Moment:
    state, given, events, after = taken.before, taken.given, taken.events, taken.after
    first = events[0].rolled if isinstance(events[0], ThrownOut) else events[0]
    rolled = first if isinstance(first, Rolled) else None
    row = _row_played(rolled) if rolled else unrolled_rows()[state.need][given]
    scores = [event for event in events if isinstance(event, Scored)] if state.score != after.score else []
    is_try = state.need in _TRIES
    return Moment(
        before=state,
        after=after,
        given=given,
        events=events,
        rolled=rolled,
        row=row,
        scores=scores,
        is_try=is_try,
        try_to_come=after.need in _TRIES,
        is_chaos=state.need.startswith("chaos-"),
        ends_slot=taken.ends_slot,
        thrown_out=rolled is not None and rolled.thrown_out,
        kick_doomed=state.kick == "doomed" and any(isinstance(event, KickDoomed) for event in events),
        fumbled_kickoff=after.need == "scoring" and (is_try or bool(scores)),
    )


def _row_played(rolled: Rolled) -> Row:
    row = rolled.row
    if rolled.stopped:
        return unrolled_rows()["stopped"][row.play]
    if rolled.plays_on and row.effect.does != "goal_line":
        return unrolled_rows()["answer"]["no_kick" if row.play == "field_goal" else "stalled"]
    return row


def lead_of(side: int, score: tuple[int, int]) -> int:
    return score[side] - score[1 - side]


def leader_in(score: tuple[int, int]) -> int:
    """The side that is ahead, or the first when they are level."""
    return int(score[1] > score[0])

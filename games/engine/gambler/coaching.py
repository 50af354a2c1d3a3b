"""The player never coaches: one die settles each call."""

from games.engine.coach import book_call
from games.engine.state import State

_WHERE_THE_BOOK_GOES = {"choose-try": 5, "choose-goal-line": 4}


def bold_in_six(state: State) -> int:
    """The highest die on which the coach makes the bold call."""
    if state.need in _WHERE_THE_BOOK_GOES:
        return _WHERE_THE_BOOK_GOES[state.need] if book_call(state) == state.choices[1] else 1
    if not state.slot.table or state.lead <= -9:
        return 5
    if state.need == "choose-fourth-short":
        return 4
    return 3 if state.lead <= -4 else 2

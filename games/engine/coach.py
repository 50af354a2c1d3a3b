"""The book coach, who chooses wherever no person does."""

from games.engine.state import State


def book_call(state: State) -> str:
    """The book's call at a choice."""
    safe, bold = state.choices
    lead, period = state.lead, state.slot.period
    if state.need == "choose-try":
        return bold if lead in (-2, -5, -10) or (period == 4 and lead in (1, 5)) else safe
    if state.need == "choose-goal-line":
        return safe if period >= 4 and lead >= -3 else bold
    return bold

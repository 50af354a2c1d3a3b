"""What the game needs next, in words for a player who does not know the rules."""

from games.engine.charts import charts
from games.engine.state import State

CALL_NAMES = {
    "kick": "Kick",
    "two": "Go for two",
    "punt": "Punt",
    "go": "Go for it",
    "fg": "Field goal",
    "deep": "Kick deep",
    "onside": "Onside kick",
}
_QUESTIONS = {
    "choose-try": "{}: kick the extra point, or go for two?",
    "choose-fourth-short": "{}: fourth and short. Punt, or go for it?",
    "choose-fourth-long": "{}: fourth down. Punt, or go for it?",
    "choose-goal-line": "{}: fourth and goal. Take three, or go for it?",
    "choose-kickoff": "{}: still behind. Kick deep, or try onside?",
}


def prompt(state: State, name: str) -> str:
    """`name` is that of the side to roll or choose."""
    if state.choices:
        return _QUESTIONS[state.need].format(name)
    aside = ", pinned deep" if state.pinned else f", {-state.shift} places better" if state.shift else ""
    return f"Next: {name} on {charts()[state.need].title}{aside}."

"""What the game needs next, in words for a player who does not know the rules."""

from games.display.game.matchup import marks_on_a_line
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
    parts = [f"Next: {name} on {chart_title(state)}"]
    if state.pinned:
        parts.append("pinned deep")
    elif state.shift:
        parts.append(f"{-state.shift} places better")
    if state.marks:
        parts.append(f"with {marks_on_a_line(state.marks)}")
    return f"{', '.join(parts)}."


def chart_title(state: State) -> str:
    """That of the chart to roll on. Without two-point tries, a deficit of eight goes with the greater ones."""
    title = charts()[state.need].title
    if state.setup.two_points:
        return title
    return title.replace("4 to 8", "4 to 7").replace("9 or more", "8 or more")


def hint(state: State) -> str:
    """What the prompt's aside means, if it has one."""
    if state.choices:
        return ""
    if state.pinned:
        return "Pinned deep: the next roll counts as a higher one, and the low rolls are the good ones."
    if state.shift:
        return (
            f"{-state.shift} places better: with the ball so close, the next roll counts as {-state.shift} steps lower "
            "in the order 11, 12 … 16, 21 … 66, and the low rolls are the good ones."
        )
    if state.answering and state.first_roll:
        return f"The answer: this team has one possession to make up {-state.lead} points, and will not punt."
    return ""

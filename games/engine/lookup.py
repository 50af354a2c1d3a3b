"""From dice to a chart row: pins, modifiers, the heavy switch, marks and injuries."""

from collections.abc import Callable

from games.engine.charts import NUMBERS, Chart, Effect, Reading, When
from games.engine.events import Rolled
from games.engine.inputs import ONE_DIE, TWO_DICE
from games.engine.setup import FAVORED
from games.engine.state import State

PIN_SHIFT = 4
PIN_CAP = 62

NUMBER_SHOWN: dict[Reading, dict[str, int]] = {
    "tens": {dice: int(dice) for dice in TWO_DICE},
    "sum": {dice: int(dice[0]) + int(dice[1]) for dice in TWO_DICE},
    "die": {die: int(die) for die in ONE_DIE},
}

_TENS = NUMBERS["tens"]
_STOPPED = Effect(does="stop")
_HOLDS: dict[When | None, Callable[[State], bool]] = {
    "opening": lambda state: state.slot.opening,
    "second_half": lambda state: state.second_half,
    "tied": lambda state: state.lead == 0,
    "tied_first_half": lambda state: state.lead == 0 and state.slot.period <= 2,
    "favored": lambda state: state.side == FAVORED,
    "heavy": lambda state: state.side == FAVORED and state.setup.edge == "heavy",
}


def look_up(state: State, chart: Chart, dice: str) -> Rolled:
    """What these dice mean on the chart that the state needs. They must be legal."""
    fell = number = NUMBER_SHOWN[chart.reading][dice]
    if state.pinned:
        number = min(_moved(number, PIN_SHIFT), PIN_CAP)
    elif state.shift:
        number = _moved(number, state.shift)
    row = chart.by_number[number]
    if state.setup.edge == "heavy":
        switch = row.heavy_favorite if state.side == FAVORED else row.heavy_underdog
        if switch:
            number, row = switch, chart.by_number[switch]
    if row.instead and _HOLDS[row.instead.when](state):
        row = row.instead
    stopped = state.first_roll and row.effect.does == "touchdown" and (state.side, row.play) in state.hurt
    return Rolled(chart.key, state.side, dice, fell, number, row, stopped)


def effect_of(rolled: Rolled) -> Effect:
    return _STOPPED if rolled.stopped else rolled.row.effect


def _moved(number: int, places: int) -> int:
    return _TENS[max(0, min(len(_TENS) - 1, _TENS.index(number) + places))]

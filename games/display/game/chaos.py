"""A Chaos play on its own, as its page shows it."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.display.game.board import Clip, Play, last_drawn, team_pair
from games.display.game.grid import grid
from games.engine.chaos import FIELD, start_alone
from games.engine.charts import charts
from games.engine.club import Club
from games.engine.inputs import ONE_DIE, legal_inputs
from games.engine.record import replay_from
from games.telling.reel import narrate_chaos
from games.telling.stored.story import Beat

_OFFENSE = Club(code="OFF", nickname="Offense", primary="#0b4fb3", secondary="#ffc531")
_DEFENSE = Club(code="DEF", nickname="Defense", primary="#8f1720", secondary="#cbd5e1")


def yard_line(to_go: int) -> str:
    if 2 * to_go == FIELD:
        return "midfield"
    return f"the defense's {to_go}" if 2 * to_go < FIELD else f"the offense's own {FIELD - to_go}"


class LiveChaos:
    def __init__(self, yards: int, inputs: Sequence[str], seed: int) -> None:
        self.yards, self.inputs, self.seed = yards, inputs, seed
        self.record = replay_from(start_alone(yards), inputs)
        self.state, beats = self.record.state, narrate_chaos(self.record, seed=seed)
        self.offense, self.defense = team_pair(_OFFENSE, _DEFENSE)
        self.plays = [Play(beat, self.offense, "") for beat in beats]
        self.next_grid = grid(self.state)
        self.one_die = legal_inputs(self.state) == ONE_DIE

    @property
    def last_drawn(self) -> Beat | None:
        return last_drawn(self.plays)

    @property
    def first_spot(self) -> int:
        return FIELD - self.yards

    @property
    def start(self) -> str:
        return yard_line(self.yards)

    @property
    def clips(self) -> list[Clip]:
        """One for each roll, newest first."""
        plays = [Play(_labelled(play.beat), self.offense, "") for play in self.plays]
        return [Clip(at, f"Roll {at}", self.offense, [play], "") for at, play in enumerate(plays, 1)][::-1]

    @property
    def prompt(self) -> str:
        if self.state.over:
            return "Touchdown! The play is over." if any(self.state.score) else "The play is over, with no score."
        chart = charts()[self.state.need]
        name = chart.title.removeprefix("Chaos: ")
        if chart.stand_in:
            name += ", our stand-in roll"
        return f"{self.state.to_go} to go. Next: {name}."


def _labelled(beat: Beat) -> Beat:
    return replace(beat, call=f"{beat.call} (Our stand-in roll.)") if charts()[beat.chart].stand_in else beat

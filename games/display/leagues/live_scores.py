"""The games of a league that are in progress, as one line each."""

from dataclasses import dataclass

from games.display.game.board import period_name
from games.engine.club import short_names
from games.engine.scoresheet import OVERTIME
from games.models import Game


@dataclass(frozen=True)
class LiveScore:
    score: tuple[int, int]
    status: str


def live_score(game: Game) -> LiveScore:
    """It reads the game's state and not its story, which would take far longer to tell."""
    sheet = game.scoresheet
    state = sheet.record.state
    period = period_name(state.period) + (" quarter" if state.period < OVERTIME else "")
    on_turn = short_names(game.away, game.home)[state.setup.seat(state.side)]
    return LiveScore(state.setup.seated(state.score), f"{period}, {on_turn} to {'call' if state.choices else 'roll'}")

"""A game in the announcer's words."""

from threading import Lock

from cachetools import LRUCache

from games.models import Game
from games.nfl.real_players import rosters_of
from games.nfl.styles import style_of
from games.telling.reel import Narrator
from games.telling.stored.story import Story

# The narrators of the games that were last shown, so that a roll need not tell its game again from the kickoff.
_narrators: LRUCache[tuple[str, int], Narrator] = LRUCache(128)
_narrators_lock = Lock()


def tell(game: Game) -> Story:
    sheet, record = game.scoresheet, game.scoresheet.record
    key = (game.pk, sheet.seed)  # all else that a story depends on is settled at kickoff
    with _narrators_lock:
        narrator = _narrators.pop(key, None)  # taken out, so that no other thread uses it meanwhile
    if narrator is None or not narrator.can_go_on_with(record):
        narrator = _narrator_for(game)
    story = narrator.story(record)
    if not record.state.over:
        with _narrators_lock:
            _narrators[key] = narrator
    return story


def _narrator_for(game: Game) -> Narrator:
    sheet, (away, home) = game.scoresheet, game.scoresheet.briefing.lineups
    return Narrator(
        sheet.setup,
        away=game.away,
        home=game.home,
        seed=sheet.seed,
        briefing=sheet.briefing,
        rosters=rosters_of(sheet.briefing),
        styles=(style_of(game.away, away), style_of(game.home, home)),
    )

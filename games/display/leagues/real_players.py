"""A replay's leading players, beside what their ratings give for the real year."""

from dataclasses import dataclass

from games.display.leagues.badges import Badge
from games.display.leagues.players import YARDS, whole_games
from games.nfl.real_players import real_key
from games.nfl.styles import usual_yards
from games.season.history.players import by_player, games_that_count
from games.selectors.leagues.state import SeasonState
from games.telling.stored.totals import FIGURES

_LISTED = 10
_ROUGHLY = 10  # yards


@dataclass(frozen=True)
class PlayerComparison:
    name: str
    team: Badge
    replay: int
    about: int

    @property
    def more(self) -> int:
        return self.replay - self.about


def players_against_reality(state: SeasonState, teams: dict[str, Badge]) -> dict[str, list[PlayerComparison]]:
    """By the figure's title: those with most yards in either, over as many games as the replay has box scores for."""
    if not state.season.real:
        return {}
    games = games_that_count(state.appearances)
    played, replayed = whole_games(games), {man.player: man.totals for man in by_player(games)}
    found: dict[str, list[PlayerComparison]] = {key: [] for key in YARDS}
    for code, count in played.items():
        if state.season.scope.lone_team not in ("", code):
            continue
        for player, each_game in usual_yards(real_key(state.clubs[code])).items():
            for key, yards in zip(YARDS, each_game, strict=True):
                about = _ROUGHLY * round(count * yards / _ROUGHLY)
                replay = getattr(replayed.get(player.id), key, 0)
                if about:
                    found[key].append(PlayerComparison(player.name, teams[code], replay, about))
    tables = {}
    for key, rows in found.items():
        most = sorted(rows, key=lambda row: -max(row.replay, row.about))[:_LISTED]
        if most:
            tables[FIGURES[key].title] = sorted(most, key=lambda row: -row.replay)
    return tables

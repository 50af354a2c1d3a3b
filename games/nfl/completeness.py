"""Whether a downloaded copy of a real season is whole."""

from collections import Counter
from collections.abc import Sequence

from games.errors import InputError
from games.nfl.schedules import year_layout
from games.nfl.teams import real_season, real_years
from games.season.league import Matchup
from games.season.playoffs.bracket import final_was_never_played
from games.season.playoffs.pairing import field_sizes


def check_whole(year: int, games: Sequence[Matchup]) -> None:
    """Refuses a regular season that is not that year's, such as one from a file that was cut off."""
    layout = year_layout(year)
    listed = Counter(team for game in games if not game.playoff for team in (game.away, game.home))
    if not listed.keys() <= set(layout.teams):
        raise InputError(f"Its teams are not those of {year}.")
    if year in real_years():
        missing = sum(max(team.club.games - listed[code], 0) for code, team in real_season(year).items()) // 2
        allowed = 0
    else:
        missing = sum(max(layout.games - listed[code], 0) for code in layout.teams) // 2
        allowed = 1  # a game can be called off for good, as one was in 2022
    if missing > allowed:
        raise InputError(f"It lacks {missing} of the games of {year}.")


def has_every_result(year: int, games: Sequence[Matchup]) -> bool:
    """Whether a later copy could add nothing: all is played, down to the Super Bowl."""
    layout = year_layout(year)
    playoff_games = sum(field_sizes(layout)) - 1 - final_was_never_played(layout)
    return all(game.played for game in games) and sum(game.playoff for game in games) >= playoff_games

"""A league in a list: its name, where it stands and whose it is to win."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.display.leagues.badges import Badge, badges, by_code
from games.models import Season


@dataclass(frozen=True)
class LeagueCard:
    season: Season  # the latest, with its league
    followed: Badge | None
    champion: Badge | None


def league_cards(seasons: Iterable[Season]) -> list[LeagueCard]:
    return [
        LeagueCard(season, teams.get(season.scope.team), teams.get(season.champion))
        for season in seasons
        for teams in [by_code(badges(season.clubs))]
    ]

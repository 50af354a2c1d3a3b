"""A league in a list: its name, where it stands, whose it is to win and what is waiting there."""

from collections.abc import Iterable
from dataclasses import dataclass

from games import access
from games.access import LeagueRole
from games.display.leagues.badges import Badge, badges, by_code
from games.models import Fixture, Season
from games.selectors.friends import open_fixtures, roles_in
from games.selectors.leagues.lookup import number_namesakes
from games.selectors.leagues.offseason import team_to_choose_for
from games.words import counted
from hmf.accounts.models import User


@dataclass(frozen=True)
class LeagueCard:
    season: Season  # the latest, with its league
    teams: dict[str, Badge]
    role: LeagueRole
    left: list[Fixture]  # of the open week, in a league with managers

    @property
    def champion(self) -> Badge | None:
        return self.teams.get(self.season.champion)

    @property
    def managing(self) -> bool:
        return self.role.franchise in self.role.managers

    @property
    def followed(self) -> Badge | None:
        if self.managing:
            return next((team for team in self.teams.values() if team.club.franchise == self.role.franchise), None)
        return self.teams.get(self.season.scope.team)

    @property
    def yours_to_play(self) -> bool:
        """Once a game has kicked off, its own card says whose turn it is."""
        return any(self.role.plays_in(fixture) and not fixture.game_id for fixture in self.left)

    @property
    def own_team(self) -> str:
        return team_to_choose_for(self.season, self.role)

    @property
    def has_to_choose(self) -> bool:
        return bool(self.season.offseason and self.own_team in self.season.offseason.turns)

    @property
    def waiting(self) -> str:
        if self.season.offseason:
            return "It is your turn in the offseason" if self.has_to_choose else "In the offseason"
        if any(trade.state == "offered" and trade.teams[1] == self.own_team for trade in self.season.trades):
            return "You have been offered a trade"
        for fixture in self.left:
            if self.role.plays_in(fixture):
                title = f"{self.teams[fixture.away].name} at {self.teams[fixture.home].name}"
                return f"Your game is under way: {title}" if fixture.game_id else f"Your game is waiting: {title}"
        if managed := [fixture for fixture in self.left if access.seating(fixture, self.role.managers)]:
            return f"Other managers have {counted(len(managed), 'game')} to play"
        if self.left:
            return "The week is yours to finish" if self.role.runs else "Waiting for the commissioner"
        return ""


def league_cards(seasons: Iterable[Season], player: User | None) -> list[LeagueCard]:
    seasons = list(seasons)
    number_namesakes(player, [season.league for season in seasons])
    roles = roles_in(seasons, player)
    fixtures = open_fixtures([season for season, role in roles.items() if role.managers])
    cards = []
    for season, role in roles.items():
        left = [fixture for fixture in fixtures if fixture.season_id == season.pk]
        cards.append(LeagueCard(season, by_code(badges(season.clubs)), role, left))
    return cards

"""Which of a season's teams have real players, and which could have."""

from msgspec.structs import replace

from games.engine.club import Club
from games.models import Season
from games.nfl.careers import with_ratings
from games.nfl.real_players import real_key
from games.season.players.player_ids import league_id
from games.selectors.leagues.state import SeasonState
from games.selectors.lineups import can_be_made_up
from games.telling.stored.roster import Lineup, Player, Roster


def invented_teams(state: SeasonState) -> list[str]:
    """Those that have a role to fill."""
    return [code for code, club in state.clubs.items() if can_be_made_up(club, state.lineup(code))]


def teams_without_real_rosters(state: SeasonState) -> list[str]:
    """The real teams of a season that began before there were rosters."""
    return [code for code, club in state.clubs.items() if real_key(club) and not state.roster(code)]


def league_roster(state: SeasonState, team: str) -> Roster:
    """With each man under the id that the league knows him by, so that his career follows him wherever he goes."""
    return in_league(state.roster(team), state.clubs[team], state.season.year)


def league_players(state: SeasonState) -> dict[str, Player]:
    """Every team's, by their ids in the league."""
    return {player.id: player for code in state.clubs for player in league_roster(state, code)}


def in_league(roster: Roster, club: Club, year: int | None) -> Roster:
    return tuple(replace(with_ratings(player, club.season), id=league_id(player.id, club, year)) for player in roster)


def season_lineups(season: Season) -> dict[Club, Lineup]:
    state = SeasonState(season, [])
    return {club: state.lineup(club.code) for club in season.clubs}

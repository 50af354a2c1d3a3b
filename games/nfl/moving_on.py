"""A real team's next real year, and a league's teams once its changes are made."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.engine.club import Club
from games.nfl.real_players import real_key
from games.nfl.teams import TeamSeason, real_season, real_years, team_seasons
from games.season.changes import LeagueChanges
from games.telling.stored.roster import Lineup

LOOKS = ("city", "nickname", "primary", "secondary")


def next_real_team(club: Club) -> TeamSeason | None:
    """A franchise that sat out some years goes on to the year in which it came back."""
    key = real_key(club)
    if key not in team_seasons() or club.season is None:
        return None
    franchise = team_seasons()[key].club.franchise
    for year in range(club.season + 1, real_years()[-1] + 1):
        for team in real_season(year).values():
            if team.club.franchise == franchise:
                return team
    return None


def changed_clubs(
    changes: LeagueChanges, *, last: Sequence[Club], rated: Sequence[Club]
) -> tuple[tuple[Club, ...], dict[str, Lineup]]:
    """The next season's teams, and the rosters of those that move on.

    `last` are the teams as they were, and `rated` the same teams as they would be with no changes.
    """
    were, would_be = ({club.code: club for club in clubs} for clubs in (last, rated))
    clubs, lineups = [], {}
    for given in changes.clubs:
        if given.code not in were:
            clubs.append(given)
            continue
        old, club = were[given.code], would_be[given.code]
        if given.code in changes.moving_on and (real := next_real_team(old)):
            club = replace(real.club, code=old.code, franchise=old.franchise)
            lineups[old.code] = Lineup(real=real.key)
        new_looks = {name: getattr(given, name) for name in LOOKS if getattr(given, name) != getattr(old, name)}
        clubs.append(replace(club, **new_looks))
    return tuple(clubs), lineups

"""The real teams' leading players. Only the teams that are asked for are parsed."""

import csv
from functools import cache, lru_cache
from typing import cast

from games.engine.club import Club
from games.engine.tables import TABLES
from games.nfl.teams import real_season, real_years, team_seasons
from games.telling.stored.roster import Lineup, Player, Role, Roster, Share


@cache
def _table() -> str:
    return (TABLES / "teams" / "players.csv").read_text(encoding="utf-8")


@lru_cache(maxsize=256)
def real_roster(key: str) -> Roster:
    """The roster of a team-season such as "1985-CHI". It is empty if the table has no such team."""
    table, prefix = _table(), "\n" + key.replace("-", ",", 1) + ","
    first = table.find(prefix)
    if first < 0 or "," in key:
        return ()
    end = table.index("\n", table.rindex(prefix) + 1)  # a team's rows are together
    players: dict[str, Player] = {}
    for _, _, role, number, name, position, plays, scores in csv.reader(table[first + 1 : end].splitlines()):
        shares = players[number].shares if number in players else ()
        players[number] = Player(number, name, position, (*shares, Share(cast(Role, role), int(plays), int(scores))))
    return tuple(players.values())


def roster_year(year: int) -> int:
    """The year whose table a season uses: its own, or else the latest before it."""
    while year > real_years()[0] and f"\n{year}," not in _table():
        year = min(year - 1, real_years()[-1])
    return year


def real_key(club: Club) -> str:
    """The key of the real roster that a club uses, or "" if it is not a real team. See `roster_year`."""
    if club.season is None or club.season < real_years()[0]:
        return ""
    return _keys_by_franchise(club.season).get(_real_franchise(club), "")


def _real_franchise(club: Club) -> str:
    """A league gives a team its code for a franchise if it has none or shares one, so the names must agree too."""
    franchises = _franchises_by_name()
    if (club.franchise, club.nickname) in franchises:
        return club.franchise
    if club.franchise:
        return franchises.get((club.city, club.nickname), "")
    return ""


@cache
def _franchises_by_name() -> dict[tuple[str, str], str]:
    """By city and nickname, and by franchise and nickname."""
    clubs = {team.club.name: team.club for team in team_seasons().values()}.values()
    return {(first, club.nickname): club.franchise for club in clubs for first in (club.city, club.franchise)}


@lru_cache(maxsize=128)
def _keys_by_franchise(year: int) -> dict[str, str]:
    teams = real_season(min(roster_year(year), real_years()[-1])).values()
    return {team.club.franchise: team.key for team in teams}


def roster_of(lineup: Lineup) -> Roster:
    return real_roster(lineup.real) if lineup.real else lineup.roster

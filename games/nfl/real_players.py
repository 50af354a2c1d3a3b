"""The real teams' leading players. Only the teams that are asked for are parsed."""

import csv
import gzip
from functools import cache, lru_cache
from typing import cast

from games.engine.club import Club
from games.engine.tables import TABLES
from games.nfl.teams import nearest_on_record, real_season, real_years, team_seasons
from games.telling.stored.briefing import EDITION, Briefing
from games.telling.stored.roster import Lineup, Passing, Player, Role, Roster, Share

_ONE_TEAM = 10_000  # characters, which no team's rows come near


@cache
def _table(edition: int) -> str:
    """A game names its real rosters and does not copy them, so one begun in release 2.0 needs that table."""
    if edition < EDITION:
        return gzip.decompress((TABLES / "teams" / "release-2-rosters.csv.gz").read_bytes()).decode()
    return (TABLES / "teams" / "rosters.csv").read_text(encoding="utf-8")


@lru_cache(maxsize=256)
def real_roster(key: str, edition: int = EDITION) -> Roster:
    """The roster of a team-season such as "1985-CHI". It is empty if the table has no such team."""
    table, prefix = _table(edition), "\n" + key.replace("-", ",", 1) + ","
    first = table.find(prefix)
    if first < 0 or "," in key:
        return ()
    end = table.index("\n", table.rindex(prefix, first, first + _ONE_TEAM) + 1)  # a team's rows are together
    headings = table[: table.index("\n")]
    players: dict[str, dict[str, dict[str, str]]] = {}
    for row in csv.DictReader([headings, *table[first + 1 : end].splitlines()]):
        players.setdefault(row["player"], {})[row["role"]] = row
    return tuple(_player(rows) for rows in players.values())


def _player(rows: dict[str, dict[str, str]]) -> Player:
    """From his row in each of his roles."""
    first = next(iter(rows.values()))
    shares = tuple(Share(cast(Role, role), int(row["plays"]), int(row["scores"])) for role, row in rows.items())
    gains = {role: float(row["gain"]) for role, row in rows.items() if row.get("gain")}
    worths = [float(row["worth"]) for row in rows.values() if row.get("worth")]
    passing = None
    if "passer" in gains:
        passing = Passing(gains["passer"], int(rows["passer"]["complete"]), float(rows["passer"]["picked"]))
    return Player(
        first["player"],
        first["name"],
        first["position"],
        shares,
        age=int(first["season"]) - int(first["born"]) if first.get("born") else None,
        worth=round(sum(worths), 1) if worths else None,
        passing=passing,
        run_gain=gains.get("rusher"),
        catch_gain=gains.get("receiver"),
    )


def roster_year(year: int) -> int:
    """The year whose players a season uses: its own, or else the last in the table."""
    last_row = _table(EDITION)[-_ONE_TEAM:].splitlines()[-1]
    return min(year, int(last_row.partition(",")[0]))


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
    teams = real_season(nearest_on_record(year)).values()
    return {team.club.franchise: f"{roster_year(year)}-{team.club.code}" for team in teams}


def roster_of(lineup: Lineup) -> Roster:
    return real_roster(lineup.real) if lineup.real else lineup.roster


def rosters_of(briefing: Briefing) -> list[Roster]:
    """A game's, as they were at its kickoff."""
    if briefing.edition == EDITION:
        return [roster_of(lineup) for lineup in briefing.lineups]
    return [real_roster(lineup.real, briefing.edition) or lineup.roster for lineup in briefing.lineups]

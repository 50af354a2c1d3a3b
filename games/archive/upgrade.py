"""Entries of earlier versions, given the shape that they have today. They are plain JSON values, not yet checked.

Migration 0012 gives rows of the database to `upgrade_team`, `upgrade_game` and `upgrade_season` too.
"""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from games.archive.faults import DamagedError
from games.nfl.teams import nearest_on_record, real_season, real_years
from games.season.players.roster_lines import roster_key
from games.telling.stored.roster import Lineup

JsonObject = dict[str, Any]

# The names that a club could hold before version 3, each with its position and its share of each role.
_NAMES = {
    "quarterback": ("QB", {"passer": 1}),
    "running_back": ("RB", {"rusher": 1, "receiver": 1}),
    "receiver": ("WR", {"receiver": 3}),
    "kicker": ("K", {"kicker": 1}),
}


def upgraded(entries: Iterable[JsonObject], version: int) -> Iterator[JsonObject]:
    rules: JsonObject = {}
    for entry in entries:
        try:
            if version < 2:
                rules = _gather_setups(entry, rules)
            if version < 3:
                _upgrade_clubs(entry)
        except (LookupError, TypeError, AttributeError, msgspec.ValidationError) as error:
            raise DamagedError(f"The setup or a team of a {entry['type']} is incomplete.") from error
        yield entry


def _games_in(entry: JsonObject) -> list[JsonObject]:
    match entry.get("type"):
        case "game":
            return [entry]
        case "slate":
            return list(entry["games"])
        case "fixture" if entry.get("game"):
            return [entry["game"]]
    return []


def _gather_setups(entry: JsonObject, rules: JsonObject) -> JsonObject:
    """Version 1 spread a setup over several keys, and a fixture took its `rules` from its season. Gives the next's."""
    for game in _games_in(entry):
        game["setup"] = {key: game.pop(key) for key in ("sheet", "edge", "ties", "chaos", "home_favored")}
    if entry.get("type") == "season":
        rules = entry["rules"]
        entry["rules"] = {"base": rules}
    if entry.get("type") == "fixture":
        entry["setup"] = rules | {key: entry.pop(key) for key in ("sheet", "edge", "home_favored")}
        if entry.get("playoff"):
            entry["setup"]["ties"] = False
    return rules


def _upgrade_clubs(entry: JsonObject) -> None:
    for game in _games_in(entry):
        upgrade_game(game)
    if entry.get("type") == "team":
        upgrade_team(entry)
    if entry.get("type") == "season":
        upgrade_season(entry)


def upgrade_team(team: JsonObject) -> None:
    if lineup := _take_names(team["club"]):
        team["lineup"] = lineup


def upgrade_game(game: JsonObject) -> None:
    for side, club in enumerate((game["away"], game["home"])):
        if lineup := _take_names(club):
            lineups = game.setdefault("briefing", {}).setdefault("lineups", [{}, {}])
            if not lineups[side].get("real") and not lineups[side].get("roster"):
                lineups[side] |= lineup


def upgrade_season(season: JsonObject) -> None:
    for club in season["clubs"]:
        if lineup := _take_names(club):
            season.setdefault("lineups", {}).setdefault(club["code"], lineup)
        if not season["rules"].get("matchup"):  # there, points would change the games that are still to come
            _give_real_points(club)
    if season.get("changes"):
        for club in season["changes"]["clubs"]:
            _take_names(club)


def _take_names(club: JsonObject) -> JsonObject | None:
    """The lineup that a club's names stood for, to which its `roster_key` then leads. A name given twice is one man."""
    positions: dict[str, str] = {}
    shares: dict[str, dict[str, int]] = {}
    for key, (position, roles) in _NAMES.items():
        name = club.pop(key, "")
        if name.strip():
            positions.setdefault(name, position)
            shares.setdefault(name, {}).update(roles)
    if not positions:
        return None
    roster = []
    for name, position in positions.items():
        his = [[role, share, share] for role, share in shares[name].items()]
        roster.append([f"{club['code']}:{name}", name, position, his])
    club["roster_key"] = roster_key(msgspec.convert({"roster": roster}, Lineup))
    return {"roster": roster}


def _give_real_points(club: JsonObject) -> None:
    """Release 1.0 stored real teams without their points. One that still has its real record gets them."""
    year = nearest_on_record(club.get("season") or 0)
    if "points_for" in club or "league_scoring" in club or year not in real_years():
        return
    name = f"{club.get('city', '')} {club['nickname']}".strip()
    record = [club.get(key, 0) for key in ("wins", "losses", "ties")]
    for team in real_season(year).values():
        real = team.club
        if real.name == name and [real.wins, real.losses, real.ties] == record:
            club.update(points_for=real.points_for, points_against=real.points_against)
            club["league_scoring"] = real.league_scoring

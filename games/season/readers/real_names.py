"""The real teams that a name could mean in a season."""

import tomllib
from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from typing import Any

from msgspec import Struct

from games.engine.club import Club
from games.engine.tables import TABLES
from games.season.records import real_season, team_seasons


class Match(Struct, frozen=True):
    clubs: tuple[Club, ...]  # more than one where the name is ambiguous
    in_full: bool  # city and nickname, which no other league's team shares
    other_era: bool = False  # the name is not one of this season's, though its franchise may be


def match_name(name: str, year: int) -> Match | None:
    key = _key(name)
    if current := _season_index(year).get(key):
        return current
    if not (other := _all_time_index().get(key)):
        return None
    franchises = {club.franchise for club in other.clubs}
    clubs = tuple(team.club for team in real_season(year).values() if team.club.franchise in franchises)
    return Match(clubs, other.in_full, other_era=True)


def nearest_club(name: str, year: int) -> Club | None:
    """The team that a misspelt name was probably meant to be."""
    index = _season_index(year)
    close = get_close_matches(_key(name), [key for key in index if len(key) > 3], n=1, cutoff=0.8)
    return index[close[0]].clubs[0] if close else None


def is_real_code(code: str) -> bool:
    return _key(code) in _all_time_index()


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


@cache
def _aliases() -> dict[str, Any]:
    return tomllib.loads((TABLES / "teams" / "aliases.toml").read_text(encoding="utf-8"))


@cache
def _season_index(year: int) -> dict[str, Match]:
    return _index(team.club for team in real_season(year).values())


@cache
def _all_time_index() -> dict[str, Match]:
    return _index({(team.club.code, team.club.name): team.club for team in team_seasons().values()}.values())


def _index(clubs: Iterable[Club]) -> dict[str, Match]:
    """Later kinds of name win: "LA" is the Rams' code before it is short for a city with two teams."""
    short: dict[str, list[Club]] = defaultdict(list)
    codes: dict[str, list[Club]] = defaultdict(list)
    full: dict[str, list[Club]] = defaultdict(list)
    for club in clubs:
        cities = {club.city, _aliases()["cities"].get(club.city, club.city)}
        for kind, names in (
            (short, [*cities, club.nickname, *_aliases()["franchises"].get(club.franchise, ())]),
            (codes, [club.code]),
            (full, [f"{start} {club.nickname}" for start in (*cities, club.code)]),
        ):
            for key in set(map(_key, names)):
                kind[key].append(club)
    return {key: Match(tuple(found), kind is full) for kind in (short, codes, full) for key, found in kind.items()}

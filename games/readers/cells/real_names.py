"""The real teams that a name could mean in a season."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from games.engine.club import Club
from games.nfl.teams import aliases, real_season, real_years, team_seasons

_ACCENT = re.compile("[\u0300-\u036f]")
_STROKES = str.maketrans("łøđ\u0131’", "lodi'")
_DATED = re.compile(r"(?:(\d{4})|['’](\d\d)) (.+)|(.+?),? \(?(\d{4})\)?")
_MARK = re.compile(r"[xyzewps]{1,3}")
_LAST_YEAR_OF_BOTH = 1962  # the Dallas Texans and the New York Titans
_RANK = re.compile(r"\W*([12]?\d|3[0-2])(?!\d)")


class Match(Struct, frozen=True):
    clubs: tuple[Club, ...]  # more than one where the name is ambiguous
    in_full: bool  # city and nickname, which no other league's team shares
    other_era: bool = False  # the name is not one of this season's, though its franchise may be
    own_year: int | None = None  # where the name gives one, as "1985 Chicago Bears" does


def match_name(name: str, year: int) -> Match | None:
    key = name_key(name)
    if current := _season_index(year).get(key):
        return current
    if not (other := _all_time_index().get(key)):
        return None
    franchises = {club.franchise for club in other.clubs}
    clubs = tuple(team.club for team in real_season(year).values() if team.club.franchise in franchises)
    return Match(clubs, other.in_full, other_era=True)


def match_dated_name(name: str) -> Match | None:
    """Of "1985 Chicago Bears", "'85 Bears" or "Chicago Bears (1985)"."""
    if not (parts := _DATED.fullmatch(name)):
        return None
    digits = parts[1] or parts[2] or parts[5]
    year = next((year for year in real_years() if str(year).endswith(digits)), None)
    match = match_name(parts[3] or parts[4], year) if year else None
    return replace(match, own_year=year) if match and match.clubs else None


def is_full_name(name: str) -> bool:
    match = _all_time_index().get(name_key(name))
    return match is not None and match.in_full


def full_name_within(text: str) -> str | None:
    """The NFL name in a cell that also has a rank, a clinch mark, or the same team's code or nickname."""
    for club in _every_name():
        before, name, after = text.casefold().partition(club.name.casefold())
        if name and (before or after):
            rest = re.findall(r"\w+", f"{_RANK.sub('', before, count=1)} {after}")
            own = re.findall(r"\w+", club.name.casefold())
            if all(_MARK.fullmatch(word) or word in own or could_be_one_team(word, club.name) for word in rest):
                return club.name
    return None


def could_be_one_team(first: str, second: str) -> bool:
    """Whether one name is the other's code, city or nickname."""
    matches = [_all_time_index().get(name_key(name)) for name in (first, second)]
    if matches[0] and matches[1]:
        return bool({club.franchise for club in matches[0].clubs} & {club.franchise for club in matches[1].clubs})
    short, long = sorted((folded(first), folded(second)), key=len)
    return not matches[0] and not matches[1] and f" {short} " in f" {long} "


def nearest_club(name: str, year: int) -> Club | None:
    """The team that a misspelt name was probably meant to be."""
    index = _season_index(year)
    close = get_close_matches(name_key(name), [key for key in index if len(key) > 3], n=1, cutoff=0.8)
    return index[close[0]].clubs[0] if close else None


def is_real_code(code: str) -> bool:
    return name_key(code) in _all_time_index()


def folded(name: str) -> str:
    """In lower case and without accents, so that Montréal is Montreal."""
    if name.isascii():
        return name.lower()
    return _ACCENT.sub("", unicodedata.normalize("NFD", name.casefold())).translate(_STROKES)


def name_key(name: str) -> str:
    return "".join(filter(str.isalnum, folded(name)))


@cache
def _season_index(year: int) -> dict[str, Match]:
    return _index(team.club for team in real_season(year).values())


@cache
def _all_time_index() -> dict[str, Match]:
    """The "Texans" and the "Titans" are not those of the AFL's first years, unless their city is given."""
    return _index(_every_name()) | _index(club for club in _every_name() if (club.season or 0) > _LAST_YEAR_OF_BOTH)


@cache
def _every_name() -> list[Club]:
    """One club for each code and name that a team has ever had."""
    return list({(team.club.code, team.club.name): team.club for team in team_seasons().values()}.values())


def _index(clubs: Iterable[Club]) -> dict[str, Match]:
    """Later kinds of name win: "LA" is the Rams' code before it is short for a city with two teams."""
    short: dict[str, list[Club]] = defaultdict(list)
    codes: dict[str, list[Club]] = defaultdict(list)
    full: dict[str, list[Club]] = defaultdict(list)
    for club in clubs:
        cities = {club.city, aliases()["cities"].get(club.city, club.city)}
        for kind, names in (
            (short, [*cities, club.nickname, *aliases()["franchises"].get(club.franchise, ())]),
            (codes, [club.code]),
            (full, [f"{start} {club.nickname}" for start in (*cities, club.code)]),
        ):
            for key in set(map(name_key, names)):
                kind[key].append(club)
    return {key: Match(tuple(found), kind is full) for kind in (short, codes, full) for key, found in kind.items()}

"""Clubs for names that are not the NFL's."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from colorsys import hls_to_rgb
from itertools import chain, count
from math import dist

from msgspec.structs import replace

from games.engine.club import CODE_LIMIT, Club
from games.readers.cells.real_names import is_real_code
from games.season.plan import with_franchises
from games.words import is_a_place

_NICKNAME_STARTS = re.compile(
    r"red|blue|green|black|white|golden|crimson|scarlet|yellow|purple|fighting|horned|nittany|tar|sun|demon|rough|mean",
    re.IGNORECASE,
)
_GOLDEN_ANGLE = 0.381966  # of a turn: however many hues are taken, they stay well apart


def new_clubs(names: list[str]) -> dict[str, Club]:
    """The same names get the same codes and colours in whatever order they come. No code is a real team's."""
    clubs: dict[str, Club] = {}
    are_schools = _are_schools(names)
    for number, name in enumerate(sorted(names, key=str.casefold)):
        taken = {club.code for club in clubs.values()}
        code = next(code for code in _codes(name) if code not in taken and not is_real_code(code))
        city, nickname = _split(name, are_schools=are_schools)
        primary, secondary = _colours(number)
        clubs[name] = Club(
            code=code, city=city, nickname=nickname, franchise=code, primary=primary, secondary=secondary
        )
    return clubs


def distinct(clubs: Sequence[Club]) -> tuple[Club, ...]:
    """Clubs that share a code, as two eras of one team do, each get another: CHI85 and CHI06."""
    counts = Counter(club.code for club in clubs)
    taken, result = set(counts), []
    for club in clubs:
        if counts[club.code] > 1:
            club = replace(club, code=next(code for code in _other_codes(club) if code not in taken))
            taken.add(club.code)
        result.append(club)
    return with_franchises(result)


def joining(club: Club, *, present: Sequence[Club], former: Sequence[Club]) -> Club:
    """The club as it joins a league: a franchise of its own, or else the `former` one that it brings back."""
    active = {each.franchise for each in present}
    retired = [each for each in former if each.franchise not in active]
    was = next((each for each in retired if _is_the_return_of(each, club)), None)
    taken = active | {each.code for each in present} | {each.franchise for each in retired if each is not was}
    code = next(code for code in chain([club.code], _other_codes(club)) if code not in taken)
    if was is None:
        return replace(club, code=code, franchise=code if club.franchise in {"", *taken} else club.franchise)
    if not is_real_code(club.code):
        club = replace(club, city=was.city, nickname=was.nickname, primary=was.primary, secondary=was.secondary)
    return replace(club, code=code, franchise=was.franchise)


def _is_the_return_of(retired: Club, club: Club) -> bool:
    is_real = is_real_code(club.code)
    return retired.name.casefold() == club.name.casefold() or (is_real and retired.franchise == club.franchise)


def _other_codes(club: Club) -> Iterator[str]:
    stem = club.code[: CODE_LIMIT - 2]
    if club.season:
        yield f"{stem}{club.season % 100:02}"
    yield from (f"{stem}{number}" for number in count(1))


def _are_schools(names: list[str]) -> bool:
    """Whether the league goes by places alone, as colleges do, so that the last word of a name is no nickname."""
    several_words = [name for name in names if " " in name]
    places = sum(is_a_place(name) for name in several_words)
    return places > 1 and 2 * places >= len(several_words)


def _split(name: str, *, are_schools: bool) -> tuple[str, str]:
    """The city and the nickname. Tables show only the nickname, so a name that has none is kept whole."""
    words = name.split()
    if is_a_place(name) or (are_schools and not name.casefold().endswith("s")):
        return "", name
    length = 2 if len(words) > 1 and _NICKNAME_STARTS.fullmatch(words[-2]) else 1
    return " ".join(words[:-length]), " ".join(words[-length:])


def _codes(name: str) -> Iterator[str]:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().upper()
    words = re.findall(r"[A-Z0-9]+", letters) or ["TEAM"]
    joined = "".join(words)
    if len(joined) <= 4:
        yield joined
    if len(words) > 1 and len(words[0]) < 3:
        yield (words[0] + "".join(word[0] for word in words[1:]))[:4]
    yield joined[:3]
    yield joined[:2] + words[-1][0] if len(words) > 1 else joined[:4]
    yield from (f"{joined[:3]}{number}" for number in count(2))


def in_free_colours(club: Club, others: Sequence[Club]) -> Club:
    """In those of our colours that are furthest from the others'."""

    def nearest(colours: tuple[str, str]) -> float:
        return min(dist(bytes.fromhex(colours[0][1:]), bytes.fromhex(other.primary[1:])) for other in others)

    primary, secondary = max(map(_colours, range(2 * len(others))), key=nearest)
    return replace(club, primary=primary, secondary=secondary)


def _colours(number: int) -> tuple[str, str]:
    hue = number * _GOLDEN_ANGLE
    return _colour(hue, 0.26 + 0.06 * (number % 3)), _colour(hue + 0.5, 0.78)


def _colour(hue: float, lightness: float) -> str:
    return "#" + "".join(f"{round(255 * part):02x}" for part in hls_to_rgb(hue % 1, lightness, 0.68))

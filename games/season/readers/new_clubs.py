"""Clubs for names that are not the NFL's."""

import re
import unicodedata
from collections.abc import Iterator
from colorsys import hls_to_rgb
from itertools import count

from games.engine.club import Club
from games.season.readers.real_names import is_real_code

_NICKNAME_STARTS = re.compile(
    r"red|blue|green|black|white|golden|crimson|scarlet|yellow|purple|fighting|horned|nittany|tar|sun|demon|rough|mean",
    re.IGNORECASE,
)
_PLACE_ALONE = re.compile(
    r"(new|san|santa|los|las|st\.?|fort|el|notre|ole|wake|(north|south|east|west)(ern)?|central) \S+"
    r"|.* (state|st\.?|tech|a&m|university|college|city|bay|\S*\)|\d+|\S)|university of .*",
    re.IGNORECASE,
)
_GOLDEN_ANGLE = 0.381966  # of a turn: however many hues are taken, they stay well apart


def new_clubs(names: list[str]) -> dict[str, Club]:
    """The same names get the same codes and colours in whatever order they come. No code is a real team's."""
    clubs: dict[str, Club] = {}
    for number, name in enumerate(sorted(names, key=str.casefold)):
        taken = {club.code for club in clubs.values()}
        code = next(code for code in _codes(name) if code not in taken and not is_real_code(code))
        city, nickname = _split(name)
        hue = number * _GOLDEN_ANGLE
        primary, secondary = _colour(hue, 0.26 + 0.06 * (number % 3)), _colour(hue + 0.5, 0.78)
        clubs[name] = Club(
            code=code, city=city, nickname=nickname, franchise=code, primary=primary, secondary=secondary
        )
    return clubs


def _split(name: str) -> tuple[str, str]:
    words = name.split()
    if _PLACE_ALONE.fullmatch(name):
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


def _colour(hue: float, lightness: float) -> str:
    return "#" + "".join(f"{round(255 * part):02x}" for part in hls_to_rgb(hue % 1, lightness, 0.68))

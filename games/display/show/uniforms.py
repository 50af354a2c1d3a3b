"""What the figures wear, and the stadium's colours, by the letters that static/js/art.js uses."""

from functools import lru_cache
from typing import NamedTuple

from PIL import ImageColor

from games.display.colours import contrast, text_on
from games.engine.club import Club

_WHITE, _SILVER, _BLACK, _NIGHT = "#f7f8fb", "#c9cfda", "#10141f", "#141c2e"
_WORN = "#8494a0"
_TOO_PALE = 1.6  # a shirt with less contrast against white would pass for a road shirt

Colours = tuple[tuple[str, str], ...]


class Uniform(NamedTuple):
    colours: Colours
    head: str = "helmet"
    shirt: str = "number"


@lru_cache(maxsize=256)
def uniforms(away: Club, home: Club) -> tuple[Uniform, Uniform, Uniform]:
    """The visitors', the home team's and the officials'. One team is always in white, and the other never is."""
    official = Uniform(_colours(_WHITE, "#2b3040", _WHITE, _WHITE, _BLACK), "cap", "stripes")
    if _is_pale(home.primary):
        return _in_colour(away), _in_white(home), official
    return _in_white(away), _in_colour(home), official


def stadium_colours(away: Club, home: Club) -> Colours:
    """The end zones and their lettering, and the home fans' shirts."""
    zones: list[tuple[str, str]] = []
    for club, paint, lettering in ((away, "A", "E"), (home, "Z", "e")):
        worn = mixed(club.primary, _WORN, 0.3)  # and the name is faint, so that a player stands out against both
        zones += [(paint, worn), (lettering, mixed(worn, text_on(club.primary), 0.4))]
    fans = ("1", mixed(home.primary, _NIGHT, 0.25)), ("2", mixed(home.secondary, _NIGHT, 0.4))
    return (*zones, *fans)


def _in_white(club: Club) -> Uniform:
    colour = _strong_colour(club)
    return Uniform(_colours(_WHITE, _WHITE, club.primary, club.secondary, colour))


def _in_colour(club: Club) -> Uniform:
    shirt = _strong_colour(club)
    pants = club.secondary if contrast(club.secondary, shirt) > 2 and not _is_pale(club.secondary) else _SILVER
    return Uniform(_colours(shirt, pants, club.primary, club.secondary, text_on(shirt)))


def _strong_colour(club: Club) -> str:
    return next(colour for colour in (club.primary, club.secondary, _NIGHT) if not _is_pale(colour))


def _is_pale(colour: str) -> bool:
    return contrast(colour, "#ffffff") < _TOO_PALE


def _colours(shirt: str, pants: str, helmet: str, stripe: str, number: str) -> Colours:
    """A small letter is the same cloth in shade, or the helmet's shine. Dark cloth is lifted clear of the outline."""
    shirt, helmet = mixed(shirt, "#7f9be0", 0.12 * _is_dark(shirt)), mixed(helmet, "#7f9be0", 0.12 * _is_dark(helmet))
    plain = {"S": shirt, "P": pants, "H": helmet, "T": stripe, "N": number}
    lit = {"s": mixed(shirt, _NIGHT, 0.25), "p": mixed(pants, _NIGHT, 0.25), "h": mixed(helmet, _WHITE, 0.45)}
    return tuple((plain | lit).items())


def _is_dark(colour: str) -> bool:
    return contrast(colour, _BLACK) < 1.5


def mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + bytes(round(old + (new - old) * share) for old, new in pairs).hex()

"""Team colours, with text that stays readable on them."""

from functools import lru_cache
from math import dist

from msgspec.structs import replace

from games.engine.club import Club

_TOO_ALIKE = 0.25  # a distance in the RGB cube: navy is this near to black, but not to royal blue


def _channels(colour: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(colour[1:])]


def _luminance(colour: str) -> float:
    channels = _channels(colour)
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(first: str, second: str) -> float:
    """The WCAG ratio, from 1 to 21."""
    dark, light = sorted((_luminance(first), _luminance(second)))
    return (light + 0.05) / (dark + 0.05)


@lru_cache(maxsize=512)
def text_on(colour: str) -> str:
    """White or black. One of the two always reaches 4.5 to 1."""
    return "#ffffff" if contrast(colour, "#ffffff") >= 4.5 else "#000000"


def dressed_for(away: Club, home: Club) -> Club:
    """The visitors wear their second colour where their first would pass for the home team's."""
    first, second = (dist(_channels(colour), _channels(home.primary)) for colour in (away.primary, away.secondary))
    return replace(away, primary=away.secondary, secondary=away.primary) if first < _TOO_ALIKE <= second else away


def team_style(club: Club) -> str:
    """The variables that the stylesheet's team-coloured parts read."""
    return f"--team:{club.primary};--on-team:{text_on(club.primary)};--trim:{club.secondary}"

"""From yards on the field to pixels in the stadium's picture, which static/js/art.js describes."""

from games.display.show.art import ART, Point
from games.engine.chaos import FIELD

# The posts are drawn wider than life, so that a phone can tell a good kick from a miss.
UPRIGHT = 8  # yards from the middle
CROSSBAR = 4.5
POST_TOP = 13
_HALF_WIDTH = 26.5
_LEFT, _MIDDLE = ART["origin"]
_ALONG, _ACROSS, _UP = ART["yard"]
_SLANT = ART["slant"]

Line = tuple[str, int, int, int, int]  # a colour of art.js, and its two ends


def point(x: float, y: float, height: float = 0) -> Point:
    return round(_LEFT + x * _ALONG - y * _ACROSS * _SLANT), round(_MIDDLE + y * _ACROSS - height * _UP)


def rise(height: float) -> int:
    pixels: int = round(height * _UP)
    return pixels


def yard_line(x: float, colour: str) -> Line:
    return colour, *point(x, -_HALF_WIDTH), *point(x, _HALF_WIDTH)


def posts(behind: int) -> list[Line]:
    """So many yards behind each goal line."""
    lines: list[Line] = []
    for x in (-behind, FIELD + behind):
        far, near = point(x, -UPRIGHT, CROSSBAR), point(x, UPRIGHT, CROSSBAR)
        lines += [
            ("y", *point(x, 0), *point(x, 0, CROSSBAR)),
            ("y", *far, *near),
            ("y", *far, *point(x, -UPRIGHT, POST_TOP)),
            ("y", *near, *point(x, UPRIGHT, POST_TOP)),
        ]
    shade = [("Y", x1 + 1, y1 + 1, x2 + 1, y2 + 1) for _, x1, y1, x2, y2 in lines]
    return [*shade, *lines]

"""The picture that stands for a reel wherever its link is pasted."""

from functools import cache
from io import BytesIO

from django.conf import settings
from PIL import Image, ImageDraw, ImageFont

from games.display.board import Board, Team
from games.display.colours import text_on

WIDTH, HEIGHT = 1200, 630
FONT = "fonts/BarlowCondensed-Bold.ttf"
_NAVY, _GOLD, _WHITE = "#0d1626", "#ffc531", "#ffffff"
_MARGIN = 48


def reel_picture(board: Board, caption: str, *, with_score: bool) -> bytes:
    image = Image.new("RGB", (WIDTH, HEIGHT), _NAVY)
    draw = ImageDraw.Draw(image)
    _write(draw, "HIGHLIGHT MAKER FOOTBALL", (_MARGIN, 54), 40, 700, _GOLD)
    _write(draw, board.status.upper() if with_score else "THE REEL", (WIDTH - _MARGIN, 54), 40, 300, _WHITE, "rm")
    for team, top, stand_in in ((board.away, 104, "AWAY"), (board.home, 304, "HOME")):
        _team_band(draw, team, top, stand_in, with_score=with_score)
    _write(draw, _drawable(caption), (_MARGIN, 562), 58, WIDTH - 2 * _MARGIN, _WHITE)
    output = BytesIO()
    image.save(output, "PNG")
    return output.getvalue()


def _team_band(draw: ImageDraw.ImageDraw, team: Team, top: int, stand_in: str, *, with_score: bool) -> None:
    club, ink = team.club, text_on(team.club.primary)
    draw.rectangle((0, top, WIDTH, top + 192), club.primary)
    draw.rectangle((0, top, 20, top + 192), club.secondary)
    _write(draw, _drawable(f"{club.season or ''} {club.city}".upper()), (_MARGIN, top + 42), 42, 820, ink)
    _write(draw, _drawable(club.nickname.upper()) or stand_in, (_MARGIN, top + 120), 116, 820, ink)
    if with_score:
        _write(draw, str(team.score), (WIDTH - _MARGIN, top + 90), 176, 260, ink, "rm")


def _write(
    draw: ImageDraw.ImageDraw, text: str, at: tuple[int, int], size: int, room: int, ink: str, anchor: str = "lm"
) -> None:
    """Shrink the text until it fits, and cut it short if it must."""
    while size > 30 and _font(size).getlength(text) > room:
        size -= 4
    while _font(size).getlength(text) > room:
        text = text[:-2].rstrip() + "…"
    draw.text(at, text, ink, _font(size), anchor)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(settings.HMF_STATIC_DIR / FONT, size)


def _drawable(text: str) -> str:
    """Leave out what the font would draw as an empty box, such as emoji."""
    missing = _shape("\U0010ffff")
    return " ".join("".join(letter for letter in text if letter == " " or _shape(letter) != missing).split())


def _shape(letter: str) -> bytes:
    return bytes(_font(30).getmask(letter))

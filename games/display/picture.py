"""The picture that stands for a reel wherever its link is pasted."""

from functools import partial
from io import BytesIO

from PIL import Image, ImageDraw

from games.display import lettering
from games.display.colours import text_on
from games.display.game.board import Board, BoardTeam
from games.display.lettering import capitals

WIDTH, HEIGHT = 1200, 630
NAVY, GOLD, WHITE = "#0d1626", "#ffc531", "#ffffff"
_MARGIN = 48
_SMALLEST = 30
_CAPTION_ROOM = WIDTH - 2 * _MARGIN

_write = partial(lettering.write, smallest=_SMALLEST)


def reel_picture(board: Board, caption: str, *, with_score: bool) -> bytes:
    image = Image.new("RGB", (WIDTH, HEIGHT), NAVY)
    draw = ImageDraw.Draw(image)
    status = board.status.upper() if with_score else "THE REEL"
    _write(draw, "HIGHLIGHT MAKER FOOTBALL", (_MARGIN, 54), size=40, room=700, ink=GOLD)
    _write(draw, status, (WIDTH - _MARGIN, 54), size=40, room=300, ink=WHITE, align="right")
    for team, top, stand_in in ((board.away, 104, "AWAY"), (board.home, 304, "HOME")):
        _team_band(draw, team, top, stand_in, with_score=with_score)
    _write(draw, whole_caption(board, caption), (_MARGIN, 562), size=58, room=_CAPTION_ROOM, ink=WHITE)
    output = BytesIO()
    image.save(output, "PNG")
    return output.getvalue()


def drawn_names(board: Board) -> tuple[str, str]:
    """In capitals. Where the fonts cannot tell two teams apart by name, they go by city, or else by side."""
    away, home = board.teams
    for names in ((away.name, home.name), (away.club.city, home.club.city)):
        first, second = map(capitals, names)
        if first != second:
            return first or "AWAY", second or "HOME"
    return "AWAY", "HOME"


def whole_caption(board: Board, caption: str) -> str:
    """The caption, or the bare result where it could only be drawn with a gap in it or cut short."""
    if lettering.can_draw(caption) and lettering.width(caption, _SMALLEST) <= _CAPTION_ROOM:
        return caption
    away, home = board.away.score, board.home.score
    if away == home:
        return f"A {away}-{home} tie"
    return f"The {'away' if away > home else 'home'} team wins {max(away, home)}-{min(away, home)}"


def _team_band(draw: ImageDraw.ImageDraw, team: BoardTeam, top: int, stand_in: str, *, with_score: bool) -> None:
    club, ink = team.club, text_on(team.club.primary)
    draw.rectangle((0, top, WIDTH, top + 192), club.primary)
    draw.rectangle((0, top, 20, top + 192), club.secondary)
    _write(draw, f"{club.season or ''} {capitals(club.city)}", (_MARGIN, top + 42), size=42, room=820, ink=ink)
    _write(draw, capitals(club.nickname) or stand_in, (_MARGIN, top + 120), size=116, room=820, ink=ink)
    if with_score:
        _write(draw, str(team.score), (WIDTH - _MARGIN, top + 90), size=176, room=260, ink=ink, align="right")

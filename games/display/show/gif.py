"""A game's biggest plays as a moving picture, small enough for any forum or chat."""

import re
from collections.abc import Iterator
from io import BytesIO

from PIL import Image, ImageDraw

from games.display import lettering
from games.display.colours import text_on
from games.display.game.board import Board
from games.display.picture import GOLD, NAVY, WHITE, whole_caption
from games.display.show.painting import Shot, ground
from games.display.show.scenes import Scene, Score, best_plays
from games.telling.stored.story import Story

PLAYS = 4
WIDTH, HEIGHT = 640, 400
_BOARD, _FIELD = 48, 262  # heights; the caption has the rest
_MARGIN = 12
_CAPTION_SIZE, _CAPTION_LINES = 22, 3
_FRAME = 80  # milliseconds
_FEWEST_FRAMES, _MOST_FRAMES = 20, 32  # of one play
_PAUSE = 400
_FINAL = 3000
_LONGEST_HOLD = 4  # seconds

Frame = tuple[Image.Image, int]  # with the milliseconds for which it is shown


def reel_gif(board: Board, story: Story) -> bytes:
    """Every frame has the same palette, so Pillow writes only what differs from the frame before."""
    whole = ground(board.teams)
    plays = best_plays(board, story, PLAYS)
    shots = [(play, Shot(whole, play.act, board.teams, (WIDTH, _FIELD))) for play in plays if play.act]
    results = [_result(board, play, shot) for play, shot in shots]
    final = _final(board, story)
    palette = _palette([*results, final])
    frames: list[Frame] = []
    for (play, shot), result in zip(shots, results, strict=True):
        frames += ((_in(palette, image), shown) for image, shown in _acted(board, play, shot))
        frames.append((_in(palette, result), 100 * round(10 + 10 * min(_LONGEST_HOLD, play.hold))))
    frames.append((_in(palette, final), _FINAL))
    images, durations = zip(*frames, strict=True)
    output = BytesIO()
    images[0].save(output, "GIF", save_all=True, append_images=images[1:], duration=list(durations), loop=0)
    return output.getvalue()


def _palette(stills: list[Image.Image]) -> Image.Image:
    """One place is left free, for the transparent colour that stands for no change."""
    sheet = Image.new("RGB", (WIDTH, HEIGHT * len(stills)))
    for index, still in enumerate(stills):
        sheet.paste(still, (0, HEIGHT * index))
    return sheet.quantize(127, Image.Quantize.FASTOCTREE)


def _in(palette: Image.Image, image: Image.Image) -> Image.Image:
    return image.quantize(palette=palette, dither=Image.Dither.NONE)


def _acted(board: Board, play: Scene, shot: Shot) -> Iterator[Frame]:
    seconds = play.seconds - play.hold
    count = max(_FEWEST_FRAMES, min(_MOST_FRAMES, round(seconds * 1000 / _FRAME)))
    image = _screen(board, play.before, play.status)
    situation = lettering.capitals(play.situation)
    lettering.write(ImageDraw.Draw(image), situation, (_MARGIN, _line(0)), size=26, room=WIDTH - 2 * _MARGIN, ink=GOLD)
    for index in range(count):
        image.paste(shot.frame(seconds * index / count), (0, _BOARD))
        yield image, _FRAME if index else _PAUSE


def _result(board: Board, play: Scene, shot: Shot) -> Image.Image:
    image = _screen(board, play.after, play.status)
    image.paste(shot.frame(play.seconds - play.hold), (0, _BOARD))
    draw, banner = ImageDraw.Draw(image), lettering.capitals(play.title)
    colour = board.teams[play.side].club.primary if play.tone == "touchdown" else NAVY
    half = min(lettering.width(banner, 34), WIDTH - 60) / 2 + 14
    draw.rectangle((WIDTH / 2 - half, _BOARD + 8, WIDTH / 2 + half, _BOARD + 54), colour, GOLD, 3)
    at = WIDTH / 2, _BOARD + 30
    lettering.write(draw, banner, at, size=34, smallest=20, room=WIDTH - 60, ink=text_on(colour), align="middle")
    for index, line in enumerate(_caption(play)):
        lettering.write(draw, line, (_MARGIN, _line(index)), size=_CAPTION_SIZE, room=WIDTH - 2 * _MARGIN, ink=WHITE)
    return image


def _final(board: Board, story: Story) -> Image.Image:
    image = _screen(board, story.score, board.status)
    draw, room = ImageDraw.Draw(image), WIDTH - 2 * _MARGIN
    for text, y, size, ink in (
        (board.status.upper(), 140, 72, GOLD),
        (whole_caption(board, story.headline), 220, 44, WHITE),
        ("HIGHLIGHT MAKER FOOTBALL", _line(1), 26, GOLD),
    ):
        lettering.write(draw, text, (WIDTH / 2, y), size=size, smallest=16, room=room, ink=ink, align="middle")
    return image


def _screen(board: Board, score: Score | None, status: str) -> Image.Image:
    """The scoreboard, with room under it for the field and the caption."""
    image = Image.new("RGB", (WIDTH, HEIGHT), NAVY)
    draw, middle, band = ImageDraw.Draw(image), _BOARD / 2 - 1, 250
    sides = zip(board.teams, score or (0, 0), (0, WIDTH - band), ("AWAY", "HOME"), strict=True)
    for team, points, left, stand_in in sides:
        ink, name = text_on(team.club.primary), lettering.capitals(team.name) or stand_in
        draw.rectangle((left, 0, left + band, _BOARD), team.club.primary)
        draw.rectangle((left, 0, left + 5, _BOARD), team.club.secondary)
        lettering.write(draw, name, (left + 14, middle), size=30, smallest=16, room=band - 74, ink=ink)
        lettering.write(draw, str(points), (left + band - 10, middle), size=40, room=60, ink=ink, align="right")
    lettering.write(draw, status.upper(), (WIDTH / 2, middle), size=26, room=130, ink=GOLD, align="middle")
    draw.rectangle((0, _BOARD + _FIELD, WIDTH, _BOARD + _FIELD + 2), GOLD)
    return image


def _line(index: int) -> int:
    return _BOARD + _FIELD + 20 + 25 * index


def _caption(play: Scene) -> list[str]:
    """As many whole sentences as fit. A call that our fonts cannot spell gives way to the banner."""
    sentences = [each for each in re.split(r"(?<=[a-z\d][.!?]) ", play.lines[0]) if lettering.can_draw(each)]
    lines = _wrapped(" ".join(sentences) or play.title)
    while len(lines) > _CAPTION_LINES and len(sentences) > 1:
        sentences.pop()
        lines = _wrapped(" ".join(sentences))
    return [*lines[: _CAPTION_LINES - 1], " ".join(lines[_CAPTION_LINES - 1 :])]


def _wrapped(text: str) -> list[str]:
    lines, left = [""], float(WIDTH - 2 * _MARGIN)
    for word in text.split():
        width = lettering.width(f"{word} ", _CAPTION_SIZE)
        if width > left and lines[-1]:
            lines.append("")
            left = WIDTH - 2 * _MARGIN
        lines[-1] += f"{word} "
        left -= width
    return lines

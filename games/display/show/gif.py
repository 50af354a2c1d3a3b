"""A game's biggest plays as a moving picture, small enough for any forum or chat."""

import re
from collections.abc import Iterator
from io import BytesIO

from PIL import Image, ImageDraw, ImageOps

from games.display import lettering
from games.display.box_score import leaders
from games.display.colours import text_on
from games.display.game.board import Board
from games.display.picture import GOLD, NAVY, WHITE, drawn_names, whole_caption
from games.display.show import art
from games.display.show.captions import Score, scorer_card
from games.display.show.choreography import act_of
from games.display.show.field import SPONSOR
from games.display.show.painting import Painter
from games.display.show.scenes import Scene, best_plays
from games.display.show.uniforms import Colours, mixed, stadium_colours, uniforms
from games.telling.stored.story import Story

PLAYS = 4
WIDTH, HEIGHT = 640, 440
_BOARD, _FIELD = 44, 312  # heights; the caption has the rest
_MARGIN = 12
_CAPTION_SIZE, _CAPTION_LINES = 22, 3
_MOST_BYTES = 1_500_000
_FRAME = 100  # milliseconds
_MOST_FRAMES = 140  # of all the plays' action, which is speeded up to fit
_SNAP = 0.4  # seconds of an act in which nothing moves
_AFTERMATH = (0.1, 0.2, 0.35, 0.5, 0.75, 1.0, 1.25)  # the seconds after the whistle that are drawn
_PAUSE = 900
_FINAL = 3500
_LONGEST_HOLD = 3  # seconds

Frame = tuple[Image.Image, int]  # with the milliseconds for which it is shown


def reel_gif(board: Board, story: Story) -> bytes:
    """Now and then four plays are so long and crowded that the least of them must go."""
    gif = _gif(board, story, PLAYS)
    return gif if len(gif) <= _MOST_BYTES else _gif(board, story, PLAYS - 1)


def _gif(board: Board, story: Story, count: int) -> bytes:
    """Every frame has the same palette, so Pillow writes only what differs from the frame before."""
    clubs = board.away.club, board.home.club
    worn, colours = uniforms(*clubs), stadium_colours(*clubs)
    ground = art.ground((*drawn_names(board), SPONSOR), colours, worn)
    palette = _palette([colours, *(uniform.colours for uniform in worn)], [club.primary for club in clubs])
    plays = [(play, act_of(play.beat, play.people)) for play in best_plays(board, story, count) if play.beat]
    step = max(_FRAME / 1000, sum(act.seconds - _SNAP for _, act in plays) / _MOST_FRAMES)
    frames: list[Frame] = []
    for play, act in plays:
        painter = Painter(ground, act, worn, (WIDTH, _FIELD))
        times = [_SNAP + step * index for index in range(round((act.seconds - _SNAP) / step))]
        shown = [_PAUSE, *[_FRAME] * (len(times) - 1)]
        frames += zip(_acted(painter, times, _set_up(board, play), palette), shown, strict=True)
        times = [act.seconds + later for later in _AFTERMATH]
        shown = [_FRAME, _FRAME, 150, 250, 250, 250, 100 * round(10 * min(_LONGEST_HOLD, play.hold))]
        frames += zip(
            _acted(painter, times, _result(board, play, on_the_right=painter.ends_on_the_left), palette),
            shown,
            strict=True,
        )
    frames.append((_in(palette, _final(board, story)), _FINAL))
    images, durations = zip(*frames, strict=True)
    output = BytesIO()
    images[0].save(output, "GIF", save_all=True, append_images=images[1:], duration=list(durations), loop=0)
    return output.getvalue()


def _palette(colours: list[Colours], shirts: list[str]) -> Image.Image:
    """The art's own colours, and steps between them for the edges of letters."""
    found = [NAVY, GOLD, WHITE, *art.ART["colours"].values(), *(colour for some in colours for _, colour in some)]
    for ink, paper in ((WHITE, NAVY), (GOLD, NAVY), *((text_on(shirt), shirt) for shirt in shirts)):
        found += [mixed(ink, paper, share / 5) for share in range(1, 6)]
    found += [mixed(art.colour_of(turf, colours[0]), "#000000", 0.25) for turf in "gGaAZ"]  # in a shadow
    image = Image.new("P", (1, 1))
    image.putpalette(b"".join(bytes.fromhex(colour[1:7]) for colour in dict.fromkeys(found)))
    return image


def _in(palette: Image.Image, image: Image.Image) -> Image.Image:
    return image.convert("RGB").quantize(palette=palette, dither=Image.Dither.NONE)


def _acted(painter: Painter, times: list[float], screen: Image.Image, palette: Image.Image) -> Iterator[Image.Image]:
    """`screen` is clear where the field shows through."""
    over, mask = _in(palette, screen), screen.getchannel("A").convert("1", dither=Image.Dither.NONE)
    tags: dict[str, Image.Image] = {}
    for time in times:
        picture, name, (x, y) = painter.frame(time)
        image = over.copy()
        image.paste(_in(palette, picture).resize((WIDTH, _FIELD), Image.Resampling.NEAREST), (0, _BOARD))
        if name := lettering.capitals(name):
            if name not in tags:
                tags[name] = _in(palette, _tag(name, 18, WHITE, NAVY))
            image.paste(tags[name], (x - tags[name].width // 2, _BOARD + y - tags[name].height))
        image.paste(over, mask=mask)
        yield image


def _tag(text: str, size: int, ink: str, paper: str) -> Image.Image:
    room = min(round(lettering.width(text, size)) + 1, WIDTH - 6 * _MARGIN)
    image = Image.new("RGB", (room + size * 2 // 3, size * 5 // 4), paper)
    middle = image.width / 2, image.height / 2 - 1
    lettering.write(ImageDraw.Draw(image), text, middle, size=size, smallest=16, room=room, ink=ink, align="middle")
    return image


def _set_up(board: Board, play: Scene) -> Image.Image:
    image, (down, line) = _screen(board, play.before, play.status), play.set_up
    if down:
        image.paste(_tag(down.upper(), 24, NAVY, GOLD), (_MARGIN, _BOARD + _MARGIN))
    _write_caption(image, _wrapped(line) if lettering.can_draw(line) else [])
    return image


def _result(board: Board, play: Scene, *, on_the_right: bool) -> Image.Image:
    """The banner and the scorer's card keep to the side that the ball is not on."""
    image, colour = _screen(board, play.after, play.status), board.teams[play.side].club.primary
    paper = colour if play.tone == "touchdown" else NAVY
    banner = ImageOps.expand(_tag(lettering.capitals(play.title), 34, text_on(paper), paper), 3, GOLD)
    tags = [(banner, _BOARD + 8)]
    scorer = scorer_card(play.beat, play.people) if play.beat else None
    if scorer and lettering.capitals(scorer.name):
        name = lettering.capitals(", ".join(filter(None, (scorer.name, scorer.position))))
        tags.append((ImageOps.expand(_tag(name, 26, text_on(colour), colour), 2, WHITE), _BOARD + _FIELD - 44))
    for tag, top in tags:
        image.paste(tag, (WIDTH - _MARGIN - tag.width if on_the_right else _MARGIN, top))
    _write_caption(image, _caption(play))
    return image


def _final(board: Board, story: Story) -> Image.Image:
    image = _screen(board, story.score, board.status)
    draw, room = ImageDraw.Draw(image), WIDTH - 2 * _MARGIN
    draw.rectangle((0, _BOARD, WIDTH, _BOARD + _FIELD), NAVY)
    rows = [row for row in leaders(story) if lettering.can_draw(row[1])]
    top = _BOARD + 125 - 15 * len(rows)
    for text, y, size, ink in (
        (board.status.upper(), top, 52, GOLD),
        (whole_caption(board, story.headline), top + 50, 34, WHITE),
        (SPONSOR, _line(1), 26, GOLD),
    ):
        lettering.write(draw, text, (WIDTH / 2, y), size=size, smallest=16, room=room, ink=ink, align="middle")
    for index, (side, name, text) in enumerate(rows):
        y, club = top + 98 + 30 * index, board.teams[side].club
        draw.rectangle((70, y - 12, 280, y + 13), club.primary, club.secondary)
        lettering.write(draw, name, (78, y), size=22, smallest=14, room=196, ink=text_on(club.primary))
        lettering.write(draw, text, (292, y), size=22, smallest=14, room=330, ink=WHITE)
    return image


def _write_caption(image: Image.Image, lines: list[str]) -> None:
    for index, line in enumerate(lines):
        at = _MARGIN, _line(index)
        lettering.write(ImageDraw.Draw(image), line, at, size=_CAPTION_SIZE, room=WIDTH - 2 * _MARGIN, ink=WHITE)


def _screen(board: Board, score: Score | None, status: str) -> Image.Image:
    """The scoreboard, with room under it for the field and the caption."""
    image = Image.new("RGBA", (WIDTH, HEIGHT), NAVY)
    image.paste((0, 0, 0, 0), (0, _BOARD, WIDTH, _BOARD + _FIELD))
    draw, middle, band = ImageDraw.Draw(image), _BOARD / 2 - 1, 250
    sides = zip(board.teams, score or (0, 0), (0, WIDTH - band), drawn_names(board), strict=True)
    for team, points, left, name in sides:
        ink = text_on(team.club.primary)
        draw.rectangle((left, 0, left + band, _BOARD - 1), team.club.primary)
        draw.rectangle((left, 0, left + 5, _BOARD - 1), team.club.secondary)
        lettering.write(draw, name, (left + 14, middle), size=30, smallest=16, room=band - 74, ink=ink)
        lettering.write(draw, str(points), (left + band - 10, middle), size=40, room=60, ink=ink, align="right")
    lettering.write(draw, status.upper(), (WIDTH / 2, middle), size=26, room=130, ink=GOLD, align="middle")
    draw.rectangle((0, _BOARD + _FIELD, WIDTH, _BOARD + _FIELD + 2), GOLD)
    return image


def _line(index: int) -> int:
    return _BOARD + _FIELD + 18 + 24 * index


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

"""An act, painted with Pillow as static/js/field.js draws it in a page."""

from PIL import Image, ImageDraw

from games.display.show import art, stadium
from games.display.show.art import ART, FEET, Point
from games.display.show.film import camera
from games.display.show.motion import Act, Figure
from games.display.show.stage import HELD, TICKS, place_at
from games.display.show.uniforms import Uniform

_MARGIN = 36, 40  # pixels that are kept in view around the ball
_WIDE = 135  # where the page's camera pulls back further than this, ours cuts to a wide shot
_OVER_HIS_HEAD = 33
_STREAK = (0.2, 0.35, 0.5, 0.65)  # ticks behind a ball in the air

Box = tuple[int, int, int, int]


class Painter:
    """Its camera holds still and cuts, so that little changes from one frame to the next."""

    def __init__(self, ground: Image.Image, act: Act, uniforms: tuple[Uniform, ...], size: Point) -> None:
        self._act, self._uniforms, self._size = act, uniforms, size
        self._ground = ground.copy()
        for mark in act.marks:
            _line(self._ground, stadium.yard_line(*mark), (0, 0))
        self._boxes = self._shots()

    def frame(self, seconds: float) -> tuple[Image.Image, str, Point]:
        """The picture at its own scale; and the name to show, with its place once that is enlarged."""
        act, time = self._act, seconds * TICKS
        tick = min(int(time), len(act.holders) - 1)
        box = self._boxes[tick]
        image, ball = self._ground.crop(box), place_at(act.ball, time)

        def seen(x: float, y: float, height: float = 0) -> Point:
            across, down = stadium.point(x, y, height)
            return across - box[0], down - box[1]

        feet = [seen(*_between(figure, time)) for figure in act.figures]
        ball_at, holder, named = seen(ball.x, ball.y, ball.height), act.holders[tick], act.named[tick]
        for place in feet if holder >= 0 else [*feet, seen(ball.x, ball.y)]:
            art.put(image, art.stamp("shadow"), *place)
        if holder >= 0:
            art.put(image, art.stamp("ring"), *feet[holder])
        for number in sorted(range(len(feet)), key=lambda number: feet[number][1]):
            figure, (x, y) = act.figures[number], feet[number]
            _, _, move, facing = figure.steps[tick]
            rate, *frames = ART["moves"][move]
            frame = frames[int(seconds * rate + number) % len(frames)]
            picture = art.figure(frame, self._uniforms[figure.side], facing)
            image.paste(picture, (x - FEET[0], y - FEET[1]), picture)
            if number == holder:
                hand = art.joints(frame)["nearHand"]
                ball_at = x + hand[0] * facing, y + hand[1]
        if act.flag and time >= act.flag[0].time:
            art.put(image, art.stamp("flag"), *seen(*place_at(act.flag, time)[1:4]))
        if holder < 0 and time < act.ball[-1].time and ball.height > HELD:
            for earlier in _STREAK:
                art.put(image, art.stamp("streak"), *seen(*place_at(act.ball, time - earlier)[1:4]))
        tumbles = holder < 0 and any(kick <= time < act.ball[-1].time for kick in act.kicks)
        art.put(image, art.stamp(f"ball{1 + int(seconds * 14) % 3 if tumbles else 1}"), *ball_at)
        for post in stadium.posts(act.posts):
            _line(image, post, box[:2])
        if named < 0:
            return image, "", (0, 0)
        scale, (x, y) = self._size[0] // image.width, feet[named]
        return image, act.figures[named].name, (x * scale, (y - _OVER_HIS_HEAD) * scale)

    @property
    def ends_on_the_left(self) -> bool:
        left, _, right, _ = self._boxes[-1]
        return stadium.point(*self._act.ball[-1][1:3])[0] < (left + right) / 2

    def _shots(self) -> list[Box]:
        """What is in view at each tick. A shot lasts for as long as it can hold the ball's whole path."""
        boxes: list[Box] = []
        path: list[Point] = []
        scale = 2
        for tick, (x, y, zoom) in enumerate(camera(self._act)):
            ball = place_at(self._act.ball, tick)
            places = [stadium.point(ball.x, ball.y), stadium.point(ball.x, ball.y, ball.height + 2)]
            if ball.height > 2 * HELD and tick >= self._act.ball[-1].time:  # at the posts
                places = [(x, y)]
            wanted = 1 if zoom >= _WIDE else 2
            if path and (wanted != scale or not self._fits([*path, *places], scale)):
                boxes += [self._around(path, scale)] * (tick - len(boxes))
                path = []
            path, scale = [*path, *places], wanted
        return boxes + [self._around(path, scale)] * (len(self._act.holders) - len(boxes))

    def _fits(self, path: list[Point], scale: int) -> bool:
        sides = zip(zip(*path, strict=True), self._size, _MARGIN, strict=True)
        return all(max(values) - min(values) + 2 * margin <= side / scale for values, side, margin in sides)

    def _around(self, path: list[Point], scale: int) -> Box:
        width, height = self._size[0] // scale, self._size[1] // scale
        x, y = ((max(values) + min(values)) // 2 for values in zip(*path, strict=True))
        left = max(0, min(self._ground.width - width, x - width // 2))
        top = max(0, min(self._ground.height - height, y - height // 2))
        return left, top, left + width, top + height


def _between(figure: Figure, time: float) -> tuple[float, float]:
    last = len(figure.steps) - 1
    before, after, share = figure.steps[min(int(time), last)], figure.steps[min(int(time) + 1, last)], time % 1
    return before.x + (after.x - before.x) * share, before.y + (after.y - before.y) * share


def _line(image: Image.Image, line: stadium.Line, corner: tuple[int, ...]) -> None:
    colour, x1, y1, x2, y2 = line
    start, end = (x1 - corner[0], y1 - corner[1]), (x2 - corner[0], y2 - corner[1])
    ImageDraw.Draw(image).line((start, end), art.colour_of(colour), 2)

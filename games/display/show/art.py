"""The stadium and the figures of static/js/art.js, painted with Pillow as static/js/figures.js paints them."""

import json
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from django.conf import settings
from PIL import Image, ImageColor, ImageDraw, ImageOps

from games.display import lettering
from games.display.show.uniforms import Colours, Uniform

ART: dict[str, Any] = json.loads(
    (settings.HMF_STATIC_DIR / "js/art.js").read_text(encoding="utf-8").partition("const ART = ")[2].rstrip(";\n")
)
FEET = (24, 42)  # where a figure stands in his square
_SQUARE = 48
_LEG_JOINTS = ("hip", "farKnee", "farFoot", "nearKnee", "nearFoot")
_TOP_JOINTS = ("chest", "head", "farElbow", "farHand", "nearElbow", "nearHand")

Point = tuple[int, int]


def colour_of(letter: str, colours: Colours = ()) -> str:
    found: str = dict(colours).get(letter) or ART["colours"][letter]
    return found


@lru_cache(maxsize=256)
def stamp(name: str, colours: Colours = ()) -> Image.Image:
    rows = ART["stamps"][name]
    image = Image.new("RGBA", (len(rows[0]), len(rows)))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                image.putpixel((x, y), ImageColor.getrgb(colour_of(letter, colours)))
    return image


def put(image: Image.Image, picture: Image.Image, x: float, y: float) -> None:
    """By its middle."""
    image.paste(picture, (round(x) - picture.width // 2, round(y) - picture.height // 2), picture)


@cache
def joints(frame: str) -> dict[str, Point]:
    """From the figure's feet, with y downward."""
    top, legs = frame.split()
    hip_x, hip_y = ART["legs"][legs][:2]
    found = {name: (x, -y) for name, x, y in _named(_LEG_JOINTS, ART["legs"][legs])}
    found |= {name: (hip_x + x, -hip_y - y) for name, x, y in _named(_TOP_JOINTS, ART["tops"][top])}
    chest_x, chest_y = ART["tops"][top][:2]
    return found | {"waist": (hip_x + chest_x // 2, -hip_y - chest_y // 2)}


def _named(names: tuple[str, ...], numbers: list[int]) -> Iterator[tuple[str, int, int]]:
    return zip(names, numbers[::2], numbers[1::2], strict=True)


@lru_cache(maxsize=512)
def figure(frame: str, uniform: Uniform, facing: int) -> Image.Image:
    if facing < 0:
        return ImageOps.mirror(figure(frame, uniform, 1))
    image = Image.new("RGBA", (_SQUARE, _SQUARE))
    draw = ImageDraw.Draw(image)
    at = {name: (FEET[0] + x, FEET[1] + y) for name, (x, y) in joints(frame).items()}
    for group in ART["body"]:
        strokes = [part for part in group if len(part) == 4]
        for start, end, width, _ in strokes:
            _stroke(draw, at[start], at[end], width + 2, colour_of("k"))
        for start, end, width, letter in strokes:
            _stroke(draw, at[start], at[end], width, colour_of(letter, uniform.colours))
        for joint, name in (part for part in group if len(part) == 2):
            worn = {"head": uniform.head, "shirt": uniform.shirt}.get(name, name)
            put(image, stamp(worn, uniform.colours), *at[joint])
    return image


def _stroke(draw: ImageDraw.ImageDraw, start: Point, end: Point, width: int, colour: str) -> None:
    """With a square brush, whose corners are off if it is wide."""
    steps, corner = max(1, abs(end[0] - start[0]), abs(end[1] - start[1])), int(width > 3)
    for step in range(steps + 1):
        x, y = (int(old + (new - old) * step / steps + 0.5) - width // 2 for old, new in zip(start, end, strict=True))
        draw.rectangle((x + corner, y, x + width - 1 - corner, y + width - 1), colour)
        draw.rectangle((x, y + corner, x + width - 1, y + width - 1 - corner), colour)


def ground(words: tuple[str, ...], colours: Colours, uniforms: tuple[Uniform, ...]) -> Image.Image:
    image, crowd = Image.new("RGB", ART["size"]), stamp("crowd", colours)
    for x in range(0, image.width, crowd.width):
        for y in range(0, image.height, crowd.height):
            image.paste(crowd, (x, y))
    slant = (1, ART["slant"], -ART["slant"] * ART["origin"][1], 0, 1, 0)
    turf = _turf(words, colours).transform(image.size, Image.Transform.AFFINE, slant)
    image.paste(turf, mask=turf)
    for name, x, y in ART["props"]:
        put(image, stamp(name), x, y)
    for side, x, y, count, step in ART["benches"]:
        for at in range(count):
            player = figure("stand stand", uniforms[side], -1 if at % 3 == side else 1)
            image.paste(player, (x + at * step - FEET[0], y + at * at % 5 - FEET[1]), player)
    return image


def _turf(words: tuple[str, ...], colours: Colours) -> Image.Image:
    turf = Image.new("RGBA", ART["size"])
    for letter, x, y, width, height, *repeat in ART["turf"]:
        copies, step = repeat or (1, 1)
        for left in range(x, x + copies * step, step):
            turf.paste(colour_of(letter, colours), (left, y, left + width, y + height))
    first, step, *rows = ART["numbers"]
    for at, tens in enumerate("123454321"):
        for digit, aside in ((tens, -9), ("0", 9)):
            large = ImageOps.scale(stamp(digit), 2, Image.Resampling.NEAREST)
            for y in rows:
                put(turf, large, first + at * step + aside, y)
    for which, x, y, size, room, degrees, letter in ART["words"]:
        sign = Image.new("RGBA", (room, room))
        draw, middle, ink = ImageDraw.Draw(sign), (room / 2, room / 2), colour_of(letter, colours)
        draw.fontmode = "1"  # hard edges
        lettering.write(draw, words[which], middle, size=size, smallest=12, room=room, ink=ink, align="middle")
        put(turf, sign.rotate(-degrees), x, y)
    return turf

"""An act as the camera sees it, in the pixels of the stadium's picture. static/js/field.js plays this."""

from functools import lru_cache
from itertools import pairwise

from msgspec import Struct

from games.display.show import stadium
from games.display.show.art import ART
from games.display.show.choreography import act_of
from games.display.show.motion import Act, Figure
from games.display.show.stage import HELD, Track, place_at
from games.telling.stored.story import Beat, Person

_LONG_FLIGHT = 3.5  # the height of an arc, in yards, above which the camera pulls back
_AT_THE_POSTS = 130
_CHEST = 14  # pixels
_NOUGHT = 105  # the character that stands for no change of place
_MOVES = {move: ord("A") + 2 * number for number, move in enumerate(ART["moves"])}

View = tuple[int, int, int]  # the middle of the picture, and how much it takes in, as a percentage of a close shot


class Film(Struct, frozen=True):
    seconds: float  # until the ball is dead
    line: float  # of scrimmage, in yards
    ball: list[tuple[float, ...]]  # the tick, x, y, height and arc of each place
    flag: list[tuple[float, ...]]
    figures: list[tuple[int, str, int, int, str]]  # the side, name, first place and steps of each
    holders: list[int]
    named: list[int]
    kicks: list[int]
    camera: list[View]
    marks: list[stadium.Line]
    posts: list[stadium.Line]


@lru_cache(maxsize=512)
def film_of(beat: Beat, people: tuple[Person, ...]) -> Film:
    return filmed(act_of(beat, people))


def filmed(act: Act) -> Film:
    return Film(
        seconds=act.seconds,
        line=act.line,
        ball=_in_picture(act.ball),
        flag=_in_picture(act.flag),
        figures=[_packed(figure) for figure in act.figures],
        holders=act.holders,
        named=act.named,
        kicks=act.kicks,
        camera=camera(act),
        marks=[stadium.yard_line(*mark) for mark in act.marks],
        posts=stadium.posts(act.posts),
    )


def camera(act: Act) -> list[View]:
    """At each tick. It keeps a little ahead of the ball, and pulls back while that is high in the air."""
    views = []
    for tick in range(len(act.holders)):
        ball = place_at(act.ball, tick)
        x, y = stadium.point(ball.x, ball.y, ball.height * 0.6)
        if ball.height > 2 * HELD and ball.time >= act.ball[-1].time:  # at the posts, and they must be seen whole
            x, y = stadium.point(ball.x, ball.y / 3, ball.height * 0.8)
        arc = next((place.arc for place in act.ball if place.time > tick), 0)
        if arc > _LONG_FLIGHT:
            views.append((x, y, round(100 + 8 * arc)))
        else:
            views.append((x, y - _CHEST // 2, _AT_THE_POSTS if ball.height > 2 * HELD else 100))
    smooth = []
    for tick in range(len(views)):
        around = [views[max(0, min(len(views) - 1, near))] for near in range(tick - 2, tick + 4)]
        x, y, zoom = (round(sum(values) / len(around)) for values in zip(*around, strict=True))
        smooth.append((x, y, zoom))
    return smooth


def _in_picture(track: Track) -> list[tuple[float, ...]]:
    """`y` is then its shadow's."""
    return [(time, *stadium.point(x, y), stadium.rise(height), stadium.rise(arc)) for time, x, y, height, arc in track]


def _packed(figure: Figure) -> tuple[int, str, int, int, str]:
    """A step is three characters: how far he has gone across and down, and his move, plus one if he faces left."""
    points = [stadium.point(step.x, step.y) for step in figure.steps]
    text = ""
    for step, (before, after) in zip(figure.steps, pairwise([points[0], *points]), strict=True):
        text += chr(_NOUGHT + after[0] - before[0]) + chr(_NOUGHT + after[1] - before[1])
        text += chr(_MOVES[step.move] + (step.facing < 0))
    return figure.side, figure.name, *points[0], text

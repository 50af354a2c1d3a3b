"""The field as SVG, and an act as the short list of numbers that static/js/field.js plays."""

from functools import cache, lru_cache
from random import Random

import msgspec
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.display.game.board import BoardTeam
from games.display.picture import NAVY
from games.display.show import stadium
from games.display.show.choreography import act_of
from games.display.show.stadium import HEIGHT, STANDS, WIDTH, Point
from games.display.show.stage import Act, Track
from games.telling.stored.story import Beat
from hmf.context import build_stamp

_NAME_ROOM = 8  # letters that fit an end zone at full size
_NAME_SIZE = 46

# The line of scrimmage, the ball, the flag, and the away and home men.
Packed = tuple[list[int], list[int], list[int], list[list[int]], list[list[int]]]


def packed(act: Act) -> Packed:
    """Each place is its time in tenths of a second, x and y. The ball's and the flag's add their height and arc."""
    away, home = ([_flat(track) for track in men] for men in act.men)
    line = [number for point in stadium.yard_line(act.line) for number in point]
    return line, _flat(act.ball, flies=True), _flat(act.flag, flies=True), away, home


def _flat(track: Track, *, flies: bool = False) -> list[int]:
    numbers: list[int] = []
    for time, x, y, height, arc in track:
        numbers += (round(time * 10), *stadium.point(x, y))
        if flies:
            numbers += (stadium.rise(height), stadium.rise(arc))
    return numbers


def field(
    beat: Beat | None, away: BoardTeam, home: BoardTeam, spot: int | None = None, *, on_page: bool = False
) -> SafeString:
    """For a page that changes with each roll, so the turf is a picture that the browser keeps.

    The away team defends the left end. The call says in words what is drawn here. With no beat, the ball is at `spot`.
    If the field is `on_page` already, htmx keeps its ends.
    """
    return format_html(
        '<svg class="field" viewBox="0 0 {} {}" aria-hidden="true" style="background-image:url({})">'
        '<g id="ends"{}>{}</g>{}</svg>',
        WIDTH,
        HEIGHT,
        _turf_address(),
        " hx-preserve" if on_page else "",
        "" if on_page else ends(away, home),
        _play(beat) if beat else _ball(spot),
    )


@cache
def _turf_address() -> str:
    return f"{reverse('turf')}?v={build_stamp()}"


def ends(away: BoardTeam, home: BoardTeam) -> SafeString:
    """The end zones in their teams' colours, and the posts."""
    return _ends((away.name, away.style), (home.name, home.style))


@lru_cache(maxsize=256)
def _ends(*teams: tuple[str, str]) -> SafeString:
    zones = [
        format_html(
            '<g class="end-zone" style="{}"><path d="{}"/>'
            '<text transform="translate{}rotate({})" font-size="{}">{}</text></g>',
            style,
            _outline([stadium.end_zone(side)]),
            stadium.end_zone_middle(side),
            stadium.NAME_SLANTS[side],
            round(_NAME_SIZE * min(1, _NAME_ROOM / max(1, len(name)))),
            name,
        )
        for side, (name, style) in enumerate(teams)
    ]
    return format_html('{}{}<path class="posts" d="{}"/>', *zones, _outline(stadium.posts()))


def _play(beat: Beat) -> SafeString:
    """Without scripts there is a line to where the ball ended."""
    act = act_of(beat)
    if act is None:
        return SafeString()
    start, end = (stadium.point(*place[1:4]) for place in (act.ball[0], act.ball[-1]))
    numbers = msgspec.json.encode(packed(act)).decode()
    return mark_safe(
        f'<g data-act="{numbers}"><path class="route" d="{_outline([[start, end]])}"/>{_ball(*act.ball[-1][1:4])}</g>'
    )


def _ball(x: float | None, y: float = 0, height: float = 0) -> SafeString:
    if x is None:
        return SafeString()
    return format_html('<ellipse class="ball" cx="{}" cy="{}" rx="11" ry="7"/>', *stadium.point(x, y, height))


@cache
def turf() -> SafeString:
    """All that is the same in every game."""
    luck = Random(0)
    seats = [[(x * 9 + y % 2 * 4, y * 9 + 5)] * 2 for x in range(9) for y in range(4)]
    luck.shuffle(seats)
    crowd = "".join(
        f'<path stroke="{colour}" d="{_outline(seats[at :: len(stadium.CROWD)])}"/>'
        for at, colour in enumerate(stadium.CROWD)
    )
    boundary = _outline([stadium.boundary()])
    numbers = "".join(f'<text x="{x}" y="{y + 9}">{text}</text>' for (x, y), text in stadium.numbers())
    return mark_safe(
        f'<pattern id="crowd" width="81" height="36" patternUnits="userSpaceOnUse" stroke-width="6" '
        f'stroke-linecap="round"><path d="M0 0h81v36H0" fill="{NAVY}"/>{crowd}</pattern>'
        f'<path fill="url(#crowd)" d="M-999-999H2999V{STANDS}H-999"/>'
        f'<path fill="{stadium.SURROUND}" stroke="{NAVY}" stroke-width="12" d="M-999 {STANDS}H2999V999H-999"/>'
        f'<path fill="{stadium.GRASS}" d="{boundary}"/>'
        f'<path fill="{stadium.STRIPE}" d="{_outline(stadium.stripes())}"/>'
        f'<path fill="none" stroke="#fff" stroke-width="4" d="{boundary}z"/>'
        f'<g stroke="#fff" opacity=".5"><path stroke-width="1.6" d="{_outline(stadium.chalk())}"/>'
        f'<path stroke-width="5" stroke-dasharray="1.2 8.3" d="{_outline(stadium.hash_marks())}"/></g>'
        '<g fill="#fff" opacity=".7" font-family="Barlow Condensed,Arial Narrow,sans-serif" font-weight="700" '
        f'font-size="25" text-anchor="middle">{numbers}</g>'
    )


def turf_file() -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">{turf()}</svg>'


def _outline(lines: list[list[Point]]) -> str:
    return "".join("M" + " ".join(f"{x} {y}" for x, y in line) for line in lines)

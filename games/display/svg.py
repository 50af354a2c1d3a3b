"""Dice and the field, as inline SVG."""

from functools import cache

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.display.board import Team
from games.engine.story import Drawing

_PIPS = {"1": "4", "2": "26", "3": "246", "4": "0268", "5": "02468", "6": "023568"}  # places on a 3 x 3 grid
_END_ZONE = 10
_MIDDLE = 16
_LIFT = {"ground": 0, "air": 12, "kick": 22}
_NAME_ROOM = 8  # letters that fit an end zone at full size


@cache
def dice(faces: str) -> SafeString:
    """One die or two. Anything else, such as a coach's call, draws nothing."""
    if not faces or not set(faces) <= set(_PIPS):
        return SafeString()
    shapes = "".join(
        f'<rect x="{22 * index + 0.5}" y=".5" width="19" height="19" rx="4"/><path d="'
        + "".join(f"M{22 * index + 5 + 5 * (int(pip) % 3)} {5 + 5 * (int(pip) // 3)}h0" for pip in _PIPS[face])
        + '"/>'
        for index, face in enumerate(faces)
    )
    label, width = " and ".join(faces), 22 * len(faces) - 2
    return mark_safe(
        f'<svg class="dice" viewBox="0 0 {width} 20" role="img" aria-label="Rolled {label}">{shapes}</svg>'
    )


def field(drawing: Drawing | None, away: Team | None = None, home: Team | None = None) -> SafeString:
    """The away team defends the left end. The call says in words what is drawn here."""
    return format_html(
        '<svg class="field" viewBox="0 0 120 32" aria-hidden="true">{}{}{}{}</svg>',
        _markings(),
        _end_zone(away, 0, -90),
        _end_zone(home, 110, 90),
        _path(drawing) if drawing else "",
    )


@cache
def _markings() -> SafeString:
    stripes = "".join(f"M{x} 0h10v32h-10z" for x in range(10, 110, 20))
    lines = "".join(f"M{x} 0v32" for x in range(10, 111, 5))
    numbers = "".join(f'<text x="{yard + 10}" y="29.5">{min(yard, 100 - yard)}</text>' for yard in range(10, 100, 10))
    return mark_safe(
        f'<path class="stripes" d="{stripes}"/><path class="lines" d="{lines}"/>'
        f'<path class="hashes" d="M10 11.5h100M10 20.5h100"/><g class="yards">{numbers}</g>'
    )


def _end_zone(team: Team | None, left: int, turn: int) -> SafeString:
    name = team.name if team else ""
    return format_html(
        '<g class="end-zone" style="{}"><rect x="{}" width="10" height="32"/>'
        '<text transform="translate({} 16) rotate({})" font-size="{}">{}</text></g>',
        team.style if team else "",
        left,
        left + 5,
        turn,
        round(6 * min(1, _NAME_ROOM / max(1, len(name))), 1),
        name,
    )


def _path(drawing: Drawing) -> SafeString:
    start, end = (_END_ZONE + max(-8, min(108, yard)) for yard in (drawing.start, drawing.end))
    lift = min(_LIFT[drawing.path], abs(end - start))
    route = f"M{start} {_MIDDLE}Q{(start + end) / 2} {_MIDDLE - lift} {end} {_MIDDLE}"
    return mark_safe(
        f'<path class="scrimmage" d="M{start} 0v32"/><path class="route" pathLength="1" d="{route}"/>'
        f'<g class="ball" transform="translate({end} {_MIDDLE})"><ellipse rx="2" ry="1.25"/><path d="M-.8 0h1.6"/></g>'
    )

"""Tags and filters that every template has."""

from functools import lru_cache
from html import escape
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.safestring import SafeString, mark_safe

from games.display import board, chances, colours, svg
from games.display.board import Board, Clip
from games.display.grid import Cell
from games.engine.story import Beat, Story
from hmf.context import build_stamp

register = template.Library()
register.filter(colours.team_style)
register.filter(chances.percent)
register.simple_tag(svg.dice)
register.simple_tag(svg.field)


@register.simple_tag
def asset(path: str) -> str:
    return f"{static(path)}?v={build_stamp()}"


@register.inclusion_tag("parts/line_score.html")
def line_score(scoreboard: Board, story: Story) -> dict[str, Any]:
    heads, rows = board.line_score(scoreboard, story)
    return {"heads": heads, "rows": rows}


@register.simple_tag
@lru_cache(maxsize=2048)
def grid_row(cells: tuple[Cell, ...]) -> SafeString:
    """Kept, like `beats`, because rendering these afresh would be most of a roll's cost."""
    marks = ((cell.tone, "lit" if cell.lit else cell.shade, cell.title, cell.mark) for cell in cells)
    return mark_safe("".join('<td class="{} {}" title="{}">{}</td>'.format(*map(escape, cell)) for cell in marks))


@register.simple_tag
def beats(clip: Clip) -> SafeString:
    return _beats(tuple(play.beat for play in clip.plays), clip.when, clip.score_text)


@lru_cache(maxsize=2048)
def _beats(beats: tuple[Beat, ...], when: str, score_text: str) -> SafeString:
    return render_to_string("parts/beats.html", {"beats": beats, "when": when, "score_text": score_text})

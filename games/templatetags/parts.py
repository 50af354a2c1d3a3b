"""Tags and filters that every template has."""

import re
import secrets
from collections.abc import Hashable
from functools import lru_cache
from html import escape
from typing import Any

from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils.html import conditional_escape, format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from games.display import colours, svg
from games.display.game import board, chances, sheet
from games.display.game.board import Board, Clip
from games.display.game.grid import Cell, Grid
from games.display.leagues.leader_rows import leader_rows
from games.display.show.field import field
from games.display.show.player import player_context
from games.display.show.scenes import Scene
from games.telling.stored.story import Story
from games.words import the
from hmf.context import build_stamp

_SCORE = re.compile(r"(?<![\w-])\d{1,3}(?:[-–]\d{1,3}){1,2}(?![\w-])")

register = template.Library()
register.filter(board.edge_text)
register.filter(colours.team_style)
register.filter(chances.percent)
register.filter(the)
register.filter(sheet.sheet_name)
register.simple_tag(svg.dice)
register.simple_tag(field)
register.simple_tag(leader_rows)


@register.filter
def unbroken(text: str) -> SafeString:
    """Keeps each score or record, such as 9-7, on one line. No style stops a browser from breaking at a hyphen."""
    return mark_safe(_SCORE.sub(r'<span class="tight">\g<0></span>', conditional_escape(text)))


@register.simple_tag
def asset(path: str) -> str:
    return f"{static(path)}?v={build_stamp()}"


@register.simple_tag(takes_context=True)
def site_picture(context: template.Context) -> str:
    """A published page cannot know the address that it will have."""
    path = asset("preview.png")
    return path if context.get("published") else settings.HMF_URL + path


@register.simple_tag
def once() -> SafeString:
    """Makes its form safe to send twice. See `games.views.once`."""
    return format_html('<input type="hidden" name="once" value="{}">', secrets.token_hex(32))


@register.simple_tag(takes_context=True)
def in_view(context: template.Context) -> SafeString:
    """Attributes for an error, by which a browser scrolls to it when a refused form comes back as a whole page."""
    request = context.get("request")
    refused = request and request.method == "POST" and "HX-Request" not in request.headers
    return mark_safe(' tabindex="-1" autofocus' if refused else "")


@register.simple_tag
@lru_cache(maxsize=4096)
def kept(template_name: str, **values: Hashable) -> SafeString:
    """Like `include … only`, but its result is kept. Rendering what has not changed would be half of a roll's cost."""
    return render_to_string(template_name, values)


@register.inclusion_tag("show/player.html")
def show(scenes: list[Scene], after: str = "", after_label: str = "") -> dict[str, Any]:
    """`after` is an address to offer at the end."""
    return player_context(scenes) | {"after": after, "after_label": after_label}


@register.simple_tag
def line_score(scoreboard: Board, story: Story) -> SafeString:
    heads, rows = board.line_score(scoreboard, story)
    lines = tuple((team, tuple(map(str, points))) for team, points in rows)
    return kept("parts/line_score.html", heads=tuple(heads), rows=lines)


@register.simple_tag
def grid_rows(grid: Grid) -> SafeString:
    """The first die heads each row. A chart for one die has a single row."""
    if len(grid.rows) == 1:
        return mark_safe(f"<tr><td></td>{_cells(grid.rows[0])}</tr>")
    rows = (f'<tr><th scope="row">{die}</th>{_cells(cells)}</tr>' for die, cells in enumerate(grid.rows, 1))
    return mark_safe("".join(rows))


def _cells(cells: tuple[Cell, ...]) -> str:
    return "".join(map(_cell, cells))


@lru_cache(maxsize=16384)
def _cell(cell: Cell) -> str:
    classes = f"{cell.tone} {'lit' if cell.lit else cell.shade}".strip()
    return f'<td class="{classes}" title="{escape(cell.title)}">{escape(cell.mark)}</td>'


@register.simple_tag
def beats(clip: Clip, on_page: int = 0) -> SafeString:
    """A highlight's calls. The first `on_page` of them are sent only as places, in which htmx keeps those there."""
    shown = tuple(play.beat for play in clip.plays)
    return kept(
        "parts/beats.html", number=clip.number, beats=shown, on_page=on_page, when=clip.when, score_text=clip.score_text
    )


@register.simple_tag
@lru_cache(maxsize=64)
def options(choices: tuple[str, ...], chosen: str | None) -> SafeString:
    """For a list that may be left blank."""
    rows = ((" selected" if each == chosen else "", each) for each in ("", *choices))
    return format_html_join("", "<option{}>{}</option>", rows)

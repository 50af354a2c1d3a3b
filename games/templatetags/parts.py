"""Tags and filters that every template has."""

from typing import Any

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.display import board, chances, colours, svg
from games.display.board import Board
from games.display.grid import Grid
from games.engine.story import Story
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
def grid_rows(grid: Grid) -> SafeString:
    """Built here because a template loop over 72 cells would be most of a roll's cost."""
    cell = '<td class="{} {}" title="{}">{}</td>'
    rows = (
        format_html_join("", cell, ((one.tone, "lit" if one.lit else one.shade, one.title, one.mark) for one in row))
        for row in grid.rows
    )
    if len(grid.rows) == 1:
        return format_html("<tr><td></td>{}</tr>", *rows)
    return format_html_join("", '<tr><th scope="row">{}</th>{}</tr>', enumerate(rows, 1))

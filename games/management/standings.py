"""Standings as a command prints them."""

from operator import attrgetter
from typing import Any

from games.management.base import table
from games.season.standings import Standings


def standings_data(standings: Standings) -> list[dict[str, Any]]:
    fields = ("team", "wins", "losses", "ties", "division_rank", "seed", "division", "points_for", "points_against")
    return [{name: getattr(row, name) for name in fields} for division in standings.divisions for row in division.rows]


def standings_text(standings: Standings) -> str:
    headings = ("W", "L", "T", "Pct", "PF", "PA", "Seed")
    cells = attrgetter("team", "wins", "losses", "ties", "percentage_text", "points_for", "points_against", "seed")
    tables = [table((division.name, *headings), map(cells, division.rows)) for division in standings.divisions]
    return "\n\n".join(tables)

"""What the season commands share: reading a schedule, seeding the dice and printing standings."""

import sys
from pathlib import Path
from random import Random
from typing import Any

from games.management.base import table
from games.season.readers import SIZE_LIMIT, Reading, read_file
from games.season.standings import Standings
from games.services import writing


def read_schedule(name: str, season: int | None) -> Reading:
    """What the reader chose on the user's behalf goes to standard error."""
    with Path(name).open("rb") as file:
        reading = read_file(file.read(SIZE_LIMIT + 1), season=season)
    for warning in reading.warnings:
        warn(warning)
    return reading


def warn(text: str) -> None:
    print(f"hmf: {text}", file=sys.stderr)


def dice(seed: int | None) -> Random:
    return Random(str(writing.server_dice().getrandbits(256) if seed is None else seed))


def standings_data(standings: Standings) -> list[dict[str, Any]]:
    fields = ("team", "wins", "losses", "ties", "division_rank", "seed", "division", "points_for", "points_against")
    return [{name: getattr(row, name) for name in fields} for division in standings.divisions for row in division.rows]


def standings_text(standings: Standings) -> str:
    return "\n\n".join(
        table(
            (division.name, "W", "L", "T", "Pct", "PF", "PA", "Seed"),
            [
                (
                    row.team,
                    row.wins,
                    row.losses,
                    row.ties,
                    row.percentage_text,
                    row.points_for,
                    row.points_against,
                    row.seed or "",
                )
                for row in division.rows
            ],
        )
        for division in standings.divisions
    )

"""How the charts compare with real football, by their exact odds.

Run as `python -m benchmarks.realism GAMES_CSV`, with nflverse's games.csv. Each real regular-season game is rated by
its teams' final records and counts once on each side of the table, on the four scoresheets equally, without Chaos.
"""

import argparse
import csv
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from msgspec import Struct
from tabulate import tabulate

from games.engine import Setup, odds
from games.engine.setup import SHEETS, Edge, rate
from games.season.records import real_season

YEARS = range(2002, 2026)
WINS: dict[Edge, str] = {
    "even": "Home team wins an even game",
    "favored": "Favorite wins a favored game",
    "heavy": "Favorite wins a heavy game",
}


class Sample(Struct, frozen=True):
    """A real game, or what the charts expect of one."""

    edge: Edge
    points: float
    overtime: float
    tie: float
    favored: float


def real_games(path: Path) -> Iterator[Sample]:
    with path.open(encoding="utf-8", newline="") as file:
        for game in csv.DictReader(file):
            if int(game["season"]) in YEARS and game["game_type"] == "REG" and game["home_score"].isdigit():
                teams, neutral = real_season(int(game["season"])), game["location"] == "Neutral"
                rating = rate(teams[game["away_team"]].club, teams[game["home_team"]].club, neutral=neutral)
                away, home = int(game["away_score"]), int(game["home_score"])
                favored_won = home > away if rating.home_favored else away > home
                yield Sample(rating.edge, away + home, game["overtime"] == "1", away == home, favored_won)


def expected(setup: Setup) -> Sample:
    outlook = odds.kickoff_outlook(setup)
    points = outlook.favored_points + outlook.underdog_points
    return Sample(setup.edge, points, outlook.overtime, outlook.chances.tie, outlook.chances.favored)


def summary(games: list[Sample]) -> dict[str, str]:
    return {
        "Points a game": f"{fmean(game.points for game in games):.1f}",
        "Overtime": f"{fmean(game.overtime for game in games):.1%}",
        "Ties": f"{fmean(game.tie for game in games):.2%}",
    } | {name: f"{fmean(game.favored for game in games if game.edge == edge):.1%}" for edge, name in WINS.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games_csv", type=Path, help="nflverse's games.csv")
    path = parser.parse_args().games_csv
    try:
        games = list(real_games(path))
    except (OSError, KeyError, ValueError) as error:
        parser.error(f"{path} cannot be read as nflverse's games.csv: {error}")
    if {game.edge for game in games} != set(WINS):
        parser.error(f"{path} needs finished games of every edge from {YEARS[0]} to {YEARS[-1]}.")
    real, charts = summary(games), summary([expected(Setup(sheet, game.edge)) for game in games for sheet in SHEETS])
    headers = ("", "The charts", f"Real, {YEARS[0]}-{YEARS[-1]}")
    print(tabulate([(name, charts[name], real[name]) for name in real], headers, "github"))
    print(
        f"\n{len(games):,} games:", ", ".join(f"{sum(game.edge == edge for game in games):,} {edge}" for edge in WINS)
    )


if __name__ == "__main__":
    main()

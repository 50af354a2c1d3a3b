"""How the charts compare with real football, by their exact odds.

Run as `python -m benchmarks.realism GAMES_CSV EARLY_CSV`, with nflverse's file and FiveThirtyEight's; either will do
alone. Each real regular-season game is rated by its teams' final figures, and counts once in each column, on the four
scoresheets equally, without Chaos. The matchup scoresheet is played under the rules of the game's year. In every
column the favorite is the printed game's, and its wins are a share of the games that are not tied.
"""

import argparse
import csv
from collections import Counter
from collections.abc import Iterator
from math import sqrt
from pathlib import Path
from statistics import fmean

from msgspec import Struct
from tabulate import tabulate

from games.engine import odds
from games.engine.club import Club
from games.engine.edge import rate
from games.engine.odds import Chances, Outlook
from games.engine.setup import AWAY, HOME, SHEETS, Edge, Setup
from games.errors import InputError
from games.nfl.teams import real_season
from games.readers import read_file
from games.season.plan import BY_THE_BOOK, TRUE_TO_LIFE, HouseRules

MODERN, EARLY = range(2002, 2026), (range(1970, 1999), range(1960, 1970))
WINS: dict[Edge, str] = {
    "heavy": "Heavy favorites win",
    "favored": "Favorites win",
    "even": "The home team wins an even game",
}


class RealGame(Struct, frozen=True):
    away: Club
    home: Club
    neutral: bool
    score: tuple[int, int]
    billed: Setup  # with the printed game's edge and favorite


Column = list[tuple[RealGame, Outlook]]


def real_games(path: Path, years: range) -> Iterator[RealGame]:
    for year in years:
        teams = real_season(year)
        for game in read_file(path.read_bytes(), season=year).games:
            if not game.playoff and game.away_score is not None and game.home_score is not None:
                away, home = teams[game.away].club, teams[game.home].club
                billed = rate(away, home, neutral=game.neutral).applied_to(Setup())
                yield RealGame(away, home, game.neutral, (game.away_score, game.home_score), billed)


def as_played(game: RealGame) -> Outlook:
    away, home = game.score
    return Outlook(Chances(away > home, home > away, away == home), 0, game.score, abs(away - home))


def expected(games: list[RealGame], rules: HouseRules) -> Column:
    column = []
    for game in games:
        for sheet in SHEETS:
            setup = rules.setup(game.away, game.home, sheet=sheet, neutral=game.neutral, playoff=False)
            column.append((game, odds.kickoff_outlook(setup)))
    return column


def wins(column: Column, edge: Edge) -> float:
    chances = [(outlook.chances, game.billed.favorite) for game, outlook in column if game.billed.edge == edge]
    return sum(each[favorite] for each, favorite in chances) / sum(1 - each.tie for each, _ in chances)


def points_error(column: Column) -> float:
    """The root mean square of the gap between a team's expected points for a season and its real ones."""
    gaps: dict[Club, float] = {}
    for game, outlook in column:
        for side, club in ((AWAY, game.away), (HOME, game.home)):
            gaps[club] = gaps.get(club, 0) + (outlook.points[side] - game.score[side]) / len(SHEETS)
    return sqrt(fmean(gap**2 for gap in gaps.values()))


def summary(column: Column) -> dict[str, str]:
    outlooks = [outlook for _, outlook in column]
    return {name: f"{wins(column, edge):.1%}" for edge, name in WINS.items()} | {
        "Points a game": f"{fmean(sum(outlook.points) for outlook in outlooks):.1f}",
        "Mean margin": f"{fmean(outlook.margin for outlook in outlooks):.1f}",
        "Ties": f"{fmean(outlook.chances.tie for outlook in outlooks):.2%}",
        "Overtime": f"{fmean(outlook.overtime for outlook in outlooks):.1%}",
    }


def file_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def real_overtime(rows: list[dict[str, str]]) -> str:
    """Only nflverse's file has it."""
    played = [row for row in rows if row.get("game_type") == "REG" and row["overtime"] and int(row["season"]) in MODERN]
    return f"{fmean(row['overtime'] == '1' for row in played):.1%}" if played else ""


def report(path: Path) -> None:
    rows = file_rows(path)
    for years in (MODERN,) if rows and "game_type" in rows[0] else EARLY:
        report_years(path, rows, years)


def report_years(path: Path, rows: list[dict[str, str]], years: range) -> None:
    games = list(real_games(path, years))
    real = summary([(game, as_played(game)) for game in games]) | {"Overtime": real_overtime(rows)}
    columns = [expected(games, rules) for rules in (BY_THE_BOOK, TRUE_TO_LIFE)]
    book, matchup = map(summary, columns)
    lines = [(name, real[name], book[name], matchup[name]) for name in real]
    book_error, matchup_error = (f"{points_error(column):.0f}" for column in columns)
    lines.append(("Error in a team's expected points for a season (RMS)", "", book_error, matchup_error))
    headers = (f"{years[0]}-{years[-1]}", "Real", "By the book", "Matchup")
    print(tabulate(lines, headers, "github", disable_numparse=True))
    edges = Counter(game.billed.edge for game in games)
    print(f"\n{len(games):,} games:", ", ".join(f"{edges[edge]:,} {edge}" for edge in WINS), end="\n\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+", help="nflverse's games.csv, FiveThirtyEight's, or both")
    for path in parser.parse_args().files:
        try:
            report(path)
        except (OSError, UnicodeDecodeError, KeyError, InputError) as error:
            parser.error(f"{path} cannot be read as nflverse's games or FiveThirtyEight's: {error}")


if __name__ == "__main__":
    main()

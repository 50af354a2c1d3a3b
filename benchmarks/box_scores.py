"""How replays' box scores compare with real football: league totals, leaders and single games.

Run as `python -m benchmarks.box_scores FOLDER`, where the folder has the real figures (`player_seasons.csv`,
`team_seasons.csv`, `box_scores.csv`) and the schedules (`games.csv`, `fivethirtyeight_games.csv`). Each regular season
is replayed True to life. The constants were fitted on `FITTED`; `--years` reports on others.
"""

import argparse
import csv
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from math import sqrt
from pathlib import Path
from random import Random
from statistics import correlation, fmean, stdev
from time import process_time
from unittest.mock import patch

from tabulate import tabulate

from benchmarks.seeded_games import narrate
from games.engine import play_out, replay, start
from games.engine.setup import AWAY, HOME, sheet_in_rotation
from games.nfl.real_players import real_roster
from games.nfl.teams import real_season
from games.readers.steps import read_file
from games.season.league import Matchup
from games.season.plan import TRUE_TO_LIFE
from games.season.players.player_ids import starter
from games.telling.box.fill import filled_in
from games.telling.stored.briefing import EDITION, Briefing
from games.telling.stored.figures import player_lines
from games.telling.stored.roster import Lineup
from games.telling.stored.story import Story

FITTED = (1978, 1988, 1998, 2012, 2022)
REPORTED = (1975, 1984, 1985, 1995, 2007, 2015, 2024)
MODERN = range(2021, 2026)
TOTALS = {
    "Attempts": "pass_attempts",
    "Completions": "completions",
    "Passing yards": "passing_yards",
    "Carries": "carries",
    "Rushing yards": "rushing_yards",
    "Sacks": "sacks",
    "Interceptions": "interceptions_thrown",
}
LEADERS = {"passing_yards": 2500, "rushing_yards": 1000, "receiving_yards": 1000}
FAMOUS = {
    1984: ("Dan Marino", "passing_touchdowns"),
    1985: ("Richard Dent", "sacks"),
    2007: ("Tom Brady", "passing_touchdowns"),
}
SPREADS = (
    *("pass_attempts", "completions", "passing_yards", "top_receiver_yards", "interceptions_thrown", "sacks_taken"),
    *("carries", "rushing_yards", "top_rusher_yards", "first_downs", "punts", "penalties"),
)
_COUNTED = (*TOTALS.values(), "receiving_yards", "passing_touchdowns", "rushing_touchdowns")

Game = dict[str, float]  # one team's, with the columns of `box_scores.csv`


@cache
def table(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@cache
def schedule(folder: Path, year: int) -> list[Matchup]:
    path = folder / ("games.csv" if year >= 1999 else "fivethirtyeight_games.csv")
    return [game for game in read_file(path.read_bytes(), season=year).games if not game.playoff]


def replayed(folder: Path, year: int, number: int) -> Iterator[tuple[tuple[str, str], Story]]:
    """Each game's teams and story."""
    rng, teams = Random(f"{year} {number}"), real_season(year)
    for place, game in enumerate(schedule(folder, year)):
        away, home = teams[game.away], teams[game.home]
        sheet = sheet_in_rotation(place)
        setup = TRUE_TO_LIFE.setup(away.club, home.club, sheet=sheet, neutral=game.neutral, playoff=False)
        rosters = real_roster(away.key), real_roster(home.key)
        lineups = (
            Lineup(real=away.key, starter=starter(rosters[AWAY], game.away_quarterback)),
            Lineup(real=home.key, starter=starter(rosters[HOME], game.home_quarterback)),
        )
        story = narrate(
            replay(setup, play_out(start(setup), rng)[1]),
            away=away.club,
            home=home.club,
            seed=rng.getrandbits(31),
            briefing=Briefing(lineups=lineups, edition=EDITION),
            rosters=rosters,
        )
        yield (game.away, game.home), story


def season_column(folder: Path, year: int, replays: int) -> dict[str, str]:
    players: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    league: Counter[str] = Counter()
    for number in range(replays):
        for codes, story in replayed(folder, year, number):
            for line in player_lines(story):
                figures = {name: getattr(line.figures, name) for name in _COUNTED}
                league.update(figures)
                if line.player:
                    players[codes[line.side], line.player.id].update(figures)
    teams = [row for row in table(folder / "team_seasons.csv") if row["season"] == str(year)]
    real = {name: sum(int(row[name]) for row in teams) for name in _COUNTED if name in teams[0]}
    column = {title: f"{league[name] / replays / real[name] - 1:+.1%}" for title, name in TOTALS.items()}
    column["Passing's share of touchdowns, points"] = f"{100 * (_thrown(league) - _thrown(real)):+.1f}"
    rows = [row for row in table(folder / "player_seasons.csv") if row["season"] == str(year)]
    for name, least in LEADERS.items():
        leaders = [row for row in rows if int(row[name] or 0) >= least]
        errors = [players[row["team"], row["player"]][name] / replays / int(row[name]) - 1 for row in leaders]
        if errors:
            rms = sqrt(fmean(error**2 for error in errors))
            column[f"{least:,} {name.replace('_', ' ')}: RMS (mean)"] = f"{rms:.1%} ({fmean(errors):+.1%})"
    if year in FAMOUS:
        who, name = FAMOUS[year]
        row = next(row for row in rows if row["name"] == who)
        column["Famous"] = f"{who.split()[1]} {players[row['team'], row['player']][name] / replays:.1f}"
    return column


def _thrown(totals: dict[str, int]) -> float:
    return totals["passing_touchdowns"] / (totals["passing_touchdowns"] + totals["rushing_touchdowns"])


def team_games(story: Story) -> Iterator[Game]:
    assert story.box
    lines = player_lines(story)
    for side, team in enumerate(story.box.teams):
        players = [line.figures for line in lines if line.side == side and line.player]
        yield {
            **{name: getattr(team, name) for name in team.__struct_fields__},
            "points": story.score[side],
            "opponent_points": story.score[1 - side],
            "top_passer_yards": max(each.passing_yards for each in players),
            "top_rusher_yards": max(each.rushing_yards for each in players),
            "top_receiver_yards": max(each.receiving_yards for each in players),
        }


def game_figures(games: list[Game]) -> dict[str, float]:
    def column(name: str) -> list[float]:
        return [game[name] for game in games if name in game]

    figures = {}
    for name in SPREADS:
        figures[f"{name}: mean"] = fmean(column(name))
        figures[f"{name}: deviation"] = stdev(column(name))
    margins = [game["points"] - game["opponent_points"] for game in games]
    net_yards = [game["passing_yards"] - game["sack_yards"] + game["rushing_yards"] for game in games]
    return figures | {
        "Net yards with points": correlation(net_yards, column("points")),
        "Margin with carries": correlation(margins, column("carries")),
        "Margin with attempts": correlation(margins, column("pass_attempts")),
        "A 300-yard passer": fmean(yards >= 300 for yards in column("top_passer_yards")),
        "A 100-yard rusher": fmean(yards >= 100 for yards in column("top_rusher_yards")),
        "A 100-yard receiver": fmean(yards >= 100 for yards in column("top_receiver_yards")),
    }


def single_games(folder: Path, replays: int) -> str:
    real = []
    for row in table(folder / "box_scores.csv"):
        real.append({name: float(value) for name, value in row.items() if value.lstrip("-").isdigit()})
    ours: list[Game] = []
    for year in MODERN:
        for number in range(replays):
            for _, story in replayed(folder, year, number):
                ours += team_games(story)
    wanted, got = game_figures(real), game_figures(ours)
    rows = [(name, wanted[name], got[name], f"{got[name] / wanted[name] - 1:+.0%}") for name in wanted]
    return tabulate(rows, ["A team's game, 2021-2025", "Real", "Replayed", "Off by"], floatfmt=".3g")


def filling_time(folder: Path) -> float:
    """CPU seconds a game, over one season."""
    with patch("games.telling.reel.filled_in", wraps=filled_in) as filling:
        games = len(list(replayed(folder, MODERN[-1], 0)))
    began = process_time()
    for call in filling.call_args_list:
        filled_in(*call.args)
    return (process_time() - began) / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--years", type=int, nargs="*", default=REPORTED)
    parser.add_argument("--replays", type=int, default=10, help="of each of those years")
    parser.add_argument("--modern-replays", type=int, default=2, help="of 2021-2025, for single games")
    options = parser.parse_args()
    columns = [season_column(options.folder, year, options.replays) for year in options.years]
    titles = dict.fromkeys(title for column in columns for title in column)
    rows = [(title, *(column.get(title, "") for column in columns)) for title in titles]
    print(tabulate(rows, ["Against the real year", *map(str, options.years)], disable_numparse=True), end="\n\n")
    if options.modern_replays:
        print(single_games(options.folder, options.modern_replays), end="\n\n")
    print(f"Filling in a game: {1000 * filling_time(options.folder):.2f} ms")


if __name__ == "__main__":
    main()

"""Whole games a second, with and without the announcer."""

import time
from random import Random

from benchmarks.seeded_games import narrate
from games.engine import Setup, play_out, replay, start
from games.engine.setup import EDGES, SHEETS
from games.nfl.teams import team_seasons

GAMES = 24_000
NARRATED = 2_400


def main() -> None:
    rng = Random(1)
    setups = [Setup(sheet, edge) for sheet in SHEETS for edge in EDGES] * (GAMES // len(SHEETS) // len(EDGES))
    play_out(start(setups[0]), rng)
    began = time.process_time()
    games = [play_out(start(setup), rng)[1] for setup in setups]
    print(f"Without narration: {GAMES / (time.process_time() - began):,.0f} games a second")

    away, home = (team_seasons()[key].club for key in ("1985-CHI", "2007-NE"))
    began = time.process_time()
    for seed in range(NARRATED):
        narrate(replay(setups[seed], games[seed]), away=away, home=home, seed=seed)
    print(f"Narrating a game: {1000 * (time.process_time() - began) / NARRATED:.2f} ms")


if __name__ == "__main__":
    main()

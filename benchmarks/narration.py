"""CPU time to narrate a whole game, and the size of its stored story: `python -m benchmarks.narration`."""

from random import Random
from time import process_time

import msgspec

from games.engine import Setup, play_out, start
from games.engine.club import Club
from games.engine.narration import narrate
from games.engine.setup import EDGES, sheet_in_rotation
from games.engine.story import Story

GAMES = 1000
ROUNDS = 5
AWAY = Club(code="CHI", city="Chicago", nickname="Bears")
HOME = Club(code="NE", city="New England", nickname="Patriots")


def main() -> None:
    rng = Random(1)
    setups = [Setup(sheet_in_rotation(number), rng.choice(EDGES)) for number in range(GAMES)]
    games = [(setup, play_out(start(setup), rng)[1]) for setup in setups]

    def story(seed: int) -> Story:
        setup, inputs = games[seed]
        return narrate(setup=setup, inputs=inputs, away=AWAY, home=HOME, home_favored=True, seed=seed)[1]

    def timed() -> float:
        began = process_time()
        for seed in range(GAMES):
            story(seed)
        return process_time() - began

    size = sum(len(msgspec.json.encode(story(seed))) for seed in range(GAMES))
    print(f"{1000 * min(timed() for _ in range(ROUNDS)) / GAMES:.2f} ms a game, best of {ROUNDS} runs of {GAMES:,}")
    print(f"{size / GAMES / 1000:.1f} kB of JSON a story")


if __name__ == "__main__":
    main()

"""CPU time to narrate a whole game, and the size of its stored story: `python -m benchmarks.narration`."""

from time import process_time

import msgspec

from benchmarks.seeded_games import seeded_game
from games.nfl.real_players import real_roster

GAMES = 1000
ROUNDS = 3


def main() -> None:
    began = process_time()
    real_roster("1985-CHI")
    print(f"{1000 * (process_time() - began):.0f} ms to load the table of players, when the first roster is needed")
    games = [seeded_game(seed, year=2024) for seed in range(GAMES)]

    def timed() -> float:
        began = process_time()
        for game in games:
            game.story()
        return process_time() - began

    size = sum(len(msgspec.json.encode(game.story())) for game in games)
    print(f"{1000 * min(timed() for _ in range(ROUNDS)) / GAMES:.2f} ms a game, best of {ROUNDS} runs of {GAMES:,}")
    print(f"{size / GAMES / 1000:.1f} kB of JSON a story")


if __name__ == "__main__":
    main()

"""A show's length, and the CPU time and size of a reel's GIF: `python -m benchmarks.show`."""

import benchmarks.scratch  # noqa: F401

# isort: split

from io import BytesIO
from random import Random
from statistics import median
from time import process_time

from PIL import Image, ImageSequence

from games.display.game.live import LiveGame
from games.display.show.gif import reel_gif
from games.display.show.scenes import game_scenes
from games.management.base import table
from games.models import Game
from games.nfl.plans import real_plan
from games.services.leagues.create import create_league
from games.services.leagues.play import play_on
from hmf.accounts.identity import local_player

GIFS = 20


def main() -> None:
    league = create_league(owner=local_player(), name="Benchmark", plan=real_plan(2024, Random(1)))
    play_on(owner=local_player(), season_id=league.seasons.get().pk, version=0, stretch="end", rng=Random(1))
    games = [LiveGame(game) for game in Game.objects.select_related("scoresheet").order_by("fixture__number")]
    figures: dict[str, list[float]] = {"GIF, CPU seconds": [], "GIF, kB": [], "GIF, frames": []}
    for live in games[:GIFS]:
        began = process_time()
        gif = reel_gif(live.board, live.story)
        figures["GIF, CPU seconds"].append(process_time() - began)
        figures["GIF, kB"].append(len(gif) / 1000)
        figures["GIF, frames"].append(sum(1 for _ in ImageSequence.Iterator(Image.open(BytesIO(gif)))))
    figures["Show, seconds"] = [sum(scene.seconds for scene in game_scenes(live)) for live in games]
    rows = [(name, *(f"{pick(values):.1f}" for pick in (min, median, max))) for name, values in figures.items()]
    print(table(("", "Least", "Median", "Most"), rows))


if __name__ == "__main__":
    main()

"""A show's length, its frames in Chromium and the size of its scripts, and the CPU time and size of a reel's GIF."""

import gzip
import shutil
from statistics import fmean

from django.conf import settings
from playwright.sync_api import sync_playwright

import benchmarks.scratch  # noqa: F401
from games.views.publishing.addresses import LONE_REEL_FILES
from games.views.publishing.reel import lone_reel_files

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
SCRIPTS = ("art", "figures", "field", "fit", "sound", "speech", "show")
# The milliseconds between frames, over half a minute.
_FRAMES = """() => new Promise((done) => {
  const times = [];
  const note = (now) => (times.push(now) < 1800 ? requestAnimationFrame(note) : done(times));
  requestAnimationFrame(note);
}).then((times) => times.slice(1).map((time, at) => time - times[at]))"""


def frames(live: LiveGame) -> list[float]:
    """Of its show as it is published, in a window 1280 px wide."""
    folder = settings.HMF_DATA_DIR / "published"
    for name, content in lone_reel_files(live, {}):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto((folder / LONE_REEL_FILES["show"]).as_uri())
        page.locator("[data-show=start]").click()
        times: list[float] = page.evaluate(_FRAMES)
    return times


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
    print(f"\nFrames within 17 ms: {fmean(time <= 17 for time in frames(games[0])):.1%}")
    scripts = ((settings.HMF_STATIC_DIR / "js" / f"{name}.js").read_bytes() for name in SCRIPTS)
    print(f"The show's scripts, gzipped: {sum(len(gzip.compress(script)) for script in scripts) / 1000:.1f} kB")


if __name__ == "__main__":
    main()

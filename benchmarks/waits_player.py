"""Does the work for `benchmarks.waits`, with whichever checkout is on the path. All times are CPU time."""

from functools import partial

import benchmarks.scratch  # noqa: F401
from games.engine.gambler import legal_inputs
from games.models import Slate
from games.selectors.gambler import games_of, replayed

# isort: split

import gzip
import json
import re
from collections.abc import Callable, Iterator
from io import StringIO
from random import Random
from statistics import median
from typing import Any
from urllib.parse import urljoin

from django.conf import settings
from django.core.management import call_command
from django.test import Client

from benchmarks.league import keep_database, next_season, play, timed
from games.models import Game, League
from games.nfl.plans import real_plan
from games.season.plan import BY_THE_BOOK, TRUE_TO_LIFE, HouseRules
from games.services.leagues.create import create_league
from hmf.accounts.identity import local_player

SEASONS = 10
Figures = Iterator[tuple[str, float]]
client = Client(headers={"Host": "localhost", "Accept-Encoding": "gzip"})


def seconds(work: Callable[[], object]) -> float:
    return timed(work)[0]


def milliseconds(work: Callable[[], object]) -> float:
    return 1000 * median(seconds(work) for _ in range(9))


def fetch(address: str) -> tuple[int, str]:
    """The bytes that are sent, and any text that they make."""
    response = client.get(address)
    assert response.status_code == 200, address
    sent = response.getvalue()
    return len(sent), (gzip.decompress(sent) if response.has_header("Content-Encoding") else sent).decode("latin-1")


def run(*arguments: object) -> None:
    call_command(*map(str, arguments), stdout=StringIO())


def new_league(rules: HouseRules, rng: Random) -> League:
    return create_league(owner=local_player(), name="Benchmark", plan=real_plan(2024, rng), rules=rules, rng=rng)


def forecasts(rng: Random) -> Figures:
    by_the_book, true_to_life = new_league(BY_THE_BOOK, rng), new_league(TRUE_TO_LIFE, rng)
    yield "A first forecast, s", seconds(lambda: fetch(f"/leagues/{by_the_book.pk}/forecast/?now=1"))
    yield "A first Luck, s", seconds(lambda: fetch(f"/leagues/{true_to_life.pk}/reality/?now=1"))
    yield (
        "A warm forecast of 10,000 seasons, s",
        min(seconds(lambda: run("forecast", 2024, "--seed", 1)) for _ in "123"),
    )
    League.objects.all().delete()


def seasons(rng: Random) -> Figures:
    empty, league = keep_database("empty.sqlite3").stat().st_size, new_league(TRUE_TO_LIFE, rng)
    page, playing = f"/leagues/{league.pk}/", [seconds(lambda: play(league, "end", rng))]
    yield "Publishing a season, s", seconds(lambda: client.get(f"{page}publish/").getvalue())
    for name, address in {
        "The roster editor": "roster/edit/?team=DET",
        "The longest full table": "players/?table=scoring",
        "The yearbook": "yearbook/",
    }.items():
        yield f"{name}, ms", milliseconds(partial(fetch, page + address))
    for _ in range(SEASONS - 1):
        next_season(league, rng)
        playing.append(seconds(lambda: play(league, "end", rng)))
    yield "Playing a whole season, s", median(playing)
    yield "A season on disk, MB", (keep_database("full.sqlite3").stat().st_size - empty) / SEASONS / 1e6
    yield f"Publishing {SEASONS} seasons, s", seconds(lambda: client.get(f"{page}publish/").getvalue())
    export = settings.HMF_DATA_DIR / "export.json"
    run("export", export)
    Slate.objects.all().delete()
    League.objects.all().delete()
    Game.objects.update(kind=Game.Kind.SINGLE)
    for number in (1, 70):
        yield f"The list of games, page {number}, ms", milliseconds(partial(fetch, f"/games/?page={number}"))
    Game.objects.all().delete()
    yield f"Importing {SEASONS} seasons, s", seconds(lambda: run("import", export))


def visits() -> Figures:
    total, html = fetch("/")
    for address in re.findall(r'(?:src|href)="(/static/[^"]+)"', html):
        size, text = fetch(address)
        total += size + sum(fetch(urljoin(address, font))[0] for font in re.findall(r'url\("(../fonts/[^"]+)', text))
    yield "A first visit, kB", total / 1000
    game, sizes = client.post("/games/quick/")["Location"], []
    for version in range(8):
        sent = {"action": "roll", "version": version}
        sizes.append(len(client.post(game, sent, headers={"HX-Request": "true"}).getvalue()))
    yield "A roll, kB", median(sizes) / 1000
    names = {"name": "Typed", "roster": "\n".join(f"Club {chr(65 + n // 8)}{n % 8}" for n in range(64))}
    yield "Typing a league of 64 names, ms", milliseconds(lambda: client.post("/leagues/new/preview/", names))


def review() -> Figures:
    page = client.post("/gambler/", {"season": ""})["Location"]
    while True:
        slate = Slate.objects.get()
        if slate.finished:
            break
        state = replayed(slate, games_of(slate)).state
        client.post(page, {"action": legal_inputs(state)[0] if state.deciding else "run", "version": slate.version})
    yield "A Gambler's review, the first time, s", seconds(lambda: client.get(f"{page}costs/", follow=True))


def main() -> None:
    rng = Random(1)
    figures: dict[str, Any] = dict([*forecasts(rng), *review(), *visits(), *seasons(rng)])
    print(json.dumps(figures))


if __name__ == "__main__":
    main()

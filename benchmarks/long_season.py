"""How long another player's rolls wait on SQLite while the largest season is played, deleted and imported."""

import benchmarks.scratch  # noqa: F401

# isort: split

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from random import Random
from threading import Event
from time import perf_counter, sleep, thread_time
from typing import Any
from unittest.mock import patch

from django.db import connection, connections
from django.utils import timezone

from games.archive import stream
from games.archive.format import TeamEntry
from games.engine.club import Club
from games.management.base import table
from games.models import League
from games.models.fields import new_id
from games.readers.clubs.new_clubs import new_clubs
from games.readers.typed_league import own_plan
from games.season.league import Division, Layout
from games.season.schedules import GAME_LIMIT, TEAM_LIMIT
from games.selectors.archive import league_entries
from games.selectors.leagues.lookup import latest_season
from games.services.games import start_quick_game
from games.services.leagues.create import create_league
from games.services.leagues.manage import delete_league
from games.services.leagues.play import play_on
from games.services.leagues.take_back import take_back_stretch
from games.services.play import act
from games.services.transfer.archive import check_export, import_export
from hmf.accounts.identity import local_player
from hmf.accounts.models import User

PAUSE = 0.05  # between rolls, in seconds


def largest_league() -> League:
    clubs = list(new_clubs([f"Side {number}" for number in range(TEAM_LIMIT)]).values())
    layout = Layout((Division("League", "League", tuple(club.code for club in clubs)),), GAME_LIMIT, 16)
    return create_league(owner=local_player(), name="Largest", plan=own_plan(clubs, layout, Random(1)))


def import_teams(count: int) -> None:
    clubs = (Club(code="T", nickname=f"Side {number} of {count}") for number in range(count))
    teams = (TeamEntry(id=new_id(), created_at=timezone.now(), club=club) for club in clubs)
    import_export(owner=local_player(), export=check_export(BytesIO(b"".join(stream.write(teams)))))


def longest_roll(roller: User, done: Event) -> float:
    longest, game = 0.0, None
    while not done.is_set():
        started = perf_counter()
        if game is None or game.finished:
            game = start_quick_game(owner=roller)
        choices = game.scoresheet.record.state.choices
        game = act(owner=roller, pk=game.pk, version=game.scoresheet.version, action=(*choices, "roll")[0])
        longest = max(longest, perf_counter() - started)
        sleep(PAUSE)
    connection.close()
    return longest


def measure(work: Callable[[], object], roller: User) -> list[str]:
    """The work's CPU time, the most of it that one transaction took, and the longest roll by the clock."""
    done, held = Event(), [0.0]

    commit, begun = connection.commit, [0.0]

    def note_begin(execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
        if sql.startswith("BEGIN"):
            begun.append(thread_time())
        return execute(sql, *arguments)

    def timed_commit() -> None:
        commit()
        held.append(thread_time() - begun[-1])

    with (
        ThreadPoolExecutor() as pool,
        connection.execute_wrapper(note_begin),
        patch.object(connections["default"], "commit", timed_commit),
    ):
        rolling, started = pool.submit(longest_roll, roller, done), thread_time()
        try:
            work()
        finally:
            done.set()
        return [f"{seconds:.2f} s" for seconds in (thread_time() - started, max(held), rolling.result())]


def main() -> None:
    league, roller = largest_league(), User.objects.create_user("roller")
    file = BytesIO()

    def on() -> dict[str, Any]:
        season = latest_season(league)
        return {"owner": league.owner, "season_id": season.pk, "version": season.version}

    steps: list[tuple[str, Callable[[], object]]] = [
        ("Play to the end", lambda: play_on(**on(), stretch="end")),
        ("Take the step back", lambda: take_back_stretch(**on())),
        ("Play to the end again", lambda: play_on(**on(), stretch="end")),
        ("Export it", lambda: file.writelines(stream.write(league_entries(league)))),
        ("Delete the league", lambda: delete_league(owner=league.owner, league=league)),
        ("Import it", lambda: import_export(owner=league.owner, export=check_export(file))),
        ("Import 500 teams", lambda: import_teams(500)),
        ("Import 5,000 teams", lambda: import_teams(5000)),
    ]
    rows = [[name, *measure(work, roller)] for name, work in steps]
    print(table(["", "CPU", "CPU under the lock", "Longest roll"], rows))
    print(f"\nThe league's export is {len(file.getvalue()) / 2**20:.0f} MB.")


if __name__ == "__main__":
    main()

"""Real servers under simultaneous requests, SIGKILL and a restart of PostgreSQL."""

import json
import signal
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPException
from random import Random
from urllib.parse import urljoin, urlsplit

import msgspec
import psycopg
import pytest

from games.engine import Setup, replay
from tests.servers import Visitor
from tests.site.people import HTMX

pytestmark = pytest.mark.slow
COPIES, KILLS = 20, 6


def sql(site, statement):
    url = site.env.get("DATABASE_URL")
    with closing(psycopg.connect(url) if url else sqlite3.connect(site.folder / "hmf.sqlite3", timeout=30)) as database:
        return database.execute(statement).fetchall()


def quick_game(visitor):
    return visitor.press(visitor.get("/"), "Quick game")


def press_all_at_once(visitor, servers, page, text=None):
    """Cookies take no notice of the port, so one visitor is known to every server."""
    action, fields = page.forms.submission(text)
    path, ready = urlsplit(urljoin(page.url, action)).path, threading.Barrier(COPIES, timeout=60)

    def send(copy):
        ready.wait()
        return visitor.get(servers[copy % len(servers)].url + path, fields)

    with ThreadPoolExecutor(COPIES) as pool:
        pages = list(pool.map(send, range(COPIES)))
    assert [page.status for page in pages] == [200] * COPIES
    return pages


def test_simultaneous_copies_take_effect_once(hosted_site):
    site, servers = hosted_site, [hosted_site.serve(), hosted_site.serve()]
    visitor = Visitor(servers[0].url)

    page = quick_game(visitor)
    for version in (1, 2, 3):
        pages = press_all_at_once(visitor, servers, page)
        assert sum("had already moved on" not in page.text for page in pages) == 1
        assert sql(site, "SELECT version FROM games_scoresheet") == [(version,)]
        page = visitor.get(page.url)

    page = visitor.press(visitor.get("/gambler/"), "Deal")
    while not page.forms.submission()[1]["action"].startswith("back-"):
        page = visitor.press(page)
    point = page.forms.submission()[1]["action"]
    pages = press_all_at_once(visitor, servers, page)
    assert sum("had already moved on" not in page.text for page in pages) == 1
    ((version, inputs),) = sql(site, "SELECT version, inputs FROM games_slate")
    assert (version, inputs.count("back-"), point in inputs) == (page.version + 1, 1, True)

    page = visitor.press(visitor.get("/leagues/"), "Start the season", year=2024)
    press_all_at_once(visitor, servers, page, "Play the week")
    assert sql(site, "SELECT week, count(*) FROM games_fixture WHERE how <> '' GROUP BY week") == [(1, 16)]
    assert sql(site, "SELECT count(*) FROM games_game WHERE kind = 'league'") == [(16,)]


def test_servers_share_one_limit(postgres_site):
    servers = [postgres_site.serve(), postgres_site.serve()]
    visitor = Visitor(servers[0].url)
    quick_game(visitor)
    with ThreadPoolExecutor(COPIES) as pool:
        pages = pool.map(lambda copy: visitor.get(f"{servers[copy % 2].url}/files/export/"), range(70))
        assert sorted(page.status for page in pages) == [200] * 60 + [429] * 10


class Roller:
    """Plays until the server goes away, and remembers the versions that it asked for and was told of."""

    def __init__(self, url, whole_games):
        self.visitor, self.whole_games, self.sent, self.acknowledged = Visitor(url), whole_games, {}, {}
        self.path = urlsplit(quick_game(self.visitor).url).path

    def play(self, rolling):
        try:
            page = self.visitor.get(self.path)
            for _ in range(2000):
                if page.forms.link("Watch the reel"):
                    page = quick_game(self.visitor)
                    self.path = urlsplit(page.url).path
                    self.acknowledged[self.path] = 0
                fields = page.forms.submission("To the end" if self.whole_games else None)[1]
                self.sent[self.path] = int(fields["version"]) + 1
                page = self.visitor.get(self.path, fields, HTMX)
                assert page.status == 200
                self.acknowledged[self.path] = self.sent[self.path]
                rolling.set()
        except (OSError, HTTPException):
            return


def test_sigkill_during_play_loses_no_acknowledged_roll(hosted_site):
    site, server, rng = hosted_site, hosted_site.serve(), Random(9)
    rollers = [Roller(server.url, whole_games=number % 2) for number in range(4)]
    for _ in range(KILLS):
        rolling = threading.Event()
        with ThreadPoolExecutor(len(rollers)) as pool:
            playing = [pool.submit(roller.play, rolling) for roller in rollers]
            rolling.wait(60)
            time.sleep(rng.uniform(0.05, 0.4))
            site.stop(server, signal.SIGKILL)
            assert [one.result() for one in playing] == [None] * len(rollers)
        assert rolling.is_set()
        server = site.serve(server.port)
        saved = {f"/games/{pk}/": version for pk, version in sql(site, "SELECT game_id, version FROM games_scoresheet")}
        for roller in rollers:
            for path, version in roller.acknowledged.items():
                assert version <= saved[path] <= roller.sent.get(path, 0)
    assert_games_are_whole(site)


def assert_games_are_whole(site):
    columns = "setup, inputs, version, finished_at"
    games = sql(site, f"SELECT {columns} FROM games_game LEFT JOIN games_scoresheet ON game_id = id")
    assert any(finished_at for *_, finished_at in games)
    for setup, inputs, version, finished_at in games:
        assert len(inputs := json.loads(inputs)) >= version
        assert bool(inputs) == bool(version)
        assert replay(msgspec.json.decode(setup, type=Setup), inputs).state.over == bool(finished_at)


@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_the_site_recovers_from_a_restart_of_postgresql(postgres_site, cluster, mode):
    visitor = Visitor(postgres_site.serve().url)

    def statuses(path):
        with ThreadPoolExecutor(16) as pool:  # so that every thread of the server has a connection to lose
            return {page.status for page in pool.map(visitor.get, [path] * 32)}

    page = visitor.press(quick_game(visitor))
    assert statuses(page.url) == {200}
    cluster.stop(mode)
    cluster.start()
    assert statuses(page.url) == {200}
    cluster.stop(mode)
    try:
        assert statuses("/health/") == {503}
        refused = visitor.press(page)
        assert (refused.status, "cannot reach its database" in refused.text) == (503, True)
    finally:
        cluster.start()
    assert statuses("/health/") == {200}
    assert visitor.press(page).version == 2
    assert "Traceback" not in postgres_site.log

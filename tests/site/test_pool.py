"""Slow visitors hold nobody else up, and a worker's connections stay few."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import urlencode

import psycopg
import pytest
from django.urls import reverse

from hmf.serving import pool
from tests.servers import Visitor

pytestmark = pytest.mark.slow
CROWD = 2 * pool.SIZE
MANY_GAMES = """
from games.models import Game, Scoresheet
from games.models.fields import new_id
game, sheet = Game.objects.get(), Scoresheet.objects.get()
game.reel_link = None
for _ in range(600):
    game.pk = sheet.game_id = new_id()
    game.save()
    sheet.save()
"""


def begin(sockets, server, visitor, request_line, headers="", body=""):
    """Send a request, or the start of one, and read nothing."""
    peer = sockets.enter_context(socket.socket())
    peer.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    peer.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 512)  # which keeps the server's buffer small too
    peer.settimeout(30)
    peer.connect(("127.0.0.1", server.port))
    cookies = "; ".join(f"{cookie.name}={cookie.value}" for cookie in visitor.cookies)
    peer.sendall(f"{request_line} HTTP/1.1\r\nHost: localhost\r\nCookie: {cookies}\r\n{headers}\r\n{body}".encode())
    return peer


def test_stalled_uploads_hold_nobody_up_and_no_connection(postgres_site):
    server = postgres_site.serve()
    visitor = Visitor(server.url)
    action, fields = visitor.get("/").forms.submission("Quick game")
    body = urlencode(fields)
    headers = f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n"
    with ExitStack() as sockets:
        stalled = [begin(sockets, server, visitor, f"POST {action}", headers, body[:5]) for _ in range(CROWD)]
        other = Visitor(server.url)
        assert other.press(other.press(other.get("/"), "Quick game")).version == 1
        for peer in stalled:
            peer.sendall(body[5:].encode())
        assert {peer.recv(12) for peer in stalled} == {b"HTTP/1.1 302"}
    with ThreadPoolExecutor(CROWD) as crowd:
        assert set(crowd.map(lambda _: Visitor(server.url).get("/health/").status, range(100))) == {200}
    with psycopg.connect(postgres_site.env["DATABASE_URL"]) as database:
        others = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
        assert 1 <= database.execute(others).fetchone()[0] <= pool.SIZE


def test_stalled_downloads_hold_nobody_up(sqlite_site):
    server = sqlite_site.serve()
    visitor = Visitor(server.url)
    game = visitor.press(visitor.get("/"), "Quick game")
    visitor.press(game, "To the end")
    assert sqlite_site.run("shell", "-c", MANY_GAMES).returncode == 0
    with ExitStack() as sockets:
        for _ in range(pool.SIZE + 1):  # each starts while all before it are stalled
            assert begin(sockets, server, visitor, f"GET {reverse('export-all')}").recv(12) == b"HTTP/1.1 200"
        assert visitor.press(visitor.press(visitor.get("/"), "Quick game")).version == 1
    assert "Traceback" not in sqlite_site.log

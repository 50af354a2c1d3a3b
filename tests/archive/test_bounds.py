"""A small file that stands for a great many objects is refused in little memory."""

import gzip
import tracemalloc
from io import BytesIO

import pytest

from games.archive import bounds, stream
from games.archive.format import VERSION
from games.errors import InputError
from games.services.transfer.archive import check_export
from tests.archive.world import exported
from tests.factories import UserFactory
from tests.friend_factories import add_manager
from tests.league_factories import make_league, play

ROOM = 150 * 2**20  # a worker takes up to 100 MB before it reads anything


def packed(contents, *, version=VERSION, by_line=False):
    gap = b"\n" if by_line else b""
    opening = b'{"format":"highlight-maker-football","version":%d,"contents":[' % version
    return BytesIO(gzip.compress(opening + gap + contents + gap + b"]}\n", 1))


def one_entry(value, times):
    return b'{"type":"season","clubs":[' + (value + b",") * times + b"0]}"


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: packed(b"{}," * 10_000_000 + b"{}"), "missing required field `type`"),
        (lambda: packed(b'{"type":"log"},' * 2_200_000 + b'{"type":"log"}'), "length <= 500000"),
        (lambda: packed(b'{"type":"log"},' * 499_999 + b'{"type":"log"}'), "Entry 1: .* missing"),
        (lambda: packed(one_entry(b"{}", 10_000_000), version=1), "limit of 4 MB"),
        (lambda: packed(one_entry(b"[[[[[[[[]]]]]]]]", 240_000), version=2, by_line=True), "300,000 lists"),
        (lambda: packed(one_entry(b'{"ab":"cd"}', 299_000), version=2, by_line=True), "damaged"),
    ],
)
def test_it_is_refused_within_250_mb(make, message):
    file = make()
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=message):
            check_export(file)
        assert tracemalloc.get_traced_memory()[1] < ROOM
    finally:
        tracemalloc.stop()


def test_a_log_that_would_fill_the_memory_is_refused():
    line = b'{"type":"log","created_at":"2026-01-01T00:00:00Z","actor":"manager","text":"%s"}' % (b"a" * 10_000)
    with pytest.raises(InputError, match="log takes more than the limit of 16 MB"):
        list(stream.read(packed(b",\n".join([line] * 2000), by_line=True)))


@pytest.mark.parametrize("kind", ["log", "fixture"])
def test_each_league_and_season_has_its_own_room(player, monkeypatch, kind):
    for _ in range(2):
        league = make_league(owner=player)
        add_manager(league, "OTT", UserFactory())
        play(league, "week")
    data = exported(player)
    size = sum(len(line) for line in data.splitlines() if line.startswith(b'{"type":"%s"' % kind.encode()))
    monkeypatch.setitem(bounds.TOGETHER, kind, ("They take", size * 0.75))
    check_export(BytesIO(data))
    monkeypatch.setitem(bounds.TOGETHER, kind, ("They take", size // 4))
    with pytest.raises(InputError, match="They take more"):
        check_export(BytesIO(data))

"""A worker's pool of database connections. A request works only while it holds one, so the pool limits both.

The server's threads come and go, and a connection that belonged to a thread would outlive it. Django's own pool is
for PostgreSQL alone, and SQLite's open files would leak in the same way.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from queue import LifoQueue

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper

SIZE = 8

_idle: LifoQueue[BaseDatabaseWrapper | None] = LifoQueue()  # None stands for one that has not been needed yet
for _ in range(SIZE):
    _idle.put(None)
_next_in_line = threading.Lock()  # without it a newcomer can take a freed turn, again and again, from those who wait
_this_thread = threading.local()


@contextmanager
def working() -> Iterator[None]:
    """Wait for a turn, and use one of the pool's connections as `django.db.connection`."""
    _take()
    try:
        yield
    finally:
        _give_back()


@contextmanager
def waiting() -> Iterator[None]:
    """Let another request have this one's turn while it waits for the network. Make no query inside it."""
    if not getattr(_this_thread, "working", False) or connection.in_atomic_block:
        yield
        return
    _give_back()
    try:
        yield
    finally:
        _take()


def _take() -> None:
    with _next_in_line:
        taken = _idle.get()
    if taken is None:
        taken = connections.create_connection(DEFAULT_DB_ALIAS)
        taken.inc_thread_sharing()
    connections[DEFAULT_DB_ALIAS] = taken
    _this_thread.working = True


def _give_back() -> None:
    _this_thread.working = False
    held = connections[DEFAULT_DB_ALIAS]
    del connections[DEFAULT_DB_ALIAS]
    _idle.put(held)

"""Runs the site under granian, and stops it cleanly."""

import multiprocessing
import os
import signal
import sys
import threading
from copy import deepcopy
from typing import Any

from django.conf import settings
from django.db import connections
from django.urls import reverse
from django.utils.module_loading import import_string
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

_THREADS = 512  # made as they are needed. Most only wait for a visitor: hmf.serving.pool limits how many work
_STOP_SECONDS = 25  # for requests under way to finish


def serve(host: str, port: int, workers: int) -> None:
    connections.close_all()  # the workers must not share this process's connection
    server = _Server(
        settings.WSGI_APPLICATION,
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        workers=workers,
        blocking_threads=_THREADS,
        backpressure=_THREADS,  # the connections that each worker takes. By default the workers share 1,024.
        websockets=False,
        log_level=LogLevels.error,  # it warns of so many threads
        log_dictconfig=deepcopy(settings.LOGGING),
        respawn_failed_workers=True,
        workers_kill_timeout=_STOP_SECONDS,
    )
    server.serve(target_loader=_start_worker)


class _Server(Granian):  # type: ignore[valid-type, misc]  # granian picks its class at import
    """granian, but it stops when its terminal is closed, and on Ctrl+C under Windows."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.main_loop_interrupt = _InterruptibleEvent()
        self._under_nohup = sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN

    def signal_handler_reload(self, *args: Any, **kwargs: Any) -> None:
        """SIGHUP, on which granian would start new workers."""
        if not self._under_nohup:
            self.signal_handler_interrupt()


class _InterruptibleEvent(threading.Event):
    """granian waits with no timeout, and Windows runs no signal handler until such a wait has ended."""

    def wait(self, timeout: float | None = None) -> bool:
        if timeout is not None:
            return super().wait(timeout)
        while not super().wait(0.5):
            pass
        return True


def _start_worker(target: str) -> Any:
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # the parent decides, and lets requests finish
        # Ctrl+C comes together with the parent's SIGTERM. Two signals at once can both go to another thread, and
        # leave the main one, which alone runs Python's handlers, asleep.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    threading.Thread(target=_die_with_parent, daemon=True).start()
    application = import_string(target)
    reverse("home")  # loads every view now, and not during the first request
    return application


def _die_with_parent() -> None:
    """A worker whose parent had been killed would go on holding the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)

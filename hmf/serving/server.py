"""Runs the site under granian."""

import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
import webbrowser
from copy import deepcopy
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.db import connections
from django.urls import reverse
from django.utils.module_loading import import_string
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from hmf.refusals import InputError
from hmf.serving import network

DEFAULT_PORT = 8000
_THREADS = 512  # made as they are needed. Most only wait for a visitor: hmf.serving.pool limits how many work
_STOP_SECONDS = 25  # for requests under way to finish
_LOOPBACK = {"127.0.0.1": "127.0.0.1", "localhost": "127.0.0.1", "::1": "::1"}
_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}  # each with one that it includes


@dataclass(frozen=True)
class ServingPlan:
    host: str
    port: int
    workers: int
    url: str


def plan(*, host: str | None, port: int | None, workers: int, on_network: bool = False) -> ServingPlan:
    if on_network and settings.HMF_URL:
        raise InputError("--network opens a local site, and HMF_URL makes this a hosted one. Use one or the other.")
    host = host or (network.home_address() if on_network else "127.0.0.1")
    if host not in _LOOPBACK and not (settings.HMF_URL or on_network):
        raise InputError(
            f"Refusing to listen on {host}: a local site has no sign-in, so anyone who reached it could change "
            "your games. Add --network to open it to your home network, or set HMF_URL to host it."
        )
    if workers < 1 or (workers > 1 and sys.platform == "win32"):
        raise InputError("--workers must be 1 or more, and exactly 1 on Windows.")
    if port is not None and not 0 < port < 65536:
        raise InputError("--port must be from 1 to 65535.")
    host = _LOOPBACK.get(host, host)
    if settings.HMF_URL and port is None:
        public = urlsplit(settings.HMF_URL)
        port = public.port if public.scheme == "http" and public.port else DEFAULT_PORT
    port = _free_port(host, range(port, port + 1) if port else range(DEFAULT_PORT, DEFAULT_PORT + 20))
    if settings.HMF_URL:
        return ServingPlan(host, port, workers, settings.HMF_URL)
    name = network.home_address() if host in _EVERY_ADDRESS else host.lower()
    if ":" in name:
        name = f"[{name}]"
    return ServingPlan(host, port, workers, f"http://{name}:{port}")


def run(plan: ServingPlan, *, browse_to: str | None) -> None:
    if settings.HMF_URL.startswith("https:") and not settings.HMF_TRUSTED_PROXIES:
        logging.getLogger(__name__).warning(
            "HMF_TRUSTED_PROXIES is not set, so every visitor has the proxy's address, and all share its limits."
        )
    connections.close_all()  # the workers must not share this process's connection
    server = _Server(
        settings.WSGI_APPLICATION,
        address=plan.host,
        port=plan.port,
        interface=Interfaces.WSGI,
        workers=plan.workers,
        blocking_threads=_THREADS,
        websockets=False,
        log_level=LogLevels.error,  # it warns of so many threads
        log_dictconfig=deepcopy(settings.LOGGING),
        respawn_failed_workers=True,
        workers_kill_timeout=_STOP_SECONDS,
    )
    if browse_to:
        threading.Thread(target=_browse_once_listening, args=(plan, browse_to), daemon=True).start()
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


def _browse_once_listening(plan: ServingPlan, url: str) -> None:
    while True:
        try:
            socket.create_connection((_EVERY_ADDRESS.get(plan.host, plan.host), plan.port), timeout=1).close()
        except OSError:
            time.sleep(0.1)
        else:
            webbrowser.open(url)
            return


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


def _free_port(host: str, ports: range) -> int:
    """granian would quietly share a port with another copy of itself, so look first."""
    reason = ""
    for port in ports:
        try:
            socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
        except OSError as error:
            reason = error.strerror or str(error)
        else:
            return port
    raise InputError(f"Cannot listen on {host} port {ports[0]}: {reason}.")

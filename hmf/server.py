"""Runs the site under granian."""

import logging
import multiprocessing
import os
import socket
import sys
import threading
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

from games.errors import InputError

DEFAULT_PORT = 8000
THREADS = 8
_STOP_SECONDS = 25  # for requests under way to finish
_LOOPBACK = {"127.0.0.1": "127.0.0.1", "localhost": "127.0.0.1", "::1": "::1"}


@dataclass(frozen=True)
class Plan:
    host: str
    port: int
    workers: int
    url: str


def plan(*, host: str, port: int | None, workers: int) -> Plan:
    if host not in _LOOPBACK and not settings.HMF_URL:
        raise InputError(
            f"Refusing to listen on {host}: a local site has no sign-in, so anyone who reached it could change "
            "your games. Set HMF_URL to the site's address to serve beyond loopback."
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
    return Plan(host, port, workers, settings.HMF_URL or f"http://{f'[{host}]' if ':' in host else host}:{port}")


def run(plan: Plan, *, open_browser: bool) -> None:
    if settings.HMF_URL.startswith("https:") and not settings.HMF_TRUSTED_PROXIES:
        logging.getLogger(__name__).warning(
            "HMF_TRUSTED_PROXIES is not set, so every visitor has the proxy's address, and all share its limits."
        )
    connections.close_all()  # the workers must not share this process's connection
    server = Granian(
        settings.WSGI_APPLICATION,
        address=plan.host,
        port=plan.port,
        interface=Interfaces.WSGI,
        workers=plan.workers,
        blocking_threads=THREADS,
        websockets=False,
        log_level=LogLevels.error,  # it warns of THREADS, which keep a forecast from holding up rolls
        log_dictconfig=deepcopy(settings.LOGGING),
        respawn_failed_workers=True,
        workers_kill_timeout=_STOP_SECONDS,
    )
    if open_browser:
        timer = threading.Timer(1.0, webbrowser.open, [plan.url])
        timer.daemon = True
        timer.start()
    server.serve(target_loader=_start_worker)


def _start_worker(target: str) -> Any:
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

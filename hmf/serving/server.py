"""Chooses the site's address, and starts its server."""

import logging
import signal
import socket
import sys
import threading
import time
import webbrowser
from dataclasses import dataclass
from importlib.util import find_spec
from urllib.parse import urlsplit

from django.conf import settings
from django.utils.module_loading import import_string

from hmf.refusals import InputError
from hmf.serving import network

DEFAULT_PORT = 8000
_WAITRESS_THREADS = 64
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
    if browse_to:
        threading.Thread(target=_browse_once_listening, args=(plan, browse_to), daemon=True).start()
    if find_spec("granian"):
        from hmf.serving import under_granian

        under_granian.serve(plan.host, plan.port, plan.workers)
    else:  # it has no wheel for Windows on Arm
        import waitress

        site = import_string(settings.WSGI_APPLICATION)
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job starts deaf to it
        waitress.serve(
            site, host=plan.host, port=plan.port, threads=_WAITRESS_THREADS, clear_untrusted_proxy_headers=False
        )


def _browse_once_listening(plan: ServingPlan, url: str) -> None:
    while True:
        try:
            socket.create_connection((_EVERY_ADDRESS.get(plan.host, plan.host), plan.port), timeout=1).close()
        except OSError:
            time.sleep(0.1)
        else:
            webbrowser.open(url)
            return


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

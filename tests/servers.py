"""Runs the real `hmf` command on loopback, and talks to it as a browser with no scripts would."""

import contextlib
import os
import signal
import socket
import ssl
import subprocess
import sys
import time
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html.parser import HTMLParser
from http.client import HTTPConnection, HTTPResponse, HTTPSConnection
from http.cookiejar import CookieJar
from pathlib import Path
from typing import Any, Self

ROOT = Path(__file__).resolve().parent.parent
FROM_CHECKOUT = (sys.executable, str(ROOT / "manage.py"))
_NOT_INHERITED = ("DATABASE_URL", "PYTHONPATH", "DJANGO_ALLOW_ASYNC_UNSAFE", "PYTHONDONTWRITEBYTECODE")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


class Server(subprocess.Popen[bytes]):
    url: str
    port: int


class Site:
    """A data folder, and the commands and servers that use it. SQLite, unless `env` names another database."""

    def __init__(self, folder: Path | str, command: Sequence[str] = FROM_CHECKOUT, **env: str) -> None:
        self.folder, self.command = Path(folder), command
        self.servers: list[Server] = []
        inherited = {name: value for name, value in os.environ.items() if name not in _NOT_INHERITED}
        self.env = {**inherited, "HMF_DATA_DIR": str(folder), **env}
        self.folder.mkdir(parents=True, exist_ok=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for server in list(self.servers):
            self.stop(server, signal.SIGKILL)

    def run(self, *arguments: object, **options: Any) -> subprocess.CompletedProcess[str]:
        command = [*self.command, *map(str, arguments)]
        return subprocess.run(
            command, env=self.env, cwd=self.folder, capture_output=True, text=True, timeout=300, **options
        )

    def serve(self, port: int | None = None, *arguments: str, host: str = "127.0.0.1", wait: bool = True) -> Server:
        """Start a server, and give its process. Its address is `.url`."""
        port = port or free_port()
        command = [*self.command, "serve", "--no-browser", "--host", host, "--port", str(port), *arguments]
        with (self.folder / "server.log").open("a") as log:
            server = Server(command, env=self.env, cwd=self.folder, stdout=log, stderr=log, start_new_session=True)
        server.url, server.port = f"http://{host}:{port}", port
        self.servers.append(server)
        if wait:
            self.wait_for(server)
        return server

    def wait_for(self, server: Server) -> "Page":
        deadline = time.monotonic() + 60
        while server.poll() is None and time.monotonic() < deadline:
            with contextlib.suppress(OSError):
                return Visitor(server.url).get("/static/icon.svg")
            time.sleep(0.05)
        raise AssertionError(f"The server did not start:\n{self.log}")

    def stop(self, server: Server, how: int = signal.SIGTERM) -> int:
        """Signal the server and its workers, and give its exit status."""
        with contextlib.suppress(ProcessLookupError):
            os.killpg(server.pid, how)
        self.servers.remove(server)
        return server.wait(30)

    @property
    def log(self) -> str:
        return (self.folder / "server.log").read_text()


class Forms(HTMLParser):
    """The submit buttons of a page, each with its text and the request that pressing it sends."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.buttons: list[dict[str, Any]] = []
        self.links: list[dict[str, Any]] = []
        self._form: dict[str, Any] | None = None
        self._text: dict[str, Any] | None = None
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if tag == "form":
            self._form = {"action": attributes.get("action", ""), "fields": {}}
        elif tag == "input" and self._form and attributes.get("type") == "hidden":
            self._form["fields"][attributes["name"]] = attributes.get("value") or ""
        elif tag == "button" and self._form:
            self.buttons.append(self._start_text({**attributes, "form": self._form}))
        elif tag == "a":
            self.links.append(self._start_text(attributes))

    def _start_text(self, element: dict[str, Any]) -> dict[str, Any]:
        self._text = {**element, "text": ""}
        return self._text

    def handle_data(self, data: str) -> None:
        if self._text:
            self._text["text"] += data

    def handle_endtag(self, tag: str) -> None:
        if tag == "form":
            self._form = None
        elif tag in ("button", "a"):
            self._text = None

    def submission(self, text: str | None = None) -> tuple[str, dict[str, str]]:
        """The address and the fields for the button with this text, or else for the one with `autofocus`."""
        button = next(one for one in self.buttons if (text in one["text"] if text else "autofocus" in one))
        pressed = {button["name"]: button.get("value") or ""} if "name" in button else {}
        return button.get("formaction") or button["form"]["action"], button["form"]["fields"] | pressed

    def link(self, text: str) -> str | None:
        return next((link["href"] for link in self.links if text in link["text"]), None)


@dataclass
class Page:
    url: str
    status: int
    text: str

    @property
    def forms(self) -> Forms:
        return Forms(self.text)

    @property
    def version(self) -> int:
        return int(self.forms.submission()[1]["version"])


class _FromAddress(urllib.request.HTTPHandler, urllib.request.HTTPSHandler):
    def __init__(self, source: str, tls: ssl.SSLContext | None) -> None:
        urllib.request.AbstractHTTPHandler.__init__(self)
        self.source, self.tls = (source, 0) if source else None, tls

    def http_open(self, request: urllib.request.Request) -> HTTPResponse:
        return self.do_open(HTTPConnection, request, source_address=self.source)

    def https_open(self, request: urllib.request.Request) -> HTTPResponse:
        return self.do_open(HTTPSConnection, request, source_address=self.source, context=self.tls)


class Visitor:
    """One browser: it keeps cookies and follows redirects. `source` is the loopback address that it comes from."""

    def __init__(self, url: str, *, source: str = "", tls: ssl.SSLContext | None = None) -> None:
        self.url = url
        self.cookies = CookieJar()
        cookies = urllib.request.HTTPCookieProcessor(self.cookies)
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), cookies, _FromAddress(source, tls))

    def get(self, path: str, data: Mapping[str, object] | None = None, headers: dict[str, str] | None = None) -> Page:
        body = None if data is None else urllib.parse.urlencode(data, doseq=True).encode()
        request = urllib.request.Request(urllib.parse.urljoin(self.url, path), body, headers or {})
        try:
            response = self._opener.open(request, timeout=60)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            return Page(response.url, response.status, response.read().decode(errors="replace"))

    def press(self, page: Page, text: str | None = None, **fields: object) -> Page:
        action, data = page.forms.submission(text)
        return self.get(urllib.parse.urljoin(page.url, action), data | fields)

    def play_to_the_reel(self, page: Page) -> Page:
        for _ in range(500):
            if link := page.forms.link("Watch the reel"):
                return self.get(link)
            page = self.press(page)
        raise AssertionError("The game did not end")

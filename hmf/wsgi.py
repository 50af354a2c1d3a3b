"""The site as the server calls it. A slow visitor holds one of the server's many threads, but no turn in the pool."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from typing import IO, Any

from django.core.wsgi import get_wsgi_application
from django.http import FileResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase

from hmf.serving import pool

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hmf.settings")
_django = get_wsgi_application()

_CHUNK = 2**16
_MOST_DISCARDED = 2**30


def application(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
    sent = environ["wsgi.input"]
    environ["wsgi.input"] = _Upload(sent)
    with pool.working():
        response: HttpResponseBase = _django(environ, start_response)
        if isinstance(response, FileResponse):  # reading a file needs no turn
            return response
        if isinstance(response, StreamingHttpResponse):
            return _Download(response)
        with closing(response):
            body = list(response)
    length = environ.get("CONTENT_LENGTH") or ""
    if response.status_code >= 400 and length.isdecimal() and int(length) > _CHUNK:
        return _then_discard(body, sent)
    return body


class _Upload:
    """A request's body, which gives up the request's turn for as long as the next part takes to arrive."""

    def __init__(self, sent: IO[bytes]) -> None:
        self._sent = sent

    def read(self, size: int) -> bytes:
        with pool.waiting():
            return self._sent.read(size)

    def readline(self, size: int) -> bytes:
        with pool.waiting():
            return self._sent.readline(size)


class _Download:
    """A response that takes a turn to make each part, and none to send it."""

    def __init__(self, response: StreamingHttpResponse) -> None:
        self._response = response
        self._parts = iter(response)

    def __iter__(self) -> Iterator[bytes]:
        return self

    def __next__(self) -> bytes:
        with pool.working():
            return next(self._parts)

    def close(self) -> None:
        with pool.working():
            self._response.close()


def _then_discard(body: list[bytes], sent: IO[bytes]) -> Iterator[bytes]:
    """Refuse at once, but let the upload finish: a client that is cut off while sending never shows the answer."""
    yield from body
    with suppress(OSError):
        for _ in range(_MOST_DISCARDED // _CHUNK):
            if not sent.read(_CHUNK):
                return

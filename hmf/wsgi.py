import os
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from typing import Any

from django.core.wsgi import get_wsgi_application
from django.http.response import HttpResponseBase

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "hmf.settings")
_django = get_wsgi_application()

_CHUNK = 2**16
_MOST_DISCARDED = 2**30


def application(environ: dict[str, Any], start_response: Any) -> Iterable[bytes]:
    response = _django(environ, start_response)
    length = environ.get("CONTENT_LENGTH") or ""
    if response.status_code >= 400 and length.isdecimal() and int(length) > _CHUNK:
        return _then_discard(response, environ)
    return response


def _then_discard(response: HttpResponseBase, environ: dict[str, Any]) -> Iterator[bytes]:
    """Refuse at once, but let the upload finish: a client that is cut off while sending never shows the answer."""
    with closing(response):
        yield from response
    with suppress(OSError):
        for _ in range(_MOST_DISCARDED // _CHUNK):
            if not environ["wsgi.input"].read(_CHUNK):
                return

"""Fetching nflverse's schedule file."""

from concurrent.futures import Future
from http.client import HTTPException, HTTPResponse, IncompleteRead
from pathlib import Path
from threading import Thread
from time import monotonic
from urllib import request
from urllib.error import HTTPError, URLError

from games.errors import InputError
from games.saving import save_whole
from games.season.readers import Form, check_size, read_seasons

_CHUNK = 1 << 16


def fetch(url: str, target: Path, *, seconds: float) -> None:
    """Replace `target` with the schedule at `url`, or raise InputError and leave it as it was.

    `seconds` limits the whole download, from looking up the host to the last byte.
    """
    try:
        body = _download(url, seconds)
        _check(body)
        _save(body, target)
    except (OSError, HTTPException, ValueError) as error:
        raise InputError(f"The real schedule could not be downloaded. {_reason(error, seconds)}") from error


def _download(url: str, seconds: float) -> bytes:
    """A socket's timeout covers neither a name lookup nor headers that drip in, so the waiting is done from outside."""
    result: Future[bytes] = Future()

    def work() -> None:
        try:
            result.set_result(_read(url, seconds))
        except Exception as error:
            result.set_exception(error)

    Thread(target=work, name="schedule download", daemon=True).start()
    return result.result(timeout=seconds)


def _read(url: str, seconds: float) -> bytes:
    deadline = monotonic() + seconds
    body = bytearray()
    response: HTTPResponse
    with _opener().open(url, timeout=seconds) as response:
        check_size(response.length or 0)
        has_known_end = response.length is not None or response.chunked
        while chunk := response.read1(_CHUNK):
            body += chunk
            check_size(len(body))
            if monotonic() > deadline:
                raise TimeoutError
        if response.length or not (has_known_end or body.endswith(b"\n")):
            raise IncompleteRead(b"")
    return bytes(body)


def _opener() -> request.OpenerDirector:
    """Unlike the stock opener, this has no handlers for ftp, file or data addresses."""
    opener = request.OpenerDirector()
    for handler in (
        request.ProxyHandler({name: proxy for name, proxy in request.getproxies().items() if name.startswith("http")}),
        request.HTTPHandler(),
        request.HTTPSHandler(),
        request.HTTPRedirectHandler(),
        request.HTTPErrorProcessor(),
        request.HTTPDefaultErrorHandler(),
        request.UnknownHandler(),
    ):
        opener.add_handler(handler)
    return opener


def _check(body: bytes) -> None:
    problem = "What arrived is not nflverse's schedule file."
    try:
        readings = read_seasons(body)
    except InputError as error:
        raise InputError(f"{problem} {error}") from error
    if readings[0].form is not Form.NFLVERSE:
        raise InputError(problem)


def _save(body: bytes, target: Path) -> None:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        save_whole([body], target)
    except OSError as error:
        raise InputError(f"It could not be saved: {error.strerror}.") from error


def _reason(error: BaseException | str, seconds: float) -> str:
    match error:
        case InputError():
            return str(error)
        case HTTPError() if 300 <= error.code < 400:
            return "The server's redirects lead to no web address."
        case HTTPError():
            return f"The server answered with error {error.code}."
        case URLError():
            return _reason(error.reason, seconds)
        case TimeoutError():
            return f"It took longer than {seconds:g} seconds."
        case HTTPException() | ConnectionResetError():
            return "The connection broke off before the whole file had arrived."
        case str() | ValueError() if not isinstance(error, OSError):
            return "Its address is not an http or https one."
    return "The server could not be reached; this computer may be offline."

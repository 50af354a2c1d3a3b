"""Plain logs that are safe to pass on: they hold no reel link, shared league's link or password token."""

import errno
import logging
import re
import time
from http import HTTPStatus

from django.core.exceptions import SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.encoding import escape_uri_path

from hmf.handlers import Handler

OUTAGES = (OperationalError, InterfaceError)
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_SECRET = re.compile(r"[a-z0-9]{20,}|[A-Za-z0-9]{26,}(?=/)")
_log = logging.getLogger("hmf.requests")


def is_out_of_room(error: BaseException | None) -> bool:
    if isinstance(error, OSError):
        return error.errno in _NO_ROOM or "No usable temporary directory" in str(error)
    return isinstance(error, OperationalError) and str(error) == "database or disk is full"


class PlainFormatter(logging.Formatter):
    """One line for each event. Only a fault of our own gets a traceback."""

    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        outage = isinstance(error, OUTAGES) or is_out_of_room(error)
        if outage or isinstance(error, SuspiciousOperation):
            cause = f" ({' '.join(str(error).split())})" if outage else ""
            short = {"msg": record.getMessage() + cause, "args": (), "exc_info": None, "exc_text": None}
            record = logging.makeLogRecord(vars(record) | short)
        return _SECRET.sub("[hidden]", super().format(record))


def log_requests(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        started = time.perf_counter()
        response = get_response(request)
        # A 204 is a poll with no news, and every open page sends one each second.
        if _log.isEnabledFor(logging.INFO) and response.status_code != HTTPStatus.NO_CONTENT:
            took = (time.perf_counter() - started) * 1000
            who, path = request.META.get("REMOTE_ADDR"), escape_uri_path(request.path)
            _log.info("%s %s %s %d %.0f ms", who, request.method, path, response.status_code, took)
        return response

    return middleware

"""Compresses text. Pictures, fonts and zips are compressed already."""

from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware

_TEXT = ("text/", "application/json", "image/svg+xml")


class CompressText(GZipMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        is_whole_text = response.status_code != 206 and response.get("Content-Type", "").startswith(_TEXT)
        return super().process_response(request, response) if is_whole_text else response

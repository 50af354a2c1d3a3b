"""Dates are shown in the player's own time zone, which static/js/time-zone.js puts in a cookie."""

from zoneinfo import ZoneInfo

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from hmf.handlers import Handler

COOKIE = "time_zone"


def use_players_time_zone(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        try:
            zone = ZoneInfo(request.COOKIES[COOKIE])
        except (KeyError, ValueError, OSError):  # no cookie, or no such zone
            zone = None
        with timezone.override(zone):
            return get_response(request)

    return middleware

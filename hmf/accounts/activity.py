"""Keeps an active player from looking idle, and their session from expiring."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from hmf.accounts.identity import current_player
from hmf.accounts.services import mark_seen

_AT_MOST_EVERY = timedelta(hours=12)


class NoteVisits(MiddlewareMixin):
    """Only pages that have already looked the player up are noted, so an action never pays for it."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if settings.HMF_URL and request.method == "GET" and request.session.accessed and response.status_code < 500:
            player = current_player(request)
            if player and timezone.now() - player.last_seen > _AT_MOST_EVERY:
                mark_seen(player=player)
                request.session.modified = True
        return response

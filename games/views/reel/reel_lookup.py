"""The one way from a link to a reel or a review. Call it before any cache is read or any ETag is compared."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from games import access
from games.display.game.live import LiveGame
from games.models import Game, Slate
from games.views.caching import keep_private
from hmf.accounts.identity import current_player

_SEALED = (
    "This is from today's daily card, so it stays closed until you have finished that card yourself. "
    "You will find it under Gambler. At midnight UTC this link opens for everyone."
)


def shared_reel(request: HttpRequest, link: str) -> LiveGame:
    game = get_object_or_404(Game.objects.select_related("scoresheet"), reel_link=link)
    if game.sealed:
        _admit(request, game.place.slate)
    return LiveGame(game)


def shared_review(request: HttpRequest, link: str) -> Slate:
    slate = get_object_or_404(Slate, review_link=link)
    if slate.sealed:
        _admit(request, slate)
    return slate


def _admit(request: HttpRequest, slate: Slate) -> None:
    if not access.may_see_results(current_player(request), slate):
        raise PermissionDenied(_SEALED)
    keep_private(request)

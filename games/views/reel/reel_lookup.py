"""The one way from a link to a reel or a review. Call it before any cache is read or any ETag is compared."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from games import access
from games.display.game.live import LiveGame
from games.models import Slate
from games.selectors.gambler import slate_of_review
from games.selectors.games import game_of_reel
from games.views.caching import keep_private
from games.views.shortcuts import or_404
from hmf.accounts.identity import current_player

_SEALED = (
    "This is from today's daily card, so it stays closed until you have finished that card yourself. "
    "You will find it under Gambler. At midnight UTC this link opens for everyone."
)


def shared_reel(request: HttpRequest, link: str) -> LiveGame:
    game = or_404(game_of_reel(link))
    if game.sealed:
        _admit(request, game.place.slate)
    return LiveGame(game)


def shared_review(request: HttpRequest, link: str) -> Slate:
    slate = or_404(slate_of_review(link))
    if slate.sealed:
        _admit(request, slate)
    return slate


def _admit(request: HttpRequest, slate: Slate) -> None:
    if not access.may_see_results(current_player(request), slate):
        raise PermissionDenied(_SEALED)
    keep_private(request)

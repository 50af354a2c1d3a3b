"""A finished Gambler's Game, for its owner and at its public address, which never names them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from games.display.gambler_review import Recap, recaps, verdict
from games.engine.gambler.card import CARD_SIZE
from games.models import Game, Slate
from games.selectors.gambler import finished_slates, games_of, shared_slates
from games.selectors.odds import odds_table
from games.services import gambler
from games.views.caching import public_page
from games.views.shortcuts import is_htmx, owned, public_address
from hmf.context import shows_odds


@public_page
def review(request: HttpRequest, link: str) -> HttpResponse:
    slate = get_object_or_404(shared_slates(), review_link=link)
    return render(request, "gambler/review.html", review_context(request, slate, games_of(slate)))


@require_safe
def review_odds(request: HttpRequest, link: str, number: int) -> HttpResponse:
    return _odds(request, get_object_or_404(shared_slates(), review_link=link), number, reverse("review", args=[link]))


@require_safe
def slate_odds(request: HttpRequest, pk: str, number: int) -> HttpResponse:
    slate = owned(request, finished_slates, pk)[1]
    return _odds(request, slate, number, slate.get_absolute_url())


@require_POST
def share(request: HttpRequest, pk: str) -> HttpResponse:
    player, slate = owned(request, finished_slates, pk)
    shared = request.POST.get("shared") == "yes"
    gambler.set_review_shared(owner=player, slate=slate, shared=shared)
    if not shared:
        messages.success(request, "The review's link has been withdrawn. Each reel keeps its own link.")
    return redirect(slate)


def review_context(request: HttpRequest, slate: Slate, games: Sequence[Game]) -> dict[str, Any]:
    return {
        "slate": slate,
        "recaps": [_with_odds(request, recap, wait=False) for recap in recaps(slate, games)],
        "verdict": verdict(slate),
        "address": slate.review_link and public_address(request, reverse("review", args=[slate.review_link])),
    }


def _odds(request: HttpRequest, slate: Slate, number: int, page: str) -> HttpResponse:
    """Works one game's odds out, so that the review never waits for them."""
    if not 1 <= number <= CARD_SIZE:
        raise Http404
    recap = _with_odds(request, recaps(slate, games_of(slate))[number - 1], wait=True)
    if not is_htmx(request):
        return redirect(f"{page}#game-{number}")
    return render(request, "gambler/moves.html", {"recap": recap})


def _with_odds(request: HttpRequest, recap: Recap, *, wait: bool) -> Recap:
    if not recap.decisions or not shows_odds(request):
        return recap
    return replace(recap, table=odds_table(recap.booth.live.game.scoresheet.setup, wait=wait))

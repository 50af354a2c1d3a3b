"""A finished Gambler's Game, for its owner and at its public address, which never names them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from games.display.gambler.booths import Booth, booths_of
from games.display.gambler.costs import Costs, costs_of
from games.display.gambler.review import Recap, against_par, recaps, verdict
from games.display.gambler.rival import side_by_side
from games.engine.gambler.card import CARD_SIZE
from games.models import Game, Slate
from games.selectors.gambler import finished_slates, games_of
from games.selectors.odds import odds_table
from games.services import gambler
from games.views.caching import public_page
from games.views.gambler.challenges import challenge_context
from games.views.gambler.daily import daily_result
from games.views.reel.reel_lookup import shared_review
from games.views.shortcuts import is_htmx, owned, public_address
from hmf.context import shows_odds


@public_page
def review(request: HttpRequest, link: str) -> HttpResponse:
    slate = shared_review(request, link)
    return render(request, "gambler/review.html", review_context(request, slate, games_of(slate), mine=False))


@require_safe
def game_odds(request: HttpRequest, number: int, pk: str = "", link: str = "") -> HttpResponse:
    """Works one game's odds out, so that the review never waits for them."""
    slate, page = _reviewed(request, pk, link)
    if not 1 <= number <= CARD_SIZE:
        raise Http404
    recap = _with_odds(request, recaps(slate, games_of(slate))[number - 1], wait=True)
    if not is_htmx(request):
        return redirect(f"{page}#game-{number}")
    return render(request, "gambler/moves.html", {"recap": recap})


@require_safe
def card_costs(request: HttpRequest, pk: str = "", link: str = "") -> HttpResponse:
    """Works all eight games' odds out, so that the review never waits for them."""
    slate, page = _reviewed(request, pk, link)
    if not slate.replayable:
        raise Http404
    costs = _costs(request, slate, booths_of(slate, games_of(slate)), wait=True)
    if not is_htmx(request):
        return redirect(f"{page}#costs")
    return render(request, "gambler/costs.html", {"costs": costs})


@require_POST
def share(request: HttpRequest, pk: str) -> HttpResponse:
    player, slate = owned(request, finished_slates, pk)
    shared = request.POST.get("shared") == "yes"
    gambler.set_review_shared(owner=player, slate=slate, shared=shared)
    if not shared:
        messages.success(request, "The review's link has been withdrawn. Each reel keeps its own link.")
    return redirect(slate)


def review_context(request: HttpRequest, slate: Slate, games: Sequence[Game], *, mine: bool) -> dict[str, Any]:
    shown = [_with_odds(request, recap, wait=False) for recap in recaps(slate, games)]
    booths = [recap.booth for recap in shown]
    context = {
        "slate": slate,
        "recaps": shown,
        "against_par": against_par(slate),
        "costs": _costs(request, slate, booths, wait=False),
        "pair": side_by_side(booths, slate.rival_backings) if slate.rival_backings else None,
        "verdict": verdict(slate),
        "address": slate.review_link and public_address(request, reverse("review", args=[slate.review_link])),
    }
    if mine:
        context |= challenge_context(request, slate, booths)
    if mine and slate.day:
        context |= daily_result(request, slate, booths)
    return context


def _reviewed(request: HttpRequest, pk: str, link: str) -> tuple[Slate, str]:
    """The card, by its owner's address or its public one, and the page that shows its review there."""
    if link:
        return shared_review(request, link), reverse("review", args=[link])
    slate = owned(request, finished_slates, pk)[1]
    return slate, slate.get_absolute_url()


def _costs(request: HttpRequest, slate: Slate, booths: Sequence[Booth], *, wait: bool) -> Costs | None:
    if not slate.replayable or not shows_odds(request):
        return None
    tables = {}
    for booth in booths:
        if (table := odds_table(booth.live.setup, wait=wait)) is None:
            return None
        tables[booth.live.setup] = table
    return costs_of(booths, slate.inputs, tables)


def _with_odds(request: HttpRequest, recap: Recap, *, wait: bool) -> Recap:
    if not recap.decisions or not shows_odds(request):
        return recap
    return replace(recap, table=odds_table(recap.booth.live.game.scoresheet.setup, wait=wait))

"""A finished card's challenge link: making it, and taking it up."""

from collections.abc import Sequence
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from games.display.gambler.booths import Booth
from games.display.gambler.rival import side_by_side
from games.models import Slate
from games.selectors.gambler import answer_to, finished_answers, finished_slates, games_of, slate_of_challenge
from games.services import card_challenges
from games.views import rates
from games.views.caching import private_form
from games.views.shortcuts import or_404, owned, public_address
from hmf.accounts.identity import current_player, player_or_new_guest

ANSWERS_SHOWN = 10


@require_POST
def offer(request: HttpRequest, pk: str) -> HttpResponse:
    player, slate = owned(request, finished_slates, pk)
    offered = request.POST.get("offered") == "yes"
    card_challenges.set_challenge_open(owner=player, slate=slate, offered=offered)
    if offered:
        return redirect(f"{slate.get_absolute_url()}#challenge")
    messages.success(request, "The challenge link has been withdrawn. Friends who have begun it can still finish.")
    return redirect(slate)


@rates.new_games
@private_form
def challenge_page(request: HttpRequest, link: str) -> HttpResponse:
    """It shows the matchups, and nothing of how they or the challenger fared."""
    original = or_404(slate_of_challenge(link))
    card_challenges.check_playable(original)
    if request.method == "POST":
        return redirect(card_challenges.accept_challenge(owner=player_or_new_guest(request), original=original))
    player = current_player(request)
    context = {
        "matchups": [str(game) for game in games_of(original)],
        "answer": answer_to(original, player) if player else None,
        "own_card": original if player and player.pk == original.owner_id else None,
        "address": _address(request, link),
    }
    return render(request, "gambler/challenge.html", context)


def challenge_context(request: HttpRequest, slate: Slate, booths: Sequence[Booth]) -> dict[str, Any]:
    """For the owner of a finished card."""
    if not slate.challenge_link or slate.sealed:
        return {}
    return {
        "challenge_address": _address(request, slate.challenge_link),
        "answers": [side_by_side(booths, answer.backings) for answer in finished_answers(slate)[:ANSWERS_SHOWN]],
    }


def _address(request: HttpRequest, link: str) -> str:
    return public_address(request, reverse("card-challenge", args=[link]))

"""The daily card's page. It shows nothing of today's games to anyone: they are on the player's own slate."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from games.display.gambler.booths import Booth
from games.display.gambler.daily import DayScores, lines_to_share
from games.models import Slate
from games.models.daily import today
from games.selectors.daily import finished_dailies, ranked_scores, streak_of, todays_attempt
from games.services.daily import start_daily
from games.views import rates
from games.views.caching import private_form
from games.views.shortcuts import address_to_send, page_of, public_address
from hmf.accounts.identity import current_player, player_or_new_guest
from hmf.accounts.models import User

PER_PAGE = 12


@rates.new_games
@private_form
def daily_page(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return redirect(start_daily(owner=player_or_new_guest(request)))
    context: dict[str, Any] = {"today": today(), "address": public_address(request, reverse("daily"))}
    if player := current_player(request):
        context |= daily_standing(player)
        context["page"] = page_of(request, finished_dailies(player), PER_PAGE)
    return render(request, "gambler/daily.html", context)


def daily_standing(player: User) -> dict[str, Any]:
    return {"attempt": todays_attempt(player), "streak": streak_of(player)}


def daily_result(request: HttpRequest, slate: Slate, booths: Sequence[Booth]) -> dict[str, Any]:
    """For the owner of a finished daily card."""
    streak = streak_of(slate.owner)
    return {
        "streak": streak,
        "day_scores": DayScores(slate, ranked_scores(slate.daily_id)) if slate.daily_id else None,
        "to_share": lines_to_share(slate, booths, streak, address_to_send(request, reverse("daily"))),
    }

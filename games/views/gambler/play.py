"""The slate page and its actions."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games import access
from games.display.gambler.live import LiveSlate
from games.models import Slate
from games.selectors.gambler import games_of
from games.services import gambler
from games.views.caching import private_form
from games.views.gambler.review import review_context
from games.views.shortcuts import owned
from games.views.turns import take_turn, turn_context, wants_partial
from hmf.work import never_refused


@never_refused
@private_form
def slate_page(request: HttpRequest, pk: str) -> HttpResponse:
    return take_turn(request, pk, access.slates_run_by, gambler.act, _show)


@require_http_methods(["GET", "POST"])
def delete_slate(request: HttpRequest, pk: str) -> HttpResponse:
    player, slate = owned(request, access.slates_run_by, pk)
    gambler.check_deletable(slate)
    if request.method != "POST":
        return render(request, "gambler/delete.html", {"slate": slate})
    gambler.delete_slate(owner=player, slate=slate)
    messages.success(request, "The card has been deleted.")
    return redirect("gambler")


def _show(request: HttpRequest, slate: Slate, problem: str) -> HttpResponse:
    games, partial = slate.games_at_hand or games_of(slate), wants_partial(request)
    show = LiveSlate(slate, games) if slate.replayable else None
    context = {"slate": slate, "show": show, "mine": True, "swapped": partial}
    context |= turn_context(request, problem, own_dice=slate.own_dice)
    if slate.set_dice:
        context["own_dice"] = False
    if slate.finished:
        context |= review_context(request, slate, games, mine=True)
    return render(request, "gambler/slate.html#turn" if partial else "gambler/slate.html", context)

"""Challenging a friend, the link to the free seat, and a rematch."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from games.engine.setup import HOME
from games.errors import InputError
from games.selectors.games import playable_games
from games.services import games
from games.services.friends import challenges
from games.views import rates
from games.views.rules_form import remembered_rules
from games.views.shortcuts import owned
from hmf.accounts.identity import player_or_new_guest


@rates.new_games
@require_http_methods(["GET", "HEAD", "POST"])
def challenge(request: HttpRequest) -> HttpResponse:
    """On a local site, which no friend can reach, it only says how to open the site to them."""
    if request.method != "POST" or not settings.HMF_URL:
        return render(request, "friends/about.html")
    player = player_or_new_guest(request)
    game = games.build_quick_game(owner=player, rules=remembered_rules(request))
    return redirect(challenges.open_challenge(player=player, game=game, side=HOME))


@rates.with_friends
@require_POST
def challenge_link(request: HttpRequest, pk: str) -> HttpResponse:
    player, game = owned(request, playable_games, pk)
    try:
        challenges.set_challenge_open(player=player, pk=pk, inviting=request.POST.get("inviting") == "yes")
    except InputError as error:
        messages.error(request, str(error))
    return redirect(game)


@rates.new_games
@require_POST
def rematch(request: HttpRequest, pk: str) -> HttpResponse:
    player, game = owned(request, playable_games, pk)
    try:
        if "decline" not in request.POST:
            return redirect(challenges.ask_for_rematch(player=player, pk=pk))
        challenges.decline_rematch(player=player, pk=pk)
    except InputError as error:
        messages.error(request, str(error))
    return redirect(game)

"""A game that more than one person is looking at, as a page or as the answer to an action or a poll."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games import access
from games.access import IDLE_DAYS, GameRole
from games.display.game.turns import SharedGame
from games.models import Game
from games.selectors.friends import invitation_to, league_of, rematch_offer, was_declined
from games.selectors.games import playable_games
from games.selectors.news import Row
from games.selectors.odds import odds_table
from games.services.friends.deadlines import keep_deadlines
from games.views.polling import is_poll, poll_address
from games.views.shortcuts import is_htmx, owned, public_address
from games.views.turns import wants_partial
from hmf.accounts.identity import current_player
from hmf.context import shows_odds


def show_to_player(request: HttpRequest, game: Game, problem: str) -> HttpResponse:
    """A commissioner who opens a game between managers is shown it as a spectator."""
    if request.method != "POST" and keep_deadlines(leagues=league_of(game)):
        game = owned(request, playable_games, game.pk)[1]
    role = access.game_role(current_player(request), game)
    context: dict[str, Any] = {"problem": problem, "idle_days": IDLE_DAYS, "own_page": True}
    if role.awaits_friend and (invitation := invitation_to(game)):
        context |= {"invitation": invitation, "address": public_address(request, invitation.get_absolute_url())}
    elif role.awaits_friend:
        context["was_declined"] = was_declined(game)
    if role.may_offer_rematch and (offer := rematch_offer(game)) and offer.game:
        context |= {"offer": offer, "in_rematch": access.game_role(current_player(request), offer.game).plays}
    return _show(request, role, (game.scoresheet.version,), context)


def show_to_spectator(request: HttpRequest, game: Game, news: Row, **context: Any) -> HttpResponse:
    """Nothing on the page gives the game's own address, an invitation or a name."""
    if "odds" in request.GET and is_htmx(request):
        live = SharedGame(GameRole(game), odds_table(game.scoresheet.setup, wait=True))
        return render(request, "games/odds.html", {"live": live, "game": game})
    return _show(request, GameRole(game), news, context | {"odds_url": f"{request.path}?odds"})


def _show(request: HttpRequest, role: GameRole, news: Row, context: dict[str, Any]) -> HttpResponse:
    game = role.game
    wants_odds = shows_odds(request) and not game.finished
    live = SharedGame(role, odds_table(game.scoresheet.setup, wait=False) if wants_odds else None)
    context |= {
        "game": game,
        "live": live,
        "role": role,
        "controls": "friends/controls.html" if role.sides else "friends/spectating.html",
    }
    if not game.finished or role.may_offer_rematch:
        context["poll"] = poll_address(request, news)
    if wants_partial(request):
        return render(request, "friends/turn.html", context | {"reel_update": live.reel_update})
    return render(request, "friends/turn.html" if is_poll(request) else "friends/game.html", context)

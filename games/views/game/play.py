"""The game page and its actions."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games import access
from games.display.game.live import LiveGame
from games.errors import InputError
from games.models import Game
from games.selectors.games import deletable_games, has_opponent, playable_games
from games.selectors.news import game_news
from games.selectors.odds import odds_table
from games.services import games, play
from games.views.caching import private_form, private_page
from games.views.friends.broadcast import show_to_player
from games.views.polling import polled
from games.views.shortcuts import is_htmx, owned
from games.views.turns import take_turn, turn_context, wants_partial
from hmf.context import shows_odds
from hmf.work import never_refused


@never_refused
@polled(game_news)
@private_form
def game_page(request: HttpRequest, pk: str) -> HttpResponse:
    return take_turn(request, pk, playable_games, play.act, _show)


@private_page
def game_odds(request: HttpRequest, pk: str) -> HttpResponse:
    """Works a setup's odds out, so that no roll has to wait for them."""
    player, game = owned(request, playable_games, pk)
    table = odds_table(game.scoresheet.setup, wait=True)
    if not is_htmx(request):
        return redirect(game)
    context = {"live": LiveGame(game, table), "game": game, "on_turn": access.game_role(player, game).on_turn}
    return render(request, "games/odds.html", context)


@require_http_methods(["GET", "POST"])
def delete_game(request: HttpRequest, pk: str) -> HttpResponse:
    player, game = owned(request, deletable_games, pk)
    if request.method != "POST":
        return render(request, "games/delete.html", {"game": game, "shared": has_opponent(player, game)})
    try:
        games.delete_game(owner=player, game=game)
    except InputError as error:
        messages.error(request, str(error))
        return redirect(game)
    messages.success(request, "The game has been deleted.")
    return redirect("home")


def _show(request: HttpRequest, game: Game, problem: str) -> HttpResponse:
    if game.has_seats:
        return show_to_player(request, game, problem)
    wants_odds = shows_odds(request) and not game.finished
    live = LiveGame(game, odds_table(game.scoresheet.setup, wait=False) if wants_odds else None)
    context = {"game": game, "live": live, **turn_context(request, problem, own_dice=game.scoresheet.own_dice)}
    if wants_partial(request):
        return render(request, "games/turn.html", context | {"reel_update": live.reel_update})
    return render(request, "games/game.html", context)

"""The game page and its actions."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.display.live import LiveGame
from games.errors import InputError, StaleVersionError
from games.models import Game
from games.selectors.games import playable_games
from games.selectors.odds import odds_table
from games.services import games, play
from games.views.shortcuts import UNPROCESSABLE, is_htmx, owned, player_or_404, whole_number
from hmf.context import shows_odds


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def game_page(request: HttpRequest, pk: str) -> HttpResponse:
    if request.method != "POST":
        return _show(request, owned(request, playable_games, pk)[1])
    try:
        game = play.act(
            owner=player_or_404(request),
            game_id=pk,
            version=whole_number(request.POST.get("version")),
            action=request.POST.get("action", "roll"),
            dice=request.POST.get("dice", ""),
        )
    except Game.DoesNotExist:
        raise Http404 from None
    except InputError as error:
        status = 200 if isinstance(error, StaleVersionError) else UNPROCESSABLE
        return _show(request, owned(request, playable_games, pk)[1], problem=str(error), status=status)
    if is_htmx(request):
        return _show(request, game)
    return redirect(game.get_absolute_url() + "?own_dice" * _uses_own_dice(request))


@never_cache
@require_safe
def game_odds(request: HttpRequest, pk: str) -> HttpResponse:
    """Works a setup's odds out, so that no roll has to wait for them."""
    game = owned(request, playable_games, pk)[1]
    table = odds_table(game.scoresheet.setup, wait=True)
    if not is_htmx(request):
        return redirect(game)
    return render(request, "games/odds.html", {"live": LiveGame(game, table), "game": game})


@require_http_methods(["GET", "POST"])
def delete_game(request: HttpRequest, pk: str) -> HttpResponse:
    player, game = owned(request, playable_games, pk)
    if request.method != "POST":
        return render(request, "games/delete.html", {"game": game})
    try:
        games.delete_game(owner=player, game=game)
    except InputError as error:
        messages.error(request, str(error))
        return redirect(game)
    messages.success(request, "The game has been deleted.")
    return redirect("home")


def _uses_own_dice(request: HttpRequest) -> bool:
    """Someone who types dice keeps the entry box through their calls and undos."""
    return "own_dice" in request.GET or "own_dice" in request.POST or request.POST.get("action") == "dice"


def _show(request: HttpRequest, game: Game, *, problem: str = "", status: int = 200) -> HttpResponse:
    wants_odds = shows_odds(request) and not game.finished
    context = {
        "game": game,
        "live": LiveGame(game, odds_table(game.scoresheet.setup, wait=False) if wants_odds else None),
        "problem": problem,
        "own_dice": _uses_own_dice(request),
        "typed": request.POST.get("dice", "")[:20] if status == UNPROCESSABLE else "",
    }
    partial = is_htmx(request) and request.method == "POST"
    return render(request, "games/turn.html" if partial else "games/game.html", context, status=status)

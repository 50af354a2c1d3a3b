"""The home page, the list of finished games and the odds setting."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_safe

from games.display.leagues.cards import league_cards
from games.display.live import LiveGame
from games.models import Game
from games.selectors.gambler import slates_to_resume
from games.selectors.games import finished_games, games_to_resume
from games.selectors.leagues.lookup import latest_seasons
from games.views.shortcuts import redirect_within_site
from hmf.accounts.identity import current_player
from hmf.context import HIDE_ODDS_COOKIE

ON_HOME_PAGE = 6
PER_PAGE = 24
_YEAR = 365 * 24 * 3600


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    context = {}
    if player := current_player(request):
        context = {
            "leagues": league_cards(latest_seasons(player)[:ON_HOME_PAGE]),
            "slates": slates_to_resume(player)[:ON_HOME_PAGE],
            "unfinished": [LiveGame(game) for game in games_to_resume(player)[:ON_HOME_PAGE]],
            "finished": [LiveGame(game) for game in finished_games(player)[:ON_HOME_PAGE]],
        }
    return render(request, "home.html", context)


@require_safe
def game_list(request: HttpRequest, *, finished: bool) -> HttpResponse:
    player = current_player(request)
    games = (finished_games if finished else games_to_resume)(player) if player else Game.objects.none()
    page = Paginator(games, PER_PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "games": [LiveGame(game) for game in page], "finished": finished}
    return render(request, "games/list.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def odds_setting(request: HttpRequest) -> HttpResponse:
    """A cookie, so that a visitor who has started nothing can hide the odds too."""
    if request.method != "POST":
        return render(request, "odds_setting.html")
    response = redirect_within_site(request.POST.get("next", ""))
    if request.POST.get("odds") == "hide":
        response.set_cookie(HIDE_ODDS_COOKIE, "1", max_age=_YEAR, samesite="Lax", httponly=True)
    else:
        response.delete_cookie(HIDE_ODDS_COOKIE, samesite="Lax")
    return response

"""The home page, the lists of games and the odds setting."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_safe

from games import access
from games.display.game.live import LiveGame
from games.display.game.turns import shared_games
from games.display.leagues.cards import league_cards
from games.selectors.friends import rematches_offered_to
from games.selectors.gambler import slates_to_resume
from games.selectors.games import (
    finished_games,
    games_to_resume,
    ids_of,
    shared_games_to_resume,
    solo_games_to_resume,
    with_ids,
)
from games.selectors.leagues.lookup import latest_seasons_of
from games.services.friends.deadlines import keep_deadlines
from games.views.shortcuts import page_of, remember
from hmf.accounts.identity import current_player
from hmf.accounts.models import User
from hmf.context import HIDE_ODDS_COOKIE
from hmf.shortcuts import redirect_within_site

ON_HOME_PAGE = 6
PER_PAGE = 24


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    return render(request, "home.html", _to_carry_on(player) if player else {})


def _to_carry_on(player: User) -> dict[str, Any]:
    keep_deadlines(leagues=access.leagues_open_to(player))
    leagues = league_cards(latest_seasons_of(access.leagues_open_to(player))[:ON_HOME_PAGE], player)
    with_friends = shared_games(player, shared_games_to_resume(player)[:PER_PAGE])
    return {
        "with_friends": sorted(with_friends, key=lambda shown: not shown.role.on_turn),
        "rematches": rematches_offered_to(player)[:ON_HOME_PAGE],
        "your_turn": any(shown.role.on_turn for shown in with_friends) or any(card.yours_to_play for card in leagues),
        "leagues": leagues,
        "slates": slates_to_resume(player)[:ON_HOME_PAGE],
        "unfinished": [LiveGame(game) for game in solo_games_to_resume(player)[:ON_HOME_PAGE]],
        "finished": [LiveGame(game) for game in finished_games(player)[:ON_HOME_PAGE]],
    }


@require_safe
def game_list(request: HttpRequest, *, finished: bool) -> HttpResponse:
    player = current_player(request)
    games_of = finished_games if finished else games_to_resume
    page = page_of(request, ids_of(games_of(player)) if player else [], PER_PAGE)
    games = with_ids(games_of(player), page) if player else []
    context = {"page": page, "games": shared_games(player, games), "finished": finished}
    return render(request, "games/list.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def odds_setting(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "odds_setting.html")
    response = redirect_within_site(request.POST.get("next", ""))
    return remember(response, HIDE_ODDS_COOKIE, "1" if request.POST.get("odds") == "hide" else "")

"""Watching live: by a game's or a card's own link, or from a league's page."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from games import access
from games.display.gambler.live import LiveSlate
from games.models import Game, Slate
from games.selectors import news
from games.selectors.gambler import games_of, slate_of_live_link
from games.selectors.games import game_of_live_link, game_on_show, playable_games
from games.selectors.leagues.lookup import fixture_in
from games.services.friends import watching
from games.views.caching import private_form, private_page
from games.views.friends.broadcast import show_to_spectator
from games.views.leagues.visit import visit_to
from games.views.polling import is_poll, poll_address, polled
from games.views.shortcuts import or_404, owned, public_address


@polled(news.live_game_news)
@private_page
def live_game(request: HttpRequest, link: str) -> HttpResponse:
    game = or_404(game_of_live_link(link))
    return show_to_spectator(request, game, (game.scoresheet.version,))


@polled(news.live_slate_news)
@private_page
def live_slate(request: HttpRequest, link: str) -> HttpResponse:
    slate = or_404(slate_of_live_link(link))
    if slate.review_link:
        return _move_on(request, reverse("review", args=[slate.review_link]))
    if not slate.replayable:
        raise Http404
    context = {
        "slate": slate,
        "show": LiveSlate(slate, games_of(slate)),
        "spectating": True,
        "poll": poll_address(request, (slate.version,)),
    }
    return render(request, "friends/slate.html#news" if is_poll(request) else "friends/slate.html", context)


@polled(news.fixture_news)
@private_page
def live_fixture(request: HttpRequest, fixture_id: str, pk: str = "", link: str = "") -> HttpResponse:
    """Until its game kicks off, and if it has none to show, it leads back to the league."""
    visit = visit_to(request, pk=pk, link=link)
    game = game_on_show(or_404(fixture_in(visit.league, fixture_id)))
    if game is None:
        return _move_on(request, visit.path("league"))
    return show_to_spectator(request, game, (game.pk, game.scoresheet.version), league_url=visit.path("league"))


@private_form
def game_link(request: HttpRequest, pk: str) -> HttpResponse:
    player, game = owned(request, playable_games, pk)
    if request.method != "POST":
        return _link_page(request, game, "live-game")
    watching.set_game_live(player=player, game=game, live=request.POST.get("live") == "yes")
    return redirect(request.path)


@private_form
def slate_link(request: HttpRequest, pk: str) -> HttpResponse:
    player, slate = owned(request, access.slates_run_by, pk)
    if request.method != "POST":
        return _link_page(request, slate, "live-slate")
    watching.set_slate_live(player=player, slate=slate, live=request.POST.get("live") == "yes")
    return redirect(request.path)


def _link_page(request: HttpRequest, watched: Game | Slate, route: str) -> HttpResponse:
    address = public_address(request, reverse(route, args=[watched.live_link])) if watched.live_link else ""
    return render(request, "friends/live_link.html", {"watched": watched, "address": address})


def _move_on(request: HttpRequest, path: str) -> HttpResponse:
    return HttpResponseClientRedirect(path) if is_poll(request) else redirect(path)

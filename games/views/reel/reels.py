"""A finished game's public pages. They read the stored story, and never name its owner."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.text import slugify
from django.views.decorators.http import require_POST, require_safe

from games.display.box_score import box_score
from games.display.game import board, chances
from games.display.game.live import LiveGame
from games.display.markups import MARKUPS
from games.display.picture import reel_picture
from games.display.show.scenes import game_scenes
from games.display.standalone import inlined
from games.display.texts import reel_text
from games.errors import InputError
from games.selectors.games import may_share, shareable_games
from games.selectors.odds import odds_table
from games.services import games
from games.views import rates
from games.views.caching import public_page
from games.views.reel.reel_lookup import shared_reel
from games.views.shortcuts import address_to_send, attachment, is_htmx, owned, public_address, whole_number
from hmf.accounts.identity import current_player, player_or_new_guest
from hmf.context import shows_odds


@public_page
def reel(request: HttpRequest, link: str) -> HttpResponse:
    live, player = shared_reel(request, link), current_player(request)
    mine = player and may_share(player, live.game)
    context = _context(request, live) | {"markups": MARKUPS, "mine": mine}
    return render(request, "reels/reel.html", context | plot_context(request, live, wait=False))


@require_safe
def reel_odds(request: HttpRequest, link: str) -> HttpResponse:
    live = shared_reel(request, link)
    context = {"live": live, "game": live.game} | plot_context(request, live, wait=True)
    return render(request, "reels/plot.html", context) if is_htmx(request) else redirect("reel", link)


@public_page
def picture(request: HttpRequest, link: str, *, with_score: bool) -> HttpResponse:
    live = shared_reel(request, link)
    caption = live.story.headline if with_score else "Who won? Watch the highlights."
    return HttpResponse(reel_picture(live.board, caption, with_score=with_score), content_type="image/png")


@public_page
def as_text(request: HttpRequest, link: str, markup: str) -> HttpResponse:
    if markup not in MARKUPS:
        raise Http404
    live = shared_reel(request, link)
    address = address_to_send(request, reverse("reel", args=[link]))
    text = reel_text(markup, live.board, live.story, live.clips, address)
    return HttpResponse(text, content_type="text/plain; charset=utf-8")


@require_safe
def as_file(request: HttpRequest, link: str) -> HttpResponse:
    live = shared_reel(request, link)
    context = _context(request, live) | plot_context(request, live, wait=True) | inlined()
    context |= {"standalone": True, "scenes": game_scenes(live), "show_address": ""}
    name = slugify(f"{live.game.away.title} at {live.game.home.title}")
    return attachment(render(request, "reels/file.html", context), f"reel-{name}.html")


@rates.new_games
@require_POST
def take_over(request: HttpRequest, link: str) -> HttpResponse:
    original = shared_reel(request, link).game
    highlights = whole_number(request.POST.get("highlights"))
    try:
        inputs = games.opening_inputs(original, highlights)
    except InputError as error:
        messages.error(request, str(error))
        return redirect("reel", link)
    return redirect(games.take_over(owner=player_or_new_guest(request), original=original, inputs=inputs))


@require_POST
def share(request: HttpRequest, pk: str) -> HttpResponse:
    player, game = owned(request, shareable_games, pk)
    shared = request.POST.get("shared") == "yes"
    if link := games.set_reel_shared(owner=player, game=game, shared=shared):
        return redirect("reel", link)
    messages.success(request, "The reel's link has been withdrawn, and no longer opens for anyone.")
    return redirect(game)


def story_context(live: LiveGame) -> dict[str, Any]:
    """For reels/story.html, wherever it is shown."""
    return {
        "live": live,
        "game": live.game,
        "summary": board.scoring_summary(live.board, live.story),
        "box": box_score(live.board, live.story),
        "show_address": reverse("show", args=[live.game.reel_link]),
    }


def _context(request: HttpRequest, live: LiveGame) -> dict[str, Any]:
    link = live.game.reel_link
    return story_context(live) | {
        "address": public_address(request, reverse("reel", args=[link])),
        "watch_address": public_address(request, reverse("show", args=[link])),
        "picture": public_address(request, reverse("reel-picture", args=[link])),
    }


def plot_context(request: HttpRequest, live: LiveGame, *, wait: bool) -> dict[str, Any]:
    sheet = live.game.scoresheet
    if not shows_odds(request) or not sheet.replayable:
        return {}
    if table := odds_table(sheet.setup, wait=wait):
        return {"plot": chances.plot(chances.chances_through(live.game, table), live.story, live.board, live.clips)}
    return {"plot_to_come": True}

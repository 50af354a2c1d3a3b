"""A reel in motion: its show and its moving picture."""

from django.core.cache import caches
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from games.display.show.gif import reel_gif
from games.display.show.scenes import game_scenes
from games.views.caching import public_page
from games.views.reel.reel_lookup import shared_reel
from games.views.shortcuts import public_address


@public_page
def show(request: HttpRequest, link: str) -> HttpResponse:
    live = shared_reel(request, link)
    context = {
        "game": live.game,
        "scenes": game_scenes(live),
        "address": public_address(request, reverse("show", args=[link])),
        "picture": public_address(request, reverse("reel-teaser", args=[link])),
    }
    return render(request, "reels/show.html", context)


@public_page
def gif(request: HttpRequest, link: str) -> HttpResponse:
    live = shared_reel(request, link)
    key = f"{link}:{live.game.scoresheet.version}"
    picture = caches["gifs"].get_or_set(key, lambda: reel_gif(live.board, live.story))
    return HttpResponse(picture, content_type="image/gif")

"""A reel in motion: its show, its moving picture, and the turf that every field is drawn on."""

from django.core.cache import caches
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.display.show.field import turf_file
from games.display.show.gif import reel_gif
from games.display.show.scenes import game_scenes
from games.views.caching import public_page
from games.views.reel.reel_lookup import shared_reel
from games.views.shortcuts import public_address

_A_WEEK = 7 * 24 * 3600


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


@require_safe
@cache_control(max_age=_A_WEEK)
def turf(request: HttpRequest) -> HttpResponse:
    return HttpResponse(turf_file(), content_type="image/svg+xml")

"""Publishing a reel and its show, on their own or as part of a league."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from django.template.loader import render_to_string
from django.urls import resolve

from games.display.game.live import LiveGame
from games.display.show.scenes import game_scenes
from games.views.publishing.addresses import FRONT_PAGE, LONE_REEL_FILES
from games.views.publishing.folder import File, Folder, PublishingRequest
from games.views.reel.reels import story_context


def reel_pages(live: LiveGame, context: dict[str, Any], *, acted: bool = True) -> dict[str, str]:
    """By route."""
    context = story_context(live) | {"scenes": game_scenes(live, acted=acted)} | context
    templates = {"reel": "published/reel.html", "show": "reels/show.html"}
    return {route: render_to_string(template, context, PublishingRequest()) for route, template in templates.items()}


def lone_reel_files(live: LiveGame, plot: dict[str, Any]) -> Iterator[File]:
    folder = Folder()
    for route, page in reel_pages(live, plot).items():
        yield folder.page(LONE_REEL_FILES[route], page, _file_for)
    yield from folder.assets()


def _file_for(address: str) -> str | None:
    route = resolve(urlsplit(address).path).view_name
    return FRONT_PAGE if route == "home" else LONE_REEL_FILES.get(route)

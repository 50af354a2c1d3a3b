"""The file that each published page becomes.

Players link to these files from elsewhere, so a page's file must never change. None holds a secret link or an id.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import blake2b

from django.utils.text import slugify

from games.views.leagues.pages import PAGES

FRONT_PAGE = "index.html"
LONE_REEL_FILES = {"reel": FRONT_PAGE, "show": "show.html"}  # by route


@dataclass(frozen=True)
class Page:
    file: str
    route: str
    season: int
    query: Mapping[str, str]


def page_at(route: str, query: Mapping[str, str], *, latest: int) -> Page | None:
    files = PAGES[route].files if route in PAGES else None
    if files is None:
        return None
    kept = {key: query[key] for key in files.keys if key in query}
    if kept.get("page") == "1":
        del kept["page"]
    name = files.stem
    for key, value in kept.items():
        name += f"-{_team(value)}" if key == "team" else f"-{value}"
    if not files.of_a_season:
        return Page(f"{name}.html", route, latest, kept)
    season = int(query.get("season", latest))
    if route != "league" or kept:
        return Page(f"season-{season}/{name}.html", route, season, kept)
    return Page(f"season-{season}/{FRONT_PAGE}" if "season" in query else FRONT_PAGE, route, season, kept)


def game_files(season: int, fixture_number: int) -> dict[str, str]:
    """A league game's reel and its show, by route."""
    stem = f"season-{season}/game-{fixture_number + 1}"
    return {"reel": f"{stem}.html", "show": f"{stem}-show.html"}


def _team(franchise: str) -> str:
    """Safe on any host, and different from every other team's even on a disk that ignores case."""
    if re.fullmatch("[A-Z0-9]+", franchise):
        return franchise.lower()
    digest = blake2b(franchise.encode(), digest_size=4).hexdigest()
    return f"{slugify(franchise) or 'x'}-{digest}"

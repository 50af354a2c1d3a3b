"""Publishing a league: start from its front page, and follow every link to a page that is published."""

import inspect
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache, partial
from urllib.parse import parse_qsl, urlsplit

from django.urls import ResolverMatch, resolve, reverse

from games.display.game.live import LiveGame
from games.models import Fixture, League
from games.selectors.leagues.lookup import latest_season
from games.selectors.leagues.weeks import open_reels, reel_places
from games.views.leagues.visit import Visit
from games.views.publishing.addresses import Page, game_files, page_at
from games.views.publishing.folder import File, Folder, PublishingRequest
from games.views.publishing.reel import reel_pages

_STAND_IN = "published"  # for the league's id, in addresses that are about to be rewritten


class PublishedVisit(Visit):
    """A spectator's, with only the tabs that are published."""

    published = True

    def path(self, page: str) -> str:
        return _path(page)


class PublishedLeague:
    """It holds one season at a time, and hands each file over as it is made.

    Acting a show out takes ten times as long as the rest of a game's pages. So unless `all_acted` is asked for, that
    is done for the games that people come for: the playoffs, the followed team's, and any that a player coached.
    """

    def __init__(self, league: League, *, all_acted: bool = False) -> None:
        self._all_acted = all_acted
        self._league, self._folder = league, Folder()
        self._latest = latest_season(league).number
        self._game_files = {link: game_files(season, number) for link, season, number in reel_places(league)}
        self._found: set[str] = set()
        self._waiting: dict[int, list[Page]] = defaultdict(list)  # by season

    def files(self) -> Iterator[File]:
        self._find(_path("league"))
        for number in range(1, self._latest + 1):
            self._find(f"{_path('league')}?season={number}")
        for number in range(self._latest, 0, -1):
            visit = self._visit(number)
            yield from self._reels(visit)
            yield from self._pages(visit)
        while self._waiting:  # pages of a later season, to which only an earlier one links
            yield from self._pages(self._visit(max(self._waiting)))
        yield from self._folder.assets()

    def _visit(self, number: int) -> Visit:
        return PublishedVisit(PublishingRequest(), self._league, public=True, number=number)

    def _pages(self, visit: Visit) -> Iterator[File]:
        waiting = self._waiting[visit.season.number]
        while waiting:
            page = waiting.pop()
            visit.request = PublishingRequest(dict(page.query))
            view = inspect.unwrap(_route_at(_path(page.route)).func)  # without `league_page`, it takes the visit
            yield self._folder.page(page.file, view(visit).text, partial(self._find, linked_from=page))
        del self._waiting[visit.season.number]

    def _reels(self, visit: Visit) -> Iterator[File]:
        """A week's are read at once. No cursor may stay open, since a download changes connections between files."""
        team = visit.season.scope.team
        featured = {
            each.game_id
            for each in visit.state.fixtures
            if each.playoff or each.involves(team) or each.how == Fixture.How.WATCHED
        }
        for week in visit.state.weeks:
            context = {"league": self._league, "back": visit.url("league", week=week)}
            for game in list(open_reels(visit.season, week)):
                if files := self._game_files.get(game.reel_link or ""):
                    acted = self._all_acted or game.pk in featured
                    for route, page in reel_pages(LiveGame(game), context, acted=acted).items():
                        yield self._folder.page(files[route], page, self._find)

    def _find(self, address: str, linked_from: Page | None = None) -> str | None:
        """The file for an address of the site. A page that is new is put in the queue."""
        parts = urlsplit(address)
        query = dict(parse_qsl(parts.query))
        if linked_from and not parts.path:
            route, query = linked_from.route, query | {"season": str(linked_from.season)}
        else:
            match = _route_at(parts.path)
            route = match.view_name
            if "link" in match.kwargs:
                return self._game_files.get(match.kwargs["link"], {}).get(route)
        page = page_at("league" if route == "home" else route, query, latest=self._latest)
        if page is None:
            return None
        if page.file not in self._found:
            self._found.add(page.file)
            self._waiting[page.season].append(page)
        return page.file


@lru_cache(maxsize=256)
def _path(route: str) -> str:
    return reverse(route, args=[_STAND_IN])


@lru_cache(maxsize=1024)
def _route_at(path: str) -> ResolverMatch:
    return resolve(path)

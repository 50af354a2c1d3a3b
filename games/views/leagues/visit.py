"""Who is looking at which season of a league, and by which address."""

from collections.abc import Callable
from functools import cached_property, wraps
from typing import Any
from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.views.decorators.http import require_safe

from games.display.leagues.badges import Badge, badges, by_code
from games.display.leagues.reality import has_reality
from games.engine.club import Club
from games.models import League
from games.selectors.leagues.lookup import latest_season, leagues_of, public_leagues
from games.selectors.leagues.state import SeasonState, season_state
from games.views.caching import public_page
from games.views.shortcuts import owned, whole_number


class Visit:
    def __init__(self, request: HttpRequest, league: League, *, public: bool = False, number: int = -1) -> None:
        """The season is the one with that number, or else the latest."""
        self.request, self.league, self.public = request, league, public
        self.latest = latest_season(league)
        self.is_latest = number in (-1, self.latest.number)
        self.season = self.latest if self.is_latest else get_object_or_404(league.seasons, number=number)
        self._paths: dict[str, str] = {}

    @cached_property
    def state(self) -> SeasonState:
        return season_state(self.season)

    @cached_property
    def latest_state(self) -> SeasonState:
        return self.state if self.is_latest else season_state(self.latest)

    @cached_property
    def teams(self) -> dict[str, Badge]:
        return by_code(badges(self.season.clubs, self.team_url))

    @property
    def can_play(self) -> bool:
        return self.is_latest and not self.public

    @property
    def followed(self) -> Badge | None:
        return self.teams.get(self.season.scope.team)

    @property
    def champion(self) -> Badge | None:
        return self.teams.get(self.season.champion)

    def path(self, page: str) -> str:
        """`page` is the name of a route for the owner."""
        if page not in self._paths:
            name, key = (f"public-{page}", self.league.public_link) if self.public else (page, self.league.pk)
            self._paths[page] = reverse(name, args=[key])
        return self._paths[page]

    def url(self, page: str, **query: object) -> str:
        """A page of the season being looked at, unless `query` names another."""
        query = query if self.is_latest else {"season": self.season.number, **query}
        return self.path(page) + (f"?{urlencode(query)}" if query else "")

    def team_url(self, club: Club) -> str:
        return self.url("league-team", team=club.franchise)

    def tabs(self) -> dict[str, str]:
        """The names of the pages that this season has, by route."""
        state, season = self.state, self.season
        has_table = bool(state.last_regular_week)
        names = {
            "league": "Games",
            "league-standings": has_table and not season.scope.alone and "Standings",
            "league-playoffs": bool(state.bracket and state.bracket.rounds) and "Playoffs",
            "league-forecast": not (season.finished or season.scope.alone) and "Forecast",
            "league-reality": has_table and ("Reality" if has_reality(state) else "Luck"),
            "league-leaders": "Leaders",
            "league-history": "History",
            "league-records": "Records",
            "league-settings": not self.public and "Settings",
        }
        return {page: name for page, name in names.items() if isinstance(name, str)}

    def render(self, template: str, tab: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
        tabs = [(name, self.url(page), page == tab) for page, name in self.tabs().items()]
        shared = {
            "visit": self,
            "league": self.league,
            "season": self.season,
            "tabs": tabs,
            "latest_url": self.path("league"),
        }
        return render(self.request, f"leagues/{template}", shared | context, status=status)


def own_visit(request: HttpRequest, pk: str) -> Visit:
    """The latest season of one of the player's leagues."""
    return Visit(request, owned(request, leagues_of, pk)[1])


def league_page(view: Callable[[Visit], HttpResponse]) -> Callable[..., HttpResponse]:
    """Serve a read-only page by a league's id to its owner, or by its public link to anyone."""

    def number(request: HttpRequest) -> int:
        return whole_number(request.GET.get("season"))

    @public_page
    def for_anyone(request: HttpRequest, link: str) -> HttpResponse:
        league = get_object_or_404(public_leagues(), public_link=link)
        return view(Visit(request, league, public=True, number=number(request)))

    @require_safe
    @wraps(view, assigned=("__module__", "__name__", "__qualname__"))
    def page(request: HttpRequest, pk: str = "", link: str = "") -> HttpResponse:
        if link:
            return for_anyone(request, link)
        response = view(Visit(request, owned(request, leagues_of, pk)[1], number=number(request)))
        add_never_cache_headers(response)
        return response

    return page

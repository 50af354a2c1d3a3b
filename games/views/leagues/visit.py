"""Who is looking at which season of a league, and by which address."""

from collections.abc import Callable, Sequence
from functools import cached_property, wraps
from typing import Any, TypeVar
from urllib.parse import urlencode

from django.core.paginator import Page
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from msgspec.structs import replace

from games import access
from games.display.leagues.badges import Badge, badges, by_code
from games.display.leagues.navigation import Section, navigation
from games.engine.club import Club
from games.models import League
from games.season.history.totals import History
from games.selectors.leagues.history import history_so_far
from games.selectors.leagues.lookup import latest_season, league_on_show, reload, season_numbered
from games.selectors.leagues.state import SeasonState, season_state
from games.services.friends.deadlines import keep_deadline
from games.views.caching import private_page, public_page
from games.views.leagues.pages import PAGES, SECTIONS
from games.views.shortcuts import or_404, owned, page_of, public_address, whole_number
from hmf.accounts.identity import current_player

_PER_PAGE = 15
Row = TypeVar("Row")


class Visit:
    published = False  # it is being made into a static page

    def __init__(self, request: HttpRequest, league: League, *, public: bool = False, number: int = -1) -> None:
        """The season is the one with that number, or else the latest."""
        self.request, self.league, self.public = request, league, public
        if keep_deadline(league=league):
            reload(league)
        self.role = access.league_role(None if public else current_player(request), league)
        self.latest = latest_season(league)
        self.is_latest = number in (-1, self.latest.number)
        self.season = self.latest if self.is_latest else or_404(season_numbered(league, number))
        self._paths: dict[str, str] = {}
        self._follow_own_team()

    def _follow_own_team(self) -> None:
        """Each manager's pages follow their own team. A visit never saves its season."""
        if self.role.franchise in self.role.managers and not self.season.scope.alone:
            codes = {club.franchise: club.code for club in self.season.clubs}
            self.season.scope = replace(self.season.scope, team=codes.get(self.role.franchise, ""))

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
        """Whether the visitor may play any game at once, type a score and take a result back."""
        return self.is_latest and self.role.runs

    @property
    def followed(self) -> Badge | None:
        return self.teams.get(self.season.scope.team)

    @property
    def champion(self) -> Badge | None:
        return self.teams.get(self.season.champion)

    @cached_property
    def history(self) -> History:
        """Of all of the league's seasons, whichever is being looked at."""
        return history_so_far(self.league, self.latest_state)

    @cached_property
    def reels(self) -> dict[str, str | None]:
        """The season's links, by fixture."""
        return {fixture.pk: fixture.reel_link for fixture in self.state.fixtures}

    def page_of(self, rows: "Sequence[Row] | QuerySet[Any, Row]") -> "Page[Row]":
        return page_of(self.request, rows, _PER_PAGE)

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

    @property
    def picture(self) -> str:
        """For a link's preview: the scores of the week that was asked for, or else of the latest with any."""
        played = [fixture.week for fixture in self.state.fixtures if fixture.played]
        if self.published or not played:
            return ""
        week = whole_number(self.request.GET.get("week"), played[-1])
        return public_address(self.request, self.url("league-week-picture", week=week))

    def team_url(self, club: Club) -> str:
        return self.url("league-team", team=club.franchise)

    @cached_property
    def sections(self) -> dict[str, Section]:
        """The tabs that this visitor has in this season, by the name of their section."""
        sections = {}
        for name, pages in SECTIONS:
            tabs = {page.route: title for page in pages if (title := self.tab_of(page.route))}
            if tabs:
                sections[name or next(iter(tabs.values()))] = tabs
        return sections

    def tab_of(self, route: str) -> str:
        """Empty if the page has none here."""
        page = PAGES[route]
        admitted = {"anyone": True, "members": self.role.belongs, "commissioner": self.role.runs}
        if not admitted[page.shown_to] or (self.published and not page.files):
            return ""
        return page.tab(self.state) if callable(page.tab) else page.tab

    def render(self, template: str, tab: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
        shared = {
            "visit": self,
            "league": self.league,
            "season": self.season,
            "navigation": navigation(self.sections, tab, self.url),
            "latest_url": self.path("league"),
            "sheets": {} if self.published else {name: self.url(f"league-{name}-csv") for name in PAGES[tab].sheets},
        }
        return render(self.request, f"leagues/{template}", shared | context, status=status)


def own_visit(request: HttpRequest, pk: str) -> Visit:
    """The latest season of a league that the player runs."""
    return Visit(request, owned(request, access.leagues_run_by, pk)[1])


def visit_to(request: HttpRequest, *, pk: str = "", link: str = "", number: int = -1) -> Visit:
    """A league by its id for its members, or by its public link for anyone."""
    if link:
        return Visit(request, or_404(league_on_show(link)), public=True, number=number)
    return Visit(request, owned(request, access.leagues_open_to, pk)[1], number=number)


def league_page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Serve a read-only page at both of a league's addresses. The view is given the visit."""

    def show(request: HttpRequest, pk: str = "", link: str = "", **arguments: str) -> HttpResponse:
        visit = visit_to(request, pk=pk, link=link, number=whole_number(request.GET.get("season")))
        return view(visit, **arguments)

    for_anyone, for_members = public_page(show), private_page(show)

    @wraps(view, assigned=("__module__", "__name__", "__qualname__"))
    def page(request: HttpRequest, **route: str) -> HttpResponse:
        return for_anyone(request, **route) if "link" in route else for_members(request, **route)

    return page

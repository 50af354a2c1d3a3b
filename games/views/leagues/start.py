"""The list of leagues, and starting a league or its next season."""

import hashlib
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from games.display.leagues.cards import league_cards
from games.engine.club import Club
from games.errors import InputError, StaleVersionError
from games.models import League, Season
from games.models.fields import new_id
from games.season.plan import HouseRules, Plan, Scope, games_in_scope
from games.season.roster import knockout_of_champions, own_plan
from games.season.sequels import next_real_year, sequel
from games.selectors.leagues.lookup import latest_seasons
from games.selectors.teams import find_team, pickable_teams
from games.services import writing
from games.services.leagues.create import create_league, start_next_season
from games.services.leagues.real_schedule import plan_real_year
from games.views.leagues.forms import KnockoutForm, NextSeasonForm, OwnLeagueForm, RealSeasonForm
from games.views.leagues.visit import Visit, own_visit
from games.views.shortcuts import UNPROCESSABLE, is_htmx, posted, whole_number
from hmf.accounts.identity import current_player, player_or_new_guest

PER_PAGE = 12


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def leagues(request: HttpRequest) -> HttpResponse:
    """The player's leagues, and the form for a real season."""
    if request.method != "POST":
        form = RealSeasonForm(year=whole_number(request.GET.get("year")), team=request.GET.get("team", ""))
        if is_htmx(request):
            return render(request, "leagues/parts/follow.html", {"form": form})
        return _list(request, form)
    form = RealSeasonForm(request.POST, year=whole_number(request.POST.get("year")))
    if form.is_valid():
        data = form.cleaned_data
        plan, notice = plan_real_year(data["year"], writing.server_dice(), download=data["download"])
        try:
            return _create(request, data["name"] or f"{plan.year} replay", plan, form.rules, form.scope(plan), notice)
        except InputError as error:
            form.add_error(None, f"{error} ({notice})" if notice else str(error))
    return _list(request, form, status=UNPROCESSABLE)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def own_league(request: HttpRequest) -> HttpResponse:
    teams = pickable_teams(current_player(request))
    context: dict[str, Any] = {"teams": teams, "once": request.POST.get("once") or new_id()}
    if request.method != "POST":
        return render(request, "leagues/own.html", context | {"form": OwnLeagueForm(None, teams)})
    data, starting = request.POST.copy(), "start" in request.POST
    if "add" in data and data.get("pick", "").strip():
        context |= _add_picked_team(data, teams)
    form = context["form"] = OwnLeagueForm(data, teams)
    if form.is_valid() and form.layout and starting:
        plan = own_plan([entry.club for entry in form.entries], form.layout, writing.server_dice())
        try:
            return _create(request, form.cleaned_data["name"] or "My league", plan, form.rules, form.scope(plan))
        except InputError as error:
            form.add_error(None, str(error))
    return render(request, "leagues/own.html", context, status=UNPROCESSABLE if starting else 200)


@require_POST
def preview(request: HttpRequest) -> HttpResponse:
    """How the teams typed so far are understood. It saves nothing."""
    form = OwnLeagueForm(request.POST, pickable_teams(current_player(request)))
    form.full_clean()
    return render(request, "leagues/own.html#changed", {"form": form})


@require_POST
def knockout(request: HttpRequest) -> HttpResponse:
    form = KnockoutForm(request.POST)
    if not form.is_valid():
        return _list(request, RealSeasonForm(), form, status=UNPROCESSABLE)
    plan = knockout_of_champions(form.cleaned_data["size"])
    return _create(request, "Knockout of champions", plan, HouseRules(), Scope())


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def next_season(request: HttpRequest, pk: str) -> HttpResponse:
    visit = own_visit(request, pk)
    season, data = visit.season, posted(request)
    if not season.finished or (data is not None and whole_number(data.get("season")) != season.number):
        messages.info(request, "This season is still under way." if not season.finished else str(StaleVersionError()))
        return redirect(visit.league)
    real_year = next_real_year(season.clubs, season.year)
    form = NextSeasonForm(data, clubs=season.clubs, scope=season.scope, real_year=real_year)
    if form.is_valid():
        plan, notice = _next_plan(visit, form.cleaned_data, real_year)
        try:
            owner, scope = visit.league.owner, form.scope(plan)
            start_next_season(owner=owner, season_id=season.pk, version=season.version, plan=plan, scope=scope)
        except StaleVersionError as error:
            notice = str(error)
        except InputError as error:
            form.add_error(None, str(error))
        if not form.errors:
            return _open(request, visit.league, notice)
    return visit.render("next.html", "league", {"form": form}, UNPROCESSABLE if form.is_bound else 200)


def _next_plan(visit: Visit, data: dict[str, Any], real_year: int | None) -> tuple[Plan, str]:
    season, rng = visit.season, writing.server_dice()
    if data["ratings"] == "real" and real_year:
        return plan_real_year(real_year, rng, download=data.get("download", False))
    rerated = () if data["ratings"] == "same" else (season.scope.team,) if season.scope.alone else season.layout.teams
    standings = visit.state.standings
    plan = sequel(
        clubs=season.clubs, layout=season.layout, year=season.year, standings=standings, rerated=rerated, rng=rng
    )
    return plan, ""


def _list(
    request: HttpRequest, form: RealSeasonForm, knockout: KnockoutForm | None = None, status: int = 200
) -> HttpResponse:
    player = current_player(request)
    seasons = latest_seasons(player) if player else Season.objects.none()
    page = Paginator(seasons, PER_PAGE).get_page(request.GET.get("page"))
    context = {
        "form": form,
        "knockout": knockout or KnockoutForm(),
        "page": page,
        "leagues": league_cards(page),
        "once": new_id(),
    }
    return render(request, "leagues/list.html", context, status=status)


def _add_picked_team(data: QueryDict, teams: dict[str, Club]) -> dict[str, str]:
    """Append the team in the picker to the roster, or say why not."""
    picked = data.get("pick", "")[:100]
    try:
        club = find_team(teams, picked)
    except InputError as error:
        return {"pick": picked, "pick_problem": str(error)}
    label = next(label for label, team in teams.items() if team is club)
    data["roster"] = f"{data.get('roster', '').rstrip()}\n{label}\n".lstrip()
    return {"picked": label}


def _create(
    request: HttpRequest, name: str, plan: Plan, rules: HouseRules, scope: Scope, notice: str = ""
) -> HttpResponse:
    """Each page carries a token of its own, so that a double click makes one league."""
    games_in_scope(plan, scope)  # no guest is made for a request that would be refused
    sent = sorted((key, value) for key, value in request.POST.items() if key != "csrfmiddlewaretoken")
    key = hashlib.sha256(ascii(sent).encode()).hexdigest() if "once" in request.POST else ""
    owner = player_or_new_guest(request)
    league = create_league(owner=owner, name=name, plan=plan, rules=rules, scope=scope, import_key=key)
    return _open(request, league, notice)


def _open(request: HttpRequest, league: League, notice: str) -> HttpResponse:
    if notice:
        messages.warning(request, notice)
    return redirect(league)

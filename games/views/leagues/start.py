"""The list of leagues, and starting one."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from games import access
from games.display.leagues.cards import league_cards
from games.engine.club import Club
from games.errors import InputError
from games.readers.typed_league import knockout_of_champions, own_plan
from games.season.plan import HouseRules, Plan, Scope, games_in_scope
from games.selectors.leagues.lookup import latest_seasons_of
from games.selectors.teams import find_team, label_of, pickable_teams
from games.services import writing
from games.services.leagues.create import create_league
from games.services.leagues.real_schedule import plan_real_year, stand_in_notice
from games.views import rates
from games.views.caching import private_form
from games.views.leagues.start_forms import KnockoutForm, OwnLeagueForm, RealSeasonForm
from games.views.rules_form import remembered_choice, remembering
from games.views.shortcuts import is_htmx, page_of, whole_number
from hmf.accounts.identity import current_player, player_or_new_guest
from hmf.shortcuts import UNPROCESSABLE

PER_PAGE = 12


@rates.new_seasons
@private_form
def leagues(request: HttpRequest) -> HttpResponse:
    """The player's leagues, and the form for a real season."""
    if request.method != "POST":
        year, team = whole_number(request.GET.get("year")), request.GET.get("team", "")
        form = RealSeasonForm(year=year, team=team, choice=remembered_choice(request))
        if is_htmx(request):
            return render(request, "leagues/parts/follow.html", {"form": form})
        return _list(request, form)
    form = RealSeasonForm(request.POST, year=whole_number(request.POST.get("year")))
    if form.is_valid():
        data = form.cleaned_data
        plan, problem = plan_real_year(data["year"], writing.server_dice(), download=data["download"])
        try:
            return _create(request, data["name"] or f"{plan.year} replay", plan, form.rules, form.scope(plan), problem)
        except InputError as error:
            form.add_error(None, f"{problem} {error}" if problem else str(error))
    return _list(request, form, status=UNPROCESSABLE)


@rates.new_seasons.only_with("start")
@private_form
def own_league(request: HttpRequest) -> HttpResponse:
    teams = pickable_teams(current_player(request))
    context: dict[str, Any] = {"teams": teams}
    if request.method != "POST":
        typed = request.GET if "roster" in request.GET else None
        context["form"] = OwnLeagueForm(typed, teams, remembered_choice(request))
        return render(request, "leagues/own.html", context)
    data, starting = request.POST.copy(), "start" in request.POST
    if "add" in data and data.get("pick", "").strip():
        context |= _add_picked_team(data, teams)
    form = context["form"] = OwnLeagueForm(data, teams)
    if form.is_valid() and form.layout and starting:
        clubs = [entry.club for entry in form.entries]
        plan = own_plan(clubs, form.layout, writing.server_dice(), form.cleaned_data["starting_year"])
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


@rates.new_seasons
@require_POST
def knockout(request: HttpRequest) -> HttpResponse:
    form = KnockoutForm(request.POST)
    if not form.is_valid():
        return _list(request, RealSeasonForm(choice=remembered_choice(request)), form, status=UNPROCESSABLE)
    any_team = form.cleaned_data["any_team"]
    plan = knockout_of_champions(form.cleaned_data["size"], champions_only=not any_team)
    return _create(request, "Knockout of the best" if any_team else "Knockout of champions", plan, form.rules, Scope())


def _list(
    request: HttpRequest, form: RealSeasonForm, knockout: KnockoutForm | None = None, status: int = 200
) -> HttpResponse:
    player = current_player(request)
    page = page_of(request, latest_seasons_of(access.leagues_open_to(player)) if player else [], PER_PAGE)
    context = {
        "form": form,
        "knockout": knockout or KnockoutForm(choice=remembered_choice(request)),
        "page": page,
        "leagues": league_cards(page, player),
    }
    return render(request, "leagues/list.html", context, status=status)


def _add_picked_team(data: QueryDict, teams: dict[str, Club]) -> dict[str, str]:
    """Append the team in the picker to the roster, or say why not."""
    picked = data.get("pick", "")[:100]
    try:
        club = find_team(teams, picked)
    except InputError as error:
        return {"pick": picked, "pick_problem": str(error)}
    label = label_of(teams, club)
    data["roster"] = f"{data.get('roster', '').rstrip()}\n{label}\n".lstrip()
    return {"picked": label}


def _create(
    request: HttpRequest, name: str, plan: Plan, rules: HouseRules, scope: Scope, problem: str = ""
) -> HttpResponse:
    games_in_scope(plan, scope)  # no guest is made for a request that would be refused
    owner = player_or_new_guest(request)
    league = create_league(owner=owner, name=name, plan=plan, rules=rules, scope=scope)
    if problem:
        messages.warning(request, stand_in_notice(plan, problem))
    return remembering(redirect(league), rules)

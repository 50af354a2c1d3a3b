"""Starting a single game."""

from random import Random
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.display.board import team_pair
from games.display.chances import split
from games.engine.rules import start
from games.season.matchups import good_matchup
from games.selectors.odds import odds_table
from games.selectors.teams import pickable_teams
from games.services import games
from games.views.setup_form import SetupForm
from games.views.shortcuts import UNPROCESSABLE, is_htmx
from hmf.accounts.identity import current_player, player_or_new_guest
from hmf.context import shows_odds


@require_POST
def quick_game(request: HttpRequest) -> HttpResponse:
    return redirect(games.start_quick_game(owner=player_or_new_guest(request)))


@require_http_methods(["GET", "HEAD", "POST"])
def new_game(request: HttpRequest) -> HttpResponse:
    teams = pickable_teams(current_player(request))
    if request.method != "POST":
        form = SetupForm(_with_defaults(request.GET), teams)
        return render(request, "games/setup.html", {"teams": teams, **_preview(request, form, wait=False)})
    if browse := request.POST.get("browse"):
        return redirect(reverse("teams", query={**_choices(request.POST), "pick": browse}))
    if "preview" in request.POST:
        return redirect(reverse("matchup", query=_choices(request.POST)))
    form = SetupForm(request.POST, teams)
    if not form.is_valid():
        return render(request, "games/setup.html", {"form": form, "teams": teams}, status=UNPROCESSABLE)
    data = form.cleaned_data
    game = games.start_game(
        owner=player_or_new_guest(request),
        away=data["away"],
        home=data["home"],
        setup=form.setup,
        home_favored=form.home_favored,
        neutral=form.neutral,
        coached=(data["coach_away"], data["coach_home"]),
    )
    return redirect(game)


@require_safe
def matchup(request: HttpRequest) -> HttpResponse:
    """The edge and the odds for the form as it stands."""
    context = _preview(request, SetupForm(request.GET, pickable_teams(current_player(request))), wait=True)
    if is_htmx(request):
        return render(request, "games/setup.html#matchup", context)
    return redirect(reverse("new-game", query=_choices(request.GET)))


def _choices(data: QueryDict) -> dict[str, str]:
    return {name: data.get(name, "")[:100] for name in SetupForm.base_fields if name in data}


def _with_defaults(data: QueryDict) -> dict[str, Any]:
    """A link may name just the teams. A form that has been sent names its scoresheet, and every box that is ticked."""
    away, home, sheet = good_matchup(Random())
    ticked = {} if "sheet" in data else {"coach_away": True, "coach_home": True}
    return {"away": away.title, "home": home.title, "sheet": sheet, **ticked, **_choices(data)}


def _preview(request: HttpRequest, form: SetupForm, *, wait: bool) -> dict[str, Any]:
    if not form.is_valid():
        return {"form": form}
    away, home = team_pair(form.cleaned_data["away"], form.cleaned_data["home"])
    context = {"form": form, "away": away, "home": home, "favorite": home if form.home_favored else away}
    table = odds_table(form.setup, wait=wait) if shows_odds(request) else None
    return context | {"chances": table and split(table.chances(start(form.setup)), home_favored=form.home_favored)}

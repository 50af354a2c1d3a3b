"""Starting a single game."""

from random import Random
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.display.game.board import team_pair
from games.display.game.matchup import matchup_preview
from games.display.house_rules import game_rules_text
from games.engine.club import Club
from games.engine.odds import kickoff_outlook
from games.engine.setup import AWAY, HOME
from games.nfl.quick_game import good_matchup
from games.selectors.teams import label_of, own_teams, pickable_teams
from games.services import games
from games.services.friends.challenges import open_challenge
from games.views import rates
from games.views.game.setup_form import SetupForm
from games.views.rules_form import remembered_choice, remembered_rules, remembering
from games.views.shortcuts import is_htmx
from hmf.accounts.identity import current_player, player_or_new_guest
from hmf.context import shows_odds
from hmf.shortcuts import UNPROCESSABLE


@rates.new_games
@require_POST
def quick_game(request: HttpRequest) -> HttpResponse:
    return redirect(games.start_quick_game(owner=player_or_new_guest(request), rules=remembered_rules(request)))


@rates.new_games
@require_http_methods(["GET", "HEAD", "POST"])
def new_game(request: HttpRequest) -> HttpResponse:
    teams = pickable_teams(current_player(request))
    if request.method != "POST":
        form = SetupForm(_with_defaults(request, teams), teams)
        return render(request, "games/setup.html", {"teams": teams, **_preview(request, form)})
    if browse := request.POST.get("browse"):
        return redirect(reverse("teams", query={**_choices(request.POST), "pick": browse}))
    if "make_team" in request.POST:
        side = "away" if request.POST.get("home") in own_teams(current_player(request)) else "home"
        return redirect(reverse("new-team", query={**_choices(request.POST), "pick": side}))
    if "preview" in request.POST:
        return redirect(reverse("matchup", query=_choices(request.POST)))
    form = SetupForm(request.POST, teams)
    if not form.is_valid():
        return render(request, "games/setup.html", {"form": form, "teams": teams}, status=UNPROCESSABLE)
    player, data = player_or_new_guest(request), form.cleaned_data
    game = games.build_game(
        owner=player,
        away=data["away"],
        home=data["home"],
        setup=form.setup,
        neutral=form.neutral,
        coached=(data["coach_away"], data["coach_home"]),
    )
    if "challenge" in request.POST and settings.HMF_URL:
        open_challenge(player=player, game=game, side=AWAY if request.POST.get("side") == "away" else HOME)
    else:
        games.start_game(owner=player, game=game)
    return remembering(redirect(game), form.rules)


@require_safe
def matchup(request: HttpRequest) -> HttpResponse:
    """The edge or the marks, and the odds, for the form as it stands."""
    context = _preview(request, SetupForm(request.GET, pickable_teams(current_player(request))))
    if is_htmx(request):
        return render(request, "games/setup.html#matchup", context)
    return redirect(reverse("new-game", query=_choices(request.GET)))


def _choices(data: QueryDict) -> dict[str, str]:
    return {name: data.get(name, "")[:100] for name in SetupForm.base_fields if name in data}


def _with_defaults(request: HttpRequest, teams: dict[str, Club]) -> dict[str, Any]:
    """A link may name just the teams. A form that has been sent names its scoresheet, and every box that is ticked."""
    away, home, sheet = good_matchup(Random())
    data = request.GET
    ticked = {} if "sheet" in data else {"coach_away": True, "coach_home": True}
    if "play" not in data or "sheet" not in data:
        ticked |= remembered_choice(request)
    return {"away": label_of(teams, away), "home": label_of(teams, home), "sheet": sheet, **ticked, **_choices(data)}


def _preview(request: HttpRequest, form: SetupForm) -> dict[str, Any]:
    if not form.is_valid():
        return {"form": form}
    away, home = team_pair(form.cleaned_data["away"], form.cleaned_data["home"])
    context = {"form": form, "away": away, "home": home, "favorite": (away, home)[form.setup.favorite]}
    if form.rules.year_rules:
        context["year_rules"] = game_rules_text(form.setup, home.club.season)
    if form.rules.matchup:
        context["matchup"] = matchup_preview(form.setup, (away, home), form.labels, overruled=form.overruled)
    outlook = kickoff_outlook(form.setup) if shows_odds(request) else None
    return context | {"chances": outlook and outlook.chances}

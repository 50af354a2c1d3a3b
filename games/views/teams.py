"""Browsing the real teams, and making teams of one's own."""

from functools import partial

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe
from msgspec.structs import replace

from games.engine.club import Club
from games.errors import InputError
from games.models import Team
from games.nfl.real_players import roster_of
from games.nfl.teams import real_layout, real_season, real_years, team_seasons
from games.selectors.lineups import team_lineup
from games.selectors.teams import own_teams, teams_of
from games.services import teams
from games.telling.stored.roster import Lineup
from games.views import rates
from games.views.edits import Edit
from games.views.game.setup_form import SetupForm
from games.views.roster_form import RosterEditor
from games.views.shortcuts import owned, whole_number
from games.views.team_form import TeamForm
from hmf.accounts.identity import current_player, player_or_new_guest
from hmf.shortcuts import UNPROCESSABLE, posted


@require_safe
def team_list(request: HttpRequest) -> HttpResponse:
    """With `pick`, the cards lead back to the setup page, keeping its other choices."""
    years = real_years()
    year = whole_number(request.GET.get("year"), years[-1])
    if year not in years:
        raise Http404
    season, pick = real_season(year), request.GET.get("pick")
    side = pick if pick in ("away", "home") else "home"
    own = own_teams(current_player(request))
    context = {
        "years": years[::-1],
        "year": year,
        "divisions": [
            (division.name, sorted((season[code] for code in division.teams), key=lambda team: -team.club.strength))
            for division in real_layout(year).divisions
        ],
        "own": own,
        "copied": {team.club.title for team in own.values()},
        "picking": pick == side,
        "side": side,
        "kept": {name: value for name, value in _game_choices(request).items() if name != side},
    }
    return render(request, "teams/list.html", context)


@rates.new_games
@require_http_methods(["GET", "HEAD", "POST"])
def new_team(request: HttpRequest) -> HttpResponse:
    real = team_seasons().get(request.GET.get("copy", ""))
    if real is None:
        return _edit(request, None)
    return _edit(request, real.club, lineup=Lineup(real=real.key))


@require_http_methods(["GET", "HEAD", "POST"])
def edit_team(request: HttpRequest, pk: str) -> HttpResponse:
    team = owned(request, teams_of, pk)[1]
    return _edit(request, team.club, team=team, lineup=team.lineup)


@require_http_methods(["GET", "HEAD", "POST"])
def edit_roster(request: HttpRequest, pk: str) -> HttpResponse:
    player, team = owned(request, teams_of, pk)
    editor = RosterEditor(
        team.club,
        team_lineup(team),
        Edit(posted(request), team, lambda row: row.lineup),
        save=lambda lines: teams.set_team_roster(owner=player, team_id=pk, lines=lines),
        make_up=lambda: teams.make_up_team_roster(owner=player, team_id=pk),
        use_real=lambda: teams.use_real_team_roster(owner=player, team_id=pk),
    )
    if request.method == "POST" and editor.act(request):
        if "pick" in request.GET and request.POST.get("action") != "make-up":
            return redirect(_way_back(request, team))
        return redirect(request.get_full_path())
    context = {"editor": editor, "back": _way_back(request, team)}
    return render(request, "teams/roster.html", context, status=UNPROCESSABLE if editor.was_refused else 200)


@require_http_methods(["GET", "POST"])
def delete_team(request: HttpRequest, pk: str) -> HttpResponse:
    player, team = owned(request, teams_of, pk)
    if request.method != "POST":
        return render(request, "teams/delete.html", {"team": team})
    teams.delete_team(owner=player, team=team)
    messages.success(request, "The team has been deleted.")
    return redirect("teams")


def _edit(
    request: HttpRequest, original: Club | None, *, team: Team | None = None, lineup: Lineup | None = None
) -> HttpResponse:
    form = TeamForm(posted(request), original)
    edit = Edit(posted(request), team, lambda row: replace(row.club, roster_key="")) if team else None
    try:
        if form.is_valid() and not team:
            return _saved(request, teams.save_team(owner=player_or_new_guest(request), club=form.club, lineup=lineup))
        if form.is_valid() and team and edit:
            team.club = form.club
            if edit.save(partial(teams.save_team, owner=team.owner, club=form.club, team_id=team.pk)):
                return _saved(request, team)
    except InputError as error:
        form.add_error("nickname", str(error))
    context = {
        "form": form,
        "edit": edit,
        "team_id": team and team.pk,
        "players": len(roster_of(lineup)) if lineup else 0,
        "back": _way_back(request),
    }
    return render(request, "teams/edit.html", context, status=UNPROCESSABLE if form.is_bound else 200)


def _saved(request: HttpRequest, team: Team) -> HttpResponse:
    messages.success(request, f"Saved: {team}.")
    if "then_roster" in request.POST:
        return redirect(reverse("team-roster", args=[team.pk], query=request.GET if "pick" in request.GET else None))
    return redirect(_way_back(request, team))


def _game_choices(request: HttpRequest) -> dict[str, str]:
    """Those of the game that is being set up. They are carried in the address, with the side to `pick` a team for."""
    return {name: request.GET.get(name, "") for name in SetupForm.base_fields if name in request.GET}


def _way_back(request: HttpRequest, team: Team | None = None) -> str:
    side = request.GET.get("pick")
    if side not in ("away", "home"):
        return reverse("teams")
    picked = {side: team.club.title} if team else {}
    return reverse("new-game", query=_game_choices(request) | picked)

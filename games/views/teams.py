"""Browsing the real teams, and making teams of one's own."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from games.engine.club import Club
from games.errors import InputError
from games.season.records import real_layout, real_season, real_years, team_seasons
from games.selectors.teams import own_teams
from games.services import teams
from games.views.setup_form import SetupForm
from games.views.shortcuts import UNPROCESSABLE, owned, posted, whole_number
from games.views.team_form import TeamForm
from hmf.accounts.identity import current_player, player_or_new_guest


@require_safe
def team_list(request: HttpRequest) -> HttpResponse:
    """With `pick`, the cards lead back to the setup page, keeping its other choices."""
    years = real_years()
    year = whole_number(request.GET.get("year"), years[-1])
    if year not in years:
        raise Http404
    season, pick = real_season(year), request.GET.get("pick")
    side = pick if pick in ("away", "home") else "home"
    context = {
        "years": years[::-1],
        "year": year,
        "divisions": [
            (division.name, sorted((season[code] for code in division.teams), key=lambda team: -team.club.strength))
            for division in real_layout(year).divisions
        ],
        "own": own_teams(current_player(request)),
        "picking": pick == side,
        "side": side,
        "kept": {name: request.GET[name] for name in SetupForm.base_fields if name in request.GET and name != side},
    }
    return render(request, "teams/list.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def new_team(request: HttpRequest) -> HttpResponse:
    real = team_seasons().get(request.GET.get("copy", ""))
    return _edit(request, real.club if real else None, None)


@require_http_methods(["GET", "HEAD", "POST"])
def edit_team(request: HttpRequest, pk: str) -> HttpResponse:
    team = owned(request, lambda player: player.teams.all(), pk)[1]
    return _edit(request, team.club, team.pk)


@require_http_methods(["GET", "POST"])
def delete_team(request: HttpRequest, pk: str) -> HttpResponse:
    player, team = owned(request, lambda player: player.teams.all(), pk)
    if request.method != "POST":
        return render(request, "teams/delete.html", {"team": team})
    teams.delete_team(owner=player, team=team)
    messages.success(request, "The team has been deleted.")
    return redirect("teams")


def _edit(request: HttpRequest, original: Club | None, team_id: str | None) -> HttpResponse:
    form = TeamForm(posted(request), original)
    if form.is_valid():
        try:
            team = teams.save_team(owner=player_or_new_guest(request), club=form.club, team_id=team_id)
        except InputError as error:
            form.add_error("nickname", str(error))
        else:
            messages.success(request, f"Saved: {team}.")
            return redirect("teams")
    status = UNPROCESSABLE if form.is_bound else 200
    return render(request, "teams/edit.html", {"form": form, "team_id": team_id}, status=status)

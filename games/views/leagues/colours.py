"""A team's colours and style of play in a league."""

from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from msgspec.structs import asdict

from games.models import Season
from games.services.leagues.players.roster_changes import NOT_YOURS, set_colours
from games.views.caching import private_form
from games.views.edits import Edit
from games.views.leagues.players.roster_pages import club_asked_for
from games.views.leagues.visit import visit_to
from games.views.shortcuts import player_or_404
from games.views.team_form import LooksForm
from hmf.shortcuts import UNPROCESSABLE, posted


@private_form
def edit_colours(request: HttpRequest, pk: str) -> HttpResponse:
    visit = visit_to(request, pk=pk)
    if "team" not in request.GET:
        return redirect(visit.url("league-rosters"))
    club = club_asked_for(visit)
    back = visit.url("league-roster", team=club.franchise)
    if not visit.role.may_edit_team(club.franchise):
        messages.error(request, NOT_YOURS)
        return redirect(back)
    form = LooksForm(posted(request), initial=asdict(club))
    edit = Edit(posted(request), visit.season, lambda season: _colours(season, club.code))
    on: dict[str, Any] = {"owner": player_or_404(request), "season_id": visit.season.pk, "team": club.code}
    if form.is_valid() and edit.save(partial(set_colours, **on, **form.cleaned_data)):
        messages.success(request, "Saved. It counts from the team's next game.")
        return redirect(back)
    context = {"form": form, "edit": edit, "team": visit.teams[club.code], "back": back}
    return visit.render("colours.html", "league-rosters", context, UNPROCESSABLE if form.is_bound else 200)


def _colours(season: Season, team: str) -> list[tuple[str, ...]]:
    return [(club.primary, club.secondary, club.style) for club in season.clubs if club.code == team]

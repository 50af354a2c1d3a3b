"""The page on which a league is changed between seasons."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.display.leagues.dynasty.league_changes import changes_in_words
from games.errors import InputError
from games.season.changes import LeagueChanges
from games.selectors.teams import find_team, pickable_teams
from games.services.leagues.players.offseason import set_changes
from games.views import rates
from games.views.caching import private_form
from games.views.edits import Edit
from games.views.leagues.dynasty.changes_form import ChangesForm
from games.views.leagues.visit import Visit, own_visit
from games.views.shortcuts import whole_number
from hmf.shortcuts import UNPROCESSABLE, posted


@rates.between_seasons
@private_form
def change_league(request: HttpRequest, pk: str) -> HttpResponse:
    visit = own_visit(request, pk)
    season, data = visit.season, posted(request)
    if not season.finished:
        messages.info(request, "A league is changed between seasons, and this one is still under way.")
        return redirect(visit.league)
    if data is not None and whole_number(data.get("season")) != season.number:
        messages.info(request, "That page was for an earlier season. This is how the league stands now.")
        return redirect("league-changes", pk)
    teams = pickable_teams(visit.league.owner)
    former = [career.club for career in visit.league.history.careers.values()]
    form = ChangesForm(data, season, former=former, find=partial(find_team, teams))
    edit = Edit(data, season, lambda row: row.changes)
    withdrawing = "withdraw" in request.POST
    try:
        if withdrawing and edit.save(partial(_set_changes, visit, None)):
            return _saved(visit, None, stay=True)
        if not withdrawing and form.is_valid() and edit.save(partial(_set_changes, visit, form.changes)):
            return _saved(visit, form.changes, stay=bool(form.cleaned_data["add"]))
    except InputError as error:
        form.add_error(None, str(error))
    context = {"form": form, "teams": teams, "edit": edit, "changes": changes_in_words(season)}
    return visit.render("offseason/changes.html", "league", context, UNPROCESSABLE if form.is_bound else 200)


def _set_changes(visit: Visit, changes: LeagueChanges | None) -> None:
    season = visit.season
    set_changes(owner=visit.league.owner, season_id=season.pk, version=season.version, changes=changes)


def _saved(visit: Visit, changes: LeagueChanges | None, *, stay: bool) -> HttpResponse:
    notice = "Saved. The changes take effect when the next season starts." if changes else "The league stays as it is."
    messages.success(visit.request, notice)
    if stay:
        return redirect("league-changes", visit.league.pk)
    return redirect("league-offseason" if visit.season.offseason else "league-next", visit.league.pk)

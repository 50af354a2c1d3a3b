"""The offseason's page, and its steps."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from games.display.leagues.league_changes import changes_in_words
from games.display.leagues.offseason import COACHINGS, RISKS, OffseasonReport
from games.errors import InputError
from games.season.offseason.choices import book_choices
from games.season.offseason.facts import UNITS, Offseason, TeamChoices
from games.selectors.leagues.offseason import last_offseason_before, team_to_choose_for
from games.services.leagues import offseason as service
from games.views import rates
from games.views.leagues.actions import LeagueAction, league_action, manager_action
from games.views.leagues.dynasty.next_season_form import NextSeasonForm
from games.views.leagues.visit import Visit, league_page


class ChoicesForm(forms.Form):
    unit = forms.ChoiceField(
        label="Where will your pick play?", choices=[(unit, f"On {unit}") for unit in UNITS], widget=forms.RadioSelect
    )
    risk = forms.ChoiceField(label="What kind of pick?", choices=list(RISKS.items()), widget=forms.RadioSelect)
    coaching = forms.ChoiceField(label="Who coaches?", choices=list(COACHINGS.items()), widget=forms.RadioSelect)


@league_page
def offseason_page(visit: Visit) -> HttpResponse:
    """That which follows the season being looked at. Until there is one, the last before it."""
    season, offseason = visit.season, visit.season.offseason
    if not offseason:
        if not season.finished and (number := last_offseason_before(visit.league, season.number)):
            return redirect(visit.url("league-offseason", season=number))
        return visit.render("offseason/none.html", "league-offseason", {})
    report = OffseasonReport(visit.state, offseason, visit.teams, season.scope.team)
    context: dict[str, Any] = {"offseason": offseason, "report": report}
    if visit.is_latest and not offseason.drafted:
        context |= _choosing(visit, offseason, report)
    elif visit.can_play:
        context |= {"start": NextSeasonForm(None, season), "changes": changes_in_words(season)}
    return visit.render("offseason/page.html", "league-offseason", context)


def _choosing(visit: Visit, offseason: Offseason, report: OffseasonReport) -> dict[str, Any]:
    managed = [team for team in report.teams if team.team.club.franchise in visit.role.managers]
    context: dict[str, Any] = {"managed": managed}
    if code := team_to_choose_for(visit.season, visit.role):
        team = offseason.teams[offseason.place_of(code)]
        choices = team.choices or book_choices(team)
        context["form"] = ChoicesForm(initial={name: getattr(choices, name) for name in ChoicesForm.base_fields})
    return context


@rates.between_seasons
@league_action
def open_offseason(action: LeagueAction) -> HttpResponse:
    service.open_offseason(**action.on)
    return redirect("league-offseason", action.league.pk)


@rates.between_seasons
@manager_action
def choose(action: LeagueAction) -> HttpResponse:
    _choose(action)
    messages.success(action.request, "Your choices are saved. You can change them until the draft is held.")
    return redirect("league-offseason", action.league.pk)


@rates.between_seasons
@league_action
def hold_draft(action: LeagueAction) -> HttpResponse:
    if ChoicesForm.base_fields.keys() & action.request.POST.keys():
        _choose(action)
    service.hold_draft(**action.on)
    return redirect("league-offseason", action.league.pk)


def _choose(action: LeagueAction) -> None:
    form = ChoicesForm(action.request.POST)
    if not form.is_valid():
        raise InputError("Make all three choices: where your pick plays, what kind of pick he is, and who coaches.")
    service.choose(player=action.owner, season_id=action.on["season_id"], choices=TeamChoices(**form.cleaned_data))

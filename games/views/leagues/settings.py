"""A league's settings, its public address and deleting it."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from games import access
from games.display.leagues.sources import source_notes
from games.errors import InputError
from games.models import Season
from games.models.league import LEAGUE_NAME_LIMIT
from games.selectors.leagues.history import has_open_reels, league_size
from games.selectors.leagues.lookup import latest_season
from games.services.leagues import manage, real_results
from games.services.leagues.real_schedule import latest_games
from games.views.caching import private_page
from games.views.edits import Edit
from games.views.fields import NameField
from games.views.leagues.actions import LeagueAction, league_action
from games.views.leagues.forms import team_choices
from games.views.leagues.ratings_form import RatingsForm
from games.views.leagues.visit import Visit, own_visit
from games.views.shortcuts import owned, public_address
from hmf.limits import Limit
from hmf.shortcuts import UNPROCESSABLE


class DetailsForm(forms.Form):
    name = NameField(max_length=LEAGUE_NAME_LIMIT, label="League name")
    team = forms.ChoiceField(label="Team to follow", required=False)

    def __init__(self, data: Any, season: Season) -> None:
        self.codes = {"": ""} | {club.franchise: club.code for club in season.clubs}
        followed = next(franchise for franchise, code in self.codes.items() if code == season.scope.team)
        super().__init__(data, initial={"name": season.league.name, "team": followed})
        self.fields["team"].choices = team_choices(season.clubs)  # type: ignore[attr-defined]
        self.fields["team"].disabled = season.scope.alone
        # A visit's own season follows a manager's team, which is not what is saved.
        self.edit = Edit(data, latest_season(season.league), lambda row: (row.number, row.league.name, row.scope.team))


@private_page
def settings_page(request: HttpRequest, pk: str) -> HttpResponse:
    return _show(own_visit(request, pk))


@league_action
def save_details(action: LeagueAction) -> HttpResponse:
    on, visit = action.on, Visit(action.request, action.league)
    form = DetailsForm(action.request.POST, visit.season)
    if form.is_valid():
        name, team = form.cleaned_data["name"], form.codes[form.cleaned_data["team"]]
        try:
            if form.edit.save(lambda: manage.rename_and_follow(**on, name=name, team=team)):
                return _saved(action, "Saved.")
        except InputError as error:
            form.add_error("team", str(error))
    return _show(visit, details=form)


@league_action
def save_ratings(action: LeagueAction) -> HttpResponse:
    on, visit = action.on, Visit(action.request, action.league)
    form = RatingsForm(action.request.POST, visit.season)
    if form.is_valid() and form.edit.save(
        lambda: manage.set_rules_and_ratings(**on, rules=form.rules, records=form.records)
    ):
        return _saved(action, "The house rules and ratings are saved, and every game is rated afresh.")
    return _show(visit, ratings=form)


@league_action
def share(action: LeagueAction) -> HttpResponse:
    """Withdrawing the address leaves the reels' own links open, unless `reels` is sent too."""
    sent, league = action.request.POST, action.league
    if sent.get("public") == "yes":
        manage.set_league_public(owner=action.owner, league=league, public=True)
        return _saved(action, "The league has a public address.")
    manage.set_league_public(owner=action.owner, league=league, public=False)
    notice = "The public address no longer works." if league.public_link else "The league has no public address."
    if sent.get("reels") == "withdraw":
        manage.withdraw_reels(owner=action.owner, league=league)
        notice += " None of its reels' links opens now."
    elif has_open_reels(league):
        notice += " Whoever has a link to one of its reels can still open that."
    return _saved(action, notice)


@Limit("downloads of real results", 30, 200)
@league_action
def refresh(action: LeagueAction) -> HttpResponse:
    on = action.on
    season = latest_season(action.league)  # the service refuses any other
    if season.source != Season.Source.DOWNLOAD or not season.year:
        raise InputError("This season's schedule was not downloaded, so there is nothing to refresh.")
    changed = real_results.update_real_results(**on, games=latest_games(season.year))
    messages.success(action.request, f"The real results are up to date: {changed or 'none'} new or changed.")
    return redirect("league" if "from_games" in action.request.POST else "league-settings", action.league.pk)


@require_http_methods(["GET", "POST"])
def delete_league(request: HttpRequest, pk: str) -> HttpResponse:
    player, league = owned(request, access.leagues_run_by, pk)
    if request.method != "POST":
        return render(request, "leagues/delete.html", {"league": league, **league_size(league)})
    manage.delete_league(owner=player, league=league)
    messages.success(request, "The league has been deleted.")
    return redirect("leagues")


def _saved(action: LeagueAction, notice: str) -> HttpResponse:
    messages.success(action.request, notice)
    return redirect("league-settings", action.league.pk)


def _show(visit: Visit, details: DetailsForm | None = None, ratings: RatingsForm | None = None) -> HttpResponse:
    status = UNPROCESSABLE if details or ratings else 200
    ratings, link = ratings or RatingsForm(None, visit.season), visit.league.public_link
    context = {
        "details": details or DetailsForm(None, visit.season),
        "ratings": ratings,
        "rows": [(visit.teams[club.code], ratings.fields_of(place)) for place, club in enumerate(ratings.clubs)],
        **source_notes(visit.state),
        "open_reels": has_open_reels(visit.league),
        "address": link and public_address(visit.request, reverse("public-league", args=[link])),
    }
    return visit.render("settings.html", "league-settings", context, status)

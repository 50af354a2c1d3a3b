"""A league's settings, its public address and deleting it."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe
from msgspec.structs import asdict

from games.engine.club import RECORD_LIMIT
from games.errors import InputError
from games.models import Season
from games.models.league import LEAGUE_NAME_LIMIT
from games.season.standings import Record
from games.selectors.leagues.history import league_size
from games.selectors.leagues.lookup import leagues_of
from games.services.leagues import manage
from games.services.leagues.real_schedule import real_games
from games.views.fields import NameField
from games.views.leagues.actions import Action, league_action
from games.views.leagues.forms import RulesForm, team_choices
from games.views.leagues.visit import Visit, own_visit
from games.views.shortcuts import UNPROCESSABLE, owned, public_address

_COUNTS = ("wins", "losses", "ties")


class DetailsForm(forms.Form):
    name = NameField(max_length=LEAGUE_NAME_LIMIT, label="League name")
    team = forms.ChoiceField(label="Team to follow", required=False)

    def __init__(self, data: Any, season: Season) -> None:
        self.codes = {"": ""} | {club.franchise: club.code for club in season.clubs}
        followed = next(franchise for franchise, code in self.codes.items() if code == season.scope.team)
        super().__init__(data, initial={"name": season.league.name, "team": followed})
        self.fields["team"].choices = team_choices(season.clubs)  # type: ignore[attr-defined]
        self.fields["team"].disabled = season.scope.alone


class RatingsForm(RulesForm):
    def __init__(self, data: Any, season: Season) -> None:
        super().__init__(data, initial=asdict(season.rules))
        self.clubs = sorted(season.clubs, key=lambda club: (club.nickname.casefold(), club.title))
        for place, club in enumerate(self.clubs):
            for count in _COUNTS:
                self.fields[f"{count}-{place}"] = forms.IntegerField(
                    min_value=0,
                    max_value=RECORD_LIMIT,
                    initial=getattr(club, count),
                    widget=forms.NumberInput({"aria-label": f"{club.title}: {count}"}),
                )

    def fields_of(self, place: int) -> list[forms.BoundField]:
        return [self[f"{count}-{place}"] for count in _COUNTS]

    @property
    def records(self) -> dict[str, Record]:
        return {
            club.code: Record(*(self.cleaned_data[field.name] for field in self.fields_of(place)))
            for place, club in enumerate(self.clubs)
        }


@never_cache
@require_safe
def settings_page(request: HttpRequest, pk: str) -> HttpResponse:
    return _show(own_visit(request, pk))


@league_action
def save_details(action: Action) -> HttpResponse:
    on, visit = action.on, Visit(action.request, action.league)
    form = DetailsForm(action.request.POST, visit.season)
    if form.is_valid():
        try:
            manage.rename_and_follow(**on, name=form.cleaned_data["name"], team=form.codes[form.cleaned_data["team"]])
            return _saved(action, "Saved.")
        except InputError as error:
            form.add_error("team", str(error))
    return _show(visit, details=form)


@league_action
def save_ratings(action: Action) -> HttpResponse:
    on, visit = action.on, Visit(action.request, action.league)
    form = RatingsForm(action.request.POST, visit.season)
    if not form.is_valid():
        return _show(visit, ratings=form)
    manage.set_rules_and_ratings(**on, rules=form.rules, records=form.records)
    return _saved(action, "The house rules and ratings are saved, and every game has its new edge.")


@league_action
def share(action: Action) -> HttpResponse:
    public = action.request.POST.get("public") == "yes"
    manage.set_league_public(owner=action.owner, league=action.league, public=public)
    return _saved(action, "The league has a public address." if public else "The public address no longer works.")


@league_action
def refresh(action: Action) -> HttpResponse:
    on = action.on
    season = action.league.seasons.get(pk=on["season_id"])
    if season.source != Season.Source.DOWNLOAD or not season.year:
        raise InputError("This season's schedule was not downloaded, so there is nothing to refresh.")
    changed = manage.update_real_results(**on, games=real_games(season.year, refresh=True))
    return _saved(action, f"The real results are up to date: {changed or 'none'} new or changed.")


@require_http_methods(["GET", "POST"])
def delete_league(request: HttpRequest, pk: str) -> HttpResponse:
    player, league = owned(request, leagues_of, pk)
    if request.method != "POST":
        return render(request, "leagues/delete.html", {"league": league, **league_size(league)})
    manage.delete_league(owner=player, league=league)
    messages.success(request, "The league has been deleted.")
    return redirect("leagues")


def _saved(action: Action, notice: str) -> HttpResponse:
    messages.success(action.request, notice)
    return redirect("league-settings", action.league.pk)


def _show(visit: Visit, details: DetailsForm | None = None, ratings: RatingsForm | None = None) -> HttpResponse:
    status = UNPROCESSABLE if details or ratings else 200
    ratings, link = ratings or RatingsForm(None, visit.season), visit.league.public_link
    context = {
        "details": details or DetailsForm(None, visit.season),
        "ratings": ratings,
        "rows": [(visit.teams[club.code], ratings.fields_of(place)) for place, club in enumerate(ratings.clubs)],
        "address": link and public_address(visit.request, reverse("public-league", args=[link])),
    }
    return visit.render("settings.html", "league-settings", context, status)

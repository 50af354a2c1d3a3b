"""Going on from a finished season to the next."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.display.leagues.dynasty.league_changes import changes_in_words
from games.errors import InputError, StaleVersionError
from games.season.plan import Plan
from games.selectors.leagues.lookup import latest_season, reload
from games.selectors.leagues.offseason import last_offseason_before, next_plan
from games.services import writing
from games.services.leagues.create import start_next_season
from games.services.leagues.players.offseason import finish_offseason
from games.services.leagues.real_schedule import plan_real_year, stand_in_notice
from games.views import rates
from games.views.caching import private_form
from games.views.leagues.dynasty.next_season_form import NextSeasonForm
from games.views.leagues.visit import Visit, own_visit
from games.views.shortcuts import whole_number
from hmf.shortcuts import UNPROCESSABLE, posted


@rates.new_seasons
@private_form
def next_season(request: HttpRequest, pk: str) -> HttpResponse:
    visit = own_visit(request, pk)
    season, data = visit.season, posted(request)
    if not season.finished:
        return _turned_away(visit, "This season is still under way.")
    if data is not None and whole_number(data.get("season")) != season.number:
        return _turned_away(visit, str(StaleVersionError()))
    form = NextSeasonForm(data, season)
    if form.is_valid():
        try:
            return _start(visit, form)
        except InputError as error:
            if isinstance(error, StaleVersionError) or latest_season(visit.league).number > season.number:
                return _turned_away(visit, str(StaleVersionError()))
            form.add_error(None, str(error))
    is_a_dynasty = last_offseason_before(visit.league, season.number) == season.number - 1
    context: dict[str, Any] = {
        "form": form,
        "start": NextSeasonForm(None, season),
        "changes": changes_in_words(season),
        "offseason_first": is_a_dynasty and not season.offseason and not form.is_bound,
    }
    return visit.render("next.html", "league", context, UNPROCESSABLE if form.is_bound else 200)


def _turned_away(visit: Visit, reason: str) -> HttpResponse:
    messages.info(visit.request, reason)
    return redirect(visit.league)


def _start(visit: Visit, form: NextSeasonForm) -> HttpResponse:
    season, owner = visit.season, visit.league.owner
    after_offseason = form.cleaned_data["ratings"] == "offseason"
    is_news = after_offseason and not (season.offseason and season.offseason.drafted)
    if is_news:
        finish_offseason(owner=owner, season_id=season.pk)
        reload(season, fields=["offseason", "lineups", "changes", "version"])
    plan, problem = _plan(visit, form)
    start_next_season(
        owner=owner,
        season_id=season.pk,
        version=season.version,
        plan=plan,
        scope=form.scope(plan),
        after_offseason=after_offseason,
    )
    if problem:
        messages.warning(visit.request, stand_in_notice(plan, problem))
    return redirect(visit.url("league-offseason", season=season.number) if is_news else visit.league)


def _plan(visit: Visit, form: NextSeasonForm) -> tuple[Plan, str]:
    """With the reason, if the real schedule could not be had."""
    data, rng = form.cleaned_data, writing.server_dice()
    if data["ratings"] == "real" and form.real_year:
        return plan_real_year(form.real_year, rng, download=data.get("download", False))
    return next_plan(visit.state, data["ratings"], rng), ""

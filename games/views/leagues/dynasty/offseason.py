"""The offseason's page, and its steps."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from games.display.leagues.dynasty.league_changes import changes_in_words
from games.display.leagues.dynasty.offseason import OffseasonReport
from games.errors import InputError
from games.season.offseason.facts import KEPT
from games.selectors.leagues.offseason import last_offseason_before, team_to_choose_for
from games.services.leagues.players import offseason as service
from games.views import rates
from games.views.leagues.actions import LeagueAction, league_action, manager_action
from games.views.leagues.dynasty.next_season_form import NextSeasonForm
from games.views.leagues.visit import Visit, league_page
from games.views.shortcuts import whole_number
from hmf.shortcuts import UNPROCESSABLE


@league_page
def offseason_page(visit: Visit) -> HttpResponse:
    """That which follows the season being looked at. Until there is one, the last before it."""
    if visit.season.offseason:
        return _page(visit)
    number = last_offseason_before(visit.league, visit.season.number)
    return redirect(visit.url("league-offseason", season=number) if number else visit.url("league"))


def _page(visit: Visit, status: int = 200) -> HttpResponse:
    season, offseason = visit.season, visit.season.offseason
    assert offseason
    report = OffseasonReport(visit.state, offseason, visit.teams, season.scope.team)
    context: dict[str, Any] = {
        "offseason": offseason,
        "report": report,
        "turn": report.turn(team_to_choose_for(season, visit.role)),
        "waited_for": [report.badges[code] for code in offseason.turns],
        "own_url": visit.url("league-offseason"),
        "kept": KEPT,
        "chosen": visit.request.POST.getlist("chosen"),
    }
    if offseason.drafted and visit.can_play:
        context |= {"start": NextSeasonForm(None, season), "changes": changes_in_words(season)}
    return visit.render("offseason/page.html", "league-offseason", context, status)


@rates.between_seasons
@league_action
def open_offseason(action: LeagueAction) -> HttpResponse:
    service.open_offseason(**action.on)
    return redirect("league-offseason", action.league.pk)


@rates.between_seasons
@manager_action
def take_turn(action: LeagueAction) -> HttpResponse:
    sent = action.request.POST
    try:
        service.take_turn(
            player=action.owner,
            season_id=action.on["season_id"],
            steps_taken=whole_number(sent.get("steps_taken")),
            chosen=[each for each in sent.getlist("chosen") if each],
            accepting="accepting" in sent,
        )
    except InputError as error:
        visit = Visit(action.request, action.league)
        if not visit.season.offseason:
            raise
        messages.error(action.request, str(error))
        return _page(visit, UNPROCESSABLE)
    return redirect("league-offseason", action.league.pk)


@rates.between_seasons
@league_action
def skip_turns(action: LeagueAction) -> HttpResponse:
    service.skip_turns(**action.on, version=action.version)
    return redirect("league-offseason", action.league.pk)


@rates.between_seasons
@league_action
def finish_offseason(action: LeagueAction) -> HttpResponse:
    service.finish_offseason(**action.on)
    return redirect("league-offseason", action.league.pk)

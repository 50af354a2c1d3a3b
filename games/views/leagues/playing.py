"""Playing a league's games, and taking them back."""

from typing import cast

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.display.leagues.fixtures import card
from games.display.leagues.steps import losses_by_playing
from games.errors import InputError
from games.selectors.leagues.lookup import fixture_of_game
from games.services.leagues import play, take_back
from games.services.leagues.restore import restore_real_results
from games.views.leagues.actions import LeagueAction, league_action, manager_action
from games.views.shortcuts import or_404, player_or_404


@league_action
def play_on(action: LeagueAction) -> HttpResponse:
    stretch = action.request.POST.get("stretch", "week")
    if stretch not in play.STRETCHES:
        raise InputError("Choose how far to play: the week, up to your next game, to the playoffs or to the end.")
    if not action.confirmed:
        visit = action.current_visit()
        if losses := losses_by_playing(visit.state, stretch, visit.role.managers):
            question = "Play the managers' games too?" if visit.role.managers else "Play your games too?"
            comfort = "You can take the whole step back, until you change anything else in the league."
            return action.ask(visit, question, [*losses, comfort], "Yes, play them")
    play.play_on(**action.on, version=action.version, stretch=cast(play.Stretch, stretch))
    return redirect(action.league)


@manager_action
def watch(action: LeagueAction) -> HttpResponse:
    return redirect("game", play.watch_fixture(**action.on, fixture_id=action.fixture_id))


@league_action
def finish(action: LeagueAction) -> HttpResponse:
    play.finish_fixture(**action.on, fixture_id=action.fixture_id)
    return action.back()


@league_action
def take_back_game(action: LeagueAction) -> HttpResponse:
    if not action.confirmed:
        visit = action.current_visit()
        for fixture in visit.state.fixtures:
            if fixture.pk == action.fixture_id and fixture.game_id:
                loss = "Its rolls will be gone for good"
                loss += ", and its reel's link will stop working." if fixture.reel_link else "."
                title = card(fixture, visit.state, visit.teams).title
                return action.ask(visit, f"Take back {title}?", [loss], "Take it back")
    take_back.take_back(**action.on, version=action.version, fixture_id=action.fixture_id)
    return action.back()


@league_action
def take_back_stretch(action: LeagueAction) -> HttpResponse:
    take_back.take_back_stretch(**action.on, version=action.version)
    messages.success(action.request, "The step has been taken back.")
    return redirect(action.league)


@league_action
def take_back_week(action: LeagueAction) -> HttpResponse:
    take_back.take_back_week(**action.on, version=action.version, week=action.week)
    return action.back()


@league_action
def restore(action: LeagueAction) -> HttpResponse:
    restore_real_results(**action.on, version=action.version, week=action.week, fixture_id=action.fixture_id)
    return action.back()


@require_safe
def league_of_game(request: HttpRequest, pk: str) -> HttpResponse:
    """Leads from a game's page back to its league."""
    fixture = or_404(fixture_of_game(player_or_404(request), pk))
    past = {"season": fixture.season.number, "week": fixture.week} if fixture.season.summary else None
    return redirect(reverse("league", args=[fixture.season.league_id], query=past))

"""Playing a league's games, and taking them back."""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from games.errors import InputError, StaleVersionError
from games.models import Fixture
from games.selectors.leagues.lookup import leagues_of
from games.services.leagues import play, take_back
from games.views.leagues.visit import Visit
from games.views.leagues.weeks import show_week
from games.views.shortcuts import UNPROCESSABLE, owned, player_or_404, whole_number


class Action:
    """A form sent about one season. It names the season, so that a page left open cannot act on a later one."""

    def __init__(self, request: HttpRequest, pk: str) -> None:
        self.request = request
        self.owner, self.league = owned(request, leagues_of, pk)
        self.version, self.week = (whole_number(request.POST.get(name)) for name in ("version", "week"))
        self.fixture_id = request.POST.get("fixture", "")

    @property
    def on(self) -> dict[str, Any]:
        """The arguments that every service of a season takes."""
        seasons = self.league.seasons.filter(number=whole_number(self.request.POST.get("season")))
        if season_id := seasons.values_list("pk", flat=True).first():
            return {"owner": self.owner, "season_id": season_id}
        raise StaleVersionError

    def back(self) -> HttpResponse:
        """To the week that the form was on."""
        return redirect(reverse("league", args=[self.league.pk], query={"week": self.week} if self.week > 0 else None))


def league_action(view: Callable[[Action], HttpResponse]) -> Callable[..., HttpResponse]:
    """What cannot be done changes nothing, and shows the league as it stands with the reason."""

    @require_POST
    @wraps(view, assigned=("__module__", "__name__", "__qualname__"))
    def act(request: HttpRequest, pk: str) -> HttpResponse:
        action = Action(request, pk)
        try:
            return view(action)
        except StaleVersionError as error:
            messages.info(request, str(error))
            return redirect(action.league)
        except InputError as error:
            messages.error(request, str(error))
            return action.back()

    return act


@league_action
def play_on(action: Action) -> HttpResponse:
    stretch = action.request.POST.get("stretch", "week")
    if stretch not in play.STRETCHES:
        raise InputError("Choose how far to play: the week, up to your next game, to the playoffs or to the end.")
    play.play_on(**action.on, version=action.version, stretch=cast(play.Stretch, stretch))
    return redirect(action.league)


@league_action
def watch(action: Action) -> HttpResponse:
    return redirect("game", play.watch_fixture(**action.on, fixture_id=action.fixture_id))


@league_action
def finish(action: Action) -> HttpResponse:
    play.finish_fixture(**action.on, fixture_id=action.fixture_id)
    return action.back()


@league_action
def type_score(action: Action) -> HttpResponse:
    away, home = (action.request.POST.get(side, "").strip()[:20] for side in ("away", "home"))
    try:
        play.type_score(**action.on, fixture_id=action.fixture_id, score=(whole_number(away), whole_number(home)))
    except InputError as error:
        visit = Visit(action.request, action.league)
        if not any(fixture.pk == action.fixture_id for fixture in visit.state.unplayed):
            raise
        typed = {"fixture": action.fixture_id, "away": away, "home": home, "problem": str(error)}
        return show_week(visit, action.week, status=UNPROCESSABLE, typed=typed)
    return action.back()


@league_action
def take_back_game(action: Action) -> HttpResponse:
    take_back.take_back(**action.on, version=action.version, fixture_id=action.fixture_id)
    return action.back()


@league_action
def take_back_week(action: Action) -> HttpResponse:
    take_back.take_back_week(**action.on, version=action.version, week=action.week)
    return action.back()


@require_safe
def league_of_game(request: HttpRequest, pk: str) -> HttpResponse:
    """Leads from a game's page back to its league."""
    fixtures = Fixture.objects.filter(season__league__owner=player_or_404(request)).select_related("season")
    fixture = get_object_or_404(fixtures, game=pk)
    past = {"season": fixture.season.number, "week": fixture.week} if fixture.season.summary else None
    return redirect(reverse("league", args=[fixture.season.league_id], query=past))

"""What every form that changes a league goes through: who sent it, about which season, and what a refusal does."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from games import access
from games.errors import InputError, StaleVersionError
from games.models import League
from games.selectors.leagues.lookup import season_id_of
from games.services.friends.deadlines import keep_deadline
from games.views.leagues.visit import Visit
from games.views.shortcuts import owned, whole_number
from hmf.accounts.models import User

Leagues = Callable[[User], QuerySet[League]]  # a question in `access`


class LeagueAction:
    """A form sent about one season. It names the season, so that a page left open cannot act on a later one."""

    def __init__(self, request: HttpRequest, pk: str, leagues: Leagues) -> None:
        self.request = request
        self.owner, self.league = owned(request, leagues, pk)
        keep_deadline(league=self.league)
        self.version, self.week = (whole_number(request.POST.get(name)) for name in ("version", "week"))
        self.fixture_id = request.POST.get("fixture", "")

    @property
    def on(self) -> dict[str, Any]:
        """The arguments that every service of a season takes."""
        if season_id := season_id_of(self.league, whole_number(self.request.POST.get("season"))):
            return {"owner": self.owner, "season_id": season_id}
        raise StaleVersionError

    @property
    def confirmed(self) -> bool:
        return "confirmed" in self.request.POST

    def current_visit(self) -> Visit:
        """The season as the form's page showed it."""
        visit = Visit(self.request, self.league)
        if (visit.season.pk, visit.season.version) != (self.on["season_id"], self.version):
            raise StaleVersionError
        return visit

    def ask(self, visit: Visit, question: str, consequences: list[str], answer: str) -> HttpResponse:
        """A page whose one button sends this form again, confirmed."""
        context = {
            "question": question,
            "consequences": consequences,
            "answer": answer,
            "sent": {name: value for name, value in self.request.POST.items() if name != "csrfmiddlewaretoken"},
            "back": self.back()["Location"],
        }
        return visit.render("ask.html", "league", context)

    def back(self) -> HttpResponse:
        """To the week that the form was on."""
        return redirect(reverse("league", args=[self.league.pk], query={"week": self.week} if self.week > 0 else None))


def league_action(
    view: Callable[[LeagueAction], HttpResponse], leagues: Leagues = access.leagues_run_by
) -> Callable[..., HttpResponse]:
    """For the commissioner. What cannot be done changes nothing, and shows the league as it stands with the reason."""

    @require_POST
    @wraps(view, assigned=("__module__", "__name__", "__qualname__"))
    def act(request: HttpRequest, pk: str) -> HttpResponse:
        action = LeagueAction(request, pk, leagues)
        try:
            return view(action)
        except StaleVersionError as error:
            messages.info(request, str(error))
            return redirect(action.league)
        except InputError as error:
            messages.error(request, str(error))
            return action.back()

    return act


def manager_action(view: Callable[[LeagueAction], HttpResponse]) -> Callable[..., HttpResponse]:
    """A `league_action` that managers may send too. Its service must ask `access` what each of them may do."""
    return league_action(view, access.leagues_open_to)

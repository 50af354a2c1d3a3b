"""A card taken from a week of a league's schedule. The league itself is only read."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from games.errors import InputError
from games.nfl.dealing import card_from_week, week_fault
from games.selectors.gambler import league_weeks
from games.selectors.leagues.lookup import latest_seasons, number_namesakes
from games.selectors.leagues.roster_sources import season_lineups
from games.services import gambler, writing
from games.views import rates
from games.views.shortcuts import owned, whole_number
from hmf.accounts.identity import current_player
from hmf.shortcuts import UNPROCESSABLE


@require_safe
def league_list(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    seasons = list(latest_seasons(player)) if player else []
    if len(seasons) == 1:
        return redirect("card-weeks", seasons[0].pk)
    number_namesakes(player, [season.league for season in seasons])
    return render(request, "gambler/leagues.html", {"seasons": seasons})


@rates.new_games
@require_http_methods(["GET", "HEAD", "POST"])
def week_list(request: HttpRequest, pk: str) -> HttpResponse:
    player, season = owned(request, latest_seasons, pk)
    weeks, problem = league_weeks(season), ""
    if request.method == "POST":
        week = whole_number(request.POST.get("week"))
        try:
            if week not in weeks:
                raise InputError("This season has no such week.")
            card, title = card_from_week(weeks, week, writing.server_dice()), f"{season.league}, {season}, week {week}"
            return redirect(gambler.start_slate(owner=player, card=card, title=title, lineups=season_lineups(season)))
        except InputError as error:
            problem = str(error)
    context = {
        "season": season,
        "weeks": {week: week_fault(weeks, week) for week in weeks},
        "problem": problem,
    }
    return render(request, "gambler/weeks.html", context, status=UNPROCESSABLE if problem else 200)

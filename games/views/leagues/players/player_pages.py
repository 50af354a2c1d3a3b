"""A league's players: their awards, and a page for each."""

from collections.abc import Sequence
from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from games.display.leagues.dynasty.career_plot import career_plot
from games.display.leagues.players import figures_with_something, honours
from games.display.stars import rated
from games.season.history.awards import UNITS, players_of_the_week, season_awards
from games.season.history.player_records import Stint
from games.season.history.players import by_player, games_that_count
from games.selectors.leagues.players import career_so_far, rostered
from games.telling.stored.totals import NOTHING, Figure, added
from games.views.leagues.players.player_rows import PlayerRows, values_of
from games.views.leagues.visit import Visit, league_page


@league_page
def awards(visit: Visit) -> HttpResponse:
    return visit.render("awards.html", "league-awards", awards_context(visit))


def awards_context(visit: Visit) -> dict[str, Any]:
    """For the awards' page and the yearbook."""
    state, rows = visit.state, PlayerRows(visit)
    weeks = {
        week: [rows.honoured(by_player([best[unit]])[0]) if unit in best else None for unit in UNITS]
        for week, best in players_of_the_week(games_that_count(state.appearances)).items()
    }
    return {
        "awards": [
            (each.title, rows.honoured(each.winner)) for each in season_awards(state.results, state.appearances)
        ],
        "awards_decided": state.counted_games_over,
        "units": UNITS,
        "weekly_awards": weeks,
    }


@league_page
def player(visit: Visit) -> HttpResponse:
    """His whole career, and his games in the season being looked at."""
    key = visit.request.GET.get("player", "")
    if not key:
        return redirect(visit.url("league-players"))
    if not key.isprintable():
        raise Http404
    career = career_so_far(visit.league, visit.latest_state, key)
    with_teams = rostered(visit.state, key)
    games = [each for each in visit.state.appearances if each.player == key]
    known = next(iter(with_teams.values()), career[-1] if career else None)
    if known is None:
        raise Http404
    totals, playoffs = added(each.totals for each in career), added(each.playoffs for each in career)
    figures, rows = figures_with_something(added([totals, playoffs])), PlayerRows(visit)
    page = visit.page_of(career[::-1])
    teams = [visit.teams[code] for code in with_teams] or [visit.teams[each.game.club.code] for each in games[-1:]]
    context = {
        "name": known.name,
        "position": known.position,
        "teams": teams,
        "now": next(map(rated, with_teams.values()), None),
        "arc": career_plot(career),
        "last_team": career[-1].nickname if career else "",
        "any_playoffs": playoffs != NOTHING,
        "figures": figures,
        "page": page,
        "stints": [_stint_row(visit, key, stint, figures) for stint in page],
        "totals": values_of(totals, figures),
        "playoff_totals": values_of(playoffs, figures),
        "honours": honours(career),
        "weekly_awards": sum(stint.weekly_awards for stint in career),
        "games": [rows.game(each, figures) for each in games],
        "moved": len({each.game.club.code for each in games}) > 1,
    }
    return visit.render("player.html", "league-players", context)


def _stint_row(visit: Visit, player: str, stint: Stint, figures: Sequence[Figure]) -> dict[str, Any]:
    return {
        "stint": stint,
        "url": visit.url("league-player", player=player, season=stint.season),
        "team_url": visit.url("league-team", team=stint.franchise, season=stint.season),
        "values": values_of(stint.totals, figures),
    }

"""A season's standings, playoffs, forecast and luck."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect

from games.display.leagues.navigation import Tab
from games.display.leagues.real_players import players_against_reality
from games.display.leagues.reality import against_reality, has_reality, luck_table
from games.display.leagues.tables import bracket_columns, legend, standings_tables
from games.season.playoffs.bracket import final_was_never_played
from games.season.playoffs.pairing import byes, field_sizes
from games.services.leagues.forecast import make_forecast, seasons_to_play
from games.views.leagues.visit import Visit, league_page
from games.views.shortcuts import is_htmx


@league_page
def standings(visit: Visit) -> HttpResponse:
    if not visit.tab_of("league-standings"):
        return redirect(visit.url("league"))
    layout, by_conference = visit.state.layout, visit.request.GET.get("by") == "conference"
    wider = "By conference" if len(layout.conferences) > 1 else "Whole league"
    if layout.playoff_teams:
        wider += ": the playoff picture"
    context = standings_context(visit, by_conference=by_conference)
    context["orders"] = [
        Tab("By division", visit.url("league-standings"), not by_conference),
        Tab(wider, visit.url("league-standings", by="conference"), by_conference),
    ]
    return visit.render("standings.html", "league-standings", context)


def standings_context(visit: Visit, *, by_conference: bool = False) -> dict[str, Any]:
    """For the tables, which the yearbook shows too."""
    layout = visit.state.layout
    has_divisions = len(layout.divisions) > len(layout.conferences)
    by_conference = by_conference and has_divisions
    tables = standings_tables(visit.state, visit.teams, by_conference=by_conference)
    return {
        "tables": tables,
        "layout": layout,
        "any_played": visit.state.any_played,
        "has_divisions": has_divisions,
        "legend": legend(tables),
    }


@league_page
def playoffs(visit: Visit) -> HttpResponse:
    if not visit.tab_of("league-playoffs"):
        return redirect(visit.url("league"))
    context = {
        "columns": bracket_columns(visit.state, visit.teams),
        "any_played": visit.state.any_played,
        "drawn": visit.state.regular_season_over,
        "final_was_never_played": final_was_never_played(visit.state.layout),
        "home_url": visit.url("league"),
    }
    return visit.render("playoffs.html", "league-playoffs", context)


@league_page
def forecast(visit: Visit) -> HttpResponse:
    """The page comes at once, and asks for the work to be done with `?now`."""
    if not visit.tab_of("league-forecast"):
        return redirect(visit.url("league"))
    made = make_forecast(state=visit.state) if "now" in visit.request.GET else visit.season.forecast
    layout = visit.state.layout
    context: dict[str, Any] = {
        "seasons": f"{seasons_to_play(layout):,}",
        "now_url": visit.url("league-forecast", now=1),
        "has_season": bool(visit.state.last_regular_week),
        "has_divisions": len(layout.divisions) > 1,
        "has_byes": len(layout.teams) > 2 and any(byes(field_sizes(layout))),
        "has_playoffs": bool(layout.playoff_teams),
    }
    if made:
        rows = [
            {"team": visit.teams[code], "standing": standing, **made[code]}
            for code, standing in visit.state.standings.teams.items()
        ]
        context["rows"] = sorted(rows, key=_prospects, reverse=True)
    return visit.render("forecast.html#late" if is_htmx(visit.request) else "forecast.html", "league-forecast", context)


@league_page
def reality(visit: Visit) -> HttpResponse:
    if not visit.tab_of("league-reality"):
        return redirect(visit.url("league"))
    context: dict[str, Any] = {"luck": luck_table(visit.state, visit.teams)}
    if has_reality(visit.state):
        context["reality"] = against_reality(visit.state, visit.teams)
        context["real_players"] = players_against_reality(visit.state, visit.teams)
    return visit.render("reality.html", "league-reality", context)


def _prospects(row: dict[str, Any]) -> tuple[float, ...]:
    """Chances of the title that look the same on the page leave the order to the other columns."""
    return round(row["title"], 2), row["playoffs"], row["title"], row["wins"]

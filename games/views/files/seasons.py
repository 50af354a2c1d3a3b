"""A season as spreadsheets and as a yearbook, for its owner and at its league's public address."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.text import slugify

from games.display.leagues.entries import Entry, record_entries
from games.display.leagues.fixtures import card
from games.display.leagues.tables import bracket_columns
from games.display.spreadsheets import SHEETS, as_csv
from games.season.history.players import games_that_count
from games.selectors.leagues.history import history_so_far
from games.selectors.leagues.players import player_book_so_far
from games.views.files.page import CSV
from games.views.leagues.players.player_leaders import short_lists, team_lists
from games.views.leagues.players.player_pages import awards_context
from games.views.leagues.tables import standings_context
from games.views.leagues.visit import Visit, league_page
from games.views.shortcuts import attachment


@league_page
def spreadsheet(visit: Visit, sheet: str) -> HttpResponse:
    name = slugify(f"{visit.league.name} {visit.season.label} {sheet}")
    return attachment(HttpResponse(as_csv(SHEETS[sheet](visit.state)), CSV), f"{name}.csv")


@league_page
def yearbook(visit: Visit) -> HttpResponse:
    state, teams = visit.state, visit.teams
    played = [card(fixture, state, teams) for fixture in state.fixtures if fixture.played]
    context = {
        "visit": visit,
        "league": visit.league,
        "season": visit.season,
        "columns": bracket_columns(state, teams) if state.regular_season_over else [],
        "short_lists": short_lists(visit, games_that_count(state.appearances)) + team_lists(visit),
        "records": _records_held(visit),
        "played": played,
        "followed_line": state.standings.teams.get(visit.season.scope.team) if state.last_regular_week else None,
        "back": visit.url("league"),
    }
    standings = standings_context(visit) if visit.tab_of("league-standings") else {}
    return render(visit.request, "files/yearbook.html", context | standings | awards_context(visit))


def _records_held(visit: Visit) -> list[Entry]:
    """The league's records that were set in this season, and still stand."""
    league, latest = visit.league, visit.latest_state
    found = record_entries(history_so_far(league, latest), player_book_so_far(league, latest))
    held = [entry for entry in found if entry["place"] == 1 and entry["season"] == visit.season.label]
    if visit.latest.number == 1:  # every career is only this season
        held = [entry for entry in held if entry["span"] != "career"]
    return [entry | {"team": visit.teams[entry["team"]]} for entry in held if entry["team"] in visit.teams]

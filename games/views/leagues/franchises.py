"""One franchise's page, and its games against another."""

from typing import Any

from django.http import Http404, HttpResponse

from games.display.leagues.badges import badges, by_code
from games.display.leagues.dynasty.franchise_plot import seasons_plot
from games.display.leagues.fixtures import card
from games.display.leagues.team_tables import ranks_of
from games.engine.setup import AWAY, HOME
from games.models import Fixture
from games.season.history.totals import Career
from games.selectors.leagues.history import meetings
from games.views.leagues.history import all_seasons, franchise_badges, has_left, page_of_seasons
from games.views.leagues.visit import Visit, league_page


@league_page
def team(visit: Visit) -> HttpResponse:
    key, career = _career(visit, "team")
    teams, (page, summaries) = franchise_badges(visit), page_of_seasons(visit)
    club = next((club for club in visit.season.clubs if club.franchise == key), None)
    fixtures = [fixture for fixture in visit.state.fixtures if club and fixture.involves(club.code)]
    rivals = [
        (teams[other], record, visit.url("league-rivalry", team=key, against=other))
        for other, record in career.versus.items()
    ]
    context = {
        "career": career,
        "has_left": has_left(visit, career),
        "plot": seasons_plot(career.campaigns, all_seasons(visit)),
        "team": teams[key],
        "club": club,
        "ranks": ranks_of(visit.state, club.code) if club else {},
        "roster_url": visit.url("league-roster", team=key),
        "schedule": [_from_the_side_of(key, fixture, visit) for fixture in fixtures],
        "has_real_scores": any(fixture.real_score for fixture in fixtures),
        "page": page,
        "seasons": [
            (season, summary.lines.get(key), visit.url("league-team", team=key, season=season.number))
            for season, summary in summaries
        ],
        "rivals": sorted(rivals, key=lambda rival: rival[0].name.casefold()),
    }
    return visit.render("team.html", "league-rosters", context)


@league_page
def rivalry(visit: Visit) -> HttpResponse:
    (key, career), (other, _) = _career(visit, "team"), _career(visit, "against")
    teams = franchise_badges(visit)
    page = visit.page_of(meetings(visit.league, key, other))
    context = {
        "team": teams[key],
        "against": teams[other],
        "record": career.versus.get(other),
        "page": page,
        "games": [_meeting(fixture) for fixture in page],
    }
    return visit.render("rivalry.html", "league-rosters", context)


def _career(visit: Visit, parameter: str) -> tuple[str, Career]:
    key = visit.request.GET.get(parameter, "")
    if key not in visit.history.careers:
        raise Http404
    return key, visit.history.careers[key]


def _from_the_side_of(franchise: str, fixture: Fixture, visit: Visit) -> dict[str, Any]:
    shown, real = card(fixture, visit.state, visit.teams), fixture.real_score
    us, them = (HOME, AWAY) if fixture.home_franchise == franchise else (AWAY, HOME)
    return {
        "card": shown,
        "url": visit.url("league", week=fixture.week),
        "us": shown.sides[us],
        "them": shown.sides[them],
        "venue": "vs." if us == HOME or fixture.neutral else "at",
        "real": real and _result_text(real[us], real[them]),
    }


def _result_text(scored: int, allowed: int) -> str:
    if scored == allowed:
        return f"T {scored}–{allowed}"
    return f"{'W' if scored > allowed else 'L'} {scored}–{allowed}"


def _meeting(fixture: Fixture) -> dict[str, Any]:
    season = fixture.season
    teams = by_code(badges(club for club in season.clubs if fixture.involves(club.code)))
    when = "Playoffs" if fixture.playoff else f"Week {fixture.week}"
    return {
        "fixture": fixture,
        "when": f"{season.label}, {when}",
        "away": teams[fixture.away],
        "home": teams[fixture.home],
    }

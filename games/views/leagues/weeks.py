"""A league's home page, which shows one week, and that week as sheets for the table."""

from typing import Any

from django.http import HttpResponse

from games.display.leagues.fixtures import card, week_cards
from games.display.leagues.players import YARDS, leading
from games.display.leagues.post import label_if_needed
from games.display.leagues.recap import week_recap
from games.display.leagues.sources import source_notes
from games.display.leagues.steps import followed_plays_now, steps
from games.display.leagues.tables import legend, standings_tables
from games.season.history.players import by_player, games_that_count
from games.selectors.leagues.weeks import week_note
from games.selectors.news import league_news
from games.telling.stored.totals import FIGURES
from games.views.leagues.live_week import LiveWeek
from games.views.leagues.players.player_rows import PlayerRows
from games.views.leagues.visit import Visit, league_page
from games.views.polling import polled
from games.views.shortcuts import is_htmx, whole_number

_GAME_ACTIONS = {
    "watch": "league-watch",
    "finish": "league-finish",
    "score": "league-score",
    "take_back": "league-take-back",
    "restore": "league-restore",
}


@polled(league_news)
@league_page
def league_home(visit: Visit) -> HttpResponse:
    live = LiveWeek(visit)
    if live.only_scores_changed:
        return live.scores()
    week = week_asked_for(visit)
    state, team = visit.state, visit.season.scope.team
    cards = week_cards(state, visit.teams, week)
    featured = state.next_for_followed if week == state.week else None
    context = {
        "week": week,
        "week_name": state.week_name(week),
        "weeks": _week_links(visit),
        "cards": [live.shown(each) for each in cards if each.fixture != featured],
        "featured": featured and live.shown(card(featured, state, visit.teams)),
        "kick_off": featured and followed_plays_now(state) and visit.role.may_kick_off(featured, state.week),
        "steps": steps(state, with_managers=bool(visit.role.managers)),
        "is_current": week == state.week,
        "resting": _resting(visit, week),
        "can_take_back_week": sum(each.fixture.played for each in cards) > 1 and cards[0].can_take_back,
        "can_restore_week": sum(each.can_restore for each in cards) > 1,
        "can_type_scores": visit.can_play and any(not each.fixture.played for each in cards),
        "yearbook_url": visit.url("league-yearbook"),
        "print_url": visit.url("league-print", week=week),
        "post_url": any(each.fixture.played for each in cards) and visit.url("league-post", week=week),
        "show_url": any(each.fixture.reel_link for each in cards) and visit.url("league-week-show", week=week),
        "note": week_note(visit.season, week),
        "followed_record": team and state.standings.teams[team].record,
        "actions": visit.role.belongs and {name: visit.path(route) for name, route in _GAME_ACTIONS.items()},
        "focus": not is_htmx(visit.request),
    }
    return live.page(context | source_notes(state) | _recap(visit, week) | _race(visit) | _leaders(visit))


@league_page
def print_week(visit: Visit) -> HttpResponse:
    week = week_asked_for(visit)
    context = {
        "week_name": visit.state.week_name(week),
        "cards": week_cards(visit.state, visit.teams, week),
        "when": [*label_if_needed(visit.season), visit.state.week_name(week)],
        "back": visit.url("league", week=week),
    }
    return visit.render("sheets.html", "league", context)


def week_asked_for(visit: Visit) -> int:
    return known_week(visit, whole_number(visit.request.GET.get("week")))


def known_week(visit: Visit, week: int) -> int:
    return week if week in visit.state.weeks else visit.state.week


def _week_links(visit: Visit) -> list[dict[str, Any]]:
    state = visit.state
    open_weeks = {fixture.week for fixture in state.unplayed}
    return [
        {
            "number": week,
            "name": state.week_name(week).removeprefix("Week "),
            "url": visit.url("league", week=week),
            "done": week not in open_weeks,
        }
        for week in state.weeks
    ]


def _resting(visit: Visit, week: int) -> list[str]:
    state = visit.state
    if week > state.last_regular_week or visit.season.scope.alone:
        return []
    playing = {team for fixture in state.in_week(week) for team in (fixture.away, fixture.home)}
    return sorted(badge.name for code, badge in visit.teams.items() if code not in playing)


def _recap(visit: Visit, week: int) -> dict[str, Any]:
    """Of this week once it is over, and until then of the one before, with its scores."""
    state = visit.state
    for told in [each for each in reversed(state.weeks) if each <= week][:2]:
        cards = week_cards(state, visit.teams, told)
        if items := week_recap(cards):
            name, url = state.week_name(told), visit.url("league", week=told)
            recap = {"name": name, "items": items, "url": url, "post_url": visit.url("league-post", week=told)}
            return {"recap": recap | {"cards": cards if told != week else []}}
    return {}


def _race(visit: Visit) -> dict[str, Any]:
    """The followed team's division, or else that of the team with the best record."""
    state = visit.state
    if state.season.scope.alone or not state.last_regular_week:
        return {}
    tables = standings_tables(state, visit.teams, by_conference=False)
    team = state.season.scope.team or next(iter(state.standings.teams))
    table = next(table for table in tables if any(row.standing.team == team for row in table.rows))
    return {"race": table, "legend": legend([table]), "standings_url": visit.url("league-standings")}


def _leaders(visit: Visit) -> dict[str, Any]:
    """Who has most of each kind of yards."""
    rows = PlayerRows(visit)
    men = [man for man in by_player(games_that_count(visit.state.appearances)) if man.player]
    leaders = []
    for key in YARDS:
        for best in leading(men, key, {})[:1]:
            leaders.append((FIGURES[key].title, rows.man(best, [FIGURES[key]])))
    return {"leaders": leaders, "leaders_url": visit.url("league-players")}

"""A league's champions, and its franchises through the years."""

from typing import Any

from django.core.paginator import Page
from django.http import HttpResponse

from games.display.leagues.badges import Badge, badges
from games.display.leagues.dynasty.franchise_plot import seasons_plot
from games.models import Season
from games.season.history.results import SeasonSummary, summarise
from games.season.history.totals import Career
from games.season.playoffs.bracket import SUPER_BOWL, round_names
from games.selectors.leagues.history import reel_links, season_summaries
from games.views.leagues.visit import Visit, league_page

_SMALL_PLOT = 10  # seasons


@league_page
def history(visit: Visit) -> HttpResponse:
    careers = visit.history.careers.values()
    page, summaries = page_of_seasons(visit)
    reels = reel_links(summary.final.fixture for _, summary in summaries if summary.final)
    seasons = [_title_line(visit, season, summary, reels) for season, summary in summaries]
    teams = franchise_badges(visit)
    ranked = sorted(careers, key=lambda career: (-career.titles, career.record.losses - career.record.wins))
    recent = all_seasons(visit)[-_SMALL_PLOT:]
    rows = [
        (teams[each.club.franchise], each, seasons_plot(each.campaigns, recent), has_left(visit, each))
        for each in ranked
    ]
    context: dict[str, Any] = {"page": page, "seasons": seasons, "careers": rows}
    context["final_name"] = SUPER_BOWL if SUPER_BOWL in round_names(visit.latest_state.layout) else "Final"
    return visit.render("history.html", "league-history", context)


def all_seasons(visit: Visit) -> range:
    return range(1, visit.latest.number + 1)


def has_left(visit: Visit, career: Career) -> bool:
    return all(club.franchise != career.club.franchise for club in visit.latest.clubs)


def franchise_badges(visit: Visit) -> dict[str, Badge]:
    """Under their latest names. Years tell teams apart only in a league that has no year of its own."""
    clubs = (career.club for career in visit.history.careers.values())
    found = badges(clubs, visit.team_url, years=not visit.latest.year)
    return {club.franchise: badge for club, badge in found.items()}


def page_of_seasons(visit: Visit) -> tuple["Page[Season]", list[tuple[Season, SeasonSummary]]]:
    page = visit.page_of(season_summaries(visit.league))
    return page, [(season, season.summary or summarise(visit.latest_state.results)) for season in page]


def _title_line(visit: Visit, season: Season, summary: SeasonSummary, reels: dict[str, str | None]) -> dict[str, Any]:
    line, final = summary.champion, summary.final
    teams = badges((each.club for each in summary.lines.values()), visit.team_url)
    return {
        "season": season,
        "url": visit.url("league", season=season.number),
        "yearbook_url": visit.url("league-yearbook", season=season.number),
        "line": line,
        "champion": line and teams[line.club],
        "final": final,
        "runner_up": final and teams[final.opponent],
        "reel_link": final and reels[final.fixture],
    }

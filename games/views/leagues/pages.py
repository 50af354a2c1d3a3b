"""Every page of a league. Its addresses, its tab and its published file all follow from its line here."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from games.display.leagues.reality import has_reality
from games.display.markups import MARKUPS
from games.display.spreadsheets import SHEETS
from games.selectors.leagues.state import SeasonState


@dataclass(frozen=True)
class Files:
    """How a page is named in a published league. Players link to these files, so the names must never change."""

    stem: str
    keys: tuple[str, ...] = ()  # the parts of its query that make another page; the rest are left off
    of_a_season: bool = True


NOT_PUBLISHED = None  # a link to such a page becomes plain text


@dataclass(frozen=True)
class Page:
    route: str  # at the league's public address it is "public-ROUTE"
    address: str
    view: str  # within games.views. It is named and not imported, since the views read this table for their tabs.
    files: Files | None
    tab: str | Callable[[SeasonState], str] = ""  # a function gives "" where there is no such page
    shown_to: Literal["anyone", "members", "commissioner"] = "anyone"  # its view checks this for itself
    arguments: dict[str, str] = field(default_factory=dict)  # for the view
    sheets: tuple[str, ...] = ()  # the spreadsheets that it offers, under its tab


def _standings(state: SeasonState) -> str:
    return "Standings" if state.last_regular_week and not state.season.scope.alone else ""


def _playoffs(state: SeasonState) -> str:
    return "Playoffs" if state.bracket and state.bracket.rounds else ""


def _offseason(state: SeasonState) -> str:
    return "Offseason" if state.season.offseason else ""


def _forecast(state: SeasonState) -> str:
    return "" if state.season.finished or state.season.scope.alone else "Forecast"


def _reality(state: SeasonState) -> str:
    if not state.last_regular_week:
        return ""
    return "Reality" if has_reality(state) else "Luck"


_GAMES = [
    Page("league", "", "leagues.weeks.league_home", Files("week", ("week",)), "Games", sheets=("schedule", "results")),
    Page("league-print", "sheets/", "leagues.weeks.print_week", NOT_PUBLISHED),
    Page("league-week-show", "show/", "leagues.posting.show", Files("show", ("week",))),
    Page("league-week-picture", "week.png", "leagues.posting.picture", NOT_PUBLISHED),
    Page("league-post", "post/", "leagues.posting.post_page", NOT_PUBLISHED),
    *(
        Page(f"league-post-{key}", f"post.{key}", "leagues.posting.post_text", NOT_PUBLISHED, arguments={"markup": key})
        for key in MARKUPS
    ),
    Page("league-offseason", "offseason/", "leagues.dynasty.offseason.offseason_page", NOT_PUBLISHED, _offseason),
]
_RACE = [
    Page(
        "league-standings",
        "standings/",
        "leagues.tables.standings",
        Files("standings", ("by",)),
        _standings,
        sheets=("standings",),
    ),
    Page("league-playoffs", "playoffs/", "leagues.tables.playoffs", Files("playoffs"), _playoffs),
    Page("league-forecast", "forecast/", "leagues.tables.forecast", NOT_PUBLISHED, _forecast),
    Page("league-reality", "reality/", "leagues.tables.reality", NOT_PUBLISHED, _reality),
]
_LEADERS = [
    Page(
        "league-players",
        "players/",
        "leagues.players.player_leaders.leaders",
        Files("leaders", ("table", "games")),
        "Leaders",
        sheets=("players", "teams"),
    ),
    Page("league-leaders", "leaders/", "leagues.players.player_leaders.team_figures", Files("team-leaders")),
    Page("league-player", "player/", "leagues.players.player_pages.player", NOT_PUBLISHED),
    Page(
        "league-awards", "awards/", "leagues.players.player_pages.awards", Files("awards"), "Awards", sheets=("awards",)
    ),
]
_TEAMS = [
    Page(
        "league-rosters",
        "rosters/",
        "leagues.players.roster_pages.rosters",
        Files("rosters"),
        "Teams",
        sheets=("rosters",),
    ),
    Page("league-team", "team/", "leagues.franchises.team", Files("team", ("team", "page"))),
    Page("league-roster", "roster/", "leagues.players.roster_pages.roster", Files("roster", ("team",))),
    Page("league-trades", "trades/", "leagues.players.trades.trades_page", NOT_PUBLISHED, "Trades"),
    Page("league-rivalry", "rivalry/", "leagues.franchises.rivalry", NOT_PUBLISHED),
]
_HISTORY = [
    Page(
        "league-history",
        "history/",
        "leagues.history.history",
        Files("history", ("page",), of_a_season=False),
        "Champions",
    ),
    Page(
        "league-records",
        "records/",
        "leagues.records.records",
        Files("records", of_a_season=False),
        "Records",
        sheets=("records",),
    ),
    Page(
        "league-player-records",
        "player-records/",
        "leagues.records.player_records",
        Files("player-records", ("span",), of_a_season=False),
    ),
    Page(
        "league-hall",
        "hall-of-fame/",
        "leagues.players.hall.hall_of_fame",
        Files("hall-of-fame", ("page",), of_a_season=False),
        "Hall of fame",
    ),
    Page("league-yearbook", "yearbook/", "files.seasons.yearbook", NOT_PUBLISHED),
    *(
        Page(f"league-{key}-csv", f"{key}.csv", "files.seasons.spreadsheet", NOT_PUBLISHED, arguments={"sheet": key})
        for key in SHEETS
    ),
]
_MANAGING = [
    Page("league-members", "managers/", "friends.members.members_page", NOT_PUBLISHED, "Managers", "members"),
    Page("league-log", "log/", "friends.members.log_page", NOT_PUBLISHED, shown_to="members"),
    Page("league-settings", "settings/", "leagues.settings.settings_page", NOT_PUBLISHED, "Settings", "commissioner"),
]

# A section with no name is called after the first of its pages that the visitor has.
SECTIONS = [
    ("Games", _GAMES),
    ("", _RACE),
    ("Leaders", _LEADERS),
    ("Teams", _TEAMS),
    ("History", _HISTORY),
    ("Manage", _MANAGING),
]
PAGES = {page.route: page for _, pages in SECTIONS for page in pages}

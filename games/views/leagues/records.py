"""A league's record book: its teams', and its players'."""

from collections import defaultdict

from django.http import HttpResponse

from games.display.leagues.badges import Badge, badges
from games.display.leagues.navigation import Tab
from games.engine.club import Club
from games.season.history.player_records import PlayerMark, RecordSpan
from games.season.history.totals import STREAK, TeamYear
from games.selectors.leagues.history import reel_links
from games.selectors.leagues.players import player_book_so_far
from games.telling.stored.totals import FIGURES
from games.views.leagues.history import franchise_badges
from games.views.leagues.visit import Visit, league_page

_SPANS: dict[RecordSpan, str] = {"game": "In a game", "season": "In a season", "career": "In a career"}


@league_page
def records(visit: Visit) -> HttpResponse:
    book = {heading: marks for heading, marks in visit.history.record_book.items() if marks}
    reels = reel_links(mark.game.fixture for marks in book.values() for mark in marks)
    present = franchise_badges(visit)

    def as_it_was(club: Club) -> Badge:
        badge = present[club.franchise]
        return badge if badge.club.nickname == club.nickname else badges([club], visit.team_url)[club]

    games, seasons = defaultdict(list), defaultdict(list)
    for heading, marks in book.items():
        for mark in marks:
            game = mark.game
            games[heading].append((mark, as_it_was(game.club), as_it_was(game.opponent), reels[game.fixture]))
    for heading, years in (
        ("Best seasons", visit.history.best_seasons),
        ("Worst seasons", visit.history.worst_seasons),
    ):
        for year in years:
            seasons[heading].append((year, as_it_was(year.line.club), _season_url(visit, year)))
    context = {"book": dict(games), "streak": STREAK, "seasons": dict(seasons), "holders": _holders(visit)}
    return visit.render("records.html", "league-records", context)


@league_page
def player_records(visit: Visit) -> HttpResponse:
    """The top five for each figure, in one span."""
    span: RecordSpan = next((each for each in _SPANS if each == visit.request.GET.get("span")), "game")
    book = player_book_so_far(visit.league, visit.latest_state)[span]
    reels = reel_links(mark.fixture for marks in book.values() for mark in marks)
    shown = {}
    for key, marks in book.items():
        if marks:
            shown[FIGURES[key].title] = [(mark, _player_url(visit, mark), reels.get(mark.fixture)) for mark in marks]
    spans = [Tab(name, visit.url("league-player-records", span=key), key == span) for key, name in _SPANS.items()]
    return visit.render("player_records.html", "league-records", {"spans": spans, "span": span, "book": shown})


def _holders(visit: Visit) -> list[tuple[str, str, list[tuple[str, PlayerMark, str]]]]:
    """For each span: its name, the address of its top fives, and who holds each record."""
    found = []
    for span, book in player_book_so_far(visit.league, visit.latest_state).items():
        rows = [(FIGURES[key].title, marks[0], _player_url(visit, marks[0])) for key, marks in book.items() if marks]
        query = {} if span == "game" else {"span": span}
        if rows:
            found.append((_SPANS[span], visit.url("league-player-records", **query), rows))
    return found


def _player_url(visit: Visit, mark: PlayerMark) -> str:
    return visit.url("league-player", player=mark.player, season=mark.season)


def _season_url(visit: Visit, year: TeamYear) -> str:
    return visit.url("league-team", team=year.line.club.franchise, season=year.season)

"""Players' records and careers. Adding a season costs the same however many have gone before."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from heapq import nlargest
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from games.engine.club import Club
from games.season.history.awards import players_of_the_week, season_awards
from games.season.history.players import Appearance, by_player, by_player_and_team, games_that_count
from games.season.history.results import BOOK_LENGTH, SeasonResults
from games.telling.stored.totals import NOTHING, Totals, added

RecordSpan = Literal["game", "season", "career"]

_COUNTS = (
    *("passing_yards", "rushing_yards", "receiving_yards", "catches"),
    *("passing_touchdowns", "rushing_touchdowns", "receiving_touchdowns"),
    *("points", "field_goals", "sacks", "interceptions"),
)
_LONGEST = ("longest_pass", "longest_run", "longest_catch", "longest_return", "longest_field_goal")


class PlayerMark(Struct, frozen=True, kw_only=True):
    """An entry in the players' record book, with the game in which it was reached."""

    value: int
    player: str
    name: str
    club: Club
    season: int
    label: str
    fixture: str  # an id
    when: str


PlayerBook = dict[RecordSpan, dict[str, tuple[PlayerMark, ...]]]  # by span, and then by the name of a figure


class Stint(Struct, frozen=True, array_like=True, omit_defaults=True):
    """A man's time with one team in one season."""

    season: int
    label: str
    franchise: str
    nickname: str
    name: str
    position: str
    totals: Totals
    playoffs: Totals = NOTHING
    weekly_awards: int = 0
    awards: tuple[str, ...] = ()
    age: int | None = None  # as is the next, none for a player who ended the season on no roster
    worth: float | None = None


def book_with(
    book: PlayerBook, results: SeasonResults, games: Sequence[Appearance], careers: Mapping[str, Totals]
) -> PlayerBook:
    """The book with one more season, finished or not. `careers` are its players' totals before it."""

    def best(figure: str, span: RecordSpan, entries: Iterable[tuple[int, Appearance]]) -> tuple[PlayerMark, ...]:
        new = [_mark(value, game, results) for value, game in entries if value > 0]
        old = book.get(span, {}).get(figure, ())
        if span == "career":
            old = tuple(mark for mark in old if mark.player not in {each.player for each in new})
        return tuple(nlargest(BOOK_LENGTH, [*old, *new], key=lambda mark: mark.value))  # the first stays ahead

    named = [each for each in games if each.player]
    seasons = by_player(games_that_count(named))
    extended: PlayerBook = {"game": {}, "season": {}, "career": {}}
    for figure in (*_COUNTS, *_LONGEST):
        top = nlargest(BOOK_LENGTH, named, key=attrgetter(f"line.totals.{figure}"))
        extended["game"][figure] = best(figure, "game", ((getattr(each.line.totals, figure), each) for each in top))
    for figure in _COUNTS:
        spans: dict[RecordSpan, Mapping[str, Totals]] = {"season": {}, "career": careers}
        for span, before in spans.items():
            values = [
                (getattr(each.totals, figure) + getattr(before.get(each.player, NOTHING), figure), each)
                for each in seasons
                if getattr(each.totals, figure)
            ]
            leading = nlargest(BOOK_LENGTH, values, key=lambda entry: entry[0])
            extended[span][figure] = best(figure, span, ((value, each.game_of(figure)) for value, each in leading))
    return extended


def stints(
    results: SeasonResults, games: Sequence[Appearance], *, decided: bool, only: str | None = None
) -> dict[str, list[Stint]]:
    """By player, for one season's men or `only` one of them. Its awards count once they are `decided`."""
    awards = season_awards(results, games) if decided else []
    weeks = players_of_the_week(games_that_count(games)).values()
    weekly = Counter((each.player, each.game.club.code) for week in weeks for each in week.values())
    found: dict[str, list[Stint]] = {}
    for season in by_player_and_team(each for each in games if each.player and only in (None, each.player)):
        player, club = season.player, season.club
        stint = Stint(
            results.number,
            results.label,
            club.franchise,
            club.nickname,
            season.name,
            season.position,
            totals=added(each.line.totals for each in season.games if each.counts),
            playoffs=added(each.line.totals for each in season.games if not each.counts),
            weekly_awards=weekly[player, club.code],
            awards=tuple(each.title for each in awards if each.winner.player == player and each.winner.club == club),
        )
        found.setdefault(player, []).append(stint)
    return found


def _mark(value: int, reached_in: Appearance, results: SeasonResults) -> PlayerMark:
    game = reached_in.game
    return PlayerMark(
        value=value,
        player=reached_in.player,
        name=reached_in.line.name,
        club=game.club,
        season=results.number,
        label=results.label,
        fixture=game.fixture,
        when=game.when,
    )

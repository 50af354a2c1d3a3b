"""A league's running totals. Adding a season costs the same however many have gone before."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from games.engine.club import Club
from games.season.history.player_records import PlayerBook
from games.season.history.results import BOOK_LENGTH, Outing, SeasonResults, TeamLine, summarise
from games.season.standings import Record

STREAK = "Longest winning streak"
BIGGEST_WIN, MOST_POINTS = "Biggest win", "Most points"
_NO_GAMES = Record(0, 0, 0)
_MEASURES: dict[str, Callable[[Outing], int]] = {
    BIGGEST_WIN: lambda game: game.scored - game.allowed,
    "Biggest comeback": lambda game: game.tally.largest_deficit if game.tally and game.scored > game.allowed else 0,
    MOST_POINTS: lambda game: game.scored,
    "Most points by both teams": lambda game: game.scored + game.allowed if _speaks_for_both(game) else 0,
}


class Mark(Struct, frozen=True):
    """An entry in the record book. A streak's game is its latest."""

    value: int
    season: int
    label: str
    game: Outing


class TeamYear(Struct, frozen=True):
    """A team's season in the record book."""

    season: int
    label: str
    line: TeamLine


class Era(Struct, frozen=True):
    """The seasons that a franchise spent under one name."""

    name: str
    first: str
    last: str


class Campaign(Struct, frozen=True, array_like=True):
    """The little of a franchise's season that its plot needs."""

    season: int
    label: str
    record: Record
    playoffs: bool
    champion: bool


class Career(Struct, frozen=True, kw_only=True):
    club: Club  # as it last was
    eras: tuple[Era, ...] = ()
    seasons: int = 0
    campaigns: tuple[Campaign, ...] = ()  # oldest first
    record: Record = _NO_GAMES
    playoff_record: Record = _NO_GAMES
    playoffs: int = 0
    titles: int = 0
    versus: dict[str, Record] = {}  # by franchise, playoffs included
    run: Mark | None = None  # the winning streak that it is on


class History(Struct, frozen=True):
    careers: dict[str, Career] = {}  # by franchise
    marks: dict[str, tuple[Mark, ...]] = {}  # by heading; streaks only once they have ended
    best_seasons: tuple[TeamYear, ...] = ()
    worst_seasons: tuple[TeamYear, ...] = ()
    players: PlayerBook = {}  # `extended` leaves this to `player_records.book_with`, since few pages need it
    whole_games_only: bool = False  # none of its games is from before release 3.0

    @property
    def has_old_games(self) -> bool:
        return bool(self.careers) and not self.whole_games_only

    @property
    def record_book(self) -> dict[str, tuple[Mark, ...]]:
        running = (career.run for career in self.careers.values() if career.run)
        return self.marks | {STREAK: _best([*self.marks.get(STREAK, ()), *running])}


def extended(history: History, results: SeasonResults) -> History:
    """The history with one more season, finished or not. A real result that stands counts like any other."""
    games: dict[str, list[Outing]] = defaultdict(list)
    for game in results.outings:
        games[game.club.code].append(game)
    careers, streaks = dict(history.careers), list(history.marks.get(STREAK, ()))
    for code, club in results.clubs.items():
        career = careers.get(club.franchise) or Career(club=club)
        run, ended = _runs(career.run, games[code], results)
        streaks += ended
        careers[club.franchise] = replace(_with_season(career, club, games[code], results), run=run)
    marks = {}
    for heading, measure in _MEASURES.items():
        new = (Mark(measure(game), results.number, results.label, game) for game in results.outings)
        marks[heading] = _best([*history.marks.get(heading, ()), *new])
    years = _team_years(results)
    winning = [year for year in years if year.line.record.wins > year.line.record.losses]
    losing = [year for year in years if year.line.record.wins < year.line.record.losses]
    return replace(
        history,
        careers=careers,
        whole_games_only=not (history.has_old_games or results.has_old_games),
        marks=marks | {STREAK: _best(streaks)},
        best_seasons=tuple(sorted([*history.best_seasons, *winning], key=_merit, reverse=True)[:BOOK_LENGTH]),
        worst_seasons=tuple(sorted([*history.worst_seasons, *losing], key=_merit)[:BOOK_LENGTH]),
    )


def total(records: Iterable[Record]) -> Record:
    wins = losses = ties = 0
    for record in records:
        wins, losses, ties = wins + record.wins, losses + record.losses, ties + record.ties
    return Record(wins, losses, ties)


def _team_years(results: SeasonResults) -> list[TeamYear]:
    lines = summarise(results).lines.values()
    return [TeamYear(results.number, results.label, line) for line in lines if line.club.code in results.completed]


def _merit(year: TeamYear) -> tuple[Fraction, int, int]:
    """By percentage, then by games above or below even, then by net points."""
    line, record = year.line, year.line.record
    percentage = Fraction(2 * record.wins + record.ties, 2 * record.games)
    return percentage, record.wins - record.losses, line.points_for - line.points_against


def _with_season(career: Career, club: Club, games: list[Outing], results: SeasonResults) -> Career:
    versus = dict(career.versus)
    for game in games:
        versus[game.opponent.franchise] = total([versus.get(game.opponent.franchise, _NO_GAMES), game.record])
    eras = career.eras
    if eras and eras[-1].name == club.name:
        eras = (*eras[:-1], replace(eras[-1], last=results.label))
    else:
        eras = (*eras, Era(club.name, results.label, results.label))
    record = total(game.record for game in games if not game.playoff)
    in_playoffs, champion = club.code in results.playoff_teams, club.code == results.champion
    campaigns = career.campaigns
    if games and results.alone in ("", club.code):
        shown = record if record.games else total(game.record for game in games)  # a knockout has only playoffs
        campaigns += (Campaign(results.number, results.label, shown, in_playoffs, champion),)
    return Career(
        club=club,
        eras=eras,
        seasons=career.seasons + 1,
        campaigns=campaigns,
        record=total([career.record, record]),
        playoff_record=total([career.playoff_record, *(game.record for game in games if game.playoff)]),
        playoffs=career.playoffs + 1 if in_playoffs else career.playoffs,
        titles=career.titles + 1 if champion else career.titles,
        versus=versus,
    )


def _runs(run: Mark | None, games: list[Outing], results: SeasonResults) -> tuple[Mark | None, list[Mark]]:
    """The streak that a team is on after these games, and those that ended in them."""
    ended = []
    for game in games:
        if game.scored > game.allowed:
            run = Mark(run.value + 1 if run else 1, results.number, results.label, game)
        elif run:
            ended.append(run)
            run = None
    return run, ended


def _speaks_for_both(game: Outing) -> bool:
    """True for just one of a game's two outings: the winner's, if there is one."""
    return (game.scored, game.club.code) > (game.allowed, game.opponent.code)


def _best(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    """Whoever got there first stays ahead."""
    ranked = sorted((mark for mark in marks if mark.value > 0), key=lambda mark: (-mark.value, mark.season))
    return tuple(ranked[:BOOK_LENGTH])

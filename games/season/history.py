"""A league's running totals. Adding a season costs the same however many have gone before."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from msgspec import Struct
from msgspec.structs import replace

from games.engine.club import Club
from games.season.chapter import Chapter, Outing
from games.season.standings import Record

BOOK_LENGTH = 5
STREAK = "Longest winning streak"
_NO_GAMES = Record(0, 0, 0)
_MEASURES: dict[str, Callable[[Outing], int]] = {
    "Biggest win": lambda game: game.scored - game.allowed,
    "Biggest comeback": lambda game: game.tally.largest_deficit if game.tally and game.scored > game.allowed else 0,
    "Most points": lambda game: game.scored,
    "Most points by both teams": lambda game: game.scored + game.allowed if _speaks_for_both(game) else 0,
}


class Mark(Struct, frozen=True):
    """An entry in the record book. A streak's game is its latest."""

    value: int
    season: int
    label: str
    game: Outing


class Era(Struct, frozen=True):
    """The seasons that a franchise spent under one name."""

    name: str
    first: str
    last: str


class Career(Struct, frozen=True, kw_only=True):
    club: Club  # as it last was
    eras: tuple[Era, ...] = ()
    seasons: int = 0
    record: Record = _NO_GAMES
    playoff_record: Record = _NO_GAMES
    playoffs: int = 0
    titles: int = 0
    versus: dict[str, Record] = {}  # by franchise, playoffs included
    run: Mark | None = None  # the winning streak that it is on


class History(Struct, frozen=True):
    careers: dict[str, Career] = {}  # by franchise
    marks: dict[str, tuple[Mark, ...]] = {}  # by heading; streaks only once they have ended

    @property
    def record_book(self) -> dict[str, tuple[Mark, ...]]:
        running = (career.run for career in self.careers.values() if career.run)
        return self.marks | {STREAK: _best([*self.marks.get(STREAK, ()), *running])}


def extended(history: History, chapter: Chapter) -> History:
    """The history with one more season, finished or not."""
    games: dict[str, list[Outing]] = defaultdict(list)
    for game in chapter.outings:
        games[game.club.code].append(game)
    careers, streaks = dict(history.careers), list(history.marks.get(STREAK, ()))
    for code, club in chapter.clubs.items():
        career = careers.get(club.franchise) or Career(club=club)
        run, ended = _runs(career.run, games[code], chapter)
        streaks += ended
        careers[club.franchise] = replace(_with_season(career, club, games[code], chapter), run=run)
    replayed = [game for game in chapter.outings if game.replayed]
    marks = {
        heading: _best(
            [*history.marks.get(heading, ()), *(Mark(measure(g), chapter.number, chapter.label, g) for g in replayed)]
        )
        for heading, measure in _MEASURES.items()
    }
    return History(careers, marks | {STREAK: _best(streaks)})


def total(records: Iterable[Record]) -> Record:
    wins = losses = ties = 0
    for record in records:
        wins, losses, ties = wins + record.wins, losses + record.losses, ties + record.ties
    return Record(wins, losses, ties)


def _with_season(career: Career, club: Club, games: list[Outing], chapter: Chapter) -> Career:
    versus = dict(career.versus)
    for game in games:
        versus[game.opponent.franchise] = total([versus.get(game.opponent.franchise, _NO_GAMES), game.record])
    eras = career.eras
    if eras and eras[-1].name == club.name:
        eras = (*eras[:-1], replace(eras[-1], last=chapter.label))
    else:
        eras = (*eras, Era(club.name, chapter.label, chapter.label))
    return Career(
        club=club,
        eras=eras,
        seasons=career.seasons + 1,
        record=total([career.record, *(game.record for game in games if not game.playoff)]),
        playoff_record=total([career.playoff_record, *(game.record for game in games if game.playoff)]),
        playoffs=career.playoffs + (club.code in chapter.playoff_teams),
        titles=career.titles + (club.code == chapter.champion),
        versus=versus,
    )


def _runs(run: Mark | None, games: list[Outing], chapter: Chapter) -> tuple[Mark | None, list[Mark]]:
    """The streak that a team is on after these games, and those that ended in them."""
    ended = []
    for game in games:
        if game.scored > game.allowed:
            run = Mark(run.value + 1 if run else 1, chapter.number, chapter.label, game)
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

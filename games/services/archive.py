"""Importing an export: it adds, never overwrites, and is all or nothing."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from typing import IO

from django.db import IntegrityError
from msgspec.structs import replace

from games.archive import format as entries
from games.archive import stream
from games.archive.checks import check, following
from games.archive.faults import DamagedError
from games.archive.format import KINDS, Entry
from games.engine.club import NAME_LIMIT, Club
from games.models import Fixture, Game, Team
from games.services.archive_rows import Rows, fixture_row, season_row
from games.services.gambler import insert_slate
from games.services.games import insert_games
from games.services.leagues.rebuild import rebuild_league
from games.services.writing import writing_for
from hmf.accounts.models import User

_BATCH = 100


@dataclass(frozen=True)
class CheckedExport:
    """A file that `check_export` has passed."""

    entries: Callable[[], Iterator[Entry]]


@dataclass
class Imported:
    added: Counter[str] = field(default_factory=Counter)
    already_here: Counter[str] = field(default_factory=Counter)
    new_links: bool = False


def check_export(file: IO[bytes], progress: Callable[[int], object] = int) -> CheckedExport:
    """Replaying is slow, so it is done before any lock is taken. `progress` hears of the bytes read, twice over."""

    def read() -> Iterator[Entry]:
        done = 0
        for entry in stream.read(file):
            progress(file.tell() - done)
            done = file.tell()
            yield entry

    check(read())
    return CheckedExport(read)


def import_export(*, owner: User, export: CheckedExport) -> Imported:
    try:
        with writing_for(owner):
            return _Import(owner, export.entries()).run()
    except IntegrityError as error:
        raise DamagedError("Two different things have the same id or the same link.") from error


class _Import:
    """A thing is known by the microsecond at which it was made, which stays the same on every site that it visits."""

    def __init__(self, owner: User, contents: Iterator[Entry]) -> None:
        self.owner, self.contents, self.report = owner, contents, Imported()
        self.waiting: list[Game] = []
        self.teams = list(owner.teams.all())
        self.titles = {team.club.title.casefold() for team in self.teams}
        singles = owner.games.filter(kind=Game.Kind.SINGLE).order_by("scoresheet__updated_at")
        self.last_played: dict[str, dict[datetime, datetime]] = {
            "games": dict(singles.values_list("created_at", "scoresheet__updated_at")),
            "slates": dict(owner.slates.order_by("updated_at").values_list("created_at", "updated_at")),
            "leagues": dict(owner.leagues.order_by("updated_at").values_list("created_at", "updated_at")),
        }
        # A withdrawn link leaves no trace, so where there are other players any link might once have been theirs.
        self.alone = not (User.objects.exclude(pk=owner.pk).exists() or Game.objects.filter(owner=None).exists())

    def run(self) -> Imported:
        for entry in self.contents:
            match entry:
                case entries.Team():
                    self._team(entry)
                case entries.Game() if rows := self._admit(entry):
                    self._queue(rows.game(entry, Game.Kind.SINGLE))
                case entries.Slate() if rows := self._admit(entry):
                    insert_slate(rows.slate(entry), [rows.game(game, Game.Kind.SLATE) for game in entry.games])
                case entries.League() if rows := self._admit(entry):
                    self._league(rows, entry)
        self._flush()
        return self.report

    def _admit(self, entry: entries.Game | entries.Slate | entries.League) -> Rows | None:
        """What has been played on elsewhere since it was last played here is added beside it."""
        kind = KINDS[type(entry)]
        here = self.last_played[kind].get(entry.created_at)
        if here and here >= entry.updated_at:
            self.report.already_here[kind] += 1
            return None
        rows = Rows(self.owner, keep_addresses=self.alone and not here)
        self.report.added[kind] += 1
        self.report.new_links |= not rows.keep_addresses
        return rows

    def _team(self, entry: entries.Team) -> None:
        if any(
            entry.id == team.pk
            or entry.club == team.club
            or (entry.created_at, entry.club.code) == (team.created_at, team.club.code)
            for team in self.teams
        ):
            self.report.already_here["teams"] += 1
            return
        club = next(club for club in _renamings(entry.club) if club.title.casefold() not in self.titles)
        self.titles.add(club.title.casefold())
        pk = Rows(self.owner, self.alone).id(entry.id)
        Team.objects.create(id=pk, owner=self.owner, created_at=entry.created_at, club=club)
        self.report.added["teams"] += 1

    def _league(self, rows: Rows, entry: entries.League) -> None:
        league = rows.league(entry)
        league.save(force_insert=True)
        for number, given in enumerate(following(self.contents, entries.Season, entry.seasons), 1):
            season, fixtures = season_row(given, league, number), []
            season.save(force_insert=True)
            for place, fixture in enumerate(following(self.contents, entries.Fixture, given.fixtures)):
                game = self._queue(rows.game(fixture.game, Game.Kind.LEAGUE)) if fixture.game else None
                fixtures.append(fixture_row(fixture, season, place, game))
            self._flush()
            Fixture.objects.bulk_create(fixtures)
        rebuild_league(owner=self.owner, league=league)

    def _queue(self, game: Game) -> Game:
        self.waiting.append(game)
        if len(self.waiting) >= _BATCH:
            self._flush()
        return game

    def _flush(self) -> None:
        insert_games(self.waiting)
        self.waiting = []


def _renamings(club: Club) -> Iterator[Club]:
    """Pickers tell a player's teams apart by name, so a namesake becomes "Otters 2"."""
    yield club
    for number in count(2):
        yield replace(club, nickname=f"{club.nickname[: NAME_LIMIT - len(str(number)) - 1]} {number}")

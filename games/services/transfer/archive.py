"""Importing an export: it adds what is new, all or nothing, and then brings our earlier states up to date."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import IO, TypeVar

from django.db import IntegrityError
from django.utils import timezone
from django.utils.formats import date_format

from games.archive import format as entries
from games.archive import stream
from games.archive.checks import check, following
from games.archive.comparing import LinkPair
from games.archive.faults import DamagedError
from games.archive.format import KINDS, Entry
from games.archive.report import Imported
from games.models import Fixture, Game, League, LogEntry, Slate, Team, WeekNote
from games.selectors.holdings import Holdings, Thing
from games.selectors.leagues.lookup import latest_season
from games.services import links
from games.services.card_challenges import rejoin_challenge
from games.services.gambler import insert_slate, par_of
from games.services.games import insert_games
from games.services.leagues.rebuild import rebuild_league
from games.services.transfer import copies
from games.services.transfer.archive_rows import Rows, fixture_row, note_rows, row_from, season_row
from games.services.transfer.staging import alone_with, staged_for
from games.services.transfer.updating import Updater
from hmf.accounts.models import User

_BATCH = 100

Named = TypeVar("Named", Game, Slate, League)


@dataclass(frozen=True)
class CheckedExport:
    """A file that `check_export` has passed."""

    entries: Callable[[], Iterator[Entry]]
    glance: Callable[[], Iterator[Entry]]  # the same, with no news of progress


def check_export(file: IO[bytes], progress: Callable[[int], object] = int) -> CheckedExport:
    """Replaying is slow, so it is done before any lock is taken. `progress` hears of the bytes read, twice over."""

    def read() -> Iterator[Entry]:
        done = 0
        for entry in stream.read(file):
            progress(file.tell() - done)
            done = file.tell()
            yield entry

    check(read())
    return CheckedExport(read, partial(stream.read, file))


def import_export(*, owner: User, export: CheckedExport) -> Imported:
    try:
        with alone_with(owner):
            return _Import(owner, export).run()
    except IntegrityError as error:
        raise DamagedError("Two different things have the same id or the same link.") from error


class _Import:
    def __init__(self, owner: User, export: CheckedExport) -> None:
        self.owner, self.report = owner, Imported()
        self.holdings, self.names = Holdings(owner), copies.Names(owner)
        self.glance = export.glance
        self.found = self.holdings.compare(export.glance())
        self.contents = export.entries()
        self.waiting: list[Game] = []
        # A deleted thing leaves no trace, so where there are other players any link might once have been theirs.
        self.alone = not (User.objects.exclude(pk=owner.pk).exists() or Game.objects.filter(owner=None).exists())
        self.withdrawn = links.withdrawn_links() if self.alone else frozenset()

    def run(self) -> Imported:
        with staged_for(self.owner) as keeper:
            self._add_all(keeper)
        held = self.found.held
        if self.found.ahead_of:
            held |= self._update()
        for link_pairs in held.values():
            for pair in link_pairs:
                self._take_link(pair)
        return self.report

    def _update(self) -> dict[str, list[LinkPair]]:
        """Gives the links that the file has for those things, and we still do not."""
        updater = Updater(self.owner, self.holdings, alone=self.alone, withdrawn=self.withdrawn)
        updater.run(self.glance(), self.found.ahead_of, self._updated)
        held = Holdings(self.owner).compare(self.glance()).held
        return {given: pairs for given, pairs in held.items() if given in self.found.ahead_of}

    def _updated(self, entry: Thing) -> None:
        self.report.updated[KINDS[type(entry)]] += 1
        if isinstance(entry, entries.LeagueEntry) and entry.deadline:
            self._set_deadline(self.owner.leagues.only("pk").get(pk=self.found.ahead_of[entry.id]), entry.deadline)

    def _add_all(self, keeper: User) -> None:
        teams = []
        for entry in self.contents:
            if isinstance(entry, entries.LogLineEntry | entries.SeasonEntry | entries.FixtureEntry):
                continue  # its league is already here
            if entry.id in self.found.ahead_of:
                continue
            if entry.id in self.found.held:
                self.report.already_here[KINDS[type(entry)]] += 1
                continue
            self.report.added[KINDS[type(entry)]] += 1
            if isinstance(entry, entries.TeamEntry):
                teams.append(self._team(entry, keeper))
            else:
                self._add(entry, keeper)
        self._flush()
        for first in range(0, len(teams), _BATCH):
            Team.objects.bulk_create(teams[first : first + _BATCH])

    def _team(self, entry: entries.TeamEntry, keeper: User) -> Team:
        is_copy = self.holdings.has_team(entry.id)
        team = Rows(keeper, self.alone and not is_copy, self.withdrawn).thing(Team, entry)
        if self.names.number_a_namesake(team) or is_copy:
            self.report.kept_both["teams"] += 1
            self.report.copies.append(team.club.title)
        return team

    def _add(self, entry: entries.GameEntry | entries.SlateEntry | entries.LeagueEntry, keeper: User) -> None:
        is_copy = self.holdings.has_a_version_of(entry.created_at)
        rows = Rows(keeper, self.alone and not is_copy, self.withdrawn)
        self.report.new_links |= not rows.keep_addresses
        mark = f"imported {date_format(timezone.localdate(), 'M j, Y')}"

        def named(thing: Named) -> Named:
            if is_copy:
                self.report.copies.append(self.names.mark_as_copy(thing, mark))
                self.report.kept_both[KINDS[type(entry)]] += 1
            return thing

        match entry:
            case entries.GameEntry():
                self._queue(named(rows.game(entry, Game.Kind.SINGLE)))
            case entries.SlateEntry():
                self._slate(named(rows.slate(entry)), [rows.game(game, Game.Kind.SLATE) for game in entry.games])
            case entries.LeagueEntry():
                self._league(named(rows.thing(League, entry, deadline=None)), rows, entry)

    def _take_link(self, pair: LinkPair) -> None:
        """Only one that was given after all of ours is taken, since those withdrawn before 3.0 are not on record."""
        theirs, ours = pair.theirs, pair.ours
        if ours.link:
            return
        rows = Rows(self.owner, self.alone and not links.in_use(theirs), self.withdrawn)
        link = rows.link(theirs.link)
        if not link or theirs.link_changes <= ours.link_changes:
            self.report.links_left_closed += 1
            return
        links.open_at(ours, link, theirs.link_changes)
        self.report.links_opened += 1
        self.report.new_links |= not rows.keep_addresses

    def _slate(self, slate: Slate, games: list[Game]) -> None:
        if slate.finished and slate.replayable and slate.par is None:
            slate.par = par_of(slate, games)
        if slate.answers and not slate.finished:
            rejoin_challenge(slate, games)
        insert_slate(slate, games)

    def _league(self, league: League, rows: Rows, entry: entries.LeagueEntry) -> None:
        league.save(force_insert=True)
        log = following(self.contents, entries.LogLineEntry, entry.log_lines)
        LogEntry.objects.bulk_create(row_from(LogEntry, line, league=league) for line in log)
        for number, given in enumerate(following(self.contents, entries.SeasonEntry, entry.seasons), 1):
            season, fixtures = season_row(given, league, number), []
            season.save(force_insert=True)
            WeekNote.objects.bulk_create(note_rows(given, season))
            for place, fixture in enumerate(following(self.contents, entries.FixtureEntry, given.fixtures)):
                game = self._queue(rows.game(fixture.game, Game.Kind.LEAGUE)) if fixture.game else None
                fixtures.append(fixture_row(fixture, season, place, game))
            self._flush()
            Fixture.objects.bulk_create(fixtures)
        rebuild_league(league=league)
        if entry.deadline:
            self._set_deadline(league, entry.deadline)

    def _set_deadline(self, league: League, deadline: datetime) -> None:
        """One that has passed would play the week before its owner had seen it."""
        if deadline <= timezone.now() or latest_season(league).finished:
            self.report.deadlines_lifted += 1
        else:
            League.objects.filter(pk=league.pk).update(deadline=deadline)

    def _queue(self, game: Game) -> Game:
        self.waiting.append(game)
        if len(self.waiting) >= _BATCH:
            self._flush()
        return game

    def _flush(self) -> None:
        insert_games(self.waiting)
        self.waiting = []

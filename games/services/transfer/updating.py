"""Bringing a player's things up to date from later states of them. Each keeps its address and its links."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime

from django.db.models import F, Model
from django.utils import timezone

from games import access
from games.archive import comparing
from games.archive import format as entries
from games.archive.checks import following
from games.archive.format import Entry
from games.errors import InputError
from games.models import Fixture, Game, League, LogEntry, Season, Slate, WeekNote
from games.selectors import archive
from games.selectors.gambler import games_of
from games.selectors.holdings import Holdings, Thing
from games.services.gambler import par_of
from games.services.games import RESULT_FIELDS, insert_games
from games.services.leagues.rebuild import rebuild_from
from games.services.locks import writing_game, writing_league
from games.services.transfer.archive_rows import Rows, fixture_row, note_rows, row_from, season_row
from games.services.transfer.copies import Names
from games.services.writing import writing_for
from hmf.accounts.models import User

_SHEET_FIELDS = ("inputs", "undo_points", "own_dice", "coach_away", "coach_home", "rules_version", "updated_at")
_SLATE_FIELDS = ("inputs", "backings", "score", "own_dice", "rules_version", "updated_at")
_FINISHED_SLATE_FIELDS = ("finished_at", "par", "review_link", "link_changes", "rival_backings")


class _ChangedError(InputError):
    def __init__(self) -> None:
        super().__init__(
            "Something of yours changed while the file was being read, so it was not brought up to date. "
            "Nothing is lost. Import the file again."
        )


class Updater:
    """`holdings` has made the comparison. Where `alone`, what is added to a thing keeps the addresses that it had."""

    def __init__(self, owner: User, holdings: Holdings, *, alone: bool, withdrawn: frozenset[str]) -> None:
        self._owner, self._holdings, self._alone, self._withdrawn = owner, holdings, alone, withdrawn

    def run(self, contents: Iterable[Entry], ahead_of: dict[str, str], done: Callable[[Thing], object] = id) -> None:
        """`done` hears of each entry once ours has been brought up to it."""
        contents, names = iter(contents), Names(self._owner)
        for entry in contents:
            if not isinstance(entry, Thing) or not (pk := ahead_of.get(entry.id)):
                continue
            rows = Rows(self._owner, self._alone and pk == entry.id, self._withdrawn)
            match entry:
                case entries.TeamEntry():
                    self._team(pk, entry, names)
                case entries.GameEntry():
                    self._game(pk, entry, rows)
                case entries.SlateEntry():
                    self._slate(pk, entry, rows)
                case entries.LeagueEntry():
                    self._league(pk, entry, contents, rows)
            done(entry)

    def _team(self, pk: str, theirs: entries.TeamEntry, names: Names) -> None:
        with writing_for(self._owner):
            team = self._owner.teams.filter(pk=pk).first()
            if team is None or comparing.team_within(ours := archive.team_entry(team), theirs) is None:
                raise _ChangedError
            replaced = (comparing.team_fingerprint(ours), comparing.team_fingerprint(theirs))
            team.earlier = comparing.with_earlier(team.earlier, *theirs.earlier, *replaced)
            team.club, team.lineup = comparing.named_as(theirs, ours).club, theirs.lineup
            if team.club.title.casefold() != ours.club.title.casefold():
                names.number_a_namesake(team)
            team.save()

    def _game(self, pk: str, theirs: entries.GameEntry, rows: Rows) -> None:
        with writing_game(pk):
            game = self._owner.games.select_related("scoresheet").filter(pk=pk, has_seats=False).first()
            if game is None:
                raise _ChangedError
            _play_game_on(game, theirs, rows)

    def _slate(self, pk: str, theirs: entries.SlateEntry, rows: Rows) -> None:
        with writing_for(self._owner):
            ours = archive.read_slate(pk)
            if ours is None or ours.finished_at or comparing.slate_within(ours, theirs) is None:
                raise _ChangedError
            games, later = games_of(Slate.objects.get(pk=pk)), rows.slate(theirs)
            for game, their_game in zip(games, theirs.games, strict=True):
                _play_game_on(game, their_game, rows)
            if later.finished and later.replayable and later.par is None:
                later.par = par_of(later, games)
            _copy_fields(later, pk, *_SLATE_FIELDS, *_FINISHED_SLATE_FIELDS, version=F("version") + 1)

    def _league(self, pk: str, theirs: entries.LeagueEntry, contents: Iterator[Entry], rows: Rows) -> None:
        """A season at a time, so that nobody waits long on SQLite. Each step leaves a whole league."""
        log = list(following(contents, entries.LogLineEntry, theirs.log_lines))
        changed_at = self._holdings.leagues_changed_at[pk]
        for number, season in enumerate(following(contents, entries.SeasonEntry, theirs.seasons), 1):
            fixtures = list(following(contents, entries.FixtureEntry, season.fixtures))
            with writing_league(pk):
                league = self._unchanged_league(pk, changed_at)
                if number == 1:
                    _take_name_and_log(league, theirs, log)
                _take_season(league, number, season, fixtures, rows)
                league.updated_at = changed_at = timezone.now()
                league.save(update_fields=["updated_at"])

    def _unchanged_league(self, pk: str, changed_at: datetime) -> League:
        league = access.leagues_run_by(self._owner).filter(pk=pk, updated_at=changed_at).first()
        if league is None or access.managers_of(league):
            raise _ChangedError
        return league


def _take_name_and_log(league: League, theirs: entries.LeagueEntry, log: list[entries.LogLineEntry]) -> None:
    """Its deadline was for an earlier week, so it goes."""
    our_log = set(archive.read_log(league))
    LogEntry.objects.bulk_create(row_from(LogEntry, line, league=league) for line in log if line not in our_log)
    earlier = list(theirs.earlier)
    if not comparing.name_within(theirs, archive.league_entry(league, 0, 1)):
        earlier.append(comparing.fingerprint(league.name))
        league.name = theirs.name
    league.earlier = comparing.with_earlier(league.earlier, *earlier)
    league.deadline, league.days_per_week = None, theirs.days_per_week
    league.save(update_fields=["name", "earlier", "deadline", "days_per_week"])


def _take_season(
    league: League, number: int, theirs: entries.SeasonEntry, fixtures: list[entries.FixtureEntry], rows: Rows
) -> None:
    latest = league.seasons.only("number", "version").latest("number")
    if number < latest.number:  # it is history, where only the notes can change
        season = league.seasons.only("pk").get(number=number)
    else:
        season = season_row(theirs, league, number)
        if number == latest.number:
            season.pk, season.version = latest.pk, max(season.version, latest.version + 1)
        season.save(force_update=number == latest.number)
        _take_fixtures(season, fixtures, rows)
        rebuild_from(league=league, number=latest.number)
    season.notes.all().delete()
    WeekNote.objects.bulk_create(note_rows(theirs, season))


def _take_fixtures(season: Season, theirs: list[entries.FixtureEntry], rows: Rows) -> None:
    ours = {fixture.number: fixture for fixture in season.fixtures.select_related("game__scoresheet")}
    fixtures, new_games = [], []
    for number, entry in enumerate(theirs):
        game = ours[number].game if number in ours else None
        if game and entry.game and not game.finished:
            _play_game_on(game, entry.game, rows)
        elif entry.game and not game:
            new_games.append(game := rows.game(entry.game, Game.Kind.LEAGUE))
        fixtures.append(fixture := fixture_row(entry, season, number, game))
        if number in ours:
            fixture.pk = ours[number].pk
    season.fixtures.all().delete()
    insert_games(new_games)
    Fixture.objects.bulk_create(fixtures)


def _play_game_on(ours: Game, theirs: entries.GameEntry, rows: Rows) -> None:
    if comparing.game_within(archive.game_entry(ours), theirs) is None or ours.reel_link:
        raise _ChangedError
    later = rows.game(theirs, Game.Kind(ours.kind))
    _copy_fields(later, ours.pk, *RESULT_FIELDS, link_changes=max(ours.link_changes, later.link_changes))
    _copy_fields(later.scoresheet, ours.pk, *_SHEET_FIELDS, version=F("version") + 1)


def _copy_fields(source: Model, pk: str, *names: str, **others: object) -> None:
    values = {name: getattr(source, name) for name in names}
    type(source)._default_manager.filter(pk=pk).update(**values, **others)

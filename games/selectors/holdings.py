"""Which things from elsewhere a player has already: in a file, or in the hands of a guest who is signing in."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime

from games.archive import comparing
from games.archive.checks import following
from games.archive.comparing import LinkPair, LinkPairs
from games.archive.format import (
    Entry,
    FixtureEntry,
    GameEntry,
    LeagueEntry,
    LogLineEntry,
    SeasonEntry,
    SlateEntry,
    TeamEntry,
)
from games.models import Game
from games.selectors import archive
from games.selectors.games import single_games
from hmf.accounts.models import User


class Holdings:
    """A thing is known by the microsecond at which it was made, which stays the same on every site and in copies."""

    def __init__(self, owner: User) -> None:
        self._owner = owner
        self._team_ids: set[str] = set()
        self._team_fingerprints: set[str] = set()
        for team in owner.teams.all():
            self._team_ids.add(team.pk)
            self._team_fingerprints.update((comparing.team_fingerprint(archive.team_entry(team)), *team.earlier))
        self._made_at: dict[datetime, list[str]] = defaultdict(list)
        for things in (
            single_games(owner),
            owner.slates.all(),
            owner.leagues.all(),
        ):
            for created_at, pk in things.order_by("pk").values_list("created_at", "pk"):
                self._made_at[created_at].append(pk)

    def has_team(self, pk: str) -> bool:
        return pk in self._team_ids

    def has_a_version_of(self, created_at: datetime) -> bool:
        return created_at in self._made_at

    def held_among(self, entries: Iterable[Entry]) -> dict[str, list[LinkPair]]:
        """By id, the entries that hold nothing new, each with the links that it has and we do not."""
        held: dict[str, list[LinkPair]] = {}
        if not self._team_ids and not self._made_at:
            return held
        entries = iter(entries)
        for entry in entries:
            match entry:
                case TeamEntry():
                    link_pairs = self._team(entry)
                case GameEntry():
                    link_pairs = self._game(entry)
                case SlateEntry():
                    link_pairs = self._slate(entry)
                case LeagueEntry():
                    link_pairs = self._league(entry, entries)
                case _:
                    continue
            if link_pairs is not None:
                held[entry.id] = link_pairs
        return held

    def _versions(self, entry: GameEntry | SlateEntry | LeagueEntry) -> list[str]:
        """The one with the same id comes first, since its links are the entry's own."""
        return sorted(self._made_at.get(entry.created_at, []), key=lambda pk: pk != entry.id)

    def _team(self, theirs: TeamEntry) -> LinkPairs:
        return [] if comparing.team_fingerprint(theirs) in self._team_fingerprints else None

    def _game(self, theirs: GameEntry) -> LinkPairs:
        for pk in self._versions(theirs):
            ours = Game.objects.select_related("scoresheet").filter(pk=pk).first()
            if ours and (link_pairs := comparing.game_within(theirs, archive.game_entry(ours))) is not None:
                return link_pairs
        return None

    def _slate(self, theirs: SlateEntry) -> LinkPairs:
        for pk in self._versions(theirs):
            ours = archive.read_slate(pk)
            if ours and (link_pairs := comparing.slate_within(theirs, ours)) is not None:
                return link_pairs
        return None

    def _league(self, theirs: LeagueEntry, contents: Iterator[Entry]) -> LinkPairs:
        """Their seasons pass only once, so each is held against every version of ours that still fits."""
        fitting: list[tuple[list[str], LeagueEntry, list[LinkPair]]] = []
        their_log = list(following(contents, LogLineEntry, theirs.log_lines))
        for pk in self._versions(theirs):
            if league := self._owner.leagues.defer("history").filter(pk=pk).first():
                log, season_ids = archive.read_log(league), archive.season_ids_of(league)
                ours = archive.league_entry(league, len(log), len(season_ids))
                link_pairs = comparing.league_within(theirs, ours)
                if link_pairs is not None and comparing.log_within(their_log, log):
                    fitting.append((season_ids, ours, link_pairs))
        for place, season in enumerate(following(contents, SeasonEntry, theirs.seasons)):
            fixtures = list(following(contents, FixtureEntry, season.fixtures))
            still_fitting = []
            for season_ids, ours, link_pairs in fitting:
                more = comparing.season_within((season, fixtures), archive.read_season(season_ids[place]), ours.earlier)
                if more is not None:
                    still_fitting.append((season_ids, ours, link_pairs + more))
            fitting = still_fitting
        return fitting[0][2] if fitting else None

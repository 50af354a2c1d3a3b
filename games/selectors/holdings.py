"""Which things from elsewhere a player has already: in a file, or in the hands of a guest who is signing in."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeVar

from games import access
from games.archive import comparing
from games.archive import format as entries
from games.archive.checks import following
from games.archive.comparing import LinkPair, LinkPairs
from games.archive.format import Entry, GameEntry, LeagueEntry, SlateEntry, TeamEntry
from games.models import Game
from games.selectors import archive
from hmf.accounts.models import User

Thing = TeamEntry | GameEntry | SlateEntry | LeagueEntry
Small = TypeVar("Small", TeamEntry, GameEntry, SlateEntry)


@dataclass
class Comparison:
    """By the ids that they have elsewhere. A thing that is in neither is new, or has diverged from ours."""

    held: dict[str, list[LinkPair]] = field(default_factory=dict)  # it holds nothing new, but for these links
    ahead_of: dict[str, str] = field(default_factory=dict)  # ours of this id is an earlier state of it


@dataclass
class _OurLeague:
    """One version of a league, as far as it has been held against theirs."""

    entry: LeagueEntry
    season_ids: list[str]
    holds_theirs: LinkPairs
    is_behind: bool


class Holdings:
    """A thing is known by the microsecond at which it was made, which stays the same on every site and in copies."""

    def __init__(self, owner: User) -> None:
        self._owner = owner
        self._teams = {team.pk: archive.team_entry(team) for team in owner.teams.all()}
        self._team_fingerprints: set[str] = set()
        self._teams_made_at: dict[datetime, list[TeamEntry]] = defaultdict(list)
        for team in self._teams.values():
            self._team_fingerprints.update((comparing.team_fingerprint(team), *team.earlier))
            self._teams_made_at[team.created_at].append(team)
        self._memberships = set(owner.memberships.values_list("pk", flat=True))  # the ids of `archive.managed_teams`
        self._made_at: dict[datetime, list[str]] = defaultdict(list)
        for things in (archive.games_on_their_own(owner), owner.slates.all(), owner.leagues.all()):
            for created_at, pk in things.order_by("pk").values_list("created_at", "pk"):
                self._made_at[created_at].append(pk)
        self._not_for_updating = set(access.closed_to_imports(owner))
        self.leagues_changed_at: dict[str, datetime] = {}  # as they were when compared

    def has_team(self, pk: str) -> bool:
        return pk in self._teams

    def has_a_version_of(self, created_at: datetime) -> bool:
        return created_at in self._made_at

    def compare(self, contents: Iterable[Entry]) -> Comparison:
        found = Comparison()
        if not (self._teams or self._memberships or self._made_at):
            return found
        contents = iter(contents)
        for entry in contents:
            match entry:
                case TeamEntry() if self._has_the_like_of(entry):
                    found.held[entry.id] = []
                case TeamEntry():
                    self._compare(found, entry, self._teams_made_at[entry.created_at], comparing.team_within)
                case GameEntry():
                    self._compare(found, entry, self._games(entry), comparing.game_within)
                case SlateEntry():
                    slates = filter(None, map(archive.read_slate, self._versions(entry)))
                    self._compare(found, entry, list(slates), comparing.slate_within)
                case LeagueEntry():
                    self._compare_league(found, entry, contents)
        return found

    def _has_the_like_of(self, team: TeamEntry) -> bool:
        return team.id in self._memberships or comparing.team_fingerprint(team) in self._team_fingerprints

    def _versions(self, entry: Thing) -> list[str]:
        """The one with the same id comes first, since its links are the entry's own."""
        return sorted(self._made_at.get(entry.created_at, []), key=lambda pk: pk != entry.id)

    def _games(self, theirs: GameEntry) -> list[GameEntry]:
        versions = self._versions(theirs)
        games = Game.objects.select_related("scoresheet").in_bulk(versions)
        return [archive.game_entry(games[pk]) for pk in versions if pk in games]

    def _compare(
        self, found: Comparison, theirs: Small, versions: list[Small], within: Callable[[Small, Small], LinkPairs]
    ) -> None:
        for ours in versions:
            if (link_pairs := within(theirs, ours)) is not None:
                found.held[theirs.id] = link_pairs
                return
        self._note_behind(found, theirs, [ours.id for ours in versions if within(ours, theirs) is not None])

    def _note_behind(self, found: Comparison, theirs: Thing, behind: list[str]) -> None:
        for pk in behind:
            if pk not in self._not_for_updating:
                found.ahead_of[theirs.id] = pk
                self._not_for_updating.add(pk)  # a file may hold two versions that have both grown from it
                return

    def _compare_league(self, found: Comparison, theirs: LeagueEntry, contents: Iterator[Entry]) -> None:
        """Their seasons pass only once, so each is held against every version of ours that still fits."""
        versions = list(self._leagues(theirs, list(following(contents, entries.LogLineEntry, theirs.log_lines))))
        for place, season in enumerate(following(contents, entries.SeasonEntry, theirs.seasons)):
            their_season = season, list(following(contents, entries.FixtureEntry, season.fixtures))
            for ours in versions:
                if place >= len(ours.season_ids) or (ours.holds_theirs is None and not ours.is_behind):
                    continue
                our_season = archive.read_season(ours.season_ids[place])
                more = comparing.season_within(their_season, our_season, ours.entry.earlier)
                ours.holds_theirs = comparing.all_of([ours.holds_theirs, more])
                ours.is_behind &= comparing.season_within(our_season, their_season, theirs.earlier) is not None
        for ours in versions:
            if ours.holds_theirs is not None:
                found.held[theirs.id] = ours.holds_theirs
                return
        self._note_behind(found, theirs, [ours.entry.id for ours in versions if ours.is_behind])

    def _leagues(self, theirs: LeagueEntry, their_log: list[entries.LogLineEntry]) -> Iterator[_OurLeague]:
        for pk in self._versions(theirs):
            if not (league := access.leagues_run_by(self._owner).filter(pk=pk).first()):
                continue
            self.leagues_changed_at[pk] = league.updated_at
            log, season_ids = archive.read_log(league), archive.season_ids_of(league)
            ours = archive.league_entry(league, len(log), len(season_ids))
            holds_theirs = comparing.league_within(theirs, ours) if comparing.log_within(their_log, log) else None
            is_behind = comparing.league_may_be_behind(ours, theirs) and comparing.log_within(log, their_log)
            yield _OurLeague(ours, season_ids, holds_theirs, is_behind)

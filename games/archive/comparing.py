"""Whether an entry from elsewhere holds nothing that ours does not: it is the same, or an earlier state of ours.

Play only grows, so an earlier state of it is a beginning of ours. Names and settings are overwritten, so whatever has
them keeps the fingerprints of its `earlier` ones.
"""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from hashlib import blake2b
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from games.archive.format import FixtureEntry, GameEntry, LeagueEntry, LogLineEntry, SeasonEntry, SlateEntry, TeamEntry
from games.telling.stored.hashing import stable_bytes

_MOST_EARLIER = 500  # a state older than that is taken for a different one, and both are kept
# What an import adds to a name to tell two things apart. It is no change to the thing itself.
_COPY_MARK = re.compile(r"( ?\((copy|imported \w{3} \d+, \d{4}|as a guest)(,? \d+)?\))+\Z")
_NAMESAKE_NUMBER = re.compile(r"( \d+)+\Z")

LinkKind = Literal["reel", "review", "challenge", "league", "live game", "live slate"]


class Address(Struct, frozen=True):
    """Where something is shared, if it is."""

    kind: LinkKind
    id: str
    link: str | None
    link_changes: int = 0  # a live link keeps no count, so an import never takes it for a new one


class LinkPair(Struct, frozen=True):
    """One thing's address elsewhere, and its address here."""

    theirs: Address
    ours: Address


# Each comparison gives None where theirs holds something new. Otherwise it gives the links that only theirs has.
LinkPairs = list[LinkPair] | None


def fingerprint(value: object) -> str:
    return blake2b(stable_bytes(value), digest_size=8).hexdigest()


def team_fingerprint(team: TeamEntry) -> str:
    """Two teams that look the same are the same, whenever and wherever each was made."""
    return fingerprint(replace(team, id="", created_at=datetime.fromtimestamp(0, UTC), earlier=()))


def with_earlier(earlier: tuple[str, ...], *replaced: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*earlier, *replaced)))[-_MOST_EARLIER:]


def unmarked(name: str) -> str:
    return _COPY_MARK.sub("", name)


def named_as(team: TeamEntry, other: TeamEntry) -> TeamEntry:
    """With the other's nickname, where the two differ only as "Otters" and "Otters 2" do."""
    if _NAMESAKE_NUMBER.sub("", team.club.nickname) != _NAMESAKE_NUMBER.sub("", other.club.nickname):
        return team
    return replace(team, club=replace(team.club, nickname=other.club.nickname))


def team_within(theirs: TeamEntry, ours: TeamEntry) -> LinkPairs:
    known = (team_fingerprint(ours), *ours.earlier)
    if team_fingerprint(theirs) in known or team_fingerprint(named_as(theirs, ours)) in known:
        return []
    return None


def name_within(theirs: LeagueEntry, ours: LeagueEntry) -> bool:
    is_marked = theirs.name != unmarked(theirs.name)
    return is_marked or theirs.name == ours.name or fingerprint(theirs.name) in ours.earlier


def settings_fingerprint(season: SeasonEntry) -> str:
    """All of a season but its games, its notes and the real results that a download brings."""
    return fingerprint(replace(season, revision=0, fixtures=0, real_playoffs=(), notes={}))


def note_fingerprint(week: int, text: str) -> str:
    return fingerprint((week, text))


def game_within(theirs: GameEntry, ours: GameEntry) -> LinkPairs:
    if (theirs.seed, theirs.setup) != (ours.seed, ours.setup) or not _begins(ours.inputs, theirs.inputs):
        return None
    live = _paired(Address("live game", theirs.id, theirs.live_link), Address("live game", ours.id, ours.live_link))
    if theirs.result is None:
        return live
    if ours.result is None:
        return None
    return live + _paired(
        Address("reel", theirs.id, theirs.result.reel_link, theirs.link_changes),
        Address("reel", ours.id, ours.result.reel_link, ours.link_changes),
    )


def slate_within(theirs: SlateEntry, ours: SlateEntry) -> LinkPairs:
    if not _begins(ours.inputs, theirs.inputs):
        return None
    review = _paired(
        Address("review", theirs.id, theirs.review_link, theirs.link_changes),
        Address("review", ours.id, ours.review_link, ours.link_changes),
    )
    challenge = _paired(
        Address("challenge", theirs.id, theirs.challenge_link, theirs.challenge_changes),
        Address("challenge", ours.id, ours.challenge_link, ours.challenge_changes),
    )
    live = _paired(Address("live slate", theirs.id, theirs.live_link), Address("live slate", ours.id, ours.live_link))
    return all_of([review, challenge, live, *map(game_within, theirs.games, ours.games)])


def league_within(theirs: LeagueEntry, ours: LeagueEntry) -> LinkPairs:
    """Its log is compared by `log_within`, and its seasons one at a time by `season_within`."""
    if theirs.seasons > ours.seasons or not name_within(theirs, ours):
        return None
    return _paired(
        Address("league", theirs.id, theirs.public_link, theirs.link_changes),
        Address("league", ours.id, ours.public_link, ours.link_changes),
    )


def league_may_be_behind(ours: LeagueEntry, theirs: LeagueEntry) -> bool:
    """Either may have the later name, which is then the one that is kept."""
    return ours.seasons <= theirs.seasons and (name_within(ours, theirs) or name_within(theirs, ours))


def log_within(theirs: Sequence[LogLineEntry], ours: Sequence[LogLineEntry]) -> bool:
    return set(theirs) <= set(ours)


def season_within(
    theirs: tuple[SeasonEntry, Sequence[FixtureEntry]],
    ours: tuple[SeasonEntry, Sequence[FixtureEntry]],
    earlier: Sequence[str],
) -> LinkPairs:
    (their_season, their_fixtures), (our_season, our_fixtures) = theirs, ours
    if settings_fingerprint(their_season) not in (settings_fingerprint(our_season), *earlier):
        return None
    for week, text in their_season.notes.items():
        if text != our_season.notes.get(week) and note_fingerprint(week, text) not in earlier:
            return None
    if any(fixture.how or fixture.game for fixture in their_fixtures[len(our_fixtures) :]):
        return None
    return all_of(list(map(_fixture_within, their_fixtures, our_fixtures)))


def _fixture_within(theirs: FixtureEntry, ours: FixtureEntry) -> LinkPairs:
    if theirs.game:
        return game_within(theirs.game, ours.game) if ours.game else None
    if theirs.how and (theirs.away, theirs.home, theirs.score) != (ours.away, ours.home, ours.score):
        return None
    return []


def _begins(whole: tuple[str, ...], part: tuple[str, ...]) -> bool:
    return whole[: len(part)] == part


def _paired(theirs: Address, ours: Address) -> list[LinkPair]:
    if theirs.link is None or theirs.link == ours.link:
        return []
    return [LinkPair(theirs, ours)]


def all_of(parts: Sequence[LinkPairs]) -> LinkPairs:
    link_pairs: list[LinkPair] = []
    for part in parts:
        if part is None:
            return None
        link_pairs += part
    return link_pairs

"""A roster as people edit it: a line for each man in each of his roles, with shares that may be left open."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher
from hashlib import sha256
from random import Random
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from games.errors import InputError
from games.season.players.player_ids import new_player_id
from games.season.players.worth import JOBS, age_of, job_of, stars_for, worth_for, worth_of
from games.telling.stored.hashing import stable_bytes
from games.telling.stored.names import SUFFIXES
from games.telling.stored.roster import ROSTER_LIMIT, Lineup, Player, Role, Roster, Share

ROLES: tuple[Role, ...] = get_args(Role)
SCORING_ROLES: tuple[Role, ...] = ("rusher", "receiver")  # those whose touchdowns can be shared apart from their plays
POSITIONS = ("QB", "RB", "FB", "WR", "TE", "K", "P", "KR", "DL", "LB", "DB", "HC")
LINE_LIMIT = 180

ONE_MAN_ROLES: tuple[Role, ...] = ("coach", "passer", "kicker", "punter")
_USUAL_POSITIONS: dict[Role, str] = {
    "coach": "HC",
    "passer": "QB",
    "rusher": "RB",
    "receiver": "WR",
    "kicker": "K",
    "punter": "P",
    "returner": "KR",
    "sacker": "DL",
    "interceptor": "DB",
}
_DEPTH_CHART = (12, 9, 6, 4, 3)  # the shares of the first men listed, where none is given
_SIDELINE = 3  # a man in his second role gets one part in this many of an ordinary share
_COACH = ", coach"
_ALIKE = 0.8  # how alike two spellings must be, from 0 to 1, for us to ask whether they are one player's


class RosterLine(Struct, frozen=True):
    role: Role
    name: str
    position: str = ""
    plays: int | None = None
    scores: int | None = None
    sideline: bool = False  # it follows from his position, and is not his main job
    player: str = ""  # the id of the player whose line this was, before any change of name
    age: int | None = None  # where it is to be changed, as is the next
    stars: int | None = None


def lines_of(roster: Roster) -> list[RosterLine]:
    """By role, the busiest man first."""
    lines = [
        RosterLine(share.role, player.name, player.position, share.plays, share.scores, player=player.id)
        for player in roster
        for share in player.shares
    ]
    return sorted(lines, key=lambda line: (ROLES.index(line.role), -(line.plays or 0)))


def roster_from(lines: Sequence[RosterLine], before: Roster, rng: Random, elsewhere: Iterable[Player] = ()) -> Roster:
    """A player who was here `before`, or is `elsewhere`, is found by name and keeps all that the lines do not hold."""
    if len(lines) > LINE_LIMIT:
        raise InputError(f"A roster can have {LINE_LIMIT} lines, and this has {len(lines)}.")
    elsewhere = list(elsewhere)
    lines, before = _renamed(lines, before, elsewhere)
    men: dict[str, list[RosterLine]] = {}
    for role in ROLES:
        for line in _with_shares([line for line in lines if line.role == role]):
            his = men.setdefault(_known_as(line.name, role), [])
            if any(earlier.role == role for earlier in his):
                raise InputError(f"{line.name} is listed twice as a {role}. Tell namesakes apart, as with an initial.")
            his.append(line)
    if len(men) > ROSTER_LIMIT:
        raise InputError(f"A roster can have {ROSTER_LIMIT} players, and this has {len(men)}.")
    known = _known_players(list(men), before, elsewhere)
    players = []
    for known_as, his in men.items():
        player = known.get(known_as) or Player(new_player_id(rng), his[0].name, "", ())
        players.append(_edited(player, his))
    return tuple(players)


def trial_roster(lines: Sequence[RosterLine]) -> Roster:
    """For showing what the lines would make. Its ids mean nothing."""
    return roster_from(lines, (), Random(0))


def possible_respellings(lines: Sequence[RosterLine], before: Roster) -> dict[str, Roster]:
    """For each new name, the players who are missing from the lines and whose names are like it."""
    names = {_known_as(line.name, line.role): line for line in lines}
    here = _by_name(before)
    gone = {name: player for name, player in here.items() if name not in names}
    found = {}
    for name, line in names.items():
        alike = tuple(player for old, player in gone.items() if _are_alike(name, old))
        if alike and name not in here:
            found[line.name] = alike
    return found


def same_roster(one: Roster, other: Roster) -> bool:
    def contents(roster: Roster) -> set[Player]:
        return {replace(player, shares=tuple(sorted(player.shares, key=lambda share: share.role))) for player in roster}

    return contents(one) == contents(other)


def roster_key(lineup: Lineup | None) -> str:
    """For `Club.roster_key`. It follows from the roster, so it is the same on every site."""
    return sha256(stable_bytes(lineup)).hexdigest()[:12] if lineup else ""


def _with_shares(lines: list[RosterLine]) -> list[RosterLine]:
    """One role's lines. An open share is the mean of those given, or else follows from the order of the list.

    In a role that one man fills, anyone after the first is a spare unless he is given a share.
    """
    lines = sorted(lines, key=lambda line: line.sideline)
    given = [line.plays for line in lines if line.plays is not None]
    filled = []
    for place, line in enumerate(lines):
        plays = line.plays
        if plays is None:
            plays = _open_share(line, place, given)
        scores = line.scores if line.scores is not None and line.role in SCORING_ROLES else plays
        filled.append(replace(line, plays=plays, scores=scores))
    if filled and not any(line.plays for line in filled):
        raise InputError(f"Every {filled[0].role} has a share of 0. Give at least one of them more, or remove them.")
    return filled


def _open_share(line: RosterLine, place: int, given: list[int]) -> int:
    if line.role in ONE_MAN_ROLES and place:
        return 0
    share = _DEPTH_CHART[min(place, len(_DEPTH_CHART) - 1)]
    if any(given):
        share = round(sum(given) / len(given))
    return max(share // _SIDELINE if line.sideline else share, 1)


def _known_as(name: str, role: Role) -> str:
    """A coach is never the same man as a player, though a father can coach his namesake."""
    name = name.casefold().replace("\u2019", "'")  # a phone types the curly apostrophe
    return name + _COACH if role == "coach" else name


def _by_name(players: Iterable[Player]) -> dict[str, Player]:
    found = {}
    for player in players:
        role = player.shares[0].role if player.shares else "passer"
        found[_known_as(player.name, role)] = player
    return found


def _are_alike(one: str, other: str) -> bool:
    """By their spelling, or by initial and surname, as "S. Lee" and "Sam Lee Jr." are."""

    def short(name: str) -> tuple[str, list[str]]:
        words = [word for word in name.removesuffix(_COACH).split() if word.strip(".,") not in SUFFIXES]
        return name[0], [word.strip(".,") for word in words[-1:]]

    if one.endswith(_COACH) != other.endswith(_COACH):
        return False
    return short(one) == short(other) or SequenceMatcher(None, one, other).ratio() >= _ALIKE


def _renamed(lines: Sequence[RosterLine], before: Roster, elsewhere: list[Player]) -> tuple[list[RosterLine], Roster]:
    """A new name on a player's line is his new name in every role, unless it is another player's or he has moved."""
    here = _by_name(before)
    old_names = {player.id: name for name, player in here.items()}
    taken = {*here, *_by_name(player for player in elsewhere if player.id not in old_names)}
    on_other_lines = set()
    for line in lines:
        if (name := _known_as(line.name, line.role)) != old_names.get(line.player):
            on_other_lines.add(name)
    new_names: dict[str, str] = {}  # by id
    for line in lines:
        name, old_name = _known_as(line.name, line.role), old_names.get(line.player)
        if old_name and old_name not in on_other_lines and name not in taken and line.player not in new_names:
            new_names[line.player] = line.name
            taken.add(name)
    renamed = []
    for line in lines:
        has_old_name = line.player in new_names and _known_as(line.name, line.role) == old_names[line.player]
        renamed.append(replace(line, name=new_names[line.player]) if has_old_name else line)
    return renamed, tuple(replace(player, name=new_names.get(player.id, player.name)) for player in before)


def _known_players(names: list[str], before: Roster, elsewhere: Iterable[Player]) -> dict[str, Player]:
    here = _by_name(before)
    known = {name: player for name, player in here.items() if name in names}
    taken = {player.id for player in here.values()}
    for name, player in _by_name(elsewhere).items():
        if name in names and name not in known and player.id not in taken:
            known[name] = player
            taken.add(player.id)
    return known


def _edited(player: Player, lines: list[RosterLine]) -> Player:
    position = next((line.position for line in lines if line.position), _USUAL_POSITIONS[lines[0].role])
    had = {share.role: share for share in player.shares}
    shares = []
    for line in lines:
        share = had.get(line.role, Share(line.role))
        shares.append(replace(share, plays=line.plays or 0, scores=line.scores or 0))
    player = replace(player, name=lines[0].name, position=position, shares=tuple(shares))
    age, stars, job = lines[0].age, lines[0].stars, job_of(player)
    if age and age != age_of(player):
        player = replace(player, age=age, peak=None)
    if stars and job in JOBS and stars != stars_for(worth_of(player), job):
        player = replace(player, worth=worth_for(stars, job), passing=None, run_gain=None, peak=None)
    return player

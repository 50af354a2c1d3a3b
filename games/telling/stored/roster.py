"""Who plays for a team, and how the work is shared among them. These values are stored, so their shapes are formats."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from games.engine.club import NAME_LIMIT

Role = Literal["coach", "passer", "rusher", "receiver", "kicker", "punter", "returner", "sacker", "interceptor"]
ROSTER_LIMIT = 120
SHARE_LIMIT = 9999
ID_LIMIT = 60
YOUNGEST, OLDEST = 16, 60
MOST_WORTH = 20

PlayerId = Annotated[str, Meta(min_length=1, max_length=ID_LIMIT)]
PlayerName = Annotated[str, Meta(max_length=NAME_LIMIT, pattern=r"\S")]
Position = Annotated[str, Meta(max_length=4)]
Weight = Annotated[int, Meta(ge=0, le=SHARE_LIMIT)]
Worth = Annotated[float, Meta(ge=0, le=MOST_WORTH)]  # points a game over a player signed off the street
Gain = Annotated[float, Meta(ge=0.1, le=40)]  # yards a play


class Share(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    """A man's part of one role, as weights against his teammates' in that role. They need not add up to anything."""

    role: Role
    plays: Weight = 1
    scores: Weight = 1


class Passing(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    gain: Gain  # for each attempt
    complete: Annotated[int, Meta(ge=10, le=95)]  # per cent of his attempts, as is the next
    picked: Annotated[float, Meta(ge=0, le=25)]


class Player(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, cache_hash=True):
    id: PlayerId  # one man's through all his teams and seasons; all digits for a real one
    name: PlayerName
    position: Position  # "QB", "RB", "FB", "WR", "TE" and so on, or empty
    shares: Annotated[tuple[Share, ...], Meta(max_length=9)]  # one for each of his roles
    # Where the rest is not known, he is an ordinary player, and plays as his team does.
    age: Annotated[int, Meta(ge=YOUNGEST, le=OLDEST)] | None = None
    worth: Worth | None = None
    passing: Passing | None = None
    run_gain: Gain | None = None
    catch_gain: Gain | None = None
    peak: Worth | None = None  # in a dynasty: what he is worth in his prime. No page shows it.


Roster = Annotated[tuple[Player, ...], Meta(max_length=ROSTER_LIMIT)]


class Lineup(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """The men that a team brings to one game. A real roster is named and not copied, since it ships with us."""

    real: Annotated[str, Meta(max_length=16)] = ""  # a real team-season's key, as in "1985-CHI"
    roster: Roster = ()  # any other roster
    starter: Annotated[str, Meta(max_length=ID_LIMIT)] = ""  # the starting passer's id; otherwise he is drawn


def plays_in(player: Player, role: Role) -> int:
    return sum(share.plays for share in player.shares if share.role == role)

"""A dynasty's roster from year to year: how many it has for each job, and who plays most."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from games.season.players.worth import job_of, worth_of
from games.telling.stored.roster import Player, Role, Roster, Share


class Depth(Struct, frozen=True):
    position: str  # the usual one
    fewest: int
    plays: tuple[int, ...]  # the per cent for each, the best first. There is room for no more.


DEPTH: dict[Role, Depth] = {
    "coach": Depth("HC", 1, (100,)),
    "passer": Depth("QB", 2, (94, 6, 0)),
    "rusher": Depth("RB", 3, (58, 24, 9, 3)),
    "receiver": Depth("WR", 5, (24, 18, 13, 9, 6, 4, 2)),
    "kicker": Depth("K", 1, (100,)),
    "punter": Depth("P", 1, (100,)),
    "sacker": Depth("DL", 4, (24, 17, 12, 9, 6, 4)),
    "interceptor": Depth("DB", 4, (27, 19, 14, 10, 6)),
}
_BESIDES: dict[Role, tuple[Role, tuple[int, ...]]] = {"passer": ("rusher", (8,)), "rusher": ("receiver", (12, 7, 3))}
_RETURNER = 3  # his place among the receivers, from 0


def with_job(players: Iterable[Player], job: Role) -> list[Player]:
    """The best first."""
    return sorted((player for player in players if job_of(player) == job), key=worth_of, reverse=True)


def lacking(roster: Sequence[Player]) -> list[Role]:
    """A job for each player that the roster is short of."""
    return [job for job, depth in DEPTH.items() for _ in range(depth.fewest - len(with_job(roster, job)))]


def in_order_of_worth(roster: Sequence[Player]) -> Roster:
    """With new shares, by which the best play most. One who only returned kicks loses his place to a receiver."""
    players = []
    for job, depth in DEPTH.items():
        for place, player in enumerate(with_job(roster, job)):
            shares = [_share(job, depth.plays, place)]
            if job in _BESIDES and place < len(_BESIDES[job][1]):
                shares.append(_share(*_BESIDES[job], place))
            if (job, place) == ("receiver", _RETURNER):
                shares.append(Share("returner", 100, 100))
            players.append(replace(player, shares=tuple(shares)))
    return tuple(players)


def _share(role: Role, plays: tuple[int, ...], place: int) -> Share:
    share = plays[place] if place < len(plays) else 0
    return Share(role, share, share)

"""Names and rosters for invented teams. No name that can come up is a real player's in our table."""

from collections.abc import Iterable
from functools import cache
from random import Random

from games.engine.tables import read_table
from games.season.players.player_ids import new_player_id
from games.season.players.roster_lines import ROLES
from games.telling.stored.roster import ROSTER_LIMIT, Player, Role, Roster, Share

# Each man's position, and his roles with their usual shares of the plays and of the scores.
_SQUAD: tuple[tuple[str, tuple[Share, ...]], ...] = (
    ("HC", (Share("coach", 36, 36),)),
    ("QB", (Share("passer", 34, 34), Share("rusher", 3, 4))),
    ("QB", (Share("passer", 2, 2),)),
    ("RB", (Share("rusher", 23, 23), Share("receiver", 5, 3))),
    ("RB", (Share("rusher", 10, 9),)),
    ("WR", (Share("receiver", 12, 13),)),
    ("WR", (Share("receiver", 9, 9),)),
    ("WR", (Share("receiver", 4, 4), Share("returner", 36, 36))),
    ("TE", (Share("receiver", 6, 7),)),
    ("K", (Share("kicker", 36, 36),)),
    ("P", (Share("punter", 36, 36),)),
    ("DL", (Share("sacker", 16, 16),)),
    ("DL", (Share("sacker", 11, 11),)),
    ("LB", (Share("sacker", 9, 9), Share("interceptor", 7, 7))),
    ("DB", (Share("interceptor", 17, 17),)),
    ("DB", (Share("interceptor", 12, 12),)),
)


class NameMaker:
    """It never gives a name that is taken, and repeats a surname only once all of them are in use."""

    def __init__(self, rng: Random, taken: Iterable[str] = ()) -> None:
        self._rng = rng
        self._taken = set(taken)
        used = {name.rpartition(" ")[2] for name in self._taken}
        self._surnames = [surname for surname in name_lists()["surnames"] if surname not in used]
        rng.shuffle(self._surnames)

    def name(self) -> str:
        while True:
            if not self._surnames:
                self._surnames = self._rng.sample(name_lists()["surnames"], len(name_lists()["surnames"]))
            name = f"{self._rng.choice(name_lists()['first_names'])} {self._surnames.pop()}"
            if name not in self._taken:
                self._taken.add(name)
                return name

    def player(self, position: str, shares: tuple[Share, ...]) -> Player:
        return Player(new_player_id(self._rng), self.name(), position, shares)


@cache
def name_lists() -> dict[str, list[str]]:
    lists = read_table("teams/made-up-names.toml")
    return {kind: names.split() for kind, names in lists.items()}


def open_roles(roster: Roster) -> list[Role]:
    filled = {share.role for player in roster for share in player.shares}
    return [role for role in ROLES if role not in filled]


def filled_out(roster: Roster, maker: NameMaker) -> Roster:
    """The roster with made-up men in every role that has nobody. Those who are on it stay as they are."""
    wanted, players = open_roles(roster), list(roster)
    for position, shares in _SQUAD:
        his = tuple(share for share in shares if share.role in wanted)
        if shares[0].role in wanted or any(share.role == "returner" for share in his):
            players.append(maker.player(position, his))
    return tuple(players[:ROSTER_LIMIT])

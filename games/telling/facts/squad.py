"""One team's men during a game: who is at quarterback, who is hurt, and whose turn it is by the shares."""

from bisect import bisect
from functools import lru_cache
from itertools import accumulate

from games.engine.charts import Carrier, Injured
from games.telling.facts.luck import Luck
from games.telling.facts.style import Style
from games.telling.stored.roster import Player, Role, Roster

POSITIONS: dict[Carrier, tuple[str, ...]] = {"back": ("RB", "FB", "HB"), "wide": ("WR",), "te": ("TE",)}

_SUITED = 20  # on a screen, a back's share counts this many times over; so does a tight end's on a row of his
_MOST_FOR_A_PASSER = 0.8
# The part of all runs or catches that the charts keep for one kind of man, by (role, whether it scores). The other rows
# make up for these, so that everybody's total comes to his share. `python -m benchmarks.telling` measures them.
KEPT_FOR: dict[tuple[Role, bool], dict[Carrier, float]] = {
    ("rusher", True): {"qb": 0.13, "back": 0.2},
    ("rusher", False): {"qb": 0.22, "back": 0.5},
    ("receiver", True): {"back": 0.1, "wide": 0.13, "te": 0.03},
    ("receiver", False): {"back": 0.06, "wide": 0.33},
}

Weights = dict[Player, float]


class Squad:
    def __init__(self, roster: Roster, style: Style, starter: str, luck: Luck) -> None:
        self.roster = roster
        self.style = style
        self.by_id = {player.id: player for player in roster}
        self._luck = luck
        self.out: frozenset[Player] = frozenset()
        self.injuries: list[tuple[Injured, Player | None]] = []
        self.passer: Player | None = None
        drawn = self.draw("passer")
        self.passer = self.by_id.get(starter, drawn)
        self.coach, self.kicker, self.punter = self.draw("coach"), self.draw("kicker"), self.draw("punter")

    def draw(
        self, role: Role, kind: Carrier | None = None, *, scoring: bool = False, busy: Player | None = None
    ) -> Player | None:
        """A man for one play, if the role has anybody. `busy` already has another part in it."""
        out = self.out | {busy} if busy else self.out
        players, totals = _pool(self.roster, role, kind, scoring, self.passer, out)
        if len(players) < 2:
            return players[0] if players else None
        return players[bisect(totals, self._luck.random() * totals[-1], hi=len(players) - 1)]

    def first_choice(self, role: Role, kind: Carrier) -> Player | None:
        weights = chances(self.roster, role, kind, False, self.passer, self.out)
        return max(weights, key=weights.__getitem__, default=None)

    def lose(self, position: Injured, player: Player | None) -> None:
        self.injuries.append((position, player))
        if player is None:
            return
        self.out |= {player}
        if player == self.passer:
            self.passer = None
            self.passer = self.draw("passer")
        if player == self.kicker:
            self.kicker = self.draw("kicker")
        if player == self.punter:
            self.punter = self.draw("punter")


@lru_cache(maxsize=4096)
def _pool(
    roster: Roster, role: Role, kind: Carrier | None, scoring: bool, passer: Player | None, out: frozenset[Player]
) -> tuple[tuple[Player, ...], tuple[float, ...]]:
    weights = chances(roster, role, kind, scoring, passer, out)
    if kind is None:
        left_over = dict(weights)
        for kept_kind, part in KEPT_FOR.get((role, scoring), {}).items():
            for player, weight in chances(roster, role, kept_kind, scoring, passer, out).items():
                left_over[player] = left_over.get(player, 0) - part * weight
        weights = _as_fractions(left_over) or weights
    return tuple(weights), tuple(accumulate(weights.values()))


def chances(
    roster: Roster, role: Role, kind: Carrier | None, scoring: bool, passer: Player | None, out: frozenset[Player]
) -> Weights:
    """The chances of those who can take this part. They add up to 1, unless there is nobody."""
    if kind == "qb":
        return {passer: 1} if passer else {}
    shares = _shares(roster, role, scoring)
    weights = {player: share for player, share in shares.items() if player not in out}
    if role in ("rusher", "receiver"):
        weights = {player: share for player, share in weights.items() if player != passer and not _on_the_bench(player)}
    if kind:
        weights = _suited(weights, role, kind)
    weights = _as_fractions(weights) or _as_fractions(dict.fromkeys(weights, 1))
    if role == "rusher" and kind is None and passer in shares:
        # His share is of the whole season's runs, and he has only his own starts in which to make them.
        his = min(_MOST_FOR_A_PASSER, shares[passer] / (_shares(roster, "passer", False).get(passer) or 1))
        weights = _as_fractions({player: (1 - his) * weight for player, weight in weights.items()} | {passer: his})
    return weights


@lru_cache(maxsize=2048)
def _shares(roster: Roster, role: Role, scoring: bool) -> Weights:
    given = {
        player: share.scores if scoring else share.plays
        for player in roster
        for share in player.shares
        if share.role == role
    }
    total = sum(given.values()) or 1
    return {player: weight / total for player, weight in given.items()}


def _on_the_bench(player: Player) -> bool:
    """A quarterback who is not in the game. A man of another position who also passes plays at his own."""
    return player.position in ("QB", "") and any(share.role == "passer" for share in player.shares)


def _suited(weights: Weights, role: Role, kind: Carrier) -> Weights:
    suited = {player: weight for player, weight in weights.items() if player.position in POSITIONS[kind]}
    if role == "receiver" and kind != "wide":
        return weights | {player: _SUITED * weight for player, weight in suited.items()}
    return suited or weights


def _as_fractions(weights: Weights) -> Weights:
    total = sum(weight for weight in weights.values() if weight > 0)
    return {player: weight / total for player, weight in weights.items() if weight > 0}

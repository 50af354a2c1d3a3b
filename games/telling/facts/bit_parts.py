"""Who makes a big play whose row speaks only of a reserve, a holder or a defender."""

from games.engine.charts import BitPart
from games.telling.facts.luck import Luck
from games.telling.stored.roster import Player, Role, Roster

# The roles to look in, and the positions that the row's words allow. With none listed, any will do.
_WANTED: dict[BitPart, tuple[tuple[Role, ...], tuple[str, ...]]] = {
    "reserve_back": (("rusher",), ("RB", "FB", "HB")),
    "reserve_end": (("receiver",), ("TE",)),
    "holder": (("passer", "punter"), ("QB", "P")),
    "receiver": (("receiver",), ()),
    "defender": (("interceptor", "sacker"), ()),
    "lineman": (("sacker", "interceptor"), ("DL", "DE", "DT", "NT")),
    "linebacker": (("sacker", "interceptor"), ("LB",)),
    "cornerback": (("interceptor",), ("DB", "CB")),
}
_RESERVES: tuple[BitPart, ...] = ("reserve_back", "reserve_end")


def bit_player(part: BitPart, roster: Roster, busy: set[Player], luck: Luck) -> Player | None:
    """None if the roster has no such player who is free. A reserve is one of those who play least."""
    roles, positions = _WANTED[part]
    shares: dict[Player, float] = {}
    for player in roster:
        if positions and player.position and player.position not in positions:
            continue
        for share in player.shares:
            if share.role in roles:
                shares[player] = share.plays
    players = sorted(shares, key=shares.__getitem__, reverse=True)
    if part in _RESERVES:
        players = players[1:][-2:]
    free = [player for player in players if player not in busy]
    if not free:
        return None
    return free[luck.between(0, len(free) - 1)]

"""Sharing out each role among a roster's players, by whatever figures its table has."""

from math import inf

from msgspec import Struct

from games.season.players.roster_lines import ROLES, RosterLine
from games.telling.stored.roster import SHARE_LIMIT, Role

_PLAYS: dict[Role, str] = {  # the column that counts each role's plays
    "passer": "attempts",
    "rusher": "carries",
    "receiver": "catches",
    "returner": "returns",
    "sacker": "sacks",
    "interceptor": "interceptions",
}
_SCORES: dict[Role, str] = {"rusher": "rushing_scores", "receiver": "receiving_scores"}
_OPEN_TO_ALL = ("rusher", "receiver", "returner")  # elsewhere a figure is not enough: a passer's sacks are not his own
FIGURES = {"plays", "scores", "starts", *_PLAYS.values(), *_SCORES.values()}


class ListedPlayer(Struct, frozen=True, kw_only=True):
    """One row of a roster."""

    name: str
    position: str
    roles: tuple[Role, ...]  # those of his position, the main one first
    depth: int | None  # 1 for a starter
    figures: dict[str, float]  # by column, as they were written

    @property
    def main_role(self) -> Role | None:
        return self.roles[0] if self.roles else None


def roster_lines(players: list[ListedPlayer]) -> list[RosterLine]:
    players = sorted(players, key=lambda player: (player.depth or inf, -player.figures.get("starts", 0)))
    return [line for role in ROLES for line in _lines(role, players)]


def _lines(role: Role, players: list[ListedPlayer]) -> list[RosterLine]:
    """With a column that counts the role's plays, that decides. Otherwise it goes by position, in order of depth."""
    eligible = [player for player in players if role in player.roles or role in _OPEN_TO_ALL]
    members = [player for player in players if player.main_role == role]
    if _has(eligible, _PLAYS.get(role)):
        members += [player for player in eligible if player.figures.get(_PLAYS[role])]
    else:
        spare_passers = [player for player in players if player.main_role == "passer"][1:]
        members += [player for player in players if role in player.roles and player not in spare_passers]
    by_name: dict[str, ListedPlayer] = {}
    for player in members:
        by_name.setdefault(player.name.casefold(), player)
    members = list(by_name.values())
    plays = _shares(members, role, _PLAYS.get(role), "plays")
    scores = _shares(members, role, _SCORES.get(role), "scores")
    return [
        RosterLine(role, player.name, player.position, his_plays, his_scores, sideline=player.main_role != role)
        for player, his_plays, his_scores in zip(members, plays, scores, strict=True)
    ]


def _has(players: list[ListedPlayer], column: str | None) -> bool:
    return column is not None and any(player.figures.get(column) for player in players)


def _shares(players: list[ListedPlayer], role: Role, counts: str | None, shares: str) -> list[int | None]:
    """Whole numbers within the limit, from the column of `counts`. That of `shares` is for a main role only."""
    figures: list[float | None]
    if counts and _has(players, counts):
        figures = [player.figures.get(counts, 0.0) for player in players]
    else:
        figures = [player.figures.get(shares) if player.main_role == role else None for player in players]
    given = [figure for figure in figures if figure is not None]
    scale = 1.0 if all(figure.is_integer() for figure in given) else 100.0
    scale = min(scale, SHARE_LIMIT / max([*given, 1]))
    return [None if figure is None else round(figure * scale) for figure in figures]

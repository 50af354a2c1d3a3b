"""Who shares one kind of play: the players in the role, and their unnamed teammates."""

from functools import lru_cache

from msgspec import Struct

from games.telling.facts.squad import chances
from games.telling.stored.box import PlayKind
from games.telling.stored.roster import Player, Role, Roster, plays_in

_ROLES: dict[PlayKind, Role] = {"run": "rusher", "catch": "receiver", "sack": "sacker", "pick": "interceptor"}
# The part of the work that falls to none, one, two... named players, so that a lone receiver does not catch every pass.
_NAMED_PART: dict[Role, tuple[float, ...]] = {
    "rusher": (0, 0.72, 0.92, 1),
    "receiver": (0, 0.3, 0.52, 0.72, 0.88, 1),
    "sacker": (0, 0.27, 0.45, 0.6, 0.7, 0.78, 0.85, 0.9, 0.95, 1),
    "interceptor": (0, 0.3, 0.52, 0.68, 0.8, 0.88, 0.95, 1),
}
_FEWEST_NAMED = 0.3
_PASSER_ALONE = 0.12  # of the carries, on a roster with no back
_CATCH_GAINS = {"WR": 13.5, "TE": 11.0, "RB": 8.0, "FB": 7.5}  # for a player who has no rating
_USUAL_CATCH = 11.0
_RUN_FOR_A_POINT, _USUAL_BACK = 0.5, 0.8  # yards a carry for each point of worth, and the worth that gains the usual
# The real table shares out unlisted receivers' catches in proportion, which flatters the stars. These go evenly.
_UNLISTED_CATCHES = 0.06


class OnField(Struct, frozen=True, gc=False):
    passer: Player | None
    hurt: frozenset[Player]

    @property
    def passer_id(self) -> str:
        return self.passer.id if self.passer else ""


class Crew(Struct, frozen=True):
    """Each list has a place for each id. An empty id stands for all the unnamed, and comes last."""

    ids: list[str]
    plays: list[float]  # his part of them, as are the next two
    scores: list[float]
    yards: list[float]
    gain: float  # yards a play, for all of them together


@lru_cache(maxsize=2048)
def crew_of(roster: Roster, kind: PlayKind, on_field: OnField, usual_run: float) -> Crew:
    role = _ROLES[kind]
    by_plays = chances(roster, role, None, False, on_field.passer, on_field.hurt)
    by_scores = chances(roster, role, None, True, on_field.passer, on_field.hurt)
    players = list(by_plays)
    named = _named_part(players, role, on_field)
    ids = [player.id for player in players]
    plays = [named * by_plays[player] for player in players]
    if role == "receiver" and any(player.catch_gain for player in players):
        plays = [(1 - _UNLISTED_CATCHES) * part + _UNLISTED_CATCHES * named / len(players) for part in plays]
    scores = [by_scores.get(player, 0) for player in players]
    gains = [_gain(player, role, usual_run) for player in players]
    if named < 1:
        ids.append("")
        plays.append(1 - named)
        scores.append(0 if players else 1)
        gains.append(_gain(None, role, usual_run))
    yards = [part * gain for part, gain in zip(plays, gains, strict=True)]
    return Crew(ids, plays, scores, [each / sum(yards) for each in yards], sum(yards))


def _named_part(players: list[Player], role: Role, on_field: OnField) -> float:
    """The real table's shares of a defense's plays are of 100, and leave room for the unnamed."""
    if role in ("sacker", "interceptor") and all(player.age for player in players):
        named = sum(plays_in(player, role) for player in players) / 100
        if named >= _FEWEST_NAMED:
            return min(1, named)
    if role == "rusher" and players == [on_field.passer]:
        return _PASSER_ALONE
    parts = _NAMED_PART[role]
    return parts[min(len(players), len(parts) - 1)]


def _gain(player: Player | None, role: Role, usual_run: float) -> float:
    if role == "rusher":
        if player and player.run_gain:
            return player.run_gain
        if player and player.worth is not None and player.position != "QB":
            return usual_run + _RUN_FOR_A_POINT * (min(player.worth, 3) - _USUAL_BACK)
        return usual_run
    if player is None:
        return _USUAL_CATCH
    return player.catch_gain or _CATCH_GAINS.get(player.position, _USUAL_CATCH)

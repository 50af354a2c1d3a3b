"""Which man is which: a new man's id, his id in a league, and the id behind a name on a schedule."""

from random import Random
from string import ascii_lowercase

from games.engine.club import Club
from games.telling.stored.names import SUFFIXES
from games.telling.stored.roster import Player, Roster, Share

_ID_LENGTH = 7


def new_player_id(rng: Random) -> str:
    """Letters only, so that it is never a real player's."""
    return "".join(rng.choices(ascii_lowercase, k=_ID_LENGTH))


def is_real(player_id: str) -> bool:
    return player_id[:1].isdigit() and player_id.partition(".")[0].isdigit()


def league_id(player_id: str, club: Club, year: int | None) -> str:
    """The id under which a league keeps a man's figures.

    Where teams of several eras meet, a real player can be on two of them at once, and counts as two men.
    """
    if player_id.isdigit() and (year is None or club.season != year):
        return f"{player_id}.{club.franchise}"
    return player_id


def starter(roster: Roster, name: str) -> str:
    """The id of the passer whom a schedule names, or "" if he is not on the roster."""
    wanted = _words(name)
    passers = [player for player in roster if any(share.role == "passer" for share in player.shares)]
    namesakes = [player for player in passers if wanted and _words(player.name)[-1:] == wanted[-1:]]
    exact = [player for player in namesakes if _words(player.name) == wanted]
    return next((player.id for player in exact or namesakes), "")


def unlisted_passer(name: str) -> Player:
    """A starter whom a schedule names and our table lacks. His id follows from his name, so he has one career."""
    return Player(new_player_id(Random(" ".join(_words(name)))), name, "QB", (Share("passer"),))


def _words(name: str) -> list[str]:
    words = name.casefold().replace(".", "").replace(",", " ").split()
    return [word for word in words if word not in SUFFIXES]

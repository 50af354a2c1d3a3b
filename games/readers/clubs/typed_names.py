"""Whether what a player has typed is a name of a team."""

import re
from functools import lru_cache

from games.engine.club import Club
from games.nfl.teams import aliases

_CODE_LENGTH = 3


class TypedName:
    """A whole nickname, city or code, or two of them, with or without a year: "Pats", "chicago '85", "1985-CHI".

    With no year it could as well be a name of the player's own making, so "Ben" and "Ari" mean no team, though
    "2021 Ben" and "ARI" do.
    """

    def __init__(self, text: str) -> None:
        self.words = _words(text)
        self._in_capitals = text.isupper()

    def means(self, club: Club) -> bool:
        names, codes = _names(club)
        rest = self._without_year(club)
        if _is_among(self.words, names) or _is_among(rest, names):
            return True
        return (self._in_capitals or rest != self.words) and _is_among(rest, codes)

    def begins(self, club: Club) -> bool:
        """Whether it is the club's year, in full, and the start of a name."""
        if str(club.season) not in self.words:
            return False
        start = " ".join(self._without_year(club))
        return any(" ".join(name).startswith(start) for name in _names(club)[0])

    def has_nickname_of(self, club: Club) -> bool:
        return set(_words(club.nickname)) <= set(self.words)

    def _without_year(self, club: Club) -> tuple[str, ...]:
        years = (str(club.season), str(club.season)[-2:]) if club.season else ()
        return tuple(word for word in self.words if word not in years)


def words_for(club: Club) -> set[str]:
    """A name can mean the club, or begin it, only if it has one of these."""
    names, codes = _names(club)
    return {str(club.season)}.union(*names, *codes)


def _words(text: str) -> tuple[str, ...]:
    return tuple(word for word in re.split(r"[\s.,'’()-]+", text.casefold()) if word and word != "the")


def _is_among(words: tuple[str, ...], names: list[tuple[str, ...]]) -> bool:
    return bool(words) and any(len(name) == len(words) and sorted(name) == sorted(words) for name in names)


def _names(club: Club) -> tuple[list[tuple[str, ...]], list[tuple[str, ...]]]:
    return _names_for(club.city, club.nickname, club.code, club.franchise)


@lru_cache(maxsize=1024)
def _names_for(
    city: str, nickname: str, code: str, franchise: str
) -> tuple[list[tuple[str, ...]], list[tuple[str, ...]]]:
    """A club's names, and its codes."""
    others = aliases()["franchises"].get(franchise, [])
    codes = [code, *(other for other in others if len(other) <= _CODE_LENGTH)]
    informal = [other for other in others if len(other) > _CODE_LENGTH]
    if city in aliases()["cities"]:
        codes.append(aliases()["cities"][city])
    names = [city, nickname, *informal]
    names += [f"{place} {name}" for place in (city, *codes, *informal) for name in (nickname, *informal)]
    return [_words(name) for name in names], [_words(code) for code in codes]

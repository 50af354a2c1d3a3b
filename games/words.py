"""Small pieces of English that several parts need."""

import re
from collections.abc import Sequence
from functools import lru_cache

_STATES = (
    "alabama|alaska|arizona|arkansas|california|carolina|colorado|connecticut|dakota|delaware|florida|georgia|hawai.?i"
    "|idaho|illinois|indiana|iowa|kansas|kentucky|louisiana|maine|maryland|massachusetts|michigan|minnesota"
    "|mississippi|missouri|montana|nebraska|nevada|hampshire|jersey|mexico|york|ohio|oklahoma|oregon|pennsylvania"
    "|island|tennessee|texas|utah|vermont|virginia|washington|wisconsin|wyoming"
)
_PLACE = re.compile(
    r"(new|san|santa|los|las|st\.?|saint|fort|el|notre|ole|wake|uc|(north|south|east|west)(ern)?|central) \S+"
    r"|air force|old dominion|bowling green|holy cross|(the )?university of .*"
    r"|.* (state|st\.?|tech|a&m|university|college|academy|institute|city|town|county|bay|united|fc|\S*\)|\d+|\S)"
    rf"|.* ({_STATES}|(north|south|east|west)(ern)?|atlantic|international|christian|methodist)",
    re.IGNORECASE,
)


def listed(words: Sequence[str], last: str = " and ") -> str:
    """As in "a, b and c". Empty for no words."""
    return last.join([", ".join(words[:-1]), words[-1]]) if len(words) > 1 else "".join(words)


def plural(noun: str) -> str:
    """As in "games", "catches" and "safeties"."""
    if noun.endswith(("s", "ch")):
        return f"{noun}es"
    if noun.endswith("y") and noun[-2] not in "aeiou":
        return f"{noun[:-1]}ies"
    return f"{noun}s"


def counted(count: int, noun: str) -> str:
    """As in "1 game" and "2 games"."""
    return f"1 {noun}" if count == 1 else f"{count:,} {plural(noun)}"


def ordinal(number: int) -> str:
    """As in "1st", "2nd" and "11th"."""
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"


@lru_cache(maxsize=1024)
def is_a_place(name: str) -> bool:
    """Whether a team's name is a place's or a school's, with no nickname: "Manchester United", "Ohio State"."""
    return bool(_PLACE.fullmatch(name) or re.fullmatch(_STATES, name, re.IGNORECASE))


def the(team: str) -> str:
    """As in "the Bears", but "Ohio State"."""
    return team if is_a_place(team) or team.casefold().startswith("the ") else f"the {team}"


def the_capital(team: str) -> str:
    """To begin a sentence."""
    return team if the(team) == team else f"The {team}"

"""What a man or a team is called after the first mention."""

import re
from functools import lru_cache

SUFFIXES = frozenset({"jr", "sr", "ii", "iii", "iv", "v"})
_PARTICLES = frozenset(
    {"da", "de", "del", "della", "den", "der", "di", "du", "la", "le", "st", "van", "vanden", "vander", "von"}
)
_SECOND_HALVES = frozenset({"el"})  # Randle El
_PLURAL = re.compile(r"(?:[^su]s|[^aeiou]ous|gnus|emus|sox|men|people|folk|geese|mice|cacti|alumni|oxen|z)\Z")


@lru_cache(maxsize=4096)
def surname(name: str) -> str:
    """As in "Payton", "St. Brown", "Van Noy" and "Griffin III"."""
    words = name.split()
    plain = [word.casefold().strip(".,") for word in words]
    start = len(words) - 1
    if start > 0 and plain[start] in SUFFIXES:
        start -= 1
    if start > 1 and plain[start] in _SECOND_HALVES:
        start -= 1
    while start > 0 and plain[start - 1] in _PARTICLES and (start > 1 or plain[0] == "st" or words[0].islower()):
        start -= 1  # a first word is a first name, as in Van Jefferson
    return " ".join(words[start:])


def starts_with_particle(name: str) -> bool:
    """Such a surname takes a capital at the start of a sentence: "Von Schamann"."""
    return " " in name and name.split()[0] in _PARTICLES


def is_singular(nickname: str) -> bool:
    """The Crimson Tide has the ball, but the Bears and the Red Sox have it."""
    name = re.sub(r"(?: of .*|[\W\d]+)\Z", "", nickname.casefold())  # Knights of Ni, Otters 2
    return name.endswith(("jazz", "blitz", "buzz", "chaos")) or not _PLURAL.search(name)

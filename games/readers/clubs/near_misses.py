"""New teams whose names are so alike that they may be one."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from difflib import SequenceMatcher
from itertools import combinations

from games.readers.cells.real_names import name_key

_MEANT = {"east", "west", "north", "south", "eastern", "western", "northern", "southern", "state", "tech"}


def near_misses(appearances: Iterable[tuple[str, Hashable]]) -> list[tuple[str, str]]:
    """Pairs of names, the rarer first, given each name with a week in which it plays, or None in standings.

    Two teams that play in the same week are two teams.
    """
    weeks: dict[str, list[Hashable]] = defaultdict(list)
    for name, week in appearances:
        weeks[name].append(week)
    pairs = []
    for first, second in combinations(weeks, 2):
        shared = set(weeks[first]) & set(weeks[second])
        if not shared - {None} and (_is_misspelt(first, second) or (not shared and _is_shortened(first, second))):
            rarer, commoner = sorted((second, first), key=lambda name: len(weeks[name]))
            pairs.append((rarer, commoner))
    return pairs


def _is_misspelt(first: str, second: str) -> bool:
    """ "Team A" and "Team B" differ on purpose, and so do Eastern and Western Michigan."""
    if name_key(first) == name_key(second):
        return True
    words = [{name_key(word) for word in name.split()} for name in (first, second)]
    differing = words[0] ^ words[1]
    if differing <= _MEANT or any(len(word) < 3 or not word.isalpha() for word in differing):
        return False
    one, other = ("".join(sorted(each & differing)) for each in words)
    return SequenceMatcher(None, one, other).ratio() >= 0.75 and (
        SequenceMatcher(None, name_key(first), name_key(second)).ratio() >= 0.82
    )


def _is_shortened(first: str, second: str) -> bool:
    """As "Otters" is of "Riverton Otters"."""
    short, long = sorted((first.casefold(), second.casefold()), key=len)
    return short.endswith("s") and long.endswith(f" {short}")

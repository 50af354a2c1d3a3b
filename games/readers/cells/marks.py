"""A team's name without the seeds, ranks, footnotes and clinch marks around it."""

import re
from functools import lru_cache

from games.readers.cells.real_names import full_name_within

_SYMBOLS = "*+^†‡§¤•✓✔★☆¹²³⁴⁵⁶⁷⁸⁹⁰ˣʸᶻ"
_LETTERS = "[xyzewpsc*]{1,3}"
_DASHES = "[-–\N{EM DASH}]{1,2}"
_BRACKETED = rf"[(\[](?:#?\d\d?|{_LETTERS}|\d\d?-\d\d?(?:-\d\d?)?)[)\]]"
_BEFORE = re.compile(
    rf"^(?:{_BRACKETED} ?|(?:#|(?i:no\.) ?)\d\d? |[xyz*]{{1,3}} ?{_DASHES} ?(?=[A-Z0-9])|(?i:{_LETTERS}) {_DASHES} "
    rf"|[xyz*] ?- |[ew]-(?=[A-Z])|[{_SYMBOLS.replace('+', '')}]+ ?)"
)
_AFTER = re.compile(
    rf"(?: ?{_BRACKETED}| ?\[\w{{1,6}}\]| ?[{_SYMBOLS}]+| #$| {_DASHES} ?{_LETTERS}|-[xyz]|(?<=[a-z]s) [xyz]{{1,3}})$"
)
_RANK = re.compile(r"\d\d?[.)]? (?=\D)")


@lru_cache(maxsize=1024)
def plain_name(text: str) -> str:
    """Marks that could be part of a name, such as a bare number, go only from around an NFL team's."""
    name, before = text[:200], ""
    while name != before:
        before = name
        name = _AFTER.sub("", _BEFORE.sub("", name)).strip() or name
    return full_name_within(name) or name


def without_ranks(names: list[str]) -> list[str]:
    """In standings where every name starts with a number, as in "1. Otters", that is its rank."""
    if all(_RANK.match(name) for name in names):
        return [_RANK.sub("", name, count=1) for name in names]
    return names

"""Small pieces of English that several parts need."""

from collections.abc import Sequence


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

"""Small pieces of English that several parts need."""

from collections.abc import Sequence


def listed(words: Sequence[str], last: str = " and ") -> str:
    """As in "a, b and c". Empty for no words."""
    return last.join([", ".join(words[:-1]), words[-1]]) if len(words) > 1 else "".join(words)

"""Filling in a wording. Grammar is settled on the wording alone, so that a name is only ever copied."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

_BLANK = re.compile(r"(?P<article>\b[Aa] )?\{(?P<name>\w+)\}(?P<stop>\.(?!\.))?")
_SENTENCE_END = re.compile(r"[.!?] ")
_OPENINGS = ("", "And ", "But ", "Now ", "It's ")
_LAST_WORDS = 28  # characters
_SAID_WITH_A_VOWEL = re.compile(r"[aeiou]|8|1[18](?!\d)")


class Name(str):
    """A user's own text, which keeps its spelling even at the start of a sentence."""

    __slots__ = ()


class _Touch(Struct, frozen=True):
    """A blank whose word may have to change, or change its neighbours."""

    at: int  # among the blanks
    article: str  # "a" or "A", if one comes straight before
    capital: bool
    stop: bool  # a full stop comes straight after


class Wording(Struct, frozen=True, gc=False):
    text: str
    template: str  # with "%s" for each blank, which takes in its article and its full stop
    blanks: tuple[str, ...]  # their placeholders, in order
    touches: tuple[_Touch, ...]
    placeholders: frozenset[str]
    opener: str  # the placeholder that it starts with, if it does
    closer: str  # and its last, if that is among its last few words
    last_sentence: int  # where that sentence's blanks start

    def fill(self, values: Sequence[str | int]) -> str:
        """There is one value for each blank."""
        words = list(values)
        for touch in self.touches:
            value = words[touch.at]
            word = f"{value}"
            if touch.article:
                word = f"{touch.article}{'n' if _SAID_WITH_A_VOWEL.match(word) else ''} {word}"
            elif touch.capital and type(value) is not Name:
                word = word[:1].upper() + word[1:]
            if touch.stop and word[-1:] != ".":  # "Jr." ends a sentence by itself
                word += "."
            words[touch.at] = word
        return self.template % tuple(words)


@lru_cache(maxsize=8192)
def parse(wording: str) -> Wording:
    starts = [0, *(found.end() for found in _SENTENCE_END.finditer(wording))]
    blanks = list(_BLANK.finditer(wording))
    touches = []
    for at, blank in enumerate(blanks):
        if blank["article"] or blank["stop"] or blank.start() in starts:
            touches.append(_Touch(at, (blank["article"] or "").strip(), blank.start() in starts, bool(blank["stop"])))
    names = tuple(blank["name"] for blank in blanks)
    return Wording(
        text=wording,
        template=_BLANK.sub("%s", wording.replace("%", "%%")),
        blanks=names,
        touches=tuple(touches),
        placeholders=frozenset(names),
        opener=names[0] if blanks and wording[: blanks[0].start()] in _OPENINGS else "",
        closer=names[-1] if blanks and blanks[-1].start() >= max(starts[-1], len(wording) - _LAST_WORDS) else "",
        last_sentence=sum(blank.start() < starts[-1] for blank in blanks),
    )


def led_in(lead: str, wording: str) -> str:
    """A wording as the second half of a sentence."""
    return f"{lead} {wording[0].lower()}{wording[1:]}"


def clock_text(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def score_text(score: tuple[int, int]) -> str:
    """A score as it is spoken, with the larger number first."""
    return f"{max(score)}-{min(score)}"


def score_facts(score: tuple[int, int]) -> dict[str, str | int]:
    high, low = max(score), min(score)
    return {"score": score_text(score), "high": high, "low": low, "margin": high - low}

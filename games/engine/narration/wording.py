"""Filling in a wording. Grammar is settled on the wording alone, so that a name is only ever copied."""

import re
from collections.abc import Mapping
from functools import cache

from msgspec import Struct

Words = Mapping[str, str | int]

_BLANK = re.compile(r"(?P<article>\b[Aa] )?\{(?P<name>\w+)\}(?P<stop>\.(?!\.))?")
_SENTENCE_END = re.compile(r"[.!?] ")
_SAID_WITH_A_VOWEL = re.compile(r"[aeiou]|8|1[18](?!\d)")


class Name(str):
    """A user's own text, which keeps its spelling even at the start of a sentence."""

    __slots__ = ()


class _Blank(Struct, frozen=True):
    before: str  # the text since the last blank
    name: str
    article: str  # "a" or "A", if one comes straight before
    capital: bool
    stop: bool  # a full stop comes straight after


class Wording(Struct, frozen=True):
    blanks: tuple[_Blank, ...]
    rest: str
    placeholders: frozenset[str]

    def fill(self, words: Words, facts: Words) -> str:
        text = ""
        for blank in self.blanks:
            name = blank.name
            word = str(value := facts[name] if name in facts else words[name])
            if blank.article:
                word = f"{blank.article}{'n' if _SAID_WITH_A_VOWEL.match(word) else ''} {word}"
            elif blank.capital and type(value) is not Name:
                word = capitalised(word)
            # "Jr." ends a sentence by itself.
            text += blank.before + word + "." if blank.stop and word[-1:] != "." else blank.before + word
        return text + self.rest


@cache
def parse(wording: str) -> Wording:
    starts = {0, *(found.end() for found in _SENTENCE_END.finditer(wording))}
    blanks, done = [], 0
    for found in _BLANK.finditer(wording):
        before, article = wording[done : found.start()], (found["article"] or "").strip()
        blanks.append(_Blank(before, found["name"], article, found.start() in starts, bool(found["stop"])))
        done = found.end()
    return Wording(tuple(blanks), wording[done:], frozenset(blank.name for blank in blanks))


def sentences(wording: str) -> list[str]:
    return _SENTENCE_END.split(wording)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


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

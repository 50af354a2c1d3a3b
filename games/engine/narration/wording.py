"""Filling in a wording. Grammar is settled on the wording alone, so that a name is only ever copied."""

import re
from collections.abc import Mapping
from functools import cache

from msgspec import Struct

Words = Mapping[str, str | int]

_BLANK = re.compile(r"(?P<article>\b[Aa] )?\{(?P<name>\w+)\}(?P<stop>\.(?!\.))?")
_SENTENCE_START = re.compile(r"(^|[.!?] )$")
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


@cache
def _parse(wording: str) -> tuple[tuple[_Blank, ...], str]:
    blanks, done = [], 0
    for found in _BLANK.finditer(wording):
        article = (found["article"] or "").strip()
        capital = not article and bool(_SENTENCE_START.search(wording[: found.start()]))
        blanks.append(_Blank(wording[done : found.start()], found["name"], article, capital, bool(found["stop"])))
        done = found.end()
    return tuple(blanks), wording[done:]


@cache
def placeholders(wording: str) -> frozenset[str]:
    return frozenset(blank.name for blank in _parse(wording)[0])


def fill(wording: str, names: Words, facts: Words) -> str:
    blanks, rest = _parse(wording)
    text = ""
    for blank in blanks:
        value = facts[blank.name] if blank.name in facts else names[blank.name]
        word = str(value)
        if blank.article:
            word = f"{blank.article}{'n' if _SAID_WITH_A_VOWEL.match(word) else ''} {word}"
        elif blank.capital and not isinstance(value, Name):
            word = capitalised(word)
        text += blank.before + word
        if blank.stop and not word.endswith("."):  # "Jr." ends a sentence by itself
            text += "."
    return text + rest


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

"""Wordings take a team as a plural. This turns one for a team such as the Crimson Tide, which is a singular."""

import re
from functools import cache, lru_cache

from games.telling.script.script import word_list

_TOKEN = re.compile(r"(\{\w+\}(?:'s)?|[\w'-]+|[,.!?:;])")
_IRREGULAR = {
    "are": "is",
    "aren't": "isn't",
    "were": "was",
    "weren't": "wasn't",
    "have": "has",
    "haven't": "hasn't",
    "don't": "doesn't",
}
_JOINS = frozenset({",", "and", "but", "or", "then"})
_STOPS = frozenset(".!?:;")


@cache
def _words(kind: str) -> frozenset[str]:
    return frozenset(word_list(kind))


@lru_cache(maxsize=4096)
def with_singular(wording: str, subjects: frozenset[str], past: bool = False) -> str:
    """The wording with singular verbs wherever one of these placeholders is their subject.

    In the past tense, "beat" and "put" must stay as they are.
    """
    pieces = _TOKEN.split(wording)
    tokens = pieces[1::2]
    for at, token in enumerate(tokens):
        if token.strip("{}") in subjects and token.startswith("{"):
            _agree(tokens, at)
    if past:
        tokens = [
            new if old in ("were", "weren't", "their") else old for old, new in zip(pieces[1::2], tokens, strict=True)
        ]
    pieces[1::2] = tokens
    return "".join(pieces)


def _agree(tokens: list[str], team: int) -> None:
    """Change the verbs of the clause that the team begins, if it begins one."""
    before, at = [token.lower() for token in tokens[max(0, team - 2) : team]], team + 1
    if tokens[at : at + 2] == [",", "who"]:
        at += 2
    elif tokens[at : at + 1] == ["who"]:
        at += 1
    elif before and (before[-1] in _words("before_objects") or (before[-1] == "and" and before[0][0] == "{")):
        return
    verb = _verb_at(tokens, at)
    if verb is None:
        return
    after_infinitive = tokens[verb] in _words("modals")
    tokens[verb] = _third_person(tokens[verb])
    for at in range(verb + 1, len(tokens)):
        token, previous = tokens[at], tokens[at - 1]
        if token in _STOPS or token in _words("new_clause"):
            return
        if token == "their":
            tokens[at] = "its"
        elif previous == "to" and token in _words("verbs"):
            after_infinitive = True
        elif token in _JOINS:
            verb = _verb_at(tokens, at + 1)
            if verb is not None and tokens[verb] in _words("not_after_a_join") and token != "then":
                verb = None
            if verb is None and previous == "," and token != "then":  # ", and somebody else"
                return
            if verb is not None and (token == "," or previous == "," or not after_infinitive):
                after_infinitive = tokens[verb] in _words("modals")
                tokens[verb] = _third_person(tokens[verb])


def _verb_at(tokens: list[str], at: int) -> int | None:
    while at < len(tokens) and tokens[at] in _words("adverbs"):
        at += 1
    if at < len(tokens) and any(tokens[at] in known for known in (_IRREGULAR, _words("verbs"), _words("modals"))):
        return at
    return None


def _third_person(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if verb in _words("modals"):
        return verb
    if re.search(r"[^aeiou]y\Z", verb):
        return f"{verb[:-1]}ies"
    return f"{verb}es" if verb.endswith(("s", "sh", "ch", "x", "z", "o")) else f"{verb}s"

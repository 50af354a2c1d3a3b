"""A row's own words for a play whose facts are settled."""

import re
from collections.abc import Sequence
from functools import lru_cache

from games.telling.calls.bridge import bridged
from games.telling.calls.cast import OPPONENT, TEAM
from games.telling.calls.voice import Fact, Voice
from games.telling.facts.ball import Ball
from games.telling.facts.credits import Casting
from games.telling.facts.field import Placed
from games.telling.facts.moment import Moment, lead_of
from games.telling.script.script import fixed, phrases
from games.telling.script.wording import parse

_SHORT_KEEPER = 3
_WITHIN_A_TRY = 2
_ONLY_SOME_TARGETS = frozenset({"rb", "te"})


def call_of(moment: Moment, placed: Placed | None, casting: Casting, ball: Ball, voice: Voice) -> list[str]:
    if moment.given == "kick" and not moment.try_to_come:  # the score line tells the kick
        return []
    side = moment.before.side
    facts: dict[str, Fact] = {**casting.men, "distance": ball.distance}
    facts["yards"], facts["to_go"] = (placed.yards, placed.spot) if placed else (0, ball.spot or 0)
    if moment.row.by == "back" and "wr" not in facts:
        facts["wr"] = fixed("unnamed.rb")
    wording = voice.draw(_wordings(moment, placed, casting), side, facts)
    bridge, wording = bridged(wording, moment, ball, placed, voice)
    said = [bridge, voice.read(wording, side, facts)]
    if moment.scores and not moment.is_try:
        said.append(_signal(moment, wording, voice, new_drive=ball.spot is None and not bridge))
    return said


def _wordings(moment: Moment, placed: Placed | None, casting: Casting) -> Sequence[str]:
    """Those that fit the facts."""
    row = moment.row
    if casting.keeper and placed:
        if not moment.scores:
            return phrases()["keeper.fourth_down" if moment.before.need.startswith("fourth") else "keeper.gain"]
        return phrases()["keeper.short_touchdown" if placed.yards <= _SHORT_KEEPER else "keeper.touchdown"]
    if row.effect.does == "field_goal" and moment.after.over and moment.lead_after < 0:
        return phrases()["too_late.field_goal"]
    if row.play == "pass" and casting.parts.carrier in casting.men:
        return _for_target(row.calls, _ONLY_SOME_TARGETS.difference(casting.men))
    return row.calls


@lru_cache(maxsize=2048)
def _for_target(calls: tuple[str, ...], is_not: frozenset[str]) -> tuple[str, ...]:
    return tuple(call for call in calls if is_not.isdisjoint(parse(call).placeholders))


@lru_cache(maxsize=4096)
def _announces_the_score(wording: str) -> bool:
    return bool(re.search("touchdown|scor|six", wording, re.IGNORECASE))


def _signal(moment: Moment, wording: str, voice: Voice, *, new_drive: bool) -> str:
    """What was scored, and by whom, where a wording leaves that unsaid: a reel may have no banners."""
    scored = moment.scores[0]
    scorer = OPPONENT if moment.row.effect.defense else TEAM
    unclaimed = new_drive and scorer.isdisjoint(parse(wording).placeholders)
    if scored.kind == "touchdown" and not _announces_the_score(wording):
        return voice.say("signal.named_touchdown" if unclaimed else "signal.touchdown", scored.side)
    if scored.kind == "safety" and "safety" not in wording.lower():
        return voice.say("signal.named_safety" if unclaimed else "signal.safety", scored.side)
    if not unclaimed:
        return ""
    if scored.kind == "touchdown" and lead_of(scored.side, moment.after.score) < -_WITHIN_A_TRY:
        return voice.say("signal.whose_touchdown_behind", scored.side)
    return voice.say(f"signal.whose_{scored.kind}", scored.side)

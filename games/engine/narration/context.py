"""What the announcer adds after a row's own wording. Each phrase is chosen by the state, so it is true of it."""

import re
from collections.abc import Iterator
from functools import cache

from games.engine.narration.ledger import Ledger
from games.engine.narration.moment import Moment
from games.engine.narration.standing import standing, unanswered
from games.engine.narration.voice import Voice
from games.engine.narration.wording import clock_text, parse, score_facts
from games.engine.scoresheet import OVERTIME

_LAST_SECONDS = 10
_TEAM = frozenset({"team", "team_s", "name", "city"})
_OPPONENT = frozenset({"opp", "opp_s", "opp_name", "opp_city"})


@cache
def _announces_the_score(wording: str) -> bool:
    return bool(re.search("touchdown|scor|six", wording, re.IGNORECASE))


def signal(moment: Moment, wording: str, voice: Voice, *, new_drive: bool) -> str:
    """The word "touchdown", and whose score it is, where a wording leaves them unsaid: a reel may have no banners."""
    scored = moment.scores[0]
    if moment.is_try:
        return ""
    scorer = _OPPONENT if moment.row.effect.defense else _TEAM
    unclaimed = new_drive and scorer.isdisjoint(parse(wording).placeholders)
    if scored.kind == "touchdown" and not _announces_the_score(wording):
        return voice.say("signal.named_touchdown" if unclaimed else "signal.touchdown", scored.side)
    return voice.say(f"signal.whose_{scored.kind}", scored.side) if unclaimed else ""


def aftermath(moment: Moment, ledger: Ledger, clock: int, voice: Voice, *, kick_blocked: bool) -> Iterator[str]:
    """The extra point if it takes no roll, what the points mean, and what comes next."""
    failed_kick = "kick.blocked" if kick_blocked else "kick.missed"
    if moment.is_try and moment.kick_doomed:
        yield voice.say(failed_kick, moment.before.side)
    elif _kick_was_certain(moment):
        yield voice.say("kick.chosen" if moment.is_try else "kick.good", moment.scores[-1].side)
    yield from _meaning(moment, ledger, clock, voice)
    if not moment.is_try and moment.kick_doomed:  # last, or "That opens the scoring" would seem to be said of it
        yield voice.say(failed_kick, moment.before.side)


def _kick_was_certain(moment: Moment) -> bool:
    in_the_row = moment.before.need == "extra-point" or moment.row.effect.does == "trade_touchdowns"
    return bool(moment.scores) and moment.scores[-1].kind == "extra_point" and not in_the_row


def _meaning(moment: Moment, ledger: Ledger, clock: int, voice: Voice) -> Iterator[str]:
    key = standing(moment, ledger, clock) if moment.scores or moment.is_try else None
    won = bool(key and key.startswith("wins"))
    whistle = moment.after.over or (moment.ends_slot and not moment.before.slot.table)
    if key:
        facts = score_facts(moment.after.score)
        tag = "" if whistle or moment.try_to_come else f", {facts['score']}"  # the score is about to be given anyway
        yield voice.say(f"standing.{key}", ledger.plays[-1].side, score_tag=tag, run=unanswered(ledger), **facts)
    if whistle:
        yield from _whistle(moment, clock, voice, won=won)
    elif moment.scores and moment.try_to_come and not (clock or won or moment.is_chaos):
        yield voice.say("next.untimed_try", moment.after.side)
    elif key := _next(moment):
        yield voice.say(f"next.{key}", (moment.before if key == "punt" else moment.after).side, clock=clock_text(clock))


def _next(moment: Moment) -> str | None:
    before, after = moment.before, moment.after
    if after.pinned:
        return "pinned"
    if moment.row.effect.fourth and moment.ends_slot:
        return "punt"
    if after.need == "onside" and before.need not in ("onside", "choose-kickoff"):
        return "surprise_onside"
    if after.need == "chaos-lateral" and not moment.is_chaos:
        return "laterals" if after.side == before.side else "last_kickoff"
    if after.second_possession and not before.second_possession:
        return "time_left"
    return None


def _whistle(moment: Moment, clock: int, voice: Voice, *, won: bool) -> Iterator[str]:
    score, period = moment.after.score, moment.before.slot.period
    level = score[0] == score[1]
    if clock and not won and (level or period != OVERTIME):
        yield voice.say("whistle.runs_out" if clock < _LAST_SECONDS else "whistle.run_down", 0)
    if period == 2:
        key = "halftime" if not level else "halftime_level" if score[0] else "halftime_scoreless"
    elif moment.after.over:
        key = "tie" if level else "final_score" if won or moment.is_try else "final"
    else:
        key = "more_overtime" if period == OVERTIME else "overtime"
    leader = int(score[1] > score[0])
    yield voice.say(f"whistle.{key}", leader, **score_facts(score))

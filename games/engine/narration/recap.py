"""A finished game in three to five sentences: the result, its course, the deciding score, the finish, a figure."""

from itertools import pairwise

from msgspec import Struct

from games.engine.narration.clock import PERIOD, TWO_MINUTES
from games.engine.narration.ledger import ScoringPlay
from games.engine.narration.moment import ONE_SCORE, lead_of
from games.engine.narration.outcome import Outcome
from games.engine.narration.script import fixed, phrases
from games.engine.narration.voice import Voice
from games.engine.narration.wording import Name, clock_text, score_text
from games.engine.scoresheet import OVERTIME

_REAL_DEFICIT = 7
_HALFTIME = (2, PERIOD + 1)
_THE_END = (999, 0)
_CLOSING = {2: TWO_MINUTES, 4: 5 * 60}  # from here on, a period's scores are told with the clock
_SEESAW = 3  # lead changes
_MANY = {"takeaways": 3, "sacks": 4}


class _Sentence(Struct, frozen=True):
    time: tuple[int, int]  # the period, and the clock counted upward
    text: str


def recap(outcome: Outcome, voice: Voice) -> str:
    result = voice.say(f"result.{outcome.kind}", outcome.winner, **outcome.facts)
    told = filter(None, (_course(outcome, voice), _decider(outcome, voice), _finish(outcome, voice)))
    in_order = [sentence.text for sentence in sorted(told, key=lambda sentence: sentence.time)]
    return " ".join(filter(None, (result, *in_order, _figure(outcome, voice))))


def _course(outcome: Outcome, voice: Voice) -> _Sentence:
    ledger, winner = outcome.ledger, outcome.winner
    if outcome.margin and outcome.deficit >= _REAL_DEFICIT:
        low = next(play for play in reversed(ledger.plays) if lead_of(winner, play.after) == -outcome.deficit)
        return _about(low, "course.trailed", voice)
    leaders = [play.after[1] > play.after[0] for play in ledger.plays if play.after[0] != play.after[1]]
    changes = sum(first != second for first, second in pairwise(leaders))
    if changes >= _SEESAW and outcome.decider and outcome.decider.period > 2:
        return _Sentence(_HALFTIME, voice.say("course.seesaw", winner, count=_in_words(changes)))
    half = _half(outcome)
    key = "halftime" if half[0] != half[1] else "halftime_level" if half[0] else "halftime_scoreless"
    leader = int(half[1] > half[0])
    if key == "halftime" and outcome.margin and leader == winner and outcome.decider and outcome.decider.period <= 2:
        key = "halftime_winner"
    return _Sentence(_HALFTIME, voice.say(f"course.{key}", leader, score=score_text(half)))


def _half(outcome: Outcome) -> tuple[int, int]:
    first, second = outcome.ledger.periods[:2]
    return first[0] + second[0], first[1] + second[1]


def _decider(outcome: Outcome, voice: Voice) -> _Sentence:
    play = outcome.decider
    if play is None:
        return _Sentence(_THE_END, voice.say("decider.none", 0))
    if not outcome.margin:
        key = "tie"
    elif play.period >= OVERTIME:
        key = "overtime"
    elif play.won_by_try == "two_points":
        key = "two_points"
    elif play.period == 4 and play.clock <= TWO_MINUTES:
        key = "late"
    else:
        key = "first_score" if play is outcome.ledger.plays[0] else "for_good"
    return _about(play, f"decider.{key}", voice)


def _finish(outcome: Outcome, voice: Voice) -> _Sentence | None:
    plays, winner, decider = outcome.ledger.plays, outcome.winner, outcome.decider
    if not outcome.margin or not decider:
        return _Sentence(_THE_END, voice.say("finish.tie", winner))
    if decider.period >= OVERTIME:
        return None
    if outcome.held_off and (key := _last_chance(outcome)):
        return _Sentence(_THE_END, _about(plays[-1], f"finish.{key}", voice, side=winner).text)
    if plays[-1].side != winner and outcome.margin <= ONE_SCORE:
        return _about(plays[-1], "finish.closed_gap", voice, side=winner)
    clincher = next((play for play in reversed(plays) if lead_of(winner, play.before) <= ONE_SCORE), decider)
    if outcome.margin > ONE_SCORE and clincher is not decider:
        key = "clinched" if clincher.period == 4 else "pulled_away"
        if not clincher.clock or clincher.after == _half(outcome):  # it was over anyway, or that score is already told
            key = "added"
        return _about(clincher, f"finish.{key}", voice)
    last = next(play for play in reversed(plays) if play.side == winner)
    return _about(last, "finish.added", voice) if last is not decider else None


def _last_chance(outcome: Outcome) -> str | None:
    """How the loser's last chance failed."""
    last = outcome.last
    need, row = last.before.need, last.row
    if last.is_try:
        return "failed_try" if not last.scores and outcome.margin <= 1 + (need == "two-point") else None
    if last.scores:
        return None
    if need.startswith("onside"):
        return "onside"
    if last.is_chaos:
        return "laterals"
    if "takeaway" in row.opponent_stats or need.endswith("-runback"):
        return "takeaway"
    return "missed_kick" if row.play == "field_goal" else "stalled"


def _figure(outcome: Outcome, voice: Voice) -> str:
    winner, star = outcome.winner, outcome.star
    if not outcome.margin:
        return ""
    if star:
        role, player, count = star
        return voice.say(f"figure.{role}", winner, player=Name(player), count=_in_words(count))
    for side, key in ((winner, "hurt_winner"), (1 - winner, "hurt_loser")):
        if injuries := voice.teams[side].injuries:
            return voice.say(f"figure.{key}", winner, position=fixed(f"position.{injuries[0]}"))
    counts = outcome.ledger.counts[winner]
    for stat, many in _MANY.items():
        if counts[stat] >= many:
            return voice.say(f"figure.{stat}", winner, count=_in_words(counts[stat]))
    return ""


def _about(play: ScoringPlay, key: str, voice: Voice, side: int | None = None) -> _Sentence:
    side = play.side if side is None else side
    text = voice.say(key, side, play=play.text, when=_when(play), score=score_text(play.after))
    return _Sentence((play.period, PERIOD - play.clock), text)


def _when(play: ScoringPlay) -> str:
    if play.period > OVERTIME:
        later = phrases()["when.later_overtime"]
        return later[min(play.period - OVERTIME, len(later)) - 1]
    if play.period in (2, 4, OVERTIME) and not play.clock:
        key = f"expiry_{play.period}"
    elif play.period == OVERTIME or play.clock <= _CLOSING.get(play.period, -1):
        key = f"clock_{play.period}"
    else:
        stage = phrases()["when.stage"][min(2, 3 * (PERIOD - play.clock) // PERIOD)]
        return f"{stage} {fixed(f'when.quarter_{play.period}')}"
    return fixed(f"when.{key}").format(clock=clock_text(play.clock))


def _in_words(count: int) -> str:
    words = phrases()["figure.numbers"]
    return words[count] if count < len(words) else str(count)

"""What the announcer adds after a row's own wording. Each phrase is chosen by the state, so it is true of it."""

from collections.abc import Iterator

from games.engine.scoresheet import OVERTIME
from games.telling.calls.ledger import Ledger
from games.telling.calls.standing import standing, unanswered
from games.telling.calls.voice import Voice
from games.telling.facts.field import RETURNS, defends
from games.telling.facts.moment import Moment, leader_in
from games.telling.script.wording import clock_text, score_facts

_LAST_SECONDS = 10
# A routine kick and what it means are one sentence.
_WITH_THE_KICK = {
    "score": "leads",
    "further_ahead": "leads",
    "two_scores": "two_scores",
    "piling_on": "far_ahead",
    "unanswered": "unanswered",
    "first_lead": "ahead",
    "ahead_again": "ahead",
    "tied": "ties",
    "closer": "trails",
    "within_one_score": "trails",
    "far_behind": "trails",
    "on_the_board": "trails",
}
_OWN_END, _RED_ZONE = 70, 20  # yards to go


def marks_in_passing(moment: Moment, marks_used: int, voice: Voice) -> str:
    """A word for the offense or the defense whose marks threw rolls out, if the roll that stood went its way.

    It would be untrue of a play from deep in the offense's own end, or of a stop at the end of a long drive.
    """
    row = moment.row
    if defends(row) or row.play in RETURNS or row.injured or moment.before.pinned:
        return ""
    from_far_back = row.play != "field_goal" and row.yards and row.yards[1] >= _OWN_END
    if marks_used > 0 and (moment.scores or row.effect.chart == "scoring") and not from_far_back:
        return voice.say("marks.offense", moment.before.side)
    if marks_used < 0 and row.effect.does == "stop" and not (row.spot and row.spot[0] <= _RED_ZONE):
        return voice.say("marks.defense", moment.before.side)
    return ""


def aftermath(moment: Moment, ledger: Ledger, clock: int, voice: Voice, *, kick_blocked: bool) -> Iterator[str]:
    """An extra point that fails with no roll, what the points mean, and what comes next."""
    failed_kick = "kick.blocked" if kick_blocked else "kick.missed"
    if moment.is_try and moment.kick_doomed:
        yield voice.say(failed_kick, moment.before.side)
    yield from _meaning(moment, ledger, clock, voice)
    if not moment.is_try and moment.kick_doomed:  # last, or "That opens the scoring" would seem to be said of it
        yield voice.say(failed_kick, moment.before.side)


def _meaning(moment: Moment, ledger: Ledger, clock: int, voice: Voice) -> Iterator[str]:
    key = standing(moment, ledger, clock) if moment.scores or moment.is_try else None
    won = bool(key and key.startswith("wins"))
    whistle = moment.after.over or (moment.ends_slot and not moment.before.slot.table)
    phrase = f"standing.{key}"
    if moment.given == "kick" and moment.scores:
        if key in _WITH_THE_KICK and not whistle:
            phrase = f"kick.{_WITH_THE_KICK[key]}"
        else:
            yield voice.say("kick.good", moment.before.side)
    if key:
        facts = score_facts(moment.after.score)
        more_to_come = whistle or moment.try_to_come or (moment.kick_doomed and not moment.is_try)
        tag = "" if more_to_come else f", {facts['score']}"
        yield voice.say(phrase, ledger.plays[-1].side, score_tag=tag, run=unanswered(ledger), **facts)
    if whistle:
        yield from _whistle(moment, clock, voice, decided=won or key == "too_late", won=won)
    elif moment.scores and moment.try_to_come and not (clock or won or moment.is_chaos):
        yield voice.say("next.untimed_try", moment.after.side)
    elif key := _next(moment):
        yield voice.say(f"next.{key}", (moment.before if key == "punt" else moment.after).side, clock=clock_text(clock))


def _next(moment: Moment) -> str | None:
    before, after = moment.before, moment.after
    if after.answering and not before.answering:
        return "answer"
    if before.answering and moment.ends_slot:
        return "sudden_death"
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


def _whistle(moment: Moment, clock: int, voice: Voice, *, decided: bool, won: bool) -> Iterator[str]:
    score, period = moment.after.score, moment.before.slot.period
    level = score[0] == score[1]
    if clock and not decided and (level or period != OVERTIME):
        yield voice.say("whistle.runs_out" if clock < _LAST_SECONDS else "whistle.run_down", 0)
    if period == 2:
        key = "halftime"
        if level:
            key = "halftime_level" if score[0] else "halftime_scoreless"
    elif moment.after.over:
        key = "final_score" if won or moment.is_try else "final"
        if level:
            key = "tie" if period == OVERTIME else "tie_in_regulation"
    elif period == OVERTIME:
        key = "more_overtime"
    else:
        key = "overtime_with_answer" if moment.after.answerable else "overtime"
    yield voice.say(f"whistle.{key}", leader_in(score), **score_facts(score))

"""What a score or a try means for the game."""

from games.engine.scoresheet import OVERTIME
from games.telling.calls.ledger import Ledger
from games.telling.facts.moment import Moment, lead_of

ROUT = 21
_LONG_RUN = 17


def standing(moment: Moment, ledger: Ledger, clock: int) -> str | None:
    """The key of the phrase to say about the latest scoring play, from its scorer's side, if there is one to say."""
    play = ledger.plays[-1]
    was = lead_of(play.side, moment.before.score if moment.is_try else play.before)
    now = lead_of(play.side, moment.after.score)
    if was <= 0 < now and moment.before.answerable and not moment.after.over:
        return "ahead_in_overtime"
    if was <= 0 < now:
        return _winner(moment, clock) if moment.is_settled else _go_ahead(moment, ledger)
    if moment.try_to_come:
        return None if moment.is_try else _before_try(moment, now)
    if now == 0:
        return "tied" if was else "still_tied"
    if moment.is_try and -2 <= was == now < 0:
        return "try_short"
    if moment.after.over or (moment.ends_slot and not moment.before.slot.table):  # the whistle gives the score
        return "too_late" if now < 0 and moment.after.over else None
    return _margin(ledger, lead_of(play.side, play.before), now, moment.before.setup.one_score)


def unanswered(ledger: Ledger) -> int:
    """The points that the latest scorer has run off since the other team last scored."""
    side = ledger.plays[-1].side
    since = next((play.after[side] for play in reversed(ledger.plays) if play.side != side), 0)
    return ledger.score[side] - since


def _winner(moment: Moment, clock: int) -> str:
    if moment.before.slot.period == OVERTIME:
        return "wins_in_overtime"
    if moment.is_try:
        return "wins_on_try"
    return "wins_late" if clock else "wins_at_the_gun"


def _go_ahead(moment: Moment, ledger: Ledger) -> str:
    *earlier, play = ledger.plays
    if not earlier:
        return "opening" if moment.before.slot.period <= 2 else "opening_at_last"
    if any(lead_of(play.side, other.after) > 0 for other in earlier):
        return "ahead_again"
    return "first_lead"


def _before_try(moment: Moment, lead: int) -> str | None:
    if not moment.after.choices:
        return {0: "level_before_try", -1: "only_kick_would_tie"}.get(lead)
    return {0: "level_before_try", -1: "kick_would_tie", -2: "two_would_tie"}.get(lead)


def _margin(ledger: Ledger, was: int, now: int, one_score: int) -> str:
    if now < -one_score:
        return "far_behind" if ledger.plays[-1].before[ledger.plays[-1].side] else "on_the_board"
    if now < 0:
        return "within_one_score" if was < -one_score else "closer"
    if was <= 0:  # the touchdown took the lead, and that has been said
        return "score"
    if now >= ROUT:
        return "piling_on"
    if 0 <= unanswered(ledger) - _LONG_RUN < now - was:  # said once, as the run becomes a long one
        return "unanswered"
    return "two_scores" if was <= one_score < now <= 2 * one_score else "further_ahead"

"""How the ball gets from where one row left it to where the next one needs it."""

from games.telling.calls.voice import Voice
from games.telling.facts.ball import Ball
from games.telling.facts.field import FLAGS, Placed, defends
from games.telling.facts.moment import Moment
from games.telling.script.wording import led_in

_LONGEST_LOSS = 3
_LONGEST_BIG_LOSS = 12
_LONGEST_RETREAT = 25
_BACKED_UP = 90
_QUICK_GAIN = 12  # more ground than this does not pass without a word


def bridged(wording: str, moment: Moment, left: Ball, placed: Placed | None, voice: Voice) -> tuple[str, str]:
    """A sentence to say first, if one is needed, and the row's wording with its lead-in, if it needs one."""
    need, side, row = moment.before.need, moment.before.side, moment.row
    ball = left.spot
    if placed is None or row.effect.defense:
        return "", wording
    if left.pinned_at:
        return _from_a_pin(left.pinned_at, moment, placed, voice), wording
    if ball is None:
        return voice.say("bridge.ball_lost", side) if left.lined_up and defends(row) else "", wording
    lost = placed.entry - ball
    if defends(row) or (lost > _LONGEST_RETREAT and need != "scoring"):
        return voice.say("bridge.ball_lost", side), wording
    if lost > 0:
        return voice.say(_setback(lost), side, to_go=placed.entry), wording
    if lost < 0 and need == "scoring":
        in_a_hurry = moment.before.desperate or not moment.before.slot.table
        if in_a_hurry and -lost > _QUICK_GAIN:
            return voice.say("bridge.long_and_quick", side, to_go=placed.entry), wording
        return "", led_in(voice.phrase("bridge.hurried" if in_a_hurry else "bridge.later"), wording)
    if lost < 0 and moment.before.slot.table:  # the rows of the last two minutes tell their own drives
        return voice.say("bridge.onward", side, to_go=placed.entry), wording
    if row.play == "drive" and need.startswith("highlight"):  # a whole series, which may be a three and out
        return voice.say("bridge.new_downs", side, to_go=ball), wording
    return "", wording


def _from_a_pin(pinned_at: int, moment: Moment, placed: Placed, voice: Voice) -> str:
    side, row = moment.before.side, moment.row
    if defends(row):
        return voice.say("bridge.punt_from_pin", side, to_go=pinned_at)
    if placed.entry == pinned_at:
        return voice.say("bridge.from_pin", side, to_go=pinned_at)
    if row.snap and row.snap[0] > _BACKED_UP:  # the row has its own words for where the drive began
        return ""
    return voice.say("bridge.out_of_pin", side, to_go=pinned_at)


def _setback(yards: int) -> str:
    if yards in FLAGS:
        return f"bridge.flag_{yards}"
    if yards <= _LONGEST_LOSS:
        return "bridge.loss"
    return "bridge.big_loss" if yards <= _LONGEST_BIG_LOSS else "bridge.retreat"

"""How the ball gets from where one row left it to where the next one needs it."""

from games.engine.narration.field import FLAGS, Placed, defends
from games.engine.narration.moment import Moment
from games.engine.narration.voice import Voice
from games.engine.narration.wording import led_in

_LONGEST_LOSS = 3
_LONGEST_BIG_LOSS = 12
_LONGEST_RETREAT = 25


def bridged(wording: str, moment: Moment, ball: int | None, placed: Placed | None, voice: Voice) -> tuple[str, str]:
    """A sentence to say first, if one is needed, and the row's wording with its lead-in, if it needs one."""
    need, side, row = moment.before.need, moment.before.side, moment.row
    if ball is None or placed is None or row.effect.defense:
        return "", wording
    lost = placed.entry - ball
    if defends(row) or (lost > _LONGEST_RETREAT and need != "scoring"):
        return voice.say("bridge.ball_lost", side), wording
    if lost > 0:
        return voice.say(_setback(lost), side, to_go=placed.entry), wording
    if lost < 0 and need == "scoring":
        return "", led_in(voice.phrase("bridge.later" if moment.before.slot.table else "bridge.hurried"), wording)
    if lost < 0 and moment.before.slot.table:  # the rows of the last two minutes tell their own drives
        return voice.say("bridge.onward", side, to_go=placed.entry), wording
    if row.play == "drive" and need.startswith("highlight"):  # a whole series, which may be a three and out
        return voice.say("bridge.new_downs", side, to_go=ball), wording
    return "", wording


def _setback(yards: int) -> str:
    if yards in FLAGS:
        return f"bridge.flag_{yards}"
    if yards <= _LONGEST_LOSS:
        return "bridge.loss"
    return "bridge.big_loss" if yards <= _LONGEST_BIG_LOSS else "bridge.retreat"

"""How a page should dress a beat: its tone and its banner."""

from games.telling.facts.field import Placed
from games.telling.facts.moment import RUNBACKS, Moment
from games.telling.script.script import fixed
from games.telling.stored.story import Tone

_RARE = "rare-plays"
_SCORES: dict[str, Tone] = {"touchdown": "touchdown", "field_goal": "field_goal", "safety": "safety"}


def tone_of(moment: Moment) -> Tone:
    row, need = moment.row, moment.before.need
    if moment.scores and not moment.is_try:
        return _SCORES[moment.scores[0].kind]
    if moment.rolled is None:
        return "try" if moment.given == "kick" and not moment.try_to_come else "choice"
    if moment.is_try:
        return "try"
    if "takeaway" in row.opponent_stats or ("takeaway" in row.team_stats and row.effect.does != "stop"):
        return "turnover"
    if _RARE in (need, row.effect.chart):
        return "rare"
    if need.startswith("onside") or (need == "kick-return" and moment.ends_slot):
        return "kick"
    stopped = row.effect.does == "stop" or moment.ends_slot or need in RUNBACKS
    return "stop" if stopped else "threat"


def banner_of(moment: Moment, placed: Placed | None, *, keeper: bool) -> str:
    if moment.given == "kick" and not moment.try_to_come:
        return fixed("banner.extra_point" if moment.scores else "banner.no_extra_point")
    if moment.scores and not moment.is_try:
        return fixed(f"banner.{moment.scores[0].kind}")
    if placed and moment.row.effect.does == "yards":
        return fixed("banner.gain" if placed.end < placed.start else "banner.loss").format(yards=placed.yards)
    return fixed("banner.keeper") if keeper else moment.row.label

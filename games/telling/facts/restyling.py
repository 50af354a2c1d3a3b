"""True to life, a team's style decides whether a touchdown is run or thrown, and how a turnover is made.

The row keeps its effect, so the score, the rules and the odds never know. Sides are the rules' sides.
"""

from functools import cache

from msgspec.structs import replace

from games.engine.charts import Row
from games.telling.facts.luck import Luck
from games.telling.facts.moment import Moment
from games.telling.facts.parts import NOBODY
from games.telling.facts.squad import Squad
from games.telling.facts.style import chart_interceptions, expected_interceptions
from games.telling.script.script import unrolled_rows

# Of the touchdowns that the charts give an offense: those that are thrown, and those that may be told the other way.
_THROWN = 0.58
_MAY_BE_RUN = 0.41
_MAY_BE_THROWN = 0.41
_MAY_BE_FUMBLED = 0.76  # of the charts' interceptions
_LONGEST_RUN_IN_A_HURRY = 9


def restyled(moment: Moment, squads: tuple[Squad, Squad], luck: Luck) -> Moment:
    """The moment with its row told another way, if this is one of the few that must be for the totals to come right."""
    row, side = moment.row, moment.before.side
    if moment.is_try or moment.is_chaos or moment.thrown_out or _is_one_of_a_kind(moment):
        return moment
    leans_to_passing = squads[side].style.passing_scores - _THROWN
    if row.play == "interception":
        stand_in = _as_fumble(moment)
        chance = _interceptions_too_many(moment, squads) / _MAY_BE_FUMBLED
    elif row.effect.does == "touchdown" and row.play == "pass":
        stand_in = _as_run(moment)
        chance = -leans_to_passing / _MAY_BE_RUN
    elif row.effect.does == "touchdown" and row.play == "run":
        stand_in = _touchdown_by("pass", moment)
        chance = leans_to_passing / _MAY_BE_THROWN
    else:
        return moment
    if stand_in is None or luck.random() >= chance:
        return moment
    return replace(moment, row=_told_as(row, stand_in), printed=row)


def _interceptions_too_many(moment: Moment, squads: tuple[Squad, Squad]) -> float:
    """The part of the charts' interceptions that this passer should not throw."""
    side = moment.before.side if moment.row.opponent_stats else 1 - moment.before.side
    offense, defense = squads[side], squads[1 - side]
    his_own = expected_interceptions(offense.style, offense.passer, defense.style)
    return 1 - his_own / chart_interceptions(moment.before.setup, side)


def _is_one_of_a_kind(moment: Moment) -> bool:
    """A trick or a freak play, which is the whole point of its row."""
    row = moment.row
    return moment.before.need == "rare-plays" or bool(row.thrower or row.laterals) or row.by == NOBODY


def _as_run(moment: Moment) -> Row | None:
    assert moment.row.yards
    in_a_hurry = not moment.before.slot.table
    if in_a_hurry and moment.row.yards[1] > _LONGEST_RUN_IN_A_HURRY:
        return None
    return _touchdown_by("run", moment)


def _touchdown_by(play: str, moment: Moment) -> Row | None:
    """None if it is too long to be told so, or if an injury has taken that kind of play from the team."""
    row, before = moment.row, moment.before
    if row.effect.defense or (before.side, play) in before.hurt:
        return None
    for stand_in in unrolled_rows()[f"as_{play}"].values():
        if row.yards and stand_in.yards and row.yards[1] <= stand_in.yards[1]:
            return stand_in
    return None


def _as_fumble(moment: Moment) -> Row | None:
    """None for a desperate throw, and for an interception whose runback is a roll of its own."""
    row, stand_ins = moment.row, unrolled_rows()["as_fumble"]
    if row.effect.does == "touchdown" and (row.team_stats or row.opponent_stats):
        return stand_ins["returned_against" if row.effect.defense else "returned"]
    if row.effect.chart == "scoring":
        return stand_ins["taken"]
    if row.effect.does != "stop" or row.spot is None or not moment.before.slot.table:
        return None
    return stand_ins["lost" if row.spot[0] else "touchback"]


@cache
def _told_as(printed: Row, stand_in: Row) -> Row:
    told = replace(printed, play=stand_in.play, by=None, also=None, label=stand_in.label, calls=stand_in.calls)
    if printed.effect.does == "stop":  # its yards were the length of the throw
        return replace(told, yards=None)
    return told

"""Carry the chance of every lead forward from the kickoff, slot by slot, for a whole family of setups at once."""

from collections import defaultdict
from functools import lru_cache

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from games.engine.flow import end_slot
from games.engine.odds.moves import LEADS
from games.engine.odds.outlooks import marks_in_family
from games.engine.odds.passages import NEGLIGIBLE, Cells, Floats, Numbers, Passage, cells_of
from games.engine.odds.table import position_of
from games.engine.rules import start
from games.engine.scoresheet import OVERTIME, Slot, share_of
from games.engine.setup import Setup
from games.engine.state import State

_OVERTIME_LEADS = range(-16, 17)  # it starts level, and no team scores twice running


class _Endings(Struct):
    """How the games end. Each array has a column for each setup of the family."""

    wins: Floats  # the favorite's chance and the underdog's
    points: Floats
    margin: Floats
    level: dict[State, Floats]  # the chance of each last position of a tie


def solve_outlooks(family: Setup) -> Floats:
    """A row for each setup.

    Four quarters are the same under every kind of overtime, so they are played once for all of them.
    """
    endings = _four_quarters(replace(family, overtime="none", ties=True))
    overtime = np.zeros_like(endings.margin)
    if family.has_overtime:
        level = {position_of(end_slot(replace(last, setup=family), [])): each for last, each in endings.level.items()}
        extra = _play(level, _OVERTIME_LEADS)
        overtime = sum(level.values(), overtime)
        endings = _Endings(
            endings.wins + extra.wins, endings.points + extra.points, endings.margin + extra.margin, extra.level
        )
    chances = np.vstack([endings.wins, sum(endings.level.values(), np.zeros_like(overtime))])
    figures = np.vstack([chances / chances.sum(axis=0), overtime, endings.points, endings.margin])
    return figures.T


@lru_cache(maxsize=16)
def _four_quarters(family: Setup) -> _Endings:
    return _play({position_of(start(family)): np.ones(len(marks_in_family(family)))}, LEADS)


def _play(level: dict[State, Floats], leads: range) -> _Endings:
    """Play to the end from these positions, in which the teams are level and one slot is about to begin."""
    marks = np.array(marks_in_family(next(iter(level)).setup))
    setups = len(marks)
    endings = _Endings(
        np.zeros((2, setups)), np.zeros((2, setups)), np.zeros(setups), defaultdict(lambda: np.zeros(setups))
    )
    entries, chances = cells_of([(position, 0) for position in level], leads), np.array(list(level.values()))
    repeated: dict[Cells, Passage] = {}
    while entries.numbers:
        slot = entries.positions[0].slot
        passage = repeated.get(entries) or Passage(entries, chances.max(axis=1))
        if slot.period == OVERTIME:
            repeated[entries] = passage
        chances, points = passage.play(chances, _dealt(marks, slot))
        endings.points += points
        going_on = []
        for place, (position, lead) in enumerate(passage.exits):
            if not position.over:
                going_on.append(place)
            elif lead:
                endings.wins[int(lead < 0)] += chances[place]
                endings.margin += abs(lead) * chances[place]
            else:
                endings.level[position] += chances[place]
        greatest = chances.max(axis=1)
        going_on = [place for place in going_on if greatest[place] > NEGLIGIBLE]
        entries, chances = cells_of([passage.exits[place] for place in going_on], leads), chances[going_on]
    return endings


def _dealt(marks: Numbers, slot: Slot) -> dict[int, Numbers]:
    """The setups that have each count of marks in this slot."""
    totals, places = np.unique(marks[:, slot.side], return_inverse=True)
    shares = [share_of(total, slot) for total in totals.tolist()]
    return {share: np.flatnonzero(np.take(shares, places) == share) for share in set(shares)}

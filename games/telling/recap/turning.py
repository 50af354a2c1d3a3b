"""A finished game's possessions, each with how far it moved the win chance. Sides are the rules' sides."""

from collections.abc import Sequence

from msgspec import Struct

from games.telling.calls.ledger import ScoringPlay
from games.telling.facts.chance import win_chance
from games.telling.facts.moment import RUNBACKS, Moment
from games.telling.stored.story import Beat


class Turn(Struct, eq=False):
    moment: Moment  # the one that tells how it ended
    beat: Beat
    play: ScoringPlay | None
    swing: float


def turns(moments: Sequence[Moment], beats: Sequence[Beat], plays: Sequence[ScoringPlay]) -> list[Turn]:
    """A score takes in the drive before it and the try after it."""
    found: list[Turn] = []
    scoring, chance = iter(plays), win_chance(moments[0].before)
    for index, moment in enumerate(moments):
        before = moment.before
        if moment.is_try:
            pass
        elif moment.scores:
            for scored in moment.scores:
                if scored.kind in ("touchdown", "field_goal", "safety"):
                    found.append(Turn(moment, beats[index], next(scoring), 0))
        elif moment.ends_slot or moment.after.side != before.side:
            # A runback that goes nowhere, or a punt, only finishes what the roll before it did.
            told = index - 1 if before.need in RUNBACKS or moment.given == "punt" else index
            found.append(Turn(moments[told], beats[told], None, 0))
        else:
            continue
        if not moment.try_to_come:
            now = win_chance(moment.after)
            found[-1].swing, chance = abs(now - chance), now
    return found

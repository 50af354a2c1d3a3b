"""Replays a game and gathers its beats into a story."""

from collections.abc import Iterable

from games.engine.chaos import start_alone
from games.engine.club import Club
from games.engine.narration.announcer import Announcer
from games.engine.narration.cast import teams, unnamed_teams
from games.engine.narration.headline import headline
from games.engine.narration.moment import advance
from games.engine.narration.outcome import outcome_of
from games.engine.narration.recap import recap
from games.engine.rules import start
from games.engine.setup import Setup
from games.engine.state import State
from games.engine.story import Beat, Highlight, Story


def narrate(
    *, setup: Setup, inputs: Iterable[str], away: Club, home: Club, home_favored: bool, seed: int
) -> tuple[State, Story]:
    """Where a game stands after these inputs, and its story so far. More inputs never change an earlier beat."""
    announcer = Announcer(*teams(away, home), home_favored=home_favored, seed=seed)
    state, moment = start(setup), None
    slots: dict[tuple[int, int, int], list[Beat]] = {}
    for given in inputs:
        moment = advance(state, given)
        slots.setdefault((state.slot.line, state.period, state.slot.side), []).append(announcer.tell(moment))
        state = moment.after
    ledger, seats = announcer.ledger, announcer.seats
    outcome = outcome_of(moment, ledger) if moment and state.over else None
    return state, Story(
        highlights=tuple(
            Highlight(line=line, period=period, side=seats[side], beats=tuple(beats))
            for (line, period, side), beats in slots.items()
        ),
        line_score=tuple(announcer.seated(period) for period in ledger.periods),
        tallies=(ledger.tally(seats[0]), ledger.tally(seats[1])),
        headline=headline(outcome, announcer.voice) if outcome else "",
        recap=recap(outcome, announcer.voice) if outcome else "",
    )


def narrate_chaos(*, yards: int, inputs: Iterable[str], seed: int) -> tuple[State, tuple[Beat, ...]]:
    """A Chaos play on its own. The offense is the away side."""
    announcer = Announcer(*unnamed_teams(), home_favored=False, seed=seed, alone=True)
    state, beats = start_alone(yards), []
    for given in inputs:
        moment = advance(state, given)
        beats.append(announcer.tell(moment))
        state = moment.after
    return state, tuple(beats)

"""A league's log. What happened to its fixtures is found by comparing them, so no change can go unrecorded."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from games import access
from games.engine.club import short_names
from games.models import Fixture, League, LogEntry, Member
from games.selectors.leagues.state import SeasonState
from games.words import listed
from hmf.accounts.models import User

How = Fixture.How


class LoggedResult(NamedTuple):
    """How a fixture stood at one moment."""

    how: str = How.UNPLAYED
    score: tuple[int, int] | None = None
    game_id: str | None = None


Results = Mapping[Fixture, LoggedResult]


def results_of(state: SeasonState) -> Results:
    return {fixture: LoggedResult(fixture.how, fixture.score, fixture.game_id) for fixture in state.fixtures}


def write_log(league: League, player: User | None, texts: list[str]) -> None:
    """With no player, the deadline did it. A league has a log once anyone has been invited to it."""
    if not texts or not league.members.exists():
        return
    member = league.members.filter(player=player).first() if player else None
    if player is None:
        actor = LogEntry.Actor.DEADLINE
    elif player.pk == league.owner_id:
        actor = LogEntry.Actor.COMMISSIONER
    else:
        actor = LogEntry.Actor.MANAGER
    LogEntry.objects.bulk_create(LogEntry(league=league, actor=actor, member=member, text=text) for text in texts)


def changes_to_log(state: SeasonState, before: Results, managers: Mapping[str, Member]) -> Iterator[str]:
    after = results_of(state)
    for fixture in {**before, **after}:
        old, new = before.get(fixture, LoggedResult()), after.get(fixture, LoggedResult())
        if old == new:
            continue
        names = short_names(state.clubs[fixture.away], state.clubs[fixture.home])
        when = f"{state.season.label}, {state.week_name(fixture.week)}"
        if old.score:
            yield f"took back {_score_text(names, old.score)} ({when})."
        elif old.game_id and old.game_id != new.game_id:
            yield f"threw out the rolls so far of {names[0]} at {names[1]} ({when})."
        managed = [names[side] for side in access.seating(fixture, managers)]
        if new.score and (deed := _how_it_was_played(new.how, managed)):
            yield f"{deed}: {_score_text(names, new.score)} ({when})."


def _how_it_was_played(how: str, managed: list[str]) -> str:
    """Empty for the usual ways: by a team's own manager, or at once between the computer's teams."""
    if how == How.TYPED:
        return "typed a score"
    if how == How.AT_ONCE and managed:
        return f"played a game for the {listed(managed, ' and the ')}"
    if how == How.WATCHED and not managed:
        return "coached a game between the computer's teams"
    return ""


def _score_text(names: tuple[str, str], score: tuple[int, int]) -> str:
    return f"{names[0]} {score[0]}, {names[1]} {score[1]}"

"""The ways to play on from where a season stands, the most obvious first."""

from collections.abc import Collection
from dataclasses import dataclass

from games.models import Fixture
from games.selectors.leagues.state import SeasonState
from games.words import counted, the


@dataclass(frozen=True)
class NextStep:
    stretch: str
    name: str


def followed_plays_now(state: SeasonState) -> bool:
    fixture = state.next_for_followed
    return fixture is not None and fixture.week == state.week


def steps(state: SeasonState, *, with_managers: bool) -> list[NextStep]:
    if not state.unplayed:
        return []
    unit = "round" if state.regular_season_over else "week"
    begun = any(fixture.played for fixture in state.in_week(state.week))
    found = [NextStep("week", f"Finish the {unit}" if begun else f"Play the {unit}")]
    if not with_managers and not followed_plays_now(state) and _followed_plays_again(state):
        found.insert(
            0 if state.season.scope.others == "automatic" else 1, NextStep("my-game", "Play up to my next game")
        )
    if state.bracket and state.bracket.rounds and not state.regular_season_over:
        found.append(NextStep("playoffs", "Play to the playoffs"))
    return [*found, NextStep("end", "Play to the end")]


def _followed_plays_again(state: SeasonState) -> bool:
    team = state.season.scope.team
    if state.next_for_followed or not team or not state.regular_season_over:
        return state.next_for_followed is not None
    results = state.results
    beaten = any(game.playoff and game.club.code == team and game.record.losses for game in results.outings)
    return team in results.playoff_teams and not beaten


def losses_by_playing(state: SeasonState, stretch: str, managers: Collection[str]) -> list[str]:
    """What playing a stretch at once would take out of the player's hands, a sentence each. Empty if nothing."""
    reached = _within(state, stretch)
    if managers:
        return _losses_of_managers(reached, stretch, managers)
    team, found = state.season.scope.team, []
    own = sum(fixture.involves(team) and not fixture.game_id for fixture in reached)
    if own:
        found.append(f"The computer will play {counted(own, 'game')} of your team, {the(state.clubs[team].nickname)}.")
    if team and stretch == "end" and _may_play_in_a_later_round(state):
        found.append(f"It will play every playoff game that {the(state.clubs[team].nickname)} reach.")
    for fixture in reached:
        if fixture.game_id:
            away, home = state.clubs[fixture.away].nickname, state.clubs[fixture.home].nickname
            found.append(f"Your half-played game between the {away} and the {home} will be finished by the book.")
    return found


def _losses_of_managers(reached: list[Fixture], stretch: str, managers: Collection[str]) -> list[str]:
    theirs = sum(any(franchise in managers for franchise in fixture.franchises) for fixture in reached)
    found = (
        [f"The computer will play {counted(theirs, 'game')} for managers, and the log will say so."] if theirs else []
    )
    if stretch == "end":
        found.append("It will play every playoff game that their teams reach.")
    return found


def _within(state: SeasonState, stretch: str) -> list[Fixture]:
    """The games on the schedule so far that a stretch would play."""
    if stretch == "week":
        return [fixture for fixture in state.unplayed if fixture.week == state.week]
    if stretch == "playoffs":
        return [fixture for fixture in state.unplayed if not fixture.playoff]
    if stretch == "my-game" and (upcoming := state.next_for_followed):
        return [fixture for fixture in state.unplayed if fixture.week < upcoming.week]
    return state.unplayed


def _may_play_in_a_later_round(state: SeasonState) -> bool:
    if not state.bracket or not state.bracket.rounds:
        return False
    return not state.regular_season_over or _followed_plays_again(state)

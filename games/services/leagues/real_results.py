"""Bringing a season up to date with the real one."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.models import Fixture
from games.nfl.plans import current_week, rated_so_far
from games.season.league import Matchup
from games.season.plan import with_real_bracket
from games.selectors.leagues.state import SeasonState
from games.services.leagues.changing import changing
from games.services.leagues.season_edit import SeasonEdit
from hmf.accounts.models import User


def update_real_results(*, owner: User, season_id: str, games: Sequence[Matchup]) -> int:
    """Take real scores from a newer schedule, and count the games that it changed. Played games keep their results.

    A season in progress that the player has not started is also rated afresh, and keeps up with the real week.
    """
    with changing(owner, season_id) as edit:
        season, keeps_up = edit.season, _stands_at_the_real_week(edit.state)
        before = _real_scores(edit)
        season.real_playoffs = tuple(game for game in games if game.playoff and game.played)
        edit.match_real_results(edit.fixtures, games)
        if season.in_progress and not edit.state.started:
            edit.set_ratings(rated_so_far(season.clubs, season.layout, games))
        if keeps_up:
            _move_to_the_real_week(edit, games)
        return len(_real_scores(edit) - before)


def _real_scores(edit: SeasonEdit) -> set[object]:
    regular = {(each.number, each.real_score) for each in edit.fixtures if each.real_score and not each.playoff}
    playoffs = {(game.away, game.home, game.away_score, game.home_score) for game in edit.season.real_playoffs}
    return {*regular, *playoffs}


def _stands_at_the_real_week(state: SeasonState) -> bool:
    """Whether a whole season in progress is untouched, and waits at the first week that had real games to come."""
    scope = state.season.scope
    if not state.season.in_progress or state.started or scope.first_week > 1 or scope.last_week:
        return False
    waiting = [fixture for fixture in state.unplayed if fixture.week <= scope.take_over_week]
    taken_back = any(fixture.real_score and fixture.week < scope.take_over_week for fixture in waiting)
    return not taken_back and any(fixture.real_score is None for fixture in waiting)


def _move_to_the_real_week(edit: SeasonEdit, games: Sequence[Matchup]) -> None:
    season = edit.season
    week = max(current_week(season.layout, games, season.scope), season.scope.take_over_week)
    for fixture in edit.state.unplayed:
        if fixture.week < week and fixture.real_score:
            edit.set_result(fixture, Fixture.How.REAL, fixture.real_score)
    scope = replace(season.scope, take_over_week=week)
    if edit.state.regular_season_over:
        scope = with_real_bracket(scope, season.layout, games)
    edit.set_terms(season.rules, scope)

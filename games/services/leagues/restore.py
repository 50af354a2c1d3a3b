"""Restoring the real results that stood before a take-over, once they have been taken back."""

from games.errors import InputError
from games.models import Fixture
from games.season.plan import with_real_bracket
from games.services.leagues.changing import changing
from games.services.leagues.season_edit import SeasonEdit
from hmf.accounts.models import User


def restore_real_results(*, owner: User, season_id: str, version: int, week: int, fixture_id: str = "") -> None:
    """Of one game, or of every game of the week that has not been begun since."""
    with changing(owner, season_id, version) as edit:
        fixtures = [edit.fixture(fixture_id)] if fixture_id else edit.state.in_week(week)
        fixtures = [fixture for fixture in fixtures if edit.state.can_restore(fixture)]
        if not fixtures:
            raise InputError("There is no real result to restore.")
        for fixture in fixtures:
            edit.set_result(fixture, Fixture.How.REAL, fixture.real_score)
        _restore_the_bracket(edit)


def _restore_the_bracket(edit: SeasonEdit) -> None:
    """The real playoffs follow from the real standings, so they come back with the last of those."""
    if any(fixture.playoff or fixture.how != Fixture.How.REAL for fixture in edit.fixtures):
        return
    season = edit.season
    games = [*(fixture.matchup for fixture in edit.fixtures), *season.real_playoffs]
    edit.set_terms(
        season.rules, with_real_bracket(season.scope, season.rules.layout(season.layout, season.year), games)
    )

"""Taking results back, while no later round depends on them."""

from games.errors import InputError
from games.models import Fixture, Game
from games.services.leagues.draft import Draft, changing
from hmf.accounts.models import User


def take_back(*, owner: User, season_id: str, version: int, fixture_id: str) -> None:
    """Make a game unplayed again, whether it is over or only begun. Its reel goes."""
    with changing(owner, season_id, version) as draft:
        fixture = draft.fixture(fixture_id)
        _clear(draft, [fixture])
        draft.drop_games([fixture])


def take_back_week(*, owner: User, season_id: str, version: int, week: int) -> None:
    with changing(owner, season_id, version) as draft:
        fixtures = draft.state.in_week(week)
        _clear(draft, fixtures)
        draft.drop_games(fixtures)


def reopen_watched_game(*, owner: User, game: Game) -> None:
    """Withdraw the result of a game whose last roll is being undone."""
    with changing(owner, game.fixture.season_id) as draft:
        _clear(draft, [draft.fixture(game.fixture.pk)])


def _clear(draft: Draft, fixtures: list[Fixture]) -> None:
    """The fixtures are all of one week. A later round that has not begun is drawn again when its time comes."""
    state = draft.state
    begun = [fixture for fixture in fixtures if fixture.played or fixture.game_id]
    if not begun:
        raise InputError("There is no result to take back.")
    later = state.depending_on(begun[0])
    if not state.can_take_back(begun[0]):
        name = state.week_name(later[0].week)
        raise InputError(f"A later round ({name}) depends on this result. Take back the later games first.")
    draft.remove(later)
    for fixture in begun:
        draft.set_result(fixture, Fixture.How.UNPLAYED, None)
        draft.rate(fixture)  # ratings can have changed since a real result stood

"""Taking results back, while no later round depends on them."""

from functools import partial

from django.utils import timezone
from msgspec.structs import replace

from games.errors import InputError
from games.models import Fixture, Game
from games.models.league import HalfPlayed
from games.services.games import clear_result
from games.services.leagues.changing import changing, working_out
from games.services.leagues.season_edit import SeasonEdit
from hmf.accounts.models import User


def take_back(*, owner: User, season_id: str, version: int, fixture_id: str) -> None:
    """Make a game unplayed again, whether it is over or only begun. Its reel goes."""
    with changing(owner, season_id, version) as edit:
        fixture = edit.fixture(fixture_id)
        _clear(edit, [fixture])
        edit.drop_games([fixture])


def take_back_week(*, owner: User, season_id: str, version: int, week: int) -> None:
    with changing(owner, season_id, version) as edit:
        fixtures = edit.state.in_week(week)
        _clear(edit, fixtures)
        edit.drop_games(fixtures)


def take_back_stretch(*, owner: User, season_id: str, version: int) -> None:
    """Put the season back as it was before it was last played on at once. Half-played games are so again."""
    with working_out(owner, season_id, version) as edit:
        stretch, edit.season.last_stretch = edit.season.last_stretch, None
        if stretch is None:
            raise InputError("There is no step to take back. Take back a game or a week instead.")
        played = [edit.fixtures[number] for number in stretch.played]
        for game in stretch.resumed:
            edit.when_saving(partial(_rewind, edit.fixtures[game.fixture], game))
        resumed = {game.fixture for game in stretch.resumed}
        edit.drop_games([fixture for fixture in played if fixture.number not in resumed])
        for fixture in played:
            edit.set_result(fixture, Fixture.How.UNPLAYED, None)
        edit.remove(edit.fixtures[stretch.scheduled :])
        edit.season.furthest_week = edit.state.week


def reopen_watched_game(*, owner: User, game: Game) -> None:
    """Withdraw the result of a game whose last roll is being undone."""
    with changing(owner, game.fixture.season_id) as edit:
        _clear(edit, [edit.fixture(game.fixture.pk)])


def _rewind(fixture: Fixture, to: HalfPlayed) -> None:
    game = Game.objects.select_related("scoresheet").get(fixture=fixture)
    clear_result(game)
    sheet = game.scoresheet
    sheet.inputs, sheet.undo_points = sheet.inputs[: to.inputs], to.undo_points
    sheet.version, sheet.updated_at = sheet.version + 1, timezone.now()
    sheet.save()


def _clear(edit: SeasonEdit, fixtures: list[Fixture]) -> None:
    """The fixtures are all of one week. A later round that has not begun is drawn again when its time comes."""
    edit.check_results_are_open()
    state = edit.state
    begun = [fixture for fixture in fixtures if fixture.played or fixture.game_id]
    if not begun:
        raise InputError("There is no result to take back.")
    later = state.depending_on(begun[0])
    if not state.can_take_back(begun[0]):
        name = state.week_name(later[0].week)
        raise InputError(f"A later round ({name}) depends on this result. Take back the later games first.")
    edit.remove(later)
    if not begun[0].playoff:  # the real bracket followed from the real standings
        edit.set_terms(edit.season.rules, replace(edit.season.scope, real_bracket=None))
    for fixture in begun:
        edit.set_result(fixture, Fixture.How.UNPLAYED, None)
        edit.rate(fixture)  # ratings can have changed since a real result stood

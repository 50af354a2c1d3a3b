"""Playing a league's games: watched, at once, or typed in from the table."""

from collections.abc import Callable, Collection, Mapping
from random import Random
from typing import Literal

from games import access
from games.errors import InputError
from games.models import Fixture, Game, Scoresheet
from games.models.league import HalfPlayed, PlayedStretch
from games.season.league import SCORE_LIMIT
from games.selectors.leagues.state import SeasonState
from games.services.games import insert_games
from games.services.leagues.changing import changing, changing_as_member, changing_at_deadline, working_out
from games.services.leagues.kickoffs import build_league_game, play_at_once, quick_dice
from games.services.leagues.season_edit import NO_PLAYOFF_TIE, SeasonEdit
from games.services.seats import coached_sides, insert_seats
from hmf.accounts.models import User

Stretch = Literal["week", "my-game", "playoffs", "end"]
STRETCHES: tuple[Stretch, ...] = ("week", "my-game", "playoffs", "end")
_ALREADY_PLAYED = "That game already has a result. Take it back first to play it again."


class RefusedScoresError(InputError):
    def __init__(self, problems: dict[str, str]) -> None:
        super().__init__(" ".join(dict.fromkeys(problems.values())))
        self.problems = problems  # by fixture


def play_on(
    *,
    owner: User,
    season_id: str,
    version: int,
    stretch: Stretch,
    rng: Random | None = None,
    progress: Callable[[int], object] | None = None,
) -> None:
    """Play at once: this week, up to the followed team's next game, up to the playoffs, or to the end."""
    with working_out(owner, season_id, version) as edit:
        if edit.season.finished:
            raise InputError("This season is over, so there is nothing left to play.")
        week, rng = edit.state.week, rng or quick_dice()
        scheduled, begun, played = len(edit.fixtures), _half_played(edit.state), []
        while fixtures := _next_batch(edit.state, stretch, week):
            play_at_once(edit, fixtures, rng)
            played += [fixture.number for fixture in fixtures]
            edit.draw_playoffs()
            if progress:
                progress(len(fixtures))
        resumed = tuple(game for game in begun if game.fixture in played)
        edit.season.last_stretch = PlayedStretch(scheduled, tuple(played), resumed) if played else None


def play_week_at_deadline(*, season_id: str) -> None:
    with changing_at_deadline(season_id) as edit:
        play_at_once(edit, _next_batch(edit.state, "week", edit.state.week), quick_dice())


def watch_fixture(*, owner: User, season_id: str, fixture_id: str) -> str:
    """Kick off a game to be played roll by roll, unless it has begun, and give its id."""
    with changing_as_member(owner, season_id) as edit:
        fixture, role = edit.fixture(fixture_id), access.league_role(owner, edit.season.league)
        if fixture.game_id and (role.runs or role.plays_in(fixture)):
            return fixture.game_id
        if not role.may_kick_off(_unplayed(fixture), edit.state.week):
            if role.plays_in(fixture):
                raise InputError(f"That game's week has not opened yet. {edit.season.stage} comes first.")
            raise InputError("That game is not yours to roll. You can watch it once it has kicked off.")
        seats = access.seating(fixture, role.managers)
        game = build_league_game(edit, fixture, coached_sides(fixture, seats))
        game.has_seats = bool(seats)
        insert_games([game])
        insert_seats(game, seats)
        fixture.game_id = game.pk
        edit.touch(fixture)
        return game.pk


def finish_fixture(*, owner: User, season_id: str, fixture_id: str) -> None:
    with changing(owner, season_id) as edit:
        fixture = _unplayed(edit.fixture(fixture_id))
        play_at_once(edit, [fixture], quick_dice())
        _play_the_others(edit, fixture)


def type_scores(
    *,
    owner: User,
    season_id: str,
    scores: Mapping[str, tuple[int, int]],
    replacing: Collection[str] = (),
    play_others: bool = False,
) -> None:
    """The (away, home) scores of games played on the table, by fixture. All are taken, or none.

    A game that was being watched is deleted, if its fixture is in `replacing`. A score that already stands is left.
    So is every other game, even an automatic one, unless `play_others` is given.
    """
    with changing(owner, season_id) as edit:
        fixtures = [edit.fixture(fixture_id) for fixture_id in scores]
        fixtures = [fixture for fixture in fixtures if fixture.score != scores[fixture.pk]]
        faults = {each.pk: _score_fault(each, scores[each.pk], each.pk in replacing) for each in fixtures}
        if problems := {fixture_id: fault for fixture_id, fault in faults.items() if fault}:
            raise RefusedScoresError(problems)
        edit.drop_games(fixtures)
        for fixture in fixtures:
            edit.set_result(fixture, Fixture.How.TYPED, scores[fixture.pk])
        if play_others:
            for fixture in fixtures:
                _play_the_others(edit, fixture)


def record_watched_game(*, player: User, game: Game) -> None:
    """Put a league game that has just ended on its own page into the standings."""
    with changing_as_member(player, game.fixture.season_id) as edit:
        fixture = edit.fixture(game.fixture.pk)
        edit.record(fixture, Fixture.How.WATCHED, game)
        _play_the_others(edit, fixture)


def _unplayed(fixture: Fixture) -> Fixture:
    if fixture.played:
        raise InputError(_ALREADY_PLAYED)
    return fixture


def _score_fault(fixture: Fixture, score: tuple[int, int], may_replace: bool) -> str:
    if not all(0 <= points <= SCORE_LIMIT for points in score):
        return f"Give each team's score as a whole number from 0 to {SCORE_LIMIT}."
    if fixture.played:
        return _ALREADY_PLAYED
    if score[0] == score[1] and fixture.playoff:
        return NO_PLAYOFF_TIE
    if score[0] == score[1] and not fixture.setup.ties:
        return "This season's house rules allow no ties. Play overtime until one team wins."
    if fixture.game_id and not may_replace:
        return "This game is half played, and a typed score would delete its rolls. Tick the box, or clear the score."
    return ""


def _half_played(state: SeasonState) -> list[HalfPlayed]:
    numbers = {fixture.game_id: fixture.number for fixture in state.unplayed if fixture.game_id}
    sheets = Scoresheet.objects.filter(pk__in=numbers)
    return [HalfPlayed(numbers[sheet.pk], len(sheet.inputs), sheet.undo_points) for sheet in sheets]


def _next_batch(state: SeasonState, stretch: Stretch, first_week: int) -> list[Fixture]:
    """What is left of the current week, if the stretch takes it in."""
    fixtures = [fixture for fixture in state.unplayed if fixture.week == state.week]
    if stretch == "week" and state.week != first_week:
        return []
    if stretch == "playoffs" and state.regular_season_over:
        return []
    if stretch == "my-game" and any(fixture.involves(state.season.scope.team) for fixture in fixtures):
        return []
    return fixtures


def _play_the_others(edit: SeasonEdit, played: Fixture) -> None:
    """The league keeps pace with its people: all other games are played, up to the week of their next.

    A playoff round is never begun this way, since the result could then no longer be taken back.
    """
    state, teams = edit.state, _teams_that_set_the_pace(edit)
    if played.away in teams or played.home in teams:
        upcoming = next((each for each in state.unplayed if each.away in teams or each.home in teams), None)
        others = [each for each in state.unplayed if not each.game_id and (not upcoming or each.week < upcoming.week)]
        play_at_once(edit, others, quick_dice())


def _teams_that_set_the_pace(edit: SeasonEdit) -> set[str]:
    """The managers' teams, or the followed team in a season whose other games are automatic."""
    season = edit.season
    if managers := access.managers_of(season.league):
        return {club.code for club in season.clubs if club.franchise in managers}
    return {season.scope.team} if season.scope.others == "automatic" else set()

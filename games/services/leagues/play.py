"""Playing a league's games: watched, at once, or typed in from the table."""

from collections.abc import Callable
from random import Random
from typing import Literal

from django.utils import timezone

from games.engine.play import play_out, replay
from games.errors import InputError
from games.models import Fixture, Game
from games.season.league import SCORE_LIMIT
from games.selectors.leagues.state import SeasonState
from games.services import writing
from games.services.games import RESULT_FIELDS, build_game, insert_games, write_result
from games.services.leagues.draft import Draft, changing
from hmf.accounts.models import User

Stretch = Literal["week", "my-game", "playoffs", "end"]
STRETCHES: tuple[Stretch, ...] = ("week", "my-game", "playoffs", "end")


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
    with changing(owner, season_id, version) as draft:
        if draft.season.finished:
            raise InputError("This season is over, so there is nothing left to play.")
        week, rng = draft.state.week, rng or _quick_dice()
        while fixtures := _next_batch(draft.state, stretch, week):
            _play_at_once(owner, draft, fixtures, rng)
            draft.draw_playoffs()
            if progress:
                progress(len(fixtures))


def watch_fixture(*, owner: User, season_id: str, fixture_id: str) -> str:
    """Kick off a game to be played roll by roll, unless it has begun, and give its id.

    The player coaches the followed team, or both sides in a game without it.
    """
    with changing(owner, season_id) as draft:
        fixture = draft.fixture(fixture_id)
        if fixture.game_id:
            return fixture.game_id
        team = draft.season.scope.team
        coached = (fixture.away == team, fixture.home == team) if fixture.involves(team) else (True, True)
        game = _build(owner, draft.state, _unplayed(fixture), coached)
        insert_games([game])
        fixture.game_id = game.pk
        draft.touch(fixture)
        return game.pk


def finish_fixture(*, owner: User, season_id: str, fixture_id: str) -> None:
    with changing(owner, season_id) as draft:
        fixture = _unplayed(draft.fixture(fixture_id))
        _play_at_once(owner, draft, [fixture], _quick_dice())
        _play_the_others(owner, draft, fixture)


def type_score(*, owner: User, season_id: str, fixture_id: str, score: tuple[int, int]) -> None:
    """The (away, home) score of a game played on the table. It replaces a game that was being watched."""
    if not all(0 <= points <= SCORE_LIMIT for points in score):
        raise InputError(f"Give each team's score as a whole number from 0 to {SCORE_LIMIT}.")
    with changing(owner, season_id) as draft:
        fixture = _unplayed(draft.fixture(fixture_id))
        if score[0] == score[1] and not (fixture.playoff or draft.season.rules.ties):
            raise InputError("This season's house rules allow no ties. Play overtime until one team wins.")
        draft.set_result(fixture, Fixture.How.TYPED, score)
        draft.drop_games([fixture])
        _play_the_others(owner, draft, fixture)


def record_watched_game(*, owner: User, game: Game) -> None:
    """Put a league game that has just ended on its own page into the standings."""
    with changing(owner, game.fixture.season_id) as draft:
        fixture = draft.fixture(game.fixture.pk)
        draft.record(fixture, Fixture.How.WATCHED, game)
        _play_the_others(owner, draft, fixture)


def _quick_dice() -> Random:
    """The system's own dice cost a system call for each roll."""
    return Random(writing.server_dice().getrandbits(256))


def _unplayed(fixture: Fixture) -> Fixture:
    if fixture.played:
        raise InputError("That game already has a result. Take it back first to play it again.")
    return fixture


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


def _play_the_others(owner: User, draft: Draft, played: Fixture) -> None:
    """In one team's season, the league keeps pace: all other games are played, up to the week of its next.

    A playoff round is never begun this way, since the result could then no longer be taken back.
    """
    scope, state = draft.season.scope, draft.state
    if scope.others == "automatic" and played.involves(scope.team):
        upcoming = state.next_for_followed
        others = [each for each in state.unplayed if not each.game_id and (not upcoming or each.week < upcoming.week)]
        _play_at_once(owner, draft, others, _quick_dice())


def _play_at_once(owner: User, draft: Draft, fixtures: list[Fixture], rng: Random) -> None:
    """A game left half-watched is finished from where it stands."""
    begun = Game.objects.select_related("scoresheet").in_bulk([each.game_id for each in fixtures if each.game_id])
    state, new = draft.state, []
    for fixture in fixtures:
        if game := begun.get(fixture.game_id):
            _finish_begun(game, rng)
        else:
            game = _build(owner, state, fixture, (False, False))
            game.scoresheet.seed = rng.getrandbits(31)
            _play_to_the_end(game, rng)
            new.append(game)
        draft.record(fixture, Fixture.How.AT_ONCE, game)
    insert_games(new)


def _finish_begun(game: Game, rng: Random) -> None:
    sheet = game.scoresheet
    _play_to_the_end(game, rng)
    sheet.undo_points, sheet.version, sheet.updated_at = (), sheet.version + 1, timezone.now()
    sheet.save()
    game.save(update_fields=RESULT_FIELDS)


def _play_to_the_end(game: Game, rng: Random) -> None:
    sheet = game.scoresheet
    sheet.inputs += tuple(play_out(replay(sheet.setup, sheet.inputs).state, rng)[1])
    write_result(game)


def _build(owner: User, state: SeasonState, fixture: Fixture, coached: tuple[bool, bool]) -> Game:
    return build_game(
        owner=owner,
        away=state.clubs[fixture.away],
        home=state.clubs[fixture.home],
        setup=fixture.setup(state.season.rules),
        home_favored=fixture.home_favored,
        neutral=fixture.neutral,
        coached=coached,
        kind=Game.Kind.LEAGUE,
        occasion=f"{state.season} · {state.week_name(fixture.week)}",
    )

"""Making games of a season's fixtures, and playing them to their ends."""

from collections.abc import Iterator
from itertools import groupby
from random import Random

from games.engine.pacing import run_to_the_end
from games.errors import StaleVersionError
from games.models import Fixture, Game
from games.services import writing
from games.services.games import build_game, write_result
from games.services.leagues.season_edit import SeasonEdit


def build_league_game(edit: SeasonEdit, fixture: Fixture, coached: tuple[bool, bool]) -> Game:
    state = edit.state
    return build_game(
        owner=edit.season.league.owner,
        away=state.clubs[fixture.away],
        home=state.clubs[fixture.home],
        setup=fixture.setup,
        neutral=fixture.neutral,
        coached=coached,
        kind=Game.Kind.LEAGUE,
        occasion=f"{state.season} · {state.week_name(fixture.week)}",
        briefing=edit.briefer.briefing(fixture),
    )


def quick_dice() -> Random:
    """The system's own dice cost a system call for each roll."""
    return Random(writing.server_dice().getrandbits(256))


def play_at_once(edit: SeasonEdit, fixtures: list[Fixture], rng: Random) -> None:
    for together in _kickoffs(fixtures):
        _play_together(edit, together, rng)


def _kickoffs(fixtures: list[Fixture]) -> Iterator[list[Fixture]]:
    """A week's games kick off together, so that each knows the results before it. A team's second game waits."""
    for _, week in groupby(fixtures, lambda fixture: fixture.week):
        together: list[Fixture] = []
        for fixture in week:
            if any(each.involves(fixture.away) or each.involves(fixture.home) for each in together):
                yield together
                together = []
            together.append(fixture)
        yield together


def _play_together(edit: SeasonEdit, fixtures: list[Fixture], rng: Random) -> None:
    """A game left half-watched is finished from where it stands."""
    begun = Game.objects.select_related("scoresheet").in_bulk([each.game_id for each in fixtures if each.game_id])
    played = []
    for fixture in fixtures:
        if not fixture.game_id:
            game = build_league_game(edit, fixture, (False, False))
            game.scoresheet.seed = rng.getrandbits(31)
        elif fixture.game_id in begun and not begun[fixture.game_id].finished:
            game = begun[fixture.game_id]
        else:
            raise StaleVersionError  # another tab has just finished it, or started it over
        _play_to_the_end(game, rng)
        played.append(game)
    for fixture, game in zip(fixtures, played, strict=True):
        edit.record_played_at_once(fixture, game)


def _play_to_the_end(game: Game, rng: Random) -> None:
    record = game.scoresheet.record
    run_to_the_end(record, rng)
    game.scoresheet.write(record)
    write_result(game)
    game.scoresheet.forget_record()  # a whole season's games wait in memory to be saved

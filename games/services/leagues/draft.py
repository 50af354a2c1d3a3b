"""A season while a service is changing it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.utils import timezone

from games.engine.setup import rate, sheet_in_rotation
from games.errors import InputError, StaleVersionError
from games.models import Fixture, Game, League, Season
from games.season.chapter import digest_of
from games.season.league import Matchup
from games.selectors.leagues.state import SeasonState, season_state
from games.services.writing import writing_for
from hmf.accounts.models import User

_CHANGING = (
    *("edge", "home_favored", "away_franchise", "home_franchise", "how", "away_score", "home_score"),
    *("real_away_score", "real_home_score", "game", "digest"),
)


class Draft:
    """Collects changes to a season's fixtures, and saves them in a few queries."""

    def __init__(self, state: SeasonState) -> None:
        self.season = state.season
        self.fixtures = state.fixtures
        self._changed: dict[str, Fixture] = {}

    @property
    def state(self) -> SeasonState:
        return SeasonState(self.season, self.fixtures)

    def fixture(self, fixture_id: str) -> Fixture:
        """A playoff fixture goes when a result before it is taken back."""
        for fixture in self.fixtures:
            if fixture.pk == fixture_id:
                return fixture
        raise StaleVersionError

    def add(self, games: Iterable[Matchup]) -> None:
        """Schedule a regular season or a playoff round. The games' scores are the real ones."""
        for place, game in enumerate(games):
            fixture = Fixture(
                season=self.season,
                number=len(self.fixtures),
                week=game.week,
                playoff=game.playoff,
                neutral=game.neutral,
                away=game.away,
                home=game.home,
                sheet=sheet_in_rotation(place),
            )
            self.fixtures.append(fixture)
            self.rate(fixture)
            self.set_real_result(fixture, game)

    def rate(self, fixture: Fixture) -> None:
        clubs = self.state.clubs
        away, home = clubs[fixture.away], clubs[fixture.home]
        rating = rate(away, home, neutral=fixture.neutral)
        fixture.edge, fixture.home_favored = rating.edge, rating.home_favored
        fixture.away_franchise, fixture.home_franchise = away.franchise, home.franchise
        self.touch(fixture)

    def set_real_result(self, fixture: Fixture, real: Matchup) -> None:
        """Before the week of a take-over, it also stands as the result of a game that has not begun."""
        if not real.played:
            return
        scores = {real.away: real.away_score, real.home: real.home_score}
        fixture.real_away_score, fixture.real_home_score = scores[fixture.away], scores[fixture.home]
        self.touch(fixture)
        if fixture.week < self.season.scope.take_over_week and not (fixture.played or fixture.game_id):
            self.set_result(fixture, Fixture.How.REAL, fixture.real_score)

    def set_result(self, fixture: Fixture, how: Fixture.How, score: tuple[int, int] | None) -> None:
        if fixture.playoff and score and score[0] == score[1]:
            raise InputError("A playoff game cannot end in a tie. Play overtime until one team wins.")
        fixture.how, fixture.digest = how, None
        fixture.away_score, fixture.home_score = score or (None, None)
        self.season.forecast = None
        self.touch(fixture)

    def record(self, fixture: Fixture, how: Fixture.How, game: Game) -> None:
        """Take the result of a finished game."""
        assert game.story is not None
        self.set_result(fixture, how, game.story.score)
        fixture.game_id, fixture.digest = game.pk, digest_of(game.story)

    def drop_games(self, fixtures: list[Fixture]) -> None:
        """Delete these fixtures' games, and so their reels."""
        Game.objects.filter(pk__in=[fixture.game_id for fixture in fixtures if fixture.game_id]).only("pk").delete()
        for fixture in fixtures:
            fixture.game_id = None
            self.touch(fixture)

    def remove(self, fixtures: list[Fixture]) -> None:
        Fixture.objects.filter(pk__in=[fixture.pk for fixture in fixtures]).delete()
        self.fixtures = [fixture for fixture in self.fixtures if fixture not in fixtures]

    def touch(self, fixture: Fixture) -> None:
        self._changed[fixture.pk] = fixture

    def draw_playoffs(self) -> None:
        """Make the next round's fixtures, once every game before it is over."""
        while not (state := self.state).unplayed and state.bracket and state.bracket.next_games:
            first = len(self.fixtures)
            self.add(state.bracket.next_games)
            self.match_real_results(self.fixtures[first:], self.season.real_playoffs)

    def match_real_results(self, fixtures: Iterable[Fixture], games: Iterable[Matchup]) -> None:
        """A real playoff game counts wherever the same two teams meet. Any other must have its venue too."""
        real: dict[object, list[Matchup]] = {}
        for game in games:
            real.setdefault(_meeting(game), []).append(game)
        for fixture in fixtures:
            if found := real.get(_meeting(fixture)):
                self.set_real_result(fixture, min(found, key=lambda game: abs(game.week - fixture.week)))

    def save(self) -> None:
        self.draw_playoffs()
        season, state = self.season, self.state
        season.stage = state.week_name(state.week) if state.unplayed else ""
        season.champion = state.champion
        season.save()
        Fixture.objects.bulk_create(
            self._changed.values(), update_conflicts=True, unique_fields=["id"], update_fields=_CHANGING
        )


@contextmanager
def changing(owner: User, season_id: str, version: int | None = None) -> Iterator[Draft]:
    """Change a league's latest season, all or nothing. Give a `version` where a repeat would do harm."""
    with writing_for(owner):
        season = Season.objects.filter(league__owner=owner, pk=season_id).first()
        if season is None:
            raise InputError("That league has been deleted.")
        if version is not None and version != season.version:
            raise StaleVersionError
        if Season.objects.filter(league=season.league_id, number__gt=season.number).exists():
            raise InputError("This season is history now that the next one has begun, so it cannot be changed.")
        draft = Draft(season_state(season))
        yield draft
        season.version += 1
        draft.save()
        League.objects.filter(pk=season.league_id).update(updated_at=timezone.now())


def _meeting(game: Matchup | Fixture) -> object:
    return frozenset((game.away, game.home)) if game.playoff else (game.away, game.home)

"""A season while a service is changing it."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial

from django.utils import timezone

from games.engine.club import Club
from games.engine.setup import Setup, sheet_in_rotation
from games.errors import InputError, StaleVersionError
from games.models import Fixture, Game, Scoresheet
from games.season.history.results import digest_of
from games.season.league import Matchup
from games.season.plan import HouseRules, Scope
from games.selectors.leagues.briefings import Briefer
from games.selectors.leagues.state import SeasonState
from games.services.games import RESULT_FIELDS, insert_games
from games.telling.stored.roster import Lineup

NO_PLAYOFF_TIE = "A playoff game cannot end in a tie. Play overtime until one team wins."
_CHANGING = (
    *("date", "setup", "away_franchise", "home_franchise", "how", "away_score", "home_score"),
    *("real_away_score", "real_home_score", "game", "digest", "away_quarterback", "home_quarterback"),
)


class SeasonEdit:
    """Collects changes to a season's fixtures, and saves them in a few queries."""

    def __init__(self, state: SeasonState) -> None:
        self.state = state  # told of every change, so that its answers are always current
        self.season = state.season
        self.briefer = Briefer(state)
        self._changed: dict[str, Fixture] = {}
        self._new_games: list[Game] = []
        self._writes: list[Callable[[], object]] = []

    @property
    def fixtures(self) -> list[Fixture]:
        return self.state.fixtures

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
                setup=Setup(sheet_in_rotation(place)),
            )
            self.fixtures.append(fixture)
            self.rate(fixture)
            self.set_real_result(fixture, game)

    def set_clubs(self, clubs: Iterable[Club]) -> None:
        self.season.clubs = tuple(clubs)
        self.state.clubs = {club.code: club for club in self.season.clubs}
        self.state.results_changed()

    def set_ratings(self, clubs: Iterable[Club]) -> None:
        """Games that have been played or begun keep their edges."""
        self.set_clubs(clubs)
        self.season.forecast = None
        for fixture in self.state.unplayed:
            self.rate(fixture)

    def set_team(self, club: Club, lineup: Lineup) -> None:
        """Its players and its strength, from its next game."""
        if self.season.offseason:
            raise InputError("The offseason has begun for these rosters. Change them once the next season starts.")
        self.season.lineups = self.season.lineups | {club.code: lineup}
        if club != self.state.clubs[club.code]:
            self.set_ratings(club if each.code == club.code else each for each in self.season.clubs)

    def set_terms(self, rules: HouseRules, scope: Scope) -> None:
        """Playoffs that would now be drawn otherwise are drawn again, so none of their games may have begun."""
        before = self.state.layout
        self.season.rules, self.season.scope = rules, scope
        del self.state.layout
        self.state.results_changed()
        if self.state.layout != before:
            self.season.forecast = None
            self.remove([fixture for fixture in self.fixtures if fixture.playoff])

    def rate(self, fixture: Fixture) -> None:
        if fixture.game_id:
            return
        clubs = self.state.clubs
        away, home = clubs[fixture.away], clubs[fixture.home]
        fixture.setup = self.season.rules.setup(
            away, home, sheet=fixture.setup.sheet, neutral=fixture.neutral, playoff=fixture.playoff
        )
        fixture.away_franchise, fixture.home_franchise = away.franchise, home.franchise
        self.touch(fixture)

    def set_real_result(self, fixture: Fixture, real: Matchup) -> None:
        """Before the week of a take-over, it also stands as the game's result, unless it has been taken back."""
        self.touch(fixture)
        if not fixture.playoff:
            fixture.date = real.date
        starters = {real.away: real.away_quarterback, real.home: real.home_quarterback}
        fixture.away_quarterback, fixture.home_quarterback = starters[fixture.away], starters[fixture.home]
        if not real.played:
            return
        is_news = fixture.real_score is None
        scores = {real.away: real.away_score, real.home: real.home_score}
        fixture.real_away_score, fixture.real_home_score = scores[fixture.away], scores[fixture.home]
        if is_news and fixture.week < self.season.scope.take_over_week and not (fixture.played or fixture.game_id):
            self.set_result(fixture, Fixture.How.REAL, fixture.real_score)

    def check_results_are_open(self) -> None:
        if self.season.offseason:
            raise InputError("The offseason has been rolled from this season's results, so they now stand.")

    def set_result(self, fixture: Fixture, how: Fixture.How, score: tuple[int, int] | None) -> None:
        self.check_results_are_open()
        if fixture.playoff and score and score[0] == score[1]:
            raise InputError(NO_PLAYOFF_TIE)
        fixture.how, fixture.digest = how, None
        fixture.away_score, fixture.home_score = score or (None, None)
        self.season.forecast = None
        self.touch(fixture)

    def record(self, fixture: Fixture, how: Fixture.How, game: Game) -> None:
        """Take the result of a finished game."""
        assert game.story is not None
        self.set_result(fixture, how, game.story.score)
        fixture.game_id, fixture.digest = game.pk, digest_of(game.story)
        self.briefer.note(game.story)

    def record_played_at_once(self, fixture: Fixture, game: Game) -> None:
        """Take a game that has been played to its end but not saved."""
        if fixture.game_id:
            self.when_saving(partial(_save_resumed, game))
        else:
            self._new_games.append(game)
        self.record(fixture, Fixture.How.AT_ONCE, game)

    def drop_games(self, fixtures: list[Fixture]) -> None:
        """Delete these fixtures' games, and so their reels."""
        games = Game.objects.filter(pk__in=[fixture.game_id for fixture in fixtures if fixture.game_id])
        self.when_saving(games.only("pk").delete)
        for fixture in fixtures:
            fixture.game_id = None
            self.rate(fixture)

    def remove(self, fixtures: list[Fixture]) -> None:
        self.when_saving(Fixture.objects.filter(pk__in=[fixture.pk for fixture in fixtures]).delete)
        self.state.fixtures = [fixture for fixture in self.fixtures if fixture not in fixtures]
        for fixture in fixtures:
            self._changed.pop(fixture.pk, None)
        self.state.results_changed()

    def when_saving(self, write: Callable[[], object]) -> None:
        """Put off a write of its own until the lock is held."""
        self._writes.append(write)

    def touch(self, fixture: Fixture) -> None:
        self._changed[fixture.pk] = fixture
        self.state.results_changed()

    def draw_playoffs(self) -> None:
        """Make the next round's fixtures, once every game before it is over."""
        while not (state := self.state).unplayed and state.bracket and state.bracket.next_games:
            first = len(self.fixtures)
            self.add(state.bracket.next_games)
            self.match_real_results(self.fixtures[first:], self.season.real_playoffs)
            for fixture in self.fixtures[first:]:
                fixture.date = self._playoff_date(fixture)

    def _playoff_date(self, fixture: Fixture) -> date | None:
        """The day on which these teams really met in this round, or else the round's last day."""
        kept = self.season.scope.real_bracket
        games = kept.games if kept else self.season.real_playoffs
        weeks = sorted({game.week for game in games})
        stage = fixture.week - self.state.last_regular_week - 1
        days = {_meeting(game): game.date for game in games if game.date and weeks.index(game.week) == stage}
        return days.get(_meeting(fixture)) or max(days.values(), default=None)

    def match_real_results(self, fixtures: Iterable[Fixture], games: Iterable[Matchup]) -> None:
        """A real playoff game counts wherever the same two teams meet. Any other must have its venue too."""
        real: dict[object, list[Matchup]] = {}
        for game in games:
            real.setdefault(_meeting(game), []).append(game)
        for fixture in fixtures:
            if found := real.get(_meeting(fixture)):
                self.set_real_result(fixture, min(found, key=lambda game: abs(game.week - fixture.week)))

    def settle(self) -> None:
        """Work out all that follows from the changes, so that `save` has only to write."""
        self.draw_playoffs()
        season, state = self.season, self.state
        season.stage = state.week_name(state.week) if state.unplayed else ""
        season.champion = state.champion

    def save(self) -> None:
        self.settle()
        self.season.save()
        for write in self._writes:
            write()
        insert_games(self._new_games)
        Fixture.objects.bulk_create(
            self._changed.values(), update_conflicts=True, unique_fields=["id"], update_fields=_CHANGING
        )


def _save_resumed(game: Game) -> None:
    """A roll leaves the season's version alone, so one that was made meanwhile shows only in the game's own."""
    sheet = game.scoresheet
    as_read = Scoresheet.objects.filter(pk=sheet.pk, version=sheet.version)
    if not as_read.update(inputs=sheet.inputs, undo_points=(), version=sheet.version + 1, updated_at=timezone.now()):
        raise StaleVersionError
    game.save(update_fields=RESULT_FIELDS)


def _meeting(game: Matchup | Fixture) -> object:
    return frozenset((game.away, game.home)) if game.playoff else (game.away, game.home)

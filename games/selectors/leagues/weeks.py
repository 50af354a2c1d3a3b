"""What a league passes on: a week's notes, the reels that are open, and a season as one week left it."""

from copy import copy

from django.db.models import QuerySet

from games import access
from games.models import Fixture, Game, League, Season
from games.selectors.leagues.state import SeasonState
from games.telling.stored.story import Story


def week_note(season: Season, week: int) -> str:
    return season.notes.filter(week=week).values_list("text", flat=True).first() or ""


def open_reels(season: Season, week: int) -> QuerySet[Game]:
    """The week's finished games whose reels have not been withdrawn, in the order of the schedule."""
    games = access.games_on_show().filter(fixture__season=season, fixture__week=week, finished_at__isnull=False)
    return games.select_related("scoresheet").order_by("fixture__number")


def open_stories(season: Season, week: int) -> dict[str, Story | None]:
    """By the game's id."""
    return dict(open_reels(season, week).values_list("pk", "story"))


def reel_places(league: League) -> list[tuple[str, int, int]]:
    """Each open reel's link, with the numbers of its season and its fixture."""
    fixtures = Fixture.objects.filter(season__league=league)
    places = fixtures.values_list("game__reel_link", "season__number", "number")
    return [(link, season, number) for link, season, number in places if link]


def state_after(state: SeasonState, week: int) -> SeasonState:
    """With every later game still to play, and no playoff round drawn but the next."""
    fixtures = []
    for fixture in state.fixtures:
        if fixture.week <= week:
            fixtures.append(fixture)
        elif not fixture.playoff or fixture.week == week + 1:
            fixtures.append(_unplayed(fixture))
    return SeasonState(state.season, fixtures)


def _unplayed(fixture: Fixture) -> Fixture:
    blank = copy(fixture)
    blank.how = Fixture.How.UNPLAYED
    blank.away_score = blank.home_score = blank.digest = blank.game_id = blank.reel_link = None
    return blank

"""A season's forecast, made on request and kept until a result changes."""

from msgspec.structs import asdict

from games.models import Season
from games.models.league import Forecast
from games.selectors.leagues.odds import game_odds
from games.selectors.leagues.state import SeasonState

SEASONS = 10_000


def make_forecast(*, state: SeasonState) -> Forecast:
    """It takes seconds, so it holds no lock, and is kept only if the season has not moved on meanwhile."""
    from games.season.forecast import forecast  # NumPy is slow to import

    season = state.season
    if season.forecast is None:
        outlooks = forecast(
            state.layout,
            state.matchups,
            odds=game_odds(season.clubs, season.rules),
            seasons=SEASONS,
            seed=season.toss_seed,
            toss_seed=season.toss_seed,
        )
        season.forecast = {
            outlook.team: {name: value for name, value in asdict(outlook).items() if name != "team"}
            for outlook in outlooks
        }
        Season.objects.filter(pk=season.pk, version=season.version).update(forecast=season.forecast)
    return season.forecast

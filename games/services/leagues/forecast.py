"""A season's forecast, made on request and kept until a result changes."""

from threading import Lock

from msgspec.structs import asdict

from games.models import Season
from games.models.league import Forecast
from games.selectors.leagues.odds import game_odds
from games.selectors.leagues.state import SeasonState
from hmf.serving.pool import waiting

SEASONS = 10_000
_one_at_a_time = Lock()  # two at once would be no quicker, and may well be the same


def make_forecast(*, state: SeasonState) -> Forecast:
    """It takes seconds, so it locks no row, and is kept only if the season has not moved on meanwhile."""
    season = state.season
    if season.forecast is not None:
        return season.forecast
    as_read = Season.objects.filter(pk=season.pk, version=season.version)
    with waiting():
        _one_at_a_time.acquire()
    try:
        made: Forecast | None = as_read.values_list("forecast", flat=True).first()  # by the request before this one
        if made is None:
            made = _work_out(state)
            as_read.update(forecast=made)
    finally:
        _one_at_a_time.release()
    season.forecast = made
    return made


def _work_out(state: SeasonState) -> Forecast:
    from games.season.forecast import forecast  # NumPy is slow to import

    layout, matchups, season = state.layout, state.matchups, state.season
    odds, seed = game_odds(season.clubs, season.rules), season.toss_seed
    with waiting():
        outlooks = forecast(layout, matchups, odds=odds, seasons=SEASONS, seed=seed, toss_seed=seed)
    return {
        outlook.team: {name: value for name, value in asdict(outlook).items() if name != "team"} for outlook in outlooks
    }

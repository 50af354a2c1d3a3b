"""A season's forecast, made on request and kept until a result changes."""

from threading import Lock

from msgspec.structs import asdict

from games.models import Season
from games.models.league import Forecast
from games.season.league import Layout
from games.selectors.leagues.odds import game_odds
from games.selectors.leagues.state import SeasonState
from hmf import work
from hmf.serving.pool import waiting

SEASONS = 10_000
_USUAL_SIZE = 32 * 32 * 16  # the teams squared, times the playoff places
_forecasting = Lock()  # two at once would be no quicker, and may well be the same


def seasons_to_play(layout: Layout) -> int:
    """Fewer for a league larger than the real one, whose ties take far longer to break."""
    places = max(layout.playoff_teams * len(layout.conferences), 16)
    size = len(layout.teams) ** 2 * places
    if size <= _USUAL_SIZE:
        return SEASONS
    return max(round(SEASONS * _USUAL_SIZE // size, -2), SEASONS // 10)


def make_forecast(*, state: SeasonState) -> Forecast:
    """It takes seconds, so it locks no row, and is kept only if the season has not moved on meanwhile."""
    season = state.season
    if season.forecast is not None:
        return season.forecast
    as_read = Season.objects.filter(pk=season.pk, version=season.version)
    with work.one_at_a_time(_forecasting):
        made: Forecast | None = as_read.values_list("forecast", flat=True).first()  # by the request before this one
        if made is None:
            made = _work_out(state)
            as_read.update(forecast=made)
    season.forecast = made
    return made


def _work_out(state: SeasonState) -> Forecast:
    from games.season.forecast import forecast  # NumPy is slow to import

    layout, matchups, season = state.layout, state.matchups, state.season
    odds, seed = game_odds(season.clubs, season.rules), season.toss_seed
    with waiting():
        outlooks = forecast(layout, matchups, odds=odds, seasons=seasons_to_play(layout), seed=seed, toss_seed=seed)
    return {
        outlook.team: {name: value for name, value in asdict(outlook).items() if name != "team"} for outlook in outlooks
    }

"""Plans for the NFL's own seasons, including the one in progress."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from games.engine.club import Club
from games.errors import InputError
from games.nfl.schedules import real_year_schedule, year_layout
from games.nfl.teams import nearest_on_record, real_season, real_years
from games.season.league import Layout, Matchup
from games.season.plan import Plan, Scope, Source
from games.season.ratings import scored_records, with_records
from games.season.real_bracket import knockout_games, reach_the_final
from games.season.standings import rank

GAMES_TO_BE_RATED = 4


def playable_years() -> range:
    """The years on record, and the season in progress after them."""
    return range(real_years()[0], real_years()[-1] + 2)


def real_plan(year: int, rng: Random, matchups: Sequence[Matchup] | None = None) -> Plan:
    """That year's teams and divisions, on these matchups or else on a generated schedule."""
    years = playable_years()
    if year not in years:
        raise InputError(f"There is no {year} season here: the real seasons run from {years[0]} to {years[-1]}.")
    layout = year_layout(year)
    source: Source = "generated" if matchups is None else "download"
    matchups = real_year_schedule(year, rng) if matchups is None else matchups
    clubs = [team.club for team in real_season(nearest_on_record(year)).values()]
    if year not in real_years():
        clubs = rated_so_far([replace(club, season=year) for club in clubs], layout, matchups)
    return Plan(clubs=tuple(clubs), layout=layout, matchups=tuple(matchups), year=year, real=True, source=source)


def current_week(layout: Layout, matchups: Sequence[Matchup], scope: Scope) -> int:
    """The week that a real season has reached, or its first if nothing of it would be left to play."""
    games = [game for game in matchups if scope.has_playoffs or not game.playoff]
    latest = max((game.week for game in games if game.played), default=0)
    in_that_week = [game for game in games if game.week == latest]
    if not all(game.played for game in in_that_week):
        return latest
    if scope.has_playoffs:
        playoffs = knockout_games(game for game in games if game.playoff and game.played)
        is_over = bool(playoffs) and reach_the_final(layout, playoffs)
    else:
        is_over = all(game.week <= latest for game in games)
    return 1 if is_over else latest + 1


def rated_so_far(clubs: Sequence[Club], layout: Layout, matchups: Sequence[Matchup]) -> list[Club]:
    """Each club with its record and points in these games, once it has played enough of them to go by."""
    records = scored_records(rank(layout, matchups, toss_seed=0))
    return with_records(clubs, {code: record for code, record in records.items() if record.games >= GAMES_TO_BE_RATED})

"""A fair schedule for any league."""

from collections.abc import Mapping
from math import ceil
from random import Random

from games.errors import InputError
from games.season.league import Layout, Matchup
from games.season.schedules.opponents import fair_games
from games.season.schedules.weeks import Calendar

TEAM_LIMIT = 64
GAME_LIMIT = 64  # for each team: room for the largest league's round robin


def check_team_count(teams: int) -> None:
    if not 2 <= teams <= TEAM_LIMIT:
        raise InputError(f"A league has 2 to {TEAM_LIMIT} teams, not {teams}.")


def usual_games(teams: int) -> int:
    """Two rounds of all against all, up to 16 games."""
    return min(2 * (teams - 1), 16)


def fair_schedule(layout: Layout, rng: Random) -> list[Matchup]:
    """Rivals meet home and away where there is room, other opponents as evenly as can be, in few weeks.

    Each team's home and away games differ by one at most. Where teams × games is odd, one team plays one game fewer.
    A knockout, with no games, has an empty schedule.
    """
    teams = layout.teams
    check_team_count(len(teams))
    if len(set(teams)) < len(teams):
        raise InputError(f"{max(teams, key=teams.count)} is in the league more than once.")
    if not 0 <= layout.games <= GAME_LIMIT:
        raise InputError(f"A season has up to {GAME_LIMIT} games for each team, not {layout.games}.")
    if layout.rules.afl and len(layout.conferences) > 1:
        return two_leagues_schedule(layout, dict.fromkeys(layout.conferences, layout.games), rng)
    games = fair_games(layout, rng)
    rng.shuffle(games)
    calendar = Calendar(len(teams), max(layout.games, ceil(len(games) / (len(teams) // 2))))
    for game in games:
        calendar.fit(game, rng)
    calendar.tidy(rng, movable=calendar.weeks, bye_weeks=calendar.weeks)
    return calendar.matchups(teams)


def two_leagues_schedule(layout: Layout, games: Mapping[str, int], rng: Random) -> list[Matchup]:
    """Before the merger no team met the other league's. `games` are each team's, by league."""
    schedule = []
    for league in layout.conferences:
        divisions = tuple(division for division in layout.divisions if division.conference == league)
        schedule += fair_schedule(Layout(divisions, games[league], 0), rng)
    return sorted(schedule, key=lambda game: game.week)

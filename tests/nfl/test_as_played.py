"""Every real season, as its publisher's file has it."""

from functools import cache
from random import Random

import pytest

from games.nfl.plans import real_plan
from games.nfl.teams import real_season
from games.season.plan import TRUE_TO_LIFE, Scope
from games.services.leagues.real_schedule import publisher_of, read_games
from tests.league_factories import make_league, state_of
from tests.shared_files import shared_file

EARLY_YEARS = range(1970, 1999)


@cache
def as_played(year):
    """Only that year's rows are read, which is thirty times quicker."""
    name = "fivethirtyeight_games.csv" if year in EARLY_YEARS else "games.csv"
    header, *rows = shared_file(f"nfl/{name}").read_bytes().splitlines(keepends=True)
    body = header + b"".join(row for row in rows if row.split(b",")[1] == b"%d" % year)
    return read_games(publisher_of(year), year, body)


def meetings(games):
    return {(game.week, game.away, game.home) for game in games}


def check_take_over(year, rounds_left):
    games = as_played(year)
    week = games[-1].week + 1 - rounds_left
    league = make_league(real_plan(year, Random(1), games), rules=TRUE_TO_LIFE, scope=Scope(take_over_week=week))
    state = state_of(league)
    playoffs = [game for game in games if game.playoff]
    assert meetings(each for each in state.fixtures if each.playoff) == meetings(g for g in playoffs if g.week <= week)
    assert [(each.week, each.date) for each in state.unplayed] == [(g.week, g.date) for g in games if g.week == week]
    assert state.results.playoff_teams == {code for code, team in real_season(year).items() if team.finish}
    return state


def test_a_take_over_at_the_super_bowl_has_the_real_finalists_whatever_our_tiebreakers_say(db):
    assert check_take_over(1970, rounds_left=1).season.stage == "Super Bowl"


@pytest.mark.slow
@pytest.mark.parametrize("year", range(1970, 2002))
def test_every_early_season_can_be_taken_over_in_its_playoffs(db, year):
    check_take_over(year, rounds_left=year % 3 + 1)

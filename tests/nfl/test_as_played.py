"""Every real season, as its publisher's file has it."""

from functools import cache
from random import Random

import pytest

from games.nfl.completeness import has_every_result
from games.nfl.plans import real_plan
from games.nfl.teams import real_layout, real_season
from games.season.plan import TRUE_TO_LIFE, Scope
from games.season.playoffs.bracket import draw
from games.season.standings import rank
from games.services.leagues.real_schedule import publisher_of, read_games
from tests.league_factories import make_league, state_of
from tests.shared_files import shared_file

EARLY_YEARS = range(1970, 1999)
OTHER_FIELD = {1977, 1979, 1990}  # docs/real-seasons.md lists these years, and the next
OTHER_PAIRINGS = {*range(1970, 1976), 1980, 1997, 1998}


@cache
def as_played(year):
    """Only that year's rows are read, which is thirty times quicker."""
    name = "fivethirtyeight_games.csv" if year in EARLY_YEARS else "games.csv"
    header, *rows = shared_file(f"nfl/{name}").read_bytes().splitlines(keepends=True)
    body = header + b"".join(row for row in rows if row.split(b",")[1] == b"%d" % year)
    return read_games(publisher_of(year), year, body)


def standings_of(year):
    return rank(TRUE_TO_LIFE.layout(real_layout(year), year), as_played(year), toss_seed=0)


def meetings(games):
    return {(game.week, game.away, game.home) for game in games}


@pytest.mark.parametrize("year", EARLY_YEARS)
def test_the_early_schedules_give_the_records_and_points(year):
    found = {
        code: (str(row.record), row.points_for, row.points_against) for code, row in standings_of(year).teams.items()
    }
    assert found == {
        code: (team.club.record, team.points_for, team.points_against) for code, team in real_season(year).items()
    }
    assert has_every_result(year, as_played(year))


@pytest.mark.parametrize("year", range(1970, 2002))
def test_our_tiebreakers_give_the_real_playoffs_except_in_the_years_that_the_manual_lists(year):
    games, standings = as_played(year), standings_of(year)
    field = {code for code, row in standings.teams.items() if row.seed}
    assert (field != {code for code, team in real_season(year).items() if team.finish}) == (year in OTHER_FIELD)
    if year not in OTHER_FIELD:
        assert pairs_as_it_was(standings.seeding, games) == (year not in OTHER_PAIRINGS)


def pairs_as_it_was(seeding, games):
    last_week = max(game.week for game in games if not game.playoff)
    for week in range(last_week + 1, games[-1].week):
        drawn = draw(seeding, [game for game in games if game.week < week], last_week=last_week).next_games
        if meetings(drawn) != meetings(game for game in games if game.week == week):
            return False
    return True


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

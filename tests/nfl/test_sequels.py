from collections import Counter
from random import Random

import pytest

from games.errors import InputError
from games.nfl.plans import real_plan
from games.nfl.sequels import next_real_year, sequel
from games.season.standings import rank
from tests.league_factories import small_plan, with_real_scores


def after(plan):
    standings = rank(plan.layout, with_real_scores(plan).matchups, toss_seed=0)
    options = {"clubs": plan.clubs, "layout": plan.layout, "year": plan.year, "standings": standings}
    return sequel(**options, rng=Random(1)), standings


@pytest.mark.parametrize(("year", "games"), [(2002, 16), (2015, 16), (2020, 16), (2024, 17), (2026, 17)])
def test_an_nfl_league_keeps_its_teams_and_length_and_meets_by_the_replays_places(year, games):
    plan, standings = after(real_plan(year, Random(1)))
    assert {club.season for club in plan.clubs} == {plan.year} == {year + 1}
    assert Counter(team for game in plan.matchups for team in (game.away, game.home)) == dict.fromkeys(
        standings.teams, games
    )
    met = {frozenset((game.away, game.home)) for game in plan.matchups}
    winners = [table.rows[0].team for table in standings.divisions[:4]]
    assert all(frozenset((first, second)) in met for first in winners for second in winners if first != second)


def test_an_early_league_keeps_its_own_divisions():
    plan, _ = after(real_plan(2001, Random(1)))
    assert (len(plan.clubs), len(plan.matchups)) == (31, 31 * 8)


def test_a_real_year_can_follow_only_an_nfl_league_that_has_one_left():
    clubs = real_plan(1995, Random(1)).clubs
    assert [next_real_year(clubs, year) for year in (1995, 2025, 2026, None)] == [1996, 2026, None, None]
    assert next_real_year(small_plan().clubs, 1995) is None


def test_the_season_in_progress_goes_by_last_year_until_a_team_has_played_four():
    schedule = real_plan(2026, Random(1))
    early, later = (real_plan(2026, Random(), with_real_scores(schedule, weeks).matchups) for weeks in (3, 4))
    assert [club.record for club in early.clubs] == [club.record for club in real_plan(2025, Random(1)).clubs]
    assert {(club.season, club.wins + club.losses) for club in later.clubs} == {(2026, 4)}
    with pytest.raises(InputError, match="1960 to 2026"):
        real_plan(2027, Random())

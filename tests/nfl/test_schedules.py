import csv
from collections import Counter, defaultdict
from itertools import pairwise
from random import Random

import pytest

from games.errors import InputError
from games.nfl.schedules import real_year_schedule, year_layout
from games.nfl.teams import real_season
from tests.nfl.test_digests import DIGESTS, pairings_digest
from tests.shared_files import shared_file


def seasons_by_team(schedule):
    """Each team's weeks and opponents, in order."""
    seasons = defaultdict(list)
    for game in schedule:
        seasons[game.away].append((game.week, game.home))
        seasons[game.home].append((game.week, game.away))
    return seasons


def opponents(schedule, team):
    return {opponent for _, opponent in seasons_by_team(schedule)[team]}


@pytest.fixture(scope="module")
def real_games():
    games = defaultdict(Counter)
    with shared_file("nfl/games.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            if row["game_type"] == "REG":
                games[int(row["season"])][row["away_team"], row["home_team"]] += 1
    games[2022]["BUF", "CIN"] += 1  # never finished
    return games


@pytest.mark.parametrize("year", range(2003, 2027))
def test_opponents_and_home_teams_are_the_real_ones(year, real_games):
    assert Counter((game.away, game.home) for game in real_year_schedule(year, Random(year))) == real_games[year]
    assert pairings_digest(real_games[year].elements()) == DIGESTS["schedules"][str(year)]


@pytest.mark.parametrize("year", [*range(1970, 2027), 2027, 2100])
def test_every_year_has_a_whole_schedule(year):
    layout = year_layout(year)
    seasons = seasons_by_team(real_year_schedule(year, Random(1)))
    assert set(seasons) == set(layout.teams)
    for division in layout.divisions:
        for team in division.teams:
            weeks, met = zip(*seasons[team], strict=True)
            assert len(set(weeks)) == len(weeks) == layout.games
            assert weeks[-1] <= layout.games + (2 if year < 2003 else 1)
            if 2 * (len(division.teams) - 1) <= layout.games:
                assert all(met.count(rival) == 2 for rival in division.teams if rival != team)
            assert all(one != following for one, following in pairwise(met))


@pytest.mark.parametrize(("year", "length"), [(2003, 17), (2020, 17), (2021, 18), (2040, 18)])
def test_each_team_has_one_bye_in_mid_season(year, length):
    schedule = real_year_schedule(year, Random(2))
    for season in seasons_by_team(schedule).values():
        (bye,) = set(range(1, length + 1)) - {week for week, _ in season}
        assert 5 <= bye <= 13
    assert min(Counter(game.week for game in schedule).values()) >= 13


def test_a_replays_own_ranks_choose_the_same_place_opponents():
    # In 2016 the Chargers were last and the Chiefs first; the Chargers changed code in between.
    real = real_year_schedule(2017, Random(1))
    ranks = {code: team.division_rank for code, team in real_season(2016).items()}
    for swapped in ({**ranks, "SD": 1, "KC": 4}, {"LAC": 1, "KC": 4}):
        replay = real_year_schedule(2017, Random(1), swapped)
        assert opponents(real, "LAC") - opponents(replay, "LAC") == {"CLE", "JAX"}
        assert opponents(replay, "LAC") - opponents(real, "LAC") == {"PIT", "HOU"}


@pytest.mark.parametrize("year", [1985, 2024])
def test_a_seed_gives_one_schedule(year):
    assert real_year_schedule(year, Random(5)) == real_year_schedule(year, Random(5))
    assert real_year_schedule(year, Random(5)) != real_year_schedule(year, Random(6))


def test_a_year_before_1960_is_refused():
    with pytest.raises(InputError, match="no 1959 season"):
        real_year_schedule(1959, Random(1))

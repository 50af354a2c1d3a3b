from functools import cache

import pytest

from games.nfl.teams import real_layout, real_season
from games.season.playoffs.bracket import draw
from games.season.standings import explain, rank
from games.services.leagues.real_schedule import publisher_of, read_games
from tests.nfl.real_games import YEARS, real_games
from tests.shared_files import shared_file


def real_standings(year):
    return rank(real_layout(year), real_games(year), toss_seed=0)


@pytest.mark.parametrize("year", YEARS)
def test_records_division_ranks_and_seeds_are_the_real_ones(year):
    found = {
        code: (str(row.record), row.points_for, row.points_against, row.division_rank, row.seed)
        for code, row in real_standings(year).teams.items()
    }
    assert len(found) == 32
    assert found == {
        code: (team.club.record, team.points_for, team.points_against, team.division_rank, team.seed)
        for code, team in real_season(year).items()
    }


@pytest.mark.parametrize("year", YEARS)
def test_each_round_pairs_the_teams_that_really_met(year):
    games, seeding = real_games(year), real_standings(year).seeding
    last_week = max(game.week for game in games if not game.playoff)
    for week in range(last_week + 1, last_week + 4):
        bracket = draw(seeding, [game for game in games if game.week < week], last_week=last_week)
        real = {(week, game.away, game.home) for game in games if game.week == week}
        assert {(game.week, game.away, game.home) for game in bracket.next_games} == real
    assert real_season(year)[draw(seeding, games, last_week=last_week).champion].finish == "champion"


def test_the_2024_nfc_west_went_to_strength_of_victory():
    names = {code: team.club.nickname for code, team in real_season(2024).items()}
    (winner,) = (row for row in real_standings(2024).teams.values() if row.division == "NFC West" and row.seed)
    assert explain(winner.division_tiebreaks, names) == "Ahead of the Seahawks on strength of victory"


@cache
def downloaded(year):
    body = shared_file("nfl/games.csv" if year >= 1999 else "nfl/fivethirtyeight_games.csv").read_bytes()
    return read_games(publisher_of(year), year, body)


@pytest.mark.parametrize("year", range(1960, 2002))
def test_each_earlier_year_has_its_real_records_field_pairings_and_hosts(year):
    games, teams = downloaded(year), real_season(year)
    standings = rank(real_layout(year), games, toss_seed=0)
    for code, row in standings.teams.items():
        real = teams[code]
        assert (str(row.record), row.points_for, row.points_against) == (
            real.club.record,
            real.points_for,
            real.points_against,
        )
    assert {code for code, row in standings.teams.items() if row.seed} == {code for code in teams if teams[code].finish}
    playoffs = [game for game in games if game.playoff]
    bracket = draw(standings.seeding, playoffs, last_week=0)  # it refuses a game that it has no place for
    for each in bracket.rounds:
        at_home = [pairing for pairing in each.pairings if pairing.matchup.played and not pairing.matchup.neutral]
        if each.name != "Division Playoff":  # a coin chose its field
            assert all(pairing.home.team == pairing.matchup.home for pairing in at_home)
    assert (bracket.champion is None) == (year < 1966)

import pytest

from games.errors import InputError
from games.season.readers import Form, read_file, read_seasons
from games.season.records import real_layout, real_season
from games.season.standings import rank
from tests.shared_files import shared_file


def read_sample(name):
    return read_file(shared_file(f"nfl/samples/{name}").read_bytes())


@pytest.fixture(scope="module")
def nflverse():
    return {reading.season: reading for reading in read_seasons(shared_file("nfl/games.csv").read_bytes())}


def test_every_season_of_nflverses_file(nflverse):
    assert list(nflverse) == list(range(1999, 2027))
    for year, reading in nflverse.items():
        assert (reading.form, reading.layout) == (Form.NFLVERSE, real_layout(min(year, 2025)))
        assert reading.skipped == reading.warnings == reading.new_teams == ()
    assert sum(len(reading.games) for reading in nflverse.values()) == 7548


def test_nflverses_file_needs_a_season(nflverse):
    data = shared_file("nfl/games.csv").read_bytes()
    assert read_file(data, season=2007) == nflverse[2007]
    with pytest.raises(InputError, match="from 1999 to 2026"):
        read_file(data)


@pytest.mark.parametrize(
    ("name", "year"),
    [("fixturedownload_nfl_2021.csv", 2021), ("pfr_schedule_2022.csv", 2022), ("pfr_schedule_2026_unplayed.csv", 2026)],
)
def test_schedules_agree_with_nflverse(name, year, nflverse):
    def facts(games):
        # The samples' finals name either team as the host, and one of them has no score.
        return {
            (game.week, game.away, game.home, game.away_score, game.home_score, game.playoff)
            for game in games
            if game.week < 22
        }

    reading, real = read_sample(name), nflverse[year]
    assert (reading.season, reading.teams, reading.layout) == (year, real.teams, real.layout)
    assert len(reading.games) == len(real.games)
    misprints = {(14, "NO", "NYJ", 30, 45, False)} if year == 2021 else set()  # the Jets scored 9
    assert facts(reading.games) - facts(real.games) == misprints
    assert reading.warnings == ()


@pytest.mark.parametrize("name", ["fixturedownload_nfl_2021.csv", "pfr_schedule_2022.csv"])
def test_results_give_the_real_ranks_and_seeds(name):
    reading = read_sample(name)
    standings = rank(reading.layout, reading.games, toss_seed=0).teams
    real = {code: (team.division_rank, team.seed) for code, team in real_season(reading.season).items()}
    assert {code: (row.division_rank, row.seed) for code, row in standings.items()} == real


def test_standings_pasted_from_the_page():
    reading, real = read_sample("pfr_standings_2022_paste.txt"), real_season(2022)
    assert (reading.form, reading.season, reading.layout) == (Form.PFR_STANDINGS, 2022, real_layout(2022))
    assert reading.teams == {code: team.club for code, team in real.items()}
    assert {each.team: each.division for each in reading.records} == {code: real[code].division for code in real}


def test_standings_of_a_few_teams():
    reading = read_sample("pfr_standings_2022_afc_playoffteams.csv")
    real = {code: team.club for code, team in real_season(2022).items() if team.seed and team.division[0] == "A"}
    assert (reading.season, reading.teams) == (2022, real)
    assert (len(reading.layout.divisions), reading.layout.games, reading.layout.playoff_teams) == (1, 17, 4)

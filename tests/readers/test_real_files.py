from collections import defaultdict

import pytest

from games.errors import InputError
from games.nfl.teams import real_layout, real_season
from games.readers import Choices, Form, open_table, read_file, read_table
from games.season.standings import rank
from tests.readers.saving import divisions_of
from tests.shared_files import shared_file


def read_sample(name):
    return read_file(shared_file(f"nfl/samples/{name}").read_bytes())


def read_seasons(name, years):
    """Each from its own rows alone, which is far quicker. Both files have the season in their second column."""
    headings, *lines = shared_file(name).read_bytes().splitlines(keepends=True)
    rows = defaultdict(list)
    for line in lines:
        rows[int(line.split(b",")[1])].append(line)
    return {year: read_file(b"".join([headings, *rows[year]]), choices=Choices(despite_doubts=True)) for year in years}


@pytest.fixture(scope="module")
def nflverse():
    return read_seasons("nfl/games.csv", range(1999, 2027))


def test_every_season_of_nflverses_file(nflverse):
    assert [reading.season for reading in nflverse.values()] == list(range(1999, 2027))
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
    assert ["marks no neutral sites" in warning for warning in reading.warnings] == [True] * name.startswith("pfr")


def test_the_real_schedule_supplies_the_neutral_sites_that_a_sample_lacks(nflverse):
    table = open_table(shared_file("nfl/samples/pfr_schedule_2022.csv").read_bytes(), Choices())
    reading = read_table(table, real_games=lambda year: nflverse[year].games)
    assert sum(game.neutral for game in reading.games) == sum(game.neutral for game in nflverse[2022].games) > 4


def test_a_heading_over_the_column_of_marks_changes_nothing():
    data = shared_file("nfl/samples/pfr_schedule_2022.csv").read_bytes()
    assert read_file(data.replace(b"tie,,", b"tie,Where,", 1)).games == read_file(data).games


def test_playoffs_that_nothing_marks_are_found_in_a_real_season(nflverse):
    real = nflverse[2019].games
    rows = [f"{game.week},{game.away},{game.home},{game.away_score},{game.home_score}" for game in real]
    reading = read_file("\n".join(["week,away,home,away score,home score", *rows]).encode(), season=2019)
    assert [game.playoff for game in reading.games] == [game.playoff for game in real]
    assert "from week 18 on" in reading.warnings[0]


@pytest.mark.parametrize("name", ["fixturedownload_nfl_2021.csv", "pfr_schedule_2022.csv"])
def test_results_give_the_real_ranks_and_seeds(name):
    reading = read_sample(name)
    standings = rank(reading.layout, reading.games, toss_seed=0).teams
    real = {code: (team.division_rank, team.seed) for code, team in real_season(reading.season).items()}
    assert {code: (row.division_rank, row.seed) for code, row in standings.items()} == real


def test_fivethirtyeights_results_give_the_real_records_and_points():
    readings = read_seasons("nfl/fivethirtyeight_games.csv", range(1970, 1999))
    assert [readings[year].weeks for year in (1970, 1982, 1987, 1993)] == [14, 9, 15, 18]
    for year in range(1970, 1999):
        reading = readings[year]
        assert (reading.form, reading.layout, reading.warnings) == (Form.FIVETHIRTYEIGHT, real_layout(year), ())
        rows = rank(reading.layout, reading.games, toss_seed=0).teams
        for code, team in real_season(year).items():
            row, club = rows[code], team.club
            assert (row.wins, row.losses, row.ties) == (club.wins, club.losses, club.ties)
            assert (row.points_for, row.points_against) == (team.points_for, team.points_against)


def test_nflverses_file_gives_dates_and_starting_quarterbacks(nflverse):
    game = nflverse[1999].games[0]
    assert (str(game.date), game.away_quarterback) == ("1999-09-12", "Randall Cunningham")
    assert game.home_quarterback == "Chris Chandler"


def test_standings_pasted_from_the_page():
    reading, real = read_sample("pfr_standings_2022_paste.txt"), real_season(2022)
    assert (reading.form, reading.season, reading.layout) == (Form.PFR_STANDINGS, 2022, real_layout(2022))
    assert reading.teams == {code: team.club for code, team in real.items()}
    assert divisions_of(reading) == {code: real[code].division for code in real}


def test_standings_of_a_few_teams():
    reading = read_sample("pfr_standings_2022_afc_playoffteams.csv")
    real = {code: team.club for code, team in real_season(2022).items() if team.seed and team.division[0] == "A"}
    assert (reading.season, reading.teams) == (2022, real)
    assert (len(reading.layout.divisions), reading.layout.games, reading.layout.playoff_teams) == (1, 17, 4)


def test_a_whole_season_reads_the_same_by_team_as_a_grid_and_by_dates_alone(nflverse):
    real = [game for game in nflverse[2019].games if not game.playoff]
    by_team, by_date = ["week,team,opponent,pf,pa"], ["date,away,home,away score,home score"]
    grid = {code: ["BYE"] * 17 for code in nflverse[2019].teams}
    for game in real:
        by_team.append(f"{game.week},{game.away},@{game.home},{game.away_score},{game.home_score}")
        by_team.append(f"{game.week},{game.home},{game.away},{game.home_score},{game.away_score}")
        by_date.append(f"{game.date:%m/%d/%Y},{game.away},{game.home},{game.away_score},{game.home_score}")
        grid[game.away][game.week - 1], grid[game.home][game.week - 1] = f"@{game.home}", game.away
    by_week = [",".join(["TEAM", *map(str, range(1, 18))]), *(",".join([code, *row]) for code, row in grid.items())]
    for lines in (by_team, by_date, by_week):
        games = read_file("\n".join(lines).encode(), season=2019).games
        assert {(game.week, game.away, game.home) for game in games} == {
            (game.week, game.away, game.home) for game in real
        }
        if lines is not by_week:
            assert [(game.away_score, game.home_score) for game in games] == [
                (game.away_score, game.home_score) for game in real
            ]

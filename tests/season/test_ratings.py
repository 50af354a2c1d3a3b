"""A team's points go with its record, wherever that comes from."""

from games.nfl.teams import real_season
from games.readers import read_file
from games.readers.plans import rated_clubs
from games.readers.typed_league import read_league


def points(club):
    return club.points_for, club.points_against, club.league_scoring


def test_another_record_drops_a_real_team_s_points_and_its_own_keeps_them():
    teams = {"Bears": real_season(1985)["CHI"].club, "Patriots": real_season(1985)["NE"].club}
    bears, patriots = (entry.club for entry in read_league("Bears 15-1\nPatriots 8-8", teams.get))
    assert points(bears) == points(teams["Bears"])
    assert points(patriots) == (None, None, None)


def test_a_file_of_ratings_gives_a_schedule_s_teams_its_points():
    schedule = read_file(b"week,away,home\n1,Otters,Herons\n")
    ratings = read_file(b"team,wins,losses,PF,PA\nOtters,7,3,300,200\nHerons,3,7,200,300\n")
    clubs = {club.nickname: club for club in rated_clubs(schedule, ratings)}
    assert points(clubs["Otters"]) == (300, 200, (1000, 20))

from random import Random

import pytest

from games.engine import Setup
from games.engine.edge import rate
from games.errors import InputError
from games.models import Game
from games.nfl.quick_game import good_matchup
from games.selectors.teams import find_team, pickable_teams
from hmf.accounts.models import User
from tests.factories import ClubFactory, TeamFactory, real
from tests.servers import Forms

pytestmark = pytest.mark.django_db
CLASSIC = {"away": "1985 bears", "home": "Patriots 2007", "sheet": 2}


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("1985 Chicago Bears", "1985-CHI"),
        ("the '85 bears", "1985-CHI"),
        ("1985-CHI", "1985-CHI"),
        ("2007 new eng", "2007-NE"),
        ("2007 ne", "2007-NE"),
        ("1975 st louis", "1975-STL"),
        ("1975 Baltimore", "1975-BAL"),
        ("1989 49ers", "1989-SF"),
        ("Oilers", "1998-TEN"),
        ("bears", "2025-CHI"),
        ("Pats", "2025-NE"),
        ("1989 niners", "1989-SF"),
        ("Tampa Bay Bucs '02", "2002-TB"),
        ("NY Jets", "2025-NYJ"),
        ("ARI", "2025-ARI"),
        ("1988 Ben", "1988-CIN"),
        ("Football Team", "2021-WAS"),
    ],
)
def test_finding_a_team_by_typing(text, key):
    assert find_team(pickable_teams(None), text) == real(key)


@pytest.mark.parametrize(
    ("text", "message"),
    [("1990 New York", "Giants, 1990 New York Jets"), ("1985 Texans", "No team matches"), ("--", "No team matches")],
)
def test_a_doubtful_name_is_not_guessed(text, message):
    with pytest.raises(InputError, match=message):
        find_team(pickable_teams(None), text)


@pytest.mark.parametrize("text", ["Team 2", "Team 20", "Team", "Ben", "Ari", "Tam", "Green", "City", "85", "Bo"])
def test_a_name_of_ones_own_making_is_no_real_team(text):
    with pytest.raises(InputError, match="No team matches"):
        find_team(pickable_teams(None), text)


def test_every_real_team_is_offered_beside_the_players_own(player):
    otters = TeamFactory(club=ClubFactory(nickname="Otters")).club
    copy = TeamFactory(club=ClubFactory(nickname="Bears", city="Chicago", season=1985)).club
    teams = pickable_teams(player)
    assert len(teams) == 1901 + 2
    assert find_team(teams, "otters") == otters
    assert find_team(teams, "1985 Chicago Bears (mine)") == copy
    assert find_team(teams, "1985 Chicago Bears") == find_team(teams, "1985 bears") == copy
    assert find_team(teams, "1985 Chicago Bears (real)") == find_team(teams, "85 bears (real)") == real("1985-CHI")
    assert find_team(teams, "2006 Bears") == real("2006-CHI")


def test_the_page_says_why_and_the_records_set_the_edge(client):
    page = client.get("/games/new/", CLASSIC).text
    assert "Patriots favored" in page
    assert "the Patriots add one for playing at home" in page
    client.post("/games/new/", CLASSIC)
    game = Game.objects.get()
    assert (game.away, game.home, game.scoresheet.setup.home_favored) == (real("1985-CHI"), real("2007-NE"), True)
    assert game.scoresheet.setup == Setup(2, "favored", ties=False, chaos=False)


def test_everything_can_be_overruled(client):
    choices = {"edge": "heavy", "favorite": "away", "site": "neutral", "ties": "on", "chaos": "on", "coach_away": "on"}
    assert "overruled" in client.get("/games/new/", CLASSIC | choices).text
    client.post("/games/new/", CLASSIC | choices)
    game = Game.objects.get()
    assert game.scoresheet.setup == Setup(2, "heavy", ties=True, chaos=True, home_favored=False)
    assert (game.scoresheet.setup.home_favored, game.neutral) == (False, True)
    assert (game.scoresheet.coach_away, game.scoresheet.coach_home) == (True, False)


def test_browsing_by_season_keeps_the_other_choices(client):
    browse = client.post("/games/new/", CLASSIC | {"browse": "away", "chaos": "on"}).url
    form = client.get(Forms(client.get(f"{browse}&year=1972").text).link("Miami Dolphins")).context["form"]
    assert (form.cleaned_data["away"], form.cleaned_data["home"]) == (real("1972-MIA"), real("2007-NE"))
    assert form.setup.chaos


def test_a_bad_setup_stores_nothing(client, hosted):
    response = client.post("/games/new/", CLASSIC | {"away": "1985 Texans", "sheet": 9})
    assert response.status_code == 422
    assert "No team matches “1985 Texans”" in response.text
    assert not User.objects.exists()


def test_quick_matchups_are_close_and_varied():
    matchups = [good_matchup(Random(seed)) for seed in range(200)]
    assert all(rate(away, home).edge != "heavy" and away.franchise != home.franchise for away, home, _ in matchups)
    assert len(set(matchups)) > 150


def test_namesakes_can_both_be_picked(player):
    clubs = [TeamFactory(club=ClubFactory(nickname="Otters", wins=wins)).club for wins in (3, 12)]
    teams = pickable_teams(player)
    assert [find_team(teams, f"Riverton Otters ({mark})") for mark in ("mine", "mine, 2")] == clubs

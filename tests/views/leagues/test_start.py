import pytest
from django.urls import reverse

from games.models import League
from games.season.plan import Scope
from hmf.accounts.models import User
from tests.factories import TeamFactory
from tests.league_factories import make_real_league, play, state_of
from tests.views.leagues.pages import press, url, words

pytestmark = pytest.mark.django_db


def start(client, **fields):
    page = client.get(reverse("leagues"))
    return press(client, page, "Start the season", **{"year": 2024, "download": "on", "ties": "on", **fields})


def latest():
    return state_of(League.objects.latest("created_at"))


def build(client, button="Start the league", **fields):
    return press(client, client.get(reverse("new-league")), button, **fields)


def test_a_double_click_makes_one_league(client):
    page = client.get(reverse("leagues"))
    for _ in range(2):
        press(client, page, "Start the knockout", size=8)
    assert (League.objects.count(), latest().season.stage) == (1, "Quarterfinal")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"year": 1959}, "valid choice"),
        ({"year": 1975, "team": "SEA"}, "not in 1975"),
        ({"others": "automatic"}, "Pick the team"),
        ({"first_week": 5, "last_week": 2}, "cannot come before"),
        ({"first_week": 30}, "from week 1 to 18"),
    ],
)
def test_a_refused_start_keeps_what_was_typed_and_makes_no_guest(client, hosted, fields, cause):
    page = start(client, name="Kept name", **fields)
    assert (page.status_code, User.objects.count()) == (422, 0)
    assert cause in words(page)
    assert 'value="Kept name"' in page.text


def test_a_league_of_ones_own_from_typed_and_picked_teams(client):
    TeamFactory(club__nickname="Pike", club__city="Lakeside")
    page = build(client, "Add", roster="North:\n1985 Bears\n2006 Bears\nSouth:\nMesa Scorpions 3-13", pick="pike")
    roster = page.context["form"]["roster"].value()
    assert roster.endswith("\nLakeside Pike (mine)\n")
    assert "Mesa Scorpions 3-13 new team Lakeside Pike 8-8 recognised 4 teams, 6 games each" in words(page)
    assert not League.objects.exists()
    page = build(client, roster=roster, games=4, playoff_teams=3, team="CHI85")
    assert "Next for the 1985 Bears" in words(page)
    assert (len(latest().fixtures), latest().layout.playoff_teams) == (8, 3)


def test_a_bad_roster_or_pick_is_explained(client):
    page = build(client, roster="Otters\nOtters")
    assert (page.status_code, "already on line 1" in words(page)) == (422, True)
    assert "No team matches" in words(build(client, "Add", pick="Nobody"))


@pytest.mark.parametrize(("ratings", "code"), [("real", "TEN"), ("same", "HOU")])
def test_the_next_season_takes_its_ratings_as_chosen(client, ratings, code):
    league = make_real_league(1996, scope=Scope(team="HOU", last_week=1, playoffs=False))
    play(league)
    form = client.get(url("league-next", league))
    for _ in range(2):
        press(client, form, "Start the season", ratings=ratings, team="TEN")
    second = state_of(league)
    assert (second.season.number, second.season.year, second.season.scope.team) == (2, 1997, code)
    records = {"real": "13-3", "same": "12-4"}
    assert (second.clubs["SF"].record, second.season.real) == (records[ratings], ratings == "real")

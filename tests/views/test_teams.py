import pytest
from django.urls import reverse

from games.models import Team
from tests.factories import GameFactory, TeamFactory

pytestmark = pytest.mark.django_db
OTTERS = {"city": " Riverton ", "nickname": "Otters", "primary": "#112233", "secondary": "#ffeedd", "wins": 12}


def test_making_a_team(client):
    assert "Riverton Otters" in client.post("/teams/new/", OTTERS, follow=True).text
    club = Team.objects.get().club
    assert (club.title, club.record, club.primary) == ("Riverton Otters", "12-0", "#112233")


def test_copying_a_real_team(client):
    initial = client.get("/teams/new/?copy=1985-CHI").context["form"].initial
    client.post("/teams/new/?copy=1985-CHI", initial)
    club = Team.objects.get().club
    assert (club.title, club.record, club.franchise) == ("1985 Chicago Bears", "15-1", "CHI")
    assert Team.objects.get().lineup.real == "1985-CHI"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"nickname": "x" * 500}, "The limit is 40 characters, and this has 500."),
        ({"nickname": "x" * 41}, "The limit is 40 characters"),
        ({"nickname": "a\x00b"}, "control characters"),
        ({"nickname": " "}, "required"),
        ({"primary": "red;x:y"}, "six hex digits"),
        ({"wins": -1}, "greater than or equal to 0"),
    ],
)
def test_bad_teams_are_refused_and_nothing_typed_is_lost(client, change, message):
    response = client.post("/teams/new/", OTTERS | change)
    assert (response.status_code, Team.objects.count()) == (422, 0)
    assert message in response.text
    assert "Riverton" in response.text


@pytest.mark.parametrize("nickname", ["🦦🦦", "ßßß", "<script>"])
def test_any_nickname_gets_a_code(client, nickname):
    client.post("/teams/new/", OTTERS | {"nickname": nickname})
    assert 1 <= len(Team.objects.get().club.code) <= 3


def test_two_teams_cannot_share_a_name(client):
    client.post("/teams/new/", OTTERS)
    assert "already have a team called" in client.post("/teams/new/", OTTERS | {"nickname": "OTTERS"}).text


def test_editing_or_deleting_a_team_leaves_its_games_alone(client):
    team = TeamFactory()
    game = GameFactory(home=team.club, finished=True)
    client.post(reverse("edit-team", args=[team.pk]), OTTERS)
    assert Team.objects.get().club.nickname == "Otters"
    client.post(reverse("delete-team", args=[team.pk]))
    game.refresh_from_db()
    assert (game.home, Team.objects.count()) == (team.club, 0)

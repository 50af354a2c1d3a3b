import pytest
from django.urls import reverse
from msgspec.structs import replace

from games.engine.gambler.card import rated
from games.models import Fixture, Season, Slate
from games.selectors.gambler import games_of
from hmf.accounts.models import User
from tests.factories import TeamFactory, UserFactory
from tests.league_factories import make_league, make_real_league
from tests.servers import Forms
from tests.slate_factories import scripted_card
from tests.views.gambler.pages import HTMX, buttons
from tests.views.pages import text

pytestmark = pytest.mark.django_db

BUILD = "/gambler/build/"


def typed(card):
    return {
        f"{side}{number}": getattr(game, side).title for number, game in enumerate(card, 1) for side in ("away", "home")
    }


def test_dealing_from_a_season(client):
    response = client.post(reverse("gambler"), {"season": "1985"})
    slate = Slate.objects.get()
    games = games_of(slate)
    assert (response.url, slate.title) == (slate.get_absolute_url(), "1985 season")
    assert {game.home.season for game in games} == {1985}
    assert [game.scoresheet.setup.sheet for game in games] == [1, 2, 3, 4] * 2


def test_only_a_valid_deal_makes_a_guest(client, hosted):
    response = client.post(reverse("gambler"), {"season": "1950"})
    assert (response.status_code, User.objects.count()) == (422, 0)
    assert "no such season" in text(response)
    assert client.post(reverse("gambler"), follow=True).status_code == 200
    assert Slate.objects.get().owner.kind == User.Kind.GUEST


def test_building_a_card_with_a_team_of_ones_own(client):
    card = scripted_card()
    mine = TeamFactory(club=replace(card[0].away, nickname="<b>Otters")).club
    response = client.post(BUILD, typed(card) | {"away1": f"{mine.title} (mine)", "action": "start"}, follow=True)
    games = games_of(Slate.objects.get())
    assert [game.home for game in games] == [game.home for game in card]
    assert games[0].away == mine
    assert b"<b>Otters" not in response.content


def test_the_builder_says_what_is_missing_and_keeps_what_was_typed(client):
    card = scripted_card()
    data = typed(card[:5]) | {"away6": "nobody", "home7": card[0].home.title}
    for response in (client.post(BUILD, data, headers=HTMX), client.post(BUILD, data | {"action": "start"})):
        assert "still needs 2 favored games and 1 even game." in text(response)
        assert "No team matches “nobody”" in text(response)
        assert "needs both its teams" in text(response)
        assert f"The {card[0].home.title} can play only once." in text(response)
    assert (response.status_code, Slate.objects.count()) == (422, 0)
    assert 'value="nobody"' in text(response)


def test_filling_the_blanks_keeps_the_players_games(client):
    card = scripted_card()
    form = client.post(BUILD, typed(card[:3]) | {"action": "fill", "season": "1990"}).context["form"]
    assert (form.faults, form.card[:3]) == ([], card[:3])
    assert {game.home.season for game in form.card[3:]} == {1990}


def test_a_card_from_a_league_week_leaves_the_league_alone(client):
    make_real_league()
    before = list(Fixture.objects.values()), list(Season.objects.values())
    page = client.get(reverse("card-leagues"), follow=True)
    button = next(one for one in buttons(page) if one.get("name") == "week")
    client.post(button["form"]["action"], {"week": button["value"]})
    games = games_of(Slate.objects.get())
    weeks = {(each.away, each.home, each.setup.edge): each.week for each in Fixture.objects.all()}
    taken_from = [weeks[game.away.code, game.home.code, game.scoresheet.setup.edge] for game in games]
    assert taken_from.count(int(button["value"])) > 4
    assert len([one for one in buttons(page) if one.get("name") == "week"]) == 18
    assert all(rated(game.away, game.home).setup.home_favored == game.scoresheet.setup.home_favored for game in games)
    assert (list(Fixture.objects.values()), list(Season.objects.values())) == before


@pytest.mark.parametrize(("week", "message"), [("1", "short of a card"), ("99", "no such week")])
def test_a_week_that_allows_no_card(client, week, message):
    make_league()
    response = client.post(reverse("card-weeks", args=[Season.objects.get().pk]), {"week": week})
    assert (response.status_code, Slate.objects.count()) == (422, 0)
    assert message in response.context["problem"]


def test_nobody_elses_league_is_offered(client, hosted):
    make_real_league()
    client.force_login(UserFactory())
    assert "You have no league yet" in text(client.get(reverse("card-leagues")))
    assert client.get(reverse("card-weeks", args=[Season.objects.get().pk])).status_code == 404


def test_a_player_with_no_league_is_led_to_start_one(client):
    assert Forms(client.get(reverse("card-leagues")).text).link("Start one") == reverse("leagues")

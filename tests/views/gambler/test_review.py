import pytest
from django.urls import reverse

from games.display.game.chances import percent
from games.engine import odds, start
from games.models import Slate
from games.selectors.gambler import GamblerHistory, games_of, history
from games.selectors.odds import odds_table
from hmf.context import HIDE_ODDS_COOKIE
from tests.engine.gambler.scripts import FIFTY, FORTY_NINE, SETUPS, Script
from tests.factories import UserFactory
from tests.slate_factories import make_slate
from tests.views.gambler.pages import HTMX
from tests.views.pages import text

pytestmark = pytest.mark.django_db

WIN, LOSS = (Script().to_outcomes(*outcomes).inputs for outcomes in (FIFTY, FORTY_NINE))


@pytest.mark.parametrize(
    ("inputs", "score", "verdict"), [(WIN, 50, "A win, right on 50"), (LOSS, 49, "A loss, 1 short")]
)
def test_fifty_wins_and_forty_nine_loses(client, inputs, score, verdict):
    page = text(client.get(make_slate(inputs).get_absolute_url()))
    assert f"Your score: {score}" in page
    assert verdict in page


def test_the_public_review_gives_each_game_its_points_reason_and_reel(client, hosted):
    slate = make_slate(LOSS, owner=UserFactory())
    page = text(client.get(reverse("review", args=[slate.review_link])))
    cards = page.split('<li id="game-')[1:]
    expected = [("+15", "Declared for"), ("+10", "who won"), ("+4", "same number"), ("-5", "who lost")]
    for card, (worth, reason) in zip(cards, expected, strict=False):
        assert f">{worth}</b>" in card
        assert reason in card
    assert "Neither team held" in cards[7]
    for card, game in zip(cards, games_of(slate), strict=True):
        assert reverse("reel", args=[game.reel_link]) in card
    assert client.get(reverse("reel", args=[game.reel_link])).status_code == 200
    assert slate.pk not in page
    assert slate.owner.username not in page


def test_the_link_can_be_withdrawn_and_never_comes_back(client):
    slate = make_slate(WIN)
    first, share = slate.review_link, reverse("share-review", args=[slate.pk])
    assert "Your score: 50" in text(client.post(share, {"shared": "no"}, follow=True))
    client.post(share, {"shared": "yes"})
    slate.refresh_from_db()
    assert client.get(reverse("review", args=[first])).status_code == 404
    assert client.get(reverse("review-odds", args=[first, 1])).status_code == 404
    assert client.get(reverse("review", args=[slate.review_link])).status_code == 200


def test_odds_follow_the_review_in_a_request_of_their_own(client, settings, tmp_path):
    settings.HMF_DATA_DIR = tmp_path
    odds.forget_tables()
    slate = make_slate(Script("33", "back-1-1").to_outcomes(*["untouched"] * 8).inputs)
    address = reverse("review-odds", args=[slate.review_link, 2])
    assert address in text(client.get(reverse("review", args=[slate.review_link])))
    assert odds_table(SETUPS[1], wait=False) is None
    late = text(client.get(address, headers=HTMX))
    chance = f"<td>{percent(odds_table(SETUPS[1], wait=False).chances(start(SETUPS[1]))[SETUPS[1].seat(1)])}</td>"
    assert chance in late
    assert chance in text(client.get(slate.get_absolute_url()))
    client.cookies[HIDE_ODDS_COOKIE] = "1"
    hidden = text(client.get(slate.get_absolute_url()))
    assert (chance in hidden, "Working out the odds" in hidden) == (False, False)
    assert client.get(reverse("slate-odds", args=[slate.pk, 9])).status_code == 404


def test_a_review_outlives_the_rules_it_was_played_under(client):
    slate = make_slate(LOSS)
    Slate.objects.update(rules_version=0, inputs=("no longer legal",))
    page = text(client.get(slate.get_absolute_url()))
    assert "Your score: 49" in page
    assert "Declared for" in page


def test_history(client, player):
    assert history(player) is None
    for inputs in (WIN, WIN, LOSS, WIN, ["21"]):
        make_slate(inputs)
    assert history(player) == GamblerHistory(played=4, wins=3, best_score=50, streak=1, best_streak=2)
    make_slate(LOSS)
    assert history(player).streak == 0
    page = text(client.get(reverse("gambler")))
    assert (page.count("Won with 50"), page.count("Lost with 49"), page.count("0 so far")) == (3, 2, 1)

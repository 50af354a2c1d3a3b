import json

import pytest
from django.test import Client
from django.urls import reverse

from games.engine.gambler.par import dice_among
from games.models import Slate
from games.selectors.gambler import games_of
from games.services.card_challenges import accept_challenge, set_challenge_open
from games.services.gambler import delete_slate
from tests.archive.world import exported, imported, play_slate
from tests.engine.gambler.scripts import FORTY_NINE, Script
from tests.factories import UserFactory
from tests.site.people import signed_in
from tests.slate_factories import finish_at_once, make_slate
from tests.views.gambler.pages import act
from tests.views.pages import text

INPUTS = Script().to_outcomes(*FORTY_NINE).inputs


@pytest.fixture
def original(db, hosted):
    slate = make_slate(INPUTS, owner=UserFactory())
    signed_in(slate.owner).post(reverse("offer-card", args=[slate.pk]), {"offered": "yes"})
    slate.refresh_from_db()
    return slate


def test_a_friend_plays_the_same_dice_and_then_both_see_both_cards(original):
    friend, address = Client(), reverse("card-challenge", args=[original.challenge_link])
    invitation = text(friend.get(address))
    assert str(games_of(original)[0]) in invitation
    assert not [
        secret for secret in (original.pk, original.review_link, original.owner.username) if secret in invitation
    ]
    assert friend.post(address).url == friend.post(address).url
    answer = Slate.objects.exclude(pk=original.pk).get()
    assert act(friend, answer, "dice", dice="34").status_code == 422
    assert "side-by-side" not in text(act(friend, answer, "run"))
    finish_at_once(answer)
    assert (dice_among(answer.inputs), answer.par) == (dice_among(INPUTS), original.par)
    assert f"Side by side: you win by {answer.score - 49}" in text(friend.get(answer.get_absolute_url()))
    assert f"A friend scored {answer.score}" in text(signed_in(original.owner).get(original.get_absolute_url()))


def test_an_answer_outlives_its_challenge(original):
    answer, address = accept_challenge(owner=UserFactory(), original=original), original.challenge_link
    set_challenge_open(owner=original.owner, slate=original, offered=False)
    assert Client().post(reverse("card-challenge", args=[address])).status_code == 404
    delete_slate(owner=original.owner, slate=original)
    assert "Side by side" in text(signed_in(answer.owner).get(finish_at_once(answer).get_absolute_url()))


@pytest.mark.slow
def test_an_export_holds_nothing_still_to_come_and_an_import_finds_it_again(original):
    answer = play_slate(accept_challenge(owner=UserFactory(), original=original), actions=3)
    file, elsewhere, too_late = exported(answer.owner), UserFactory(), UserFactory()
    assert not {"set_dice", "rival_backings", "par"} & set(json.loads(file)["contents"][0])
    imported(elsewhere, file)
    copy = finish_at_once(elsewhere.slates.get())
    assert (dice_among(copy.inputs), copy.rival_backings, copy.ranked) == (dice_among(INPUTS), original.backings, False)
    set_challenge_open(owner=original.owner, slate=original, offered=False)
    imported(too_late, file)
    assert too_late.slates.get().lost_its_dice
    imported(too_late, exported(elsewhere))
    assert too_late.slates.get(finished_at__isnull=False).rival_backings == original.backings


def test_an_import_leaves_a_withdrawn_challenge_link_closed(original):
    owner, offered = original.owner, exported(original.owner)
    set_challenge_open(owner=owner, slate=original, offered=False)
    assert imported(owner, offered).links_left_closed == 1
    assert Slate.objects.get().challenge_link is None


def test_nobody_plays_their_own_challenge(original):
    client, address = signed_in(original.owner), reverse("card-challenge", args=[original.challenge_link])
    assert "Your own challenge" in text(client.get(address))
    assert "A friend has played" not in text(client.get(address))
    client.post(address)
    assert Slate.objects.count() == 1


def test_a_shared_review_does_not_speak_to_the_visitor_as_its_player(original, client):
    page = text(client.get(reverse("review", args=[original.review_link])))
    assert "Backed the" in page
    assert "You backed" not in page

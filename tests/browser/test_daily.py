"""The daily card and a challenge, each played by two people."""

import re

import pytest
from playwright.sync_api import expect

from games.models import Slate
from games.services.card_challenges import set_challenge_open
from tests.browser.checks import assert_usable
from tests.browser.test_gambler import play_by_keyboard
from tests.engine.gambler.scripts import FORTY_NINE, Script
from tests.factories import UserFactory
from tests.slate_factories import finish_at_once, last_on_offer, make_slate

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def hosted_site(settings, live_server):
    settings.HMF_URL = live_server.url


def begin_the_daily_card(page):
    page.goto("/gambler/")
    page.get_by_role("button", name="Daily card").click()
    page.wait_for_selector("#roll")


def results(page):
    """Par, and the sixteen teams' scores."""
    return re.search(r"Par: -?\d+", page.inner_text("main"))[0], page.locator(".recaps .seat > b").all_inner_texts()


def test_two_players_meet_the_same_card(page, new_context):
    begin_the_daily_card(page)
    expect(page.get_by_text("Own dice", exact=True)).to_have_count(0)
    score = play_by_keyboard(page, check=False)
    expect(page.get_by_text("Nobody else here has finished this card")).to_be_visible()
    expect(page.locator(".to-share")).to_contain_text(f"{score} points")
    expect(page.get_by_text("Best decision")).to_be_visible(timeout=120_000)
    expect(page.get_by_text("Working out the odds")).to_have_count(0, timeout=120_000)
    assert_usable(page)
    review = page.get_by_label("Link to this review").input_value()

    second = new_context().new_page()
    assert second.goto(review).status == 403
    expect(second.get_by_text("stays closed until you have finished")).to_be_visible()
    second.goto("/gambler/daily/")
    assert_usable(second)
    begin_the_daily_card(second)
    assert second.request.get(review).status == 403
    play_by_keyboard(second, check=False, declare=True)
    assert results(second) == results(page)
    expect(second.get_by_text(re.compile("(1st|2nd) of 2"))).to_be_visible()
    second.goto(review)
    expect(second.get_by_text(f"Your score: {score}")).to_be_visible()
    second.goto("about:blank")


def test_a_challenge_ends_side_by_side(page):
    original = make_slate(Script().to_outcomes(*FORTY_NINE).inputs, owner=UserFactory())
    set_challenge_open(owner=original.owner, slate=original, offered=True)
    page.goto(f"/gambler/challenges/{Slate.objects.get().challenge_link}/")
    assert_usable(page)
    page.get_by_role("button", name="Play the same dice").click()
    page.wait_for_selector("#roll")
    finish_at_once(Slate.objects.get(finished_at=None), last_on_offer)
    page.reload()
    expect(page.locator(".side-by-side tfoot")).to_contain_text("49")
    page.get_by_role("button", name="Make a challenge link").click()
    expect(page.get_by_label("Challenge link")).to_have_value(re.compile("/gambler/challenges/"))
    expect(page.get_by_text("Working out the odds")).to_have_count(0, timeout=120_000)
    assert_usable(page)

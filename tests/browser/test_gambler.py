import re

import pytest
from playwright.sync_api import expect

from games.models import Slate
from games.selectors.gambler import games_of
from tests.browser.checks import NARROW, assert_usable, next_turn
from tests.factories import real
from tests.slate_factories import make_slate


def moment_of(page):
    if page.query_selector(".placing"):
        return "points"
    return "declaration" if page.query_selector("[value=declare]") else "roll"


def play_by_keyboard(page, *, check, declare=False):
    """Press the key of each marked decision, and run on between them."""
    unchecked = {"points", "declaration", "roll"} if check else set()
    while not page.query_selector(".verdict"):
        moment = moment_of(page)
        expect(page.locator("[autofocus]")).to_be_focused()
        if moment in unchecked and page.query_selector(".clips"):
            unchecked.remove(moment)
            assert_usable(page)
        keys = {"roll": "s", "declaration": "y" if declare else "n"}
        with next_turn(page):
            page.keyboard.press(keys.get(moment) or page.get_attribute("[autofocus]", "data-key"))
    assert not unchecked
    return int(re.search(r"Your score: (-?\d+)", page.inner_text("main"))[1])


@pytest.mark.slow
def test_two_gamblers_games(page):
    page.goto("/")
    page.get_by_role("link", name="Gambler's Game").click()
    assert_usable(page)
    page.get_by_role("button", name="Deal").press("Enter")
    page.wait_for_selector("#roll")
    with next_turn(page):
        page.keyboard.press("Space")
    scores = [play_by_keyboard(page, check=True)]
    expect(page.get_by_role("link", name="Watch the reel")).to_have_count(8)
    expect(page.get_by_text("Working out the odds")).to_have_count(0, timeout=120_000)
    expect(page.get_by_role("columnheader", name="Chance").first).to_be_visible()
    assert_usable(page)

    page.set_viewport_size(NARROW)
    page.get_by_role("link", name="Play again").click()
    page.get_by_role("link", name="Build your own card").click()
    page.fill("[name=away1]", "85 bears")
    page.fill("[name=home1]", "2008 lions")
    page.keyboard.press("Tab")
    expect(page.get_by_text("The card still needs 3 favored games and 4 even games.")).to_be_visible()
    assert_usable(page)
    page.get_by_role("button", name="Fill the blanks").click()
    expect(page.get_by_role("heading", name="The card is ready")).to_be_visible()
    page.get_by_role("button", name="Kick off").click()
    expect(page.locator(".booth").first).to_contain_text("Bears heavily favored")
    scores.append(play_by_keyboard(page, check=False))
    expect(page.get_by_text("Working out the odds")).to_have_count(0, timeout=120_000)

    page.get_by_role("link", name="Open the public page").click()
    expect(page.get_by_text(f"Your score: {scores[1]}")).to_be_visible()
    page.get_by_role("link", name="Play a card").click()
    played, wins, best = page.locator(".record-book dd").all_inner_texts()[:3]
    assert (int(played), int(wins), int(best)) == (2, sum(score >= 50 for score in scores), max(scores))
    assert_usable(page)


def test_a_held_key_places_no_point_but_a_fresh_press_does(page):
    page.goto(make_slate().get_absolute_url())
    page.keyboard.press("d")
    page.keyboard.type("33")
    with next_turn(page):
        page.keyboard.down("Enter")
    expect(page.locator(".placing [autofocus]")).not_to_be_focused()  # the next dice must not place it
    page.keyboard.down("Enter")  # a repeat
    page.keyboard.up("Enter")
    page.keyboard.type("2 1")
    page.wait_for_timeout(300)
    assert Slate.objects.get().inputs == ("33",)
    with next_turn(page):
        page.keyboard.press("Shift+Digit2")
    assert Slate.objects.get().inputs[1].startswith("back-")
    expect(page.get_by_label("Your dice")).to_be_focused()


def test_one_click_places_a_point(page):
    page.goto(make_slate(["22"]).get_absolute_url())
    with next_turn(page):
        page.click("[value=back-2-1]")
    expect(page.locator(".booth").nth(2).locator(".vp")).to_have_text("1 VP")
    expect(page.locator("#announcer")).to_contain_text("1 Victory Point to the")


def test_the_longest_nicknames_fit_beside_their_points_on_a_phone(page):
    slate = make_slate(["22", "back-0-0", "33", "back-0-1"])
    for game in games_of(slate):
        game.away, game.home = real("2024-WAS"), real("2002-TB")
        game.save()
    page.set_viewport_size(NARROW)
    page.goto(slate.get_absolute_url())
    page.evaluate("document.fonts.ready")
    expect(page.locator(".seat:has(.vp) .seat-name")).to_have_text(["Commanders", "Buccaneers"])
    assert page.locator(".seat-name").evaluate_all("all => all.every(name => name.scrollWidth <= name.clientWidth)")

import pytest
from playwright.sync_api import expect

from games.models import Game
from tests.browser.checks import NARROW, WIDE, assert_usable, next_turn
from tests.factories import SAMPLE, GameFactory


def test_a_first_game_by_keyboard(page):
    page.goto("/")
    assert_usable(page)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Ready for kickoff")).to_be_visible()
    expect(page.locator(".chance")).to_be_visible(timeout=30_000)
    assert_usable(page)
    while not page.get_by_role("link", name="Watch the reel").count():
        if page.get_by_text("Book's call").count():
            assert_usable(page)
        with next_turn(page):
            page.keyboard.press("Space")
        expect(page.locator("#announcer")).to_contain_text(page.locator(".call p").first.inner_text())
    assert_usable(page)
    page.keyboard.press("Space")
    expect(page.get_by_role("heading", level=1)).to_have_text(Game.objects.get().story.headline)
    assert_usable(page)


@pytest.mark.slow
def test_a_classic_with_real_dice_is_sent_to_someone(page, browser, settings, live_server):
    settings.HMF_URL = live_server.url
    page.goto("/games/new/")
    page.get_by_label("Away team", exact=True).fill("1985 Bears")
    page.get_by_label("Home team", exact=True).fill("2007 Patriots")
    page.get_by_label("Scoresheet", exact=True).select_option("1")
    expect(page.get_by_role("heading", name="Patriots favored")).to_be_visible(timeout=30_000)
    assert_usable(page)
    page.get_by_role("button", name="Kick off").click()
    page.wait_for_selector("#game")
    game_address = page.url
    page.keyboard.press("d")
    for entry in ["6 6", "undo", *SAMPLE]:
        with next_turn(page):
            if entry == "undo":
                assert_usable(page)
                page.get_by_role("button", name="Undo").click()
            elif entry == "go":
                page.locator("#game [autofocus]").click()  # no key makes a call while dice are being typed
            else:
                expect(page.get_by_label("Your dice")).to_be_focused()
                page.keyboard.type(entry + "\n")
    page.get_by_role("link", name="Watch the reel").click()
    link = page.get_by_label("Link that hides the result").input_value()

    with browser.new_context(reduced_motion="reduce") as stranger:
        other = stranger.new_page()
        assert other.goto(game_address).status == 404
        other.goto(link)
        expect(other.locator(".points")).to_have_text(["", ""])
        token = other.locator("[name=csrfmiddlewaretoken]").input_value()
        roll = {"csrfmiddlewaretoken": token, "action": "undo", "version": Game.objects.get().scoresheet.version}
        assert other.request.post(game_address, form=roll).status == 404
        while not other.get_by_role("link", name="Read the recap").is_visible():
            other.get_by_role("button", name="Forward").click()
        assert_usable(other)
        other.get_by_role("link", name="Read the recap").click()
        expect(other.get_by_role("heading", name="Highlights")).to_be_visible()
        expect(other.locator(".points")).to_have_text(["17", "13"])


@pytest.mark.slow
def test_the_roll_button_never_moves(page):
    for size in (WIDE, NARROW):
        page.set_viewport_size(size)
        page.goto(GameFactory(coached=(False, False)).get_absolute_url())
        places = set()
        while page.locator("#roll").count():
            places.add(tuple(page.locator("#roll").bounding_box().values()))
            with next_turn(page):
                page.keyboard.press("Space")
        ((_, top, _, height),) = places
        assert top + height <= size["height"]


def test_auto_play_and_skipping(page):
    game = GameFactory(coached=(False, False))
    page.clock.install()
    page.goto(game.get_absolute_url())
    with next_turn(page):
        page.keyboard.press("a")
    with next_turn(page):
        page.clock.run_for(3000)
    page.keyboard.press("a")
    page.clock.run_for(10_000)
    for key in "hse":
        with next_turn(page):
            page.keyboard.press(key)
    game = Game.objects.get()
    assert (game.finished, game.scoresheet.version) == (True, 5)


def test_a_reel_copies_as_markdown(page):
    game = GameFactory(finished=True)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"/reels/{game.reel_link}/")
    page.get_by_text("Copy as text").click()
    page.get_by_role("link", name="Markdown").click()
    expect(page.locator("#announcer")).to_have_text("Copied.")
    assert "## Highlights" in page.evaluate("navigator.clipboard.readText()")


@pytest.mark.slow
def test_the_other_pages_are_usable(page):
    game = GameFactory(finished=True)
    addresses = ["/", "/games/", f"/games/{game.pk}/delete/", "/teams/", "/teams/new/", "/odds/", "/help/"]
    for address in [*addresses, "/help/charts/", "/help/charts/scoring/", "/help/charts/extra-point/"]:
        page.goto(address)
        assert_usable(page)
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_be_visible()
    assert_usable(page)


def test_a_double_click_rolls_once_however_quick_the_site(page):
    page.goto(GameFactory(coached=(False, False)).get_absolute_url())
    page.hover("#roll")
    with next_turn(page):
        page.mouse.down()
        page.mouse.up()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.wait_for_timeout(300)
    assert Game.objects.get().scoresheet.version == 1


def test_both_win_chances_show_on_a_phone_whatever_the_names(page):
    page.set_viewport_size(NARROW)
    page.goto("/games/new/?away=2021+Football+Team&home=2024+Commanders&sheet=1&ties=on")
    expect(page.locator(".chance b")).to_have_count(2, timeout=30_000)
    page.locator(".chance").scroll_into_view_if_needed()
    for figure in page.locator(".chance b").all():
        expect(figure).to_be_in_viewport(ratio=0.95)

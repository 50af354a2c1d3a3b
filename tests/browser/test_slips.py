"""Ordinary slips, made in a browser: Reload, Back, a stray key, a small screen."""

import re

import pytest
from playwright.sync_api import expect

from games.models import Game
from tests.browser.checks import assert_usable, next_turn
from tests.factories import SAMPLE, GameFactory
from tests.league_factories import make_league, small_plan, state_of

pytestmark = pytest.mark.slow
LAPTOP, SMALL_PHONE = {"width": 1366, "height": 650}, {"width": 360, "height": 640}


@pytest.fixture(autouse=True)
def without_odds(page):
    page.context.add_cookies([{"name": "hide_odds", "value": "1", "domain": "localhost", "path": "/"}])


def type_dice(page, dice):
    with next_turn(page):
        page.keyboard.type(dice + "\n")


def is_uncovered(control):
    return control.evaluate(
        """control => {
          const { x, y, width, height } = control.getBoundingClientRect();
          return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }"""
    )


@pytest.mark.parametrize("size", [LAPTOP, SMALL_PHONE])
def test_own_dice_outlive_a_reload_with_the_score_and_every_control_in_view(page, size):
    page.set_viewport_size(size)
    page.goto(GameFactory().get_absolute_url())
    page.keyboard.press("d")
    type_dice(page, "2 1")
    page.reload()
    type_dice(page, "1 5")
    assert Game.objects.get().scoresheet.inputs == ("21", "15")
    expect(page.locator(".scoreboard")).to_be_in_viewport(ratio=1)
    assert all(map(is_uncovered, page.locator(".controls :is(button, summary, select, #dice):visible").all()))
    with next_turn(page):
        page.keyboard.press("u")
    expect(page.get_by_label("Your dice")).to_have_value("")
    assert Game.objects.get().scoresheet.inputs == ("21",)
    assert_usable(page)


def test_the_sentence_after_a_call_is_in_full_view(page):
    page.set_viewport_size(LAPTOP)
    page.goto(GameFactory(inputs=SAMPLE[: SAMPLE.index("go")]).get_absolute_url())
    with next_turn(page):
        page.keyboard.press("Space")
    expect(page.locator(".on-air .call")).to_have_count(1)
    expect(page.locator(".on-air .call")).to_be_in_viewport(ratio=1)


def test_auto_play_waits_for_an_open_menu_and_space_does_not_restart_it(page):
    page.clock.install()
    page.goto(GameFactory(coached=(False, False)).get_absolute_url())
    toggle = page.get_by_role("button", name="Auto-play")
    with next_turn(page):
        toggle.click()
    page.get_by_text("Skip ahead").click()
    page.clock.run_for(10_000)
    expect(page.get_by_role("button", name="Whole highlight")).to_be_visible()
    toggle.click()
    with next_turn(page):
        page.keyboard.press("Space")
    expect(toggle).to_have_attribute("aria-pressed", "false")
    assert Game.objects.get().scoresheet.version == 2


def test_a_week_of_scores_by_keyboard(page):
    league = make_league(small_plan(teams=8))
    page.goto(league.get_absolute_url())
    page.get_by_role("link", name="Type the week's scores").click()
    assert_usable(page)
    for points in range(10, 17):
        page.keyboard.type(str(points))
        page.keyboard.press("Tab")
    page.keyboard.type("17\n")
    expect(page.get_by_text("Saved 4 scores.")).to_be_visible()
    assert [each.score for each in state_of(league).in_week(1)] == [(10, 11), (12, 13), (14, 15), (16, 17)]


def test_reload_keeps_a_chaos_play_from_the_line_that_was_chosen(page):
    page.goto("/chaos/")
    page.get_by_label("Yard line").fill("20")
    page.get_by_text("Own dice", exact=True).click()
    type_dice(page, "1 3")
    page.reload()
    expect(page.locator(".prompt")).to_contain_text("72 to go")
    page.get_by_label("Yard line").fill("5")
    with next_turn(page):
        page.click("#roll")
    assert re.search(r"line=5&seed=\d+&dice=\d\d$", page.url)


def test_reload_keeps_the_place_in_a_reel(page):
    page.goto(f"/reels/{GameFactory(finished=True).reel_link}/watch/")
    for _ in range(3):
        page.keyboard.press("ArrowRight")
    address = page.url
    page.reload()
    assert re.search(r"#play-[123]$", address)
    expect(page).to_have_url(address)
    expect(page.locator(".show-banner")).to_be_visible()


def test_back_keeps_the_year_on_teams(page):
    page.goto("/teams/")
    page.get_by_label("Season").select_option("1985")
    page.get_by_role("heading", name="1985 NFC Central").wait_for()
    page.goto("/help/")
    page.go_back()
    expect(page.get_by_label("Season")).to_have_value("1985")
    expect(page.get_by_role("heading", name="1985 NFC Central")).to_be_visible()


@pytest.mark.parametrize(
    ("address", "field", "typed"),
    [
        ("/games/new/", "#id_away", "1985 Bears"),
        ("/gambler/build/", "#id_away1", "1985 Bears"),
        ("/leagues/new/", "#id_roster", "Otters\nHerons"),
    ],
)
def test_reload_keeps_the_teams_that_were_typed(page, address, field, typed):
    page.goto(address)
    page.fill(field, typed)
    page.reload()
    expect(page.locator(field)).to_have_value(typed)


def test_quick_game_after_back_is_a_new_game(page):
    page.goto("/")
    for _ in range(2):
        page.get_by_role("button", name="Quick game").click()
        page.wait_for_selector("#game")
        page.go_back()
    assert Game.objects.count() == 2


def test_a_refused_form_shows_its_error(page, problems):
    page.set_viewport_size(SMALL_PHONE)
    page.goto("/games/new/?away=1985+Texans")
    page.get_by_role("button", name="Kick off").click()
    page.wait_for_load_state()
    expect(page.get_by_text("No team matches")).to_be_in_viewport(ratio=0.9)
    assert "422" in problems.pop()


def test_copy_works_without_the_clipboard_interface_as_at_a_plain_http_address(page):
    page.context.grant_permissions(["clipboard-read"])
    page.add_init_script("window.kept = navigator.clipboard; delete Navigator.prototype.clipboard")
    page.goto(f"/reels/{GameFactory(finished=True).reel_link}/")
    page.get_by_text("Copy as text").click()
    page.get_by_role("link", name="Markdown").click()
    expect(page.locator("#announcer")).to_have_text("Copied.")
    assert "## Highlights" in page.evaluate("kept.readText()")


def test_new_game_shows_new_teams_before_their_odds(page):
    page.context.clear_cookies()
    page.route(re.compile(r"/matchup/\?odds"), lambda route: None)  # never answered
    page.goto("/games/new/?away=1972+Dolphins&home=2007+Patriots")
    page.get_by_label("Away team", exact=True).fill("1985 Bears")
    expect(page.locator("#matchup")).to_contain_text("1985 Chicago Bears")

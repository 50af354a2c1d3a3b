"""The call can be read whole, and the buttons stay put, on every page that rolls and at every size of screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import WIDE, next_turn
from tests.factories import SAMPLE, GameFactory
from tests.slate_factories import make_slate

pytestmark = pytest.mark.slow

SCREENS = {
    "small": {"width": 360, "height": 640},
    "small-sideways": {"width": 640, "height": 360},
    "sideways": {"width": 844, "height": 390},
    "wide": WIDE,
}
PAGES = {
    "game": lambda: GameFactory(inputs=SAMPLE[: SAMPLE.index("go") - 3]).get_absolute_url(),
    "chaos": lambda: "/chaos/",
    "card": lambda: make_slate().get_absolute_url(),
}
LONG_CALL = "The pass is tipped at the line, juggled twice and taken in full stride down the sideline. " * 4

# The parts of the call and the score that are off the screen, cut off by their box, or under something else.
HIDDEN_PARTS = """() => [...document.querySelectorAll(".call:not([hidden]) :is(p, .banner), .top .points, .tally b")]
  .filter((part) => {
    const { left, top, bottom } = part.getBoundingClientRect();
    const around = part.closest(".on-air, .scoreboard, .tally");
    return [top + 2, bottom - 2].some((y) => !around.contains(document.elementFromPoint(left + 2, y)));
  })
  .map((part) => part.textContent)"""

# Where it is on the screen if it is in the bar, and otherwise where it is on the page.
PLACE = """(button) => {
  const { left, top } = button.getBoundingClientRect();
  const isInTheBar = getComputedStyle(button.closest(".controls")).position === "fixed";
  return [left, isInTheBar ? top : top + scrollY].map(Math.round);
}"""


@pytest.mark.parametrize("kind", PAGES)
def test_each_call_is_whole_and_auto_play_stays_put(page, kind):
    for name, size in SCREENS.items():
        page.set_viewport_size(size)
        page.goto(PAGES[kind]())
        places = set()
        for _ in range(6):
            if not page.locator("#auto-play").count():
                break
            places.add(tuple(page.locator("#auto-play button").evaluate(PLACE)))
            with next_turn(page):
                page.locator("#game [autofocus]").dispatch_event("click")
            assert page.evaluate(HIDDEN_PARTS) == [], name
        assert len(places) == 1, name
        page.locator(".call p").last.evaluate(
            "(words, text) => { words.textContent = text; showTheCall(); }", LONG_CALL
        )
        assert page.evaluate(HIDDEN_PARTS) == [], name


def test_after_a_skip_the_newest_call_is_whole(page):
    for name, size in SCREENS.items():
        page.set_viewport_size(size)
        page.goto(GameFactory(coached=(False, False)).get_absolute_url())
        for key in "hss":
            with next_turn(page):
                page.keyboard.press(key)
            expect(page.locator(".on-air .call").last).to_be_visible()
            assert page.evaluate(HIDDEN_PARTS) == [], name


def test_no_caption_of_a_show_overflows(page):
    overflowing = """() => {
      const found = [];
      for (let scene = 0; scene < 40; scene++) {
        for (const box of document.querySelectorAll(".caption, .show-card")) {
          if (box.scrollHeight > box.clientHeight) found.push(box.textContent);
        }
        document.querySelector("[data-show=forward]").click();
      }
      return found;
    }"""
    address = f"/reels/{GameFactory(finished=True).reel_link}/show/"
    for name, size in SCREENS.items():
        page.set_viewport_size(size)
        page.goto(address)
        assert page.evaluate(overflowing) == [], name
        assert "Final" in page.locator(".show").text_content()
        page.goto(address + "#play-3")
        page.reload()
        page.wait_for_timeout(300)


def test_the_list_of_keys_opens_and_closes(page):
    page.goto("/help/")
    keys = page.get_by_role("dialog", name="Keys")
    for way_out in ("?", "Escape"):
        page.keyboard.press("?")
        expect(keys).to_be_in_viewport(ratio=1)
        page.keyboard.press(way_out)
        expect(keys).to_be_hidden()

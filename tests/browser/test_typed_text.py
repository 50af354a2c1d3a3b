"""What is typed is used or asked about, and a key or a tap that was meant for a roll does nothing else."""

import re

import pytest
from django.urls import resolve, reverse
from playwright.sync_api import expect

from games.models import Game
from tests.archive.pages import addresses
from tests.browser.checks import NARROW, next_turn
from tests.factories import SAMPLE, GameFactory, TeamFactory
from tests.league_factories import make_league, play
from tests.servers import Forms
from tests.slate_factories import make_slate
from tests.views.leagues.pages import url

BEFORE_A_CALL = SAMPLE[: SAMPLE.index("go")]
WATCH_THE_CLIPBOARD = """() => {
  const write = navigator.clipboard.write.bind(navigator.clipboard);
  navigator.clipboard.write = (items) => ((window.during = window.event?.type), write(items));
}"""
BOXES = (
    "main form[method=post]:not(#game *) :is(textarea, input:not([type]), [type=text], [type=number])"
    ":not([readonly], [disabled]):visible"
)


@pytest.fixture(autouse=True)
def without_odds(page):
    page.context.add_cookies([{"name": "hide_odds", "value": "1", "domain": "localhost", "path": "/"}])


@pytest.fixture
def questions(page):
    """Each is answered with No."""
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    yield asked
    page.evaluate("mayLeaveUntil = Infinity")


def inputs():
    return Game.objects.get().scoresheet.inputs


def pages_with_forms(client):
    """One address for each route that the site's pages lead to."""
    team, going, over = TeamFactory(), make_league(), make_league(name="Lake League")
    play(over)
    found, waiting = {}, [*addresses(team.owner, reels=0), url("league-post", going), url("league-changes", over)]
    waiting += [reverse(name) for name in ("new-game", "new-league", "build-card")]
    while waiting:
        address = waiting.pop()
        route = resolve(address.partition("?")[0]).url_name
        if route in found or "export" in route or "publish" in route:
            continue
        page = client.get(address)
        found[route] = None
        if page.status_code == 200 and page["Content-Type"].startswith("text/html"):
            found[route] = address if 'method="post"' in page.text else None
            waiting += [link.partition("#")[0] for link in links_on(page)]
    return [address for address in found.values() if address]


def links_on(page):
    found = (link.get("href", "") for link in Forms(page.text).links)
    return [address for address in found if re.match(r"/(?!static/)", address)]


@pytest.mark.slow
def test_every_form_asks_before_its_text_is_lost_or_keeps_it_in_the_address(page, client, questions):
    tried = 0
    for address in pages_with_forms(client):
        page.goto(address)
        assert not page.evaluate("unsavedForms().length"), f"{address} would ask with nothing typed."
        for box in page.locator(BOXES).all()[:4]:
            before = box.input_value()
            box.fill("731")
            if "731" not in page.evaluate("location.href"):
                page.locator(".brand").click()
                assert questions, f"{address} does not ask."
                assert (questions.pop(), box.input_value()) == ("confirm", "731")
            box.fill(before)
            tried += 1
    assert tried > 20


def test_another_form_and_closing_the_page_ask_too_and_saving_does_not(page, questions):
    page.goto(url("league-settings", make_league()))
    page.get_by_label("League name").fill("Lake League")
    page.get_by_role("button", name="Make a public address").click()
    with page.expect_event("dialog"):
        page.close(run_before_unload=True)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    assert questions == ["confirm", "beforeunload"]


def test_roll_uses_dice_that_were_typed_before_their_box_was_opened(page):
    page.goto(GameFactory().get_absolute_url())
    page.keyboard.type("2 1")
    with next_turn(page):
        page.click("#roll")
    page.keyboard.type("1 5")
    with next_turn(page):
        page.click("#roll")
    assert inputs() == ("21", "15")
    expect(page.get_by_role("button", name="Undo")).to_be_visible()


def test_roll_uses_typed_dice_in_a_chaos_play(page):
    page.goto(reverse("chaos"))
    page.keyboard.type("2 1")
    with next_turn(page):
        page.click("#roll")
    assert "dice=21&own_dice" in page.url


def test_dice_that_are_typed_when_a_call_has_come_up_do_not_make_it(page):
    page.goto(GameFactory(inputs=BEFORE_A_CALL[:-1]).get_absolute_url())
    with next_turn(page):
        page.keyboard.type(BEFORE_A_CALL[-1] + "\n")
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.post_data))
    page.keyboard.type("1 2\n")
    second_call = page.locator("[data-key='2']").get_attribute("value")
    with next_turn(page):
        page.keyboard.press("Shift+Digit2")
    assert (len(sent), inputs()) == (1, (*BEFORE_A_CALL, second_call))


@pytest.mark.browser_context_args(has_touch=True, viewport=NARROW)
def test_a_thumb_that_goes_on_tapping_makes_no_choice_until_it_has_paused(page):
    page.goto(make_slate().get_absolute_url())
    page.evaluate("document.addEventListener('htmx:beforeRequest', (event) => event.preventDefault())")
    page.evaluate("window.sent = []; addEventListener('submit', (event) => sent.push(event.submitter.value), true)")
    box = page.locator("#roll").bounding_box()
    thumb = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.touchscreen.tap(*thumb)
    page.evaluate("Object.assign(document.querySelector('#roll'), { id: '', value: 'declare' })")
    for pause in (500, 500, 1100):
        page.wait_for_timeout(pause)
        page.touchscreen.tap(*thumb)
    assert page.evaluate("sent") == ["roll", "declare"]


def test_copy_takes_unsaved_notes_and_asks_for_the_clipboard_inside_the_click(page, questions):
    """Safari refuses a write that comes after the click has been handled."""
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(url("league-post", make_league()))
    page.get_by_label("Your notes").fill("Mud everywhere")
    page.get_by_role("button", name="BBCode").click()
    expect(page.locator("[aria-current=true]")).to_have_text("BBCode")
    page.evaluate(WATCH_THE_CLIPBOARD)
    page.get_by_label("Your notes").fill("Snow everywhere")
    page.get_by_role("button", name="Copy the post").click()
    expect(page.locator(".copied")).to_be_visible()
    assert "Snow everywhere" in page.evaluate("navigator.clipboard.readText()")
    assert (page.evaluate("during"), questions) == ("click", [])


def test_an_error_page_is_never_copied(page, problems):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"/reels/{GameFactory(finished=True).reel_link}/")
    page.evaluate("navigator.clipboard.writeText('as it was')")
    Game.objects.update(reel_link=None)
    page.get_by_text("Copy as text").click()
    page.get_by_role("link", name="Markdown").click()
    expect(page.get_by_text("nothing was copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == "as it was"
    assert "404" in problems.pop()

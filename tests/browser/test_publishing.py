import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.checks import assert_usable
from tests.browser.test_leagues import go, tab
from tests.league_factories import make_league, play
from tests.published import file_server, zip_of

pytestmark = pytest.mark.slow


def step_to_the_end(page):
    """Gives every card's title on the way."""
    title, titles = page.locator(".show-card h2"), []
    for _ in range(page.evaluate("JSON.parse(document.querySelector('.show script').text).scenes.length") - 1):
        page.get_by_role("button", name="Forward").click()
        titles.append(title.text_content())
    return titles


def test_a_week_is_posted_with_its_notes_and_watched(page, context):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    league = make_league()
    play(league, "week")
    page.goto(league.get_absolute_url())
    go(page, "Post Week 1", "link")
    go(page, "Markdown")
    page.get_by_label("Your notes").fill("A *fine* start")
    go(page, "Save the notes")
    page.get_by_role("button", name="Copy the post").click()
    expect(page.locator(".copied")).to_be_visible()
    assert "\n\nA \\*fine\\* start\n\n## Scores" in page.evaluate("navigator.clipboard.readText()")
    assert_usable(page)
    go(page, "Back to the games", "link")
    go(page, "Watch the week", "link")
    page.goto(page.url.split("#")[0])
    assert_usable(page)
    assert step_to_the_end(page)[-1].startswith("Final")


def visit_published_pages(page, top, check):
    """From the front page to the end of a reel's show, with nothing asked of any other place."""
    page.goto("about:blank")  # the last page may still be asking for its font
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{top}/index.html")
    check(page)
    tab(page, "Standings", "Playoffs")
    go(page, "Reel", "link")
    check(page)
    go(page, "Play", "link")
    page.goto(page.url.split("#")[0])
    check(page)
    assert step_to_the_end(page)[-1].startswith("Final")
    go(page, "Read the recap", "link")
    assert [address for address in asked if not address.startswith(top)] == []


def has_its_font(page):
    assert page.evaluate("document.fonts.ready.then((fonts) => [...fonts].map((font) => font.status))") == ["loaded"]


def test_a_published_league_works_from_a_folder_and_from_a_host(page, client, tmp_path):
    league, folder = make_league(), tmp_path / "league"
    play(league)
    zip_of(client.get(reverse("publish-league", args=[league.pk]))).extractall(folder)
    visit_published_pages(page, folder.as_uri(), has_its_font)  # axe itself cannot read stylesheets from a folder
    with file_server(tmp_path) as host:
        visit_published_pages(page, f"{host}league", assert_usable)

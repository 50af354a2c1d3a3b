import pytest
from playwright.sync_api import expect

from games.models import Season
from games.season.plan import TRUE_TO_LIFE, Scope
from games.services.leagues.players.roster_changes import make_up_rosters
from tests.browser.checks import NARROW, assert_usable
from tests.browser.test_leagues import go, stage, tab
from tests.league_factories import acting_on, make_league, play, small_plan
from tests.views.leagues.conftest import odds_asked  # noqa: F401


def play_the_season(page):
    go(page, "Play to the end")
    go(page, "Yes, play them")
    go(page, "Next season", "link")


@pytest.mark.slow
def test_a_dynasty_is_played_into_its_third_year(page, live_server):
    page.set_default_timeout(60_000)
    league = make_league(small_plan(6, 5), rules=TRUE_TO_LIFE, scope=Scope(team="FOX"))
    make_up_rosters(**acting_on(league))
    page.goto(live_server.url + league.get_absolute_url())
    play_the_season(page)
    assert_usable(page)
    go(page, "Begin the offseason")
    for button, choices in (("Keep them", 2), ("Draft him", 1), ("Draft him", 1), ("Finish my offseason", 1)):
        assert_usable(page)
        for place in range(choices):
            page.locator("[name=chosen]").nth(place).check()
        go(page, button)
    expect(page.get_by_role("heading", name="The Foxes: now rated")).to_be_visible()
    assert_usable(page)
    assert Season.objects.get().offseason.team("FOX").picks == 2

    go(page, "Change the league", "link")
    page.get_by_label("Add a team").fill("1985 Bears")
    go(page, "Add the team")
    foxes = page.locator("details", has_text="Riverton Foxes")
    foxes.locator("summary").click()
    foxes.get_by_label("Nickname").fill("Vixens")
    assert_usable(page)
    go(page, "Save the changes")
    go(page, "Start the season")
    assert stage(page) == "Season 2 · Week 1"

    tab(page, "Teams", "Trades")
    page.locator("[name=first_sends]").first.check()
    expect(page.get_by_role("status").filter(has_text="Vixens: about")).to_be_visible()
    assert_usable(page)
    go(page, "Make the trade")
    assert len(Season.objects.get(number=2).trades) == 1
    tab(page, "Games")

    play_the_season(page)
    go(page, "Do it all in one click")
    go(page, "Go to Season 3", "link")
    go(page, "Play to the playoffs")
    go(page, "Yes, play them")
    assert stage(page).startswith("Season 3")
    tab(page, "History", "Hall of fame")
    assert_usable(page)
    tab(page, "Champions")
    assert_usable(page)
    page.get_by_role("region", name="Franchises").get_by_role("link", name="Vixens").click()
    expect(page.locator(".seasons-plot rect")).to_have_count(3)
    assert_usable(page)


def test_next_season_opens_on_the_offseason_on_a_phone(page):
    play(league := make_league())
    page.set_viewport_size(NARROW)
    page.goto(f"/leagues/{league.pk}/next/")
    expect(page.get_by_role("button", name="Start the season")).not_to_be_focused()  # it cannot be undone
    expect(page.get_by_role("heading", name="The offseason")).to_be_in_viewport()

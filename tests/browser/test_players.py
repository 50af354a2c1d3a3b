import pytest
from django.urls import reverse
from playwright.sync_api import expect

from games.season.plan import Scope
from tests.browser.checks import assert_usable
from tests.browser.test_leagues import go, tab
from tests.league_factories import make_league, make_real_league, play, state_of, watch


@pytest.mark.slow
def test_from_the_leaders_to_a_player_and_the_yearbook(page):
    league = make_real_league(1985, scope=Scope(team="CHI", last_week=4))
    play(league, "playoffs")
    page.goto(watch(league, state_of(league).unplayed[0]).get_absolute_url())
    expect(page.get_by_role("heading", name="At stake")).to_be_visible()
    assert_usable(page)
    play(league)
    page.goto(league.get_absolute_url())
    tab(page, "Leaders")
    assert_usable(page)
    go(page, "Full table of rushing touchdowns", "link")
    go(page, "Long run", "link")
    expect(page.locator("[aria-sort=descending]")).to_have_text("Long run")
    assert_usable(page)
    go(page, "Walter Payton", "link")
    expect(page.get_by_role("table", name="1985 game log")).to_be_visible()
    assert_usable(page)
    for names in (("Awards",), ("Teams",), ("History", "Records")):
        tab(page, *names)
        assert_usable(page)
    tab(page, "Champions")
    go(page, "Yearbook", "link")
    assert_usable(page)
    page.evaluate("window.print = () => { document.title = 'printing' }; null")
    page.get_by_role("button", name="Print").click()
    expect(page).to_have_title("printing")


@pytest.mark.slow
def test_pasting_and_editing_a_roster(page):
    page.goto(reverse("league-roster", args=[make_league().pk], query={"team": "OTT"}))
    go(page, "Edit the roster", "link")
    page.get_by_text("Paste a roster from a spreadsheet").click()
    page.get_by_label("Players, one on each line").fill("Sam Lee\tQB\nRay Otto\tRB\t24")
    go(page, "Preview the roster")
    assert_usable(page)
    go(page, "Replace the roster with these")
    assert_usable(page)
    go(page, "Edit the roster", "link")
    page.get_by_label("Kicker 1: name").fill("Boots Malone")
    assert_usable(page)
    go(page, "Save the roster")
    for table, name in {"Passers": "Sam Lee", "Receivers": "Ray Otto", "Kickers": "Boots Malone"}.items():
        expect(page.get_by_role("table", name=table)).to_contain_text(name)

import re

import pytest
from playwright.sync_api import expect

from games.models import Fixture, League, Season
from games.season.plan import Scope
from games.services.leagues import forecast
from tests.browser.checks import assert_usable, next_turn
from tests.league_factories import make_real_league, nflverse_file, play, state_of, type_in
from tests.views.leagues.conftest import odds_asked  # noqa: F401

ROSTER = "North:\nRiverton Otters 11-5\nLake Herons\nOak Badgers\n\nSouth:\nMesa Owls\nDune Foxes 5-11\nGulf Terns"


@pytest.fixture(autouse=True)
def patient(page, monkeypatch):
    page.set_default_timeout(60_000)
    monkeypatch.setattr(forecast, "SEASONS", 200)


def go(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name).first.click()


def tab(page, *names):
    """A section, and then perhaps one of its pages."""
    for name in names:
        with page.expect_navigation():
            page.get_by_role("navigation", name="League").get_by_role("link", name=name, exact=True).last.click()


def stage(page):
    return page.locator(".league-stage").text_content()


def test_from_the_home_page_to_a_champion_and_on_into_season_two(page):
    page.goto("/")
    go(page, "Replay a season", "link")
    assert_usable(page)
    go(page, "Start the season")
    expect(page.get_by_text("generated schedule instead")).to_be_visible()
    go(page, "Play the week")
    expect(page.get_by_role("heading", name="Week 1 recap")).to_be_visible()
    go(page, "Play to the playoffs")
    assert stage(page) == "2025 season · Wild Card"
    go(page, "Play to the end")
    season = Season.objects.get()
    champion = next(club.name for club in season.clubs if club.code == season.champion)
    expect(page.get_by_role("heading", name=champion)).to_be_visible()
    go(page, "Next season", "link")
    go(page, "Start the season")
    assert stage(page) == "2026 season · Week 1"
    page.goto("/")
    expect(page.get_by_text("2026 season · Week 1")).to_be_visible()


@pytest.mark.slow
def test_the_1966_packers_from_the_home_page_to_super_bowl_i(page):
    page.goto("/")
    go(page, "Replay a season", "link")
    with page.expect_response(re.compile("year=1966")):
        page.get_by_label("Season", exact=True).select_option("1966")
    page.get_by_label("Team to follow").select_option(label="Green Bay Packers")
    go(page, "Start the season")
    league = League.objects.get()
    while (state := state_of(league)).season.stage != "Super Bowl":  # the dice are not left to decide who gets there
        ours = [each for each in state.in_week(state.week) if each.involves("GB") and not each.played]
        for fixture in ours:
            type_in(league, fixture, (30, 0) if fixture.away == "GB" else (0, 30))
        if state_of(league).week == state.week:
            play(league, "week")
    page.reload()
    assert stage(page) == "1966 season · Super Bowl"
    assert_usable(page)
    with page.expect_navigation():
        page.locator(".next-step [autofocus]").click()
    expect(page.locator(".scoreboard")).to_contain_text("Packers")
    for key in ("Space", "e"):
        with next_turn(page):
            page.keyboard.press(key)
    assert state_of(league).season.finished


@pytest.mark.slow
def test_one_teams_season_by_hand_through_the_final_and_into_the_next_year(page, settings, tmp_path):
    settings.HMF_DATA_DIR = tmp_path
    (tmp_path / "games.csv").write_bytes(nflverse_file(2024, 18))
    page.context.add_cookies([{"name": "hide_odds", "value": "1", "domain": "localhost", "path": "/"}])
    page.goto("/leagues/")
    with page.expect_response(re.compile("year=2024")):
        page.get_by_label("Season", exact=True).select_option("2024")
    page.get_by_label("Team to follow").select_option(label="Detroit Lions")
    page.get_by_label("rest played automatically").check()
    go(page, "Start the season")
    while not stage(page).endswith("Complete"):
        with page.expect_navigation():
            page.locator(".next-step [autofocus]").click()
        if "/games/" in page.url:
            for key in ("Space", "e"):
                with next_turn(page):
                    page.keyboard.press(key)
            expect(page.get_by_role("link", name="Watch the reel")).to_be_visible()
            go(page, "To the league", "link")
    fixtures = Fixture.objects.all()
    assert len(fixtures) == 285
    assert all(fixture.how == ("watched" if fixture.involves("DET") else "at-once") for fixture in fixtures)
    go(page, "Next season", "link")
    page.get_by_label("The real 2025 season").check()
    go(page, "Start the season")
    expect(page.get_by_role("heading", name="Next for the Lions · Week 1")).to_be_visible()
    assert Season.objects.get(number=2).scope.others == "automatic"


@pytest.mark.slow
def test_six_invented_teams_for_three_seasons(page):
    page.goto("/leagues/")
    go(page, "Build a league", "link")
    page.get_by_label("League name").fill("River League")
    page.get_by_label("Teams, one on each line").fill(ROSTER)
    expect(page.get_by_text("6 teams, 10 games each")).to_be_visible(timeout=30_000)
    page.get_by_label("Team to follow").select_option(label="Riverton Otters")
    assert_usable(page)
    go(page, "Start the league")
    go(page, "Type score", "link")
    game = page.get_by_role("group", name="Otters").get_by_role("textbox")
    game.first.fill("31")
    game.last.fill("4")
    go(page, "Save the scores")
    expect(page.get_by_text("Final, typed in")).to_be_visible(timeout=30_000)
    page.locator(".fixtures").get_by_role("button", name="Play at once").first.click()
    expect(page.locator(":focus")).to_contain_text("Reel", timeout=30_000)
    assert_usable(page)
    for number in (1, 2, 3):
        if number > 1:
            go(page, "Next season", "link")
            go(page, "Start the season")
        go(page, "Play to the end")
        go(page, "Yes, play them")
        expect(page.get_by_text(f"Season {number} champions")).to_be_visible()
    tab(page, "History")
    expect(page.get_by_role("table", name="Champions").get_by_role("link", name="Reel")).to_have_count(3)
    assert sum(career.titles for career in League.objects.get().history.careers.values()) == 2


@pytest.mark.slow
def test_every_league_page_is_usable(page):
    league = make_real_league(1975, scope=Scope(team="PIT", last_week=3))
    page.goto(league.get_absolute_url())
    tab(page, "Manage", "Settings")
    go(page, "Make a public address")
    assert_usable(page)
    address = page.get_by_label("Address").input_value()
    go(page, "Delete this league", "link")
    assert_usable(page)
    play(league, "playoffs")
    for name, late in {"Forecast": ".forecast", "Reality": ".luck-plot", "Standings": "table"}.items():
        page.goto(league.get_absolute_url())
        tab(page, "Standings", name)
        page.wait_for_selector(late)
        assert_usable(page)
    go(page, "By conference", "link")
    assert_usable(page)
    play(league)
    for name in (
        "Playoffs",
        "Leaders",
        "Awards",
        "Teams",
        "Trades",
        "Manage",
        "Settings",
        "History",
        "Records",
        "Champions",
    ):
        tab(page, name)
        assert_usable(page)
    go(page, "Steelers", "link")
    assert_usable(page)
    with page.expect_navigation():
        page.locator(".rivals a").first.click()
    assert_usable(page)
    tab(page, "Games")
    assert_usable(page)
    go(page, "Next season", "link")
    assert_usable(page)
    page.goto(address)
    assert_usable(page)
    expect(page.locator("main").get_by_role("button")).to_have_count(0)
    go(page, "Print scoresheets", "link")
    assert_usable(page)

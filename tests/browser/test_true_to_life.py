import re

import pytest
from playwright.sync_api import expect

from games.models import Fixture, Season
from games.season.plan import TRUE_TO_LIFE
from tests.browser.checks import assert_usable, next_turn
from tests.browser.test_leagues import go, stage
from tests.real_schedules import fivethirtyeight_file, publisher
from tests.shared_files import SHARED

REAL_FILE = SHARED / "nfl" / "fivethirtyeight_games.csv"


@pytest.fixture
def early_schedule(settings, tmp_path):
    """The real file where it is at hand, and otherwise an invented one, served on loopback."""
    with publisher(REAL_FILE.read_bytes() if REAL_FILE.exists() else fivethirtyeight_file(1985)) as server:
        settings.HMF_DATA_DIR = tmp_path
        settings.HMF_SCHEDULE_URL = settings.HMF_EARLY_SCHEDULE_URL = server.url
        yield server


def roll_my_game(page):
    go(page, "Kick off")
    for key in ("Space", "e"):
        with next_turn(page):
            page.keyboard.press(key)
    expect(page.get_by_role("link", name="Watch the reel")).to_be_visible()
    go(page, "To the league", "link")


def type_a_win(page):
    """So that the way to the Super Bowl does not hang on the dice."""
    with page.expect_navigation():
        page.locator(".featured").get_by_role("link", name="Type score").click()
    game = page.get_by_role("group", name="Bears")
    for box in game.get_by_role("textbox").all():
        box.fill("0")
    game.get_by_label("Bears").fill("24")
    go(page, "Save the scores")


@pytest.mark.slow
def test_the_1985_bears_true_to_life_from_the_home_page_to_the_super_bowl(page, early_schedule):
    page.set_default_timeout(60_000)
    page.goto("/")
    go(page, "Replay a season", "link")
    form = page.locator(".league-start")
    with page.expect_response(re.compile("year=1985")):
        form.get_by_label("Season", exact=True).select_option("1985")
    form.get_by_label("Team to follow").select_option(label="Chicago Bears")
    expect(form.get_by_label("The matchup scoresheet")).to_be_hidden()
    form.get_by_label("True to life").check()
    form.get_by_text("More options").click()
    expect(form.get_by_label("The matchup scoresheet")).to_be_checked()
    form.get_by_label("rest played automatically").check()
    assert_usable(page)
    go(page, "Start the season")
    expect(page.get_by_text("The rules of 1985: sudden-death overtime, no two-point tries")).to_be_visible()
    expect(page.get_by_text("The schedule is the real one.")).to_be_visible()
    expect(page.locator(".featured")).to_contain_text("Sun, Sep 8")
    assert_usable(page)

    roll_my_game(page)
    go(page, "Play to the playoffs")
    go(page, "Yes, play them")
    while stage(page) != "1985 season · Super Bowl":
        if page.locator(".featured").count():
            type_a_win(page)
        else:
            go(page, re.compile("(Play|Finish) the round"))
        page.goto(page.url.split("?")[0])
    roll_my_game(page)

    season, final = Season.objects.get(), Fixture.objects.latest("number")
    assert (season.finished, season.rules, early_schedule.requests) == (True, TRUE_TO_LIFE, 1)
    assert (final.involves("CHI"), final.how, final.neutral) == (True, "watched", True)
    assert final.game.occasion == "1985 season · Super Bowl"
    assert all(each.setup.marks and not each.setup.two_points for each in Fixture.objects.all())
    page.goto("/games/new/")
    expect(page.get_by_label("True to life")).to_be_checked()

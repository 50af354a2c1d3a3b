import pytest
from django.db import OperationalError
from playwright.sync_api import expect

from games.services import play
from hmf.accounts.identity import reset_link
from hmf.accounts.models import User
from tests.browser.checks import assert_usable, next_turn
from tests.factories import UserFactory
from tests.site.people import PASSWORD


@pytest.fixture(autouse=True)
def hosted_site(settings, live_server):
    settings.HMF_URL = live_server.url


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def submit(page, button, fields):
    for label, text in fields.items():
        page.get_by_label(label, exact=True).fill(text)
    assert_usable(page)
    page.get_by_role("button", name=button).click()


@pytest.mark.slow
def test_a_guest_signs_up_comes_back_to_the_game_and_leaves(page, problems):
    page.goto("/")
    page.get_by_role("button", name="Quick game").click()
    game = page.url
    follow(page, "Account")
    assert_usable(page)
    follow(page, "Sign up")
    submit(page, "Sign up", {"Username": "coach", "Password": PASSWORD, "Password again": PASSWORD})
    follow(page, "Account")
    submit(page, "Sign out", {})

    assert page.goto(game).status == 404
    assert "404" in problems.pop()
    assert_usable(page)
    follow(page, "Sign in")
    submit(page, "Sign in", {"Username": "Coach", "Password": PASSWORD})
    expect(page).to_have_url(game)

    follow(page, "Account")
    follow(page, "Delete my account")
    submit(page, "Delete everything", {"Your password": PASSWORD})
    expect(page.get_by_text("Everything of yours has been deleted")).to_be_visible()
    assert not User.objects.exists()


def test_a_link_sets_a_new_password(page):
    page.goto(reset_link(UserFactory(username="coach")))
    submit(page, "Set the password", dict.fromkeys(("New password", "New password again"), "a new pass phrase"))
    expect(page.get_by_text("Sign in as coach")).to_be_visible()
    assert User.objects.get().check_password("a new pass phrase")


def test_a_roll_that_fails_says_why_and_can_be_tried_again(page, problems, monkeypatch):
    def unreachable(**_):
        raise OperationalError("connection refused")

    page.goto("/")
    page.get_by_role("button", name="Quick game").click()
    with monkeypatch.context() as outage:
        outage.setattr(play, "act", unreachable)
        page.get_by_role("button", name="Roll").first.click()
        expect(page.get_by_role("alert")).to_contain_text("cannot reach its database")
    assert all("503" in problem for problem in problems)
    problems.clear()
    with next_turn(page):
        page.get_by_role("button", name="Try again").click()
    expect(page.locator("#failure")).to_be_hidden()
    assert User.objects.get().games.get().scoresheet.version == 1

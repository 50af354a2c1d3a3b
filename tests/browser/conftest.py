"""Browser tests drive the Chromium on PATH. Without one they skip, except under CI, where that is a failure."""

import os

import pytest

from tests.browser.checks import CHROMIUM


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    if not CHROMIUM:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Browser tests need Chromium on PATH")
    return {**browser_type_launch_args, "executable_path": CHROMIUM}


@pytest.fixture
def browser_context_args(browser_context_args, live_server):
    return {**browser_context_args, "base_url": live_server.url, "reduced_motion": "reduce"}


@pytest.fixture
def problems():
    """What the browser has complained of. A test that expects a complaint takes it out of this list."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def page(transactional_db, page, problems):
    page.on("console", lambda message: message.type == "error" and problems.append(message.text))
    page.on("pageerror", lambda error: problems.append(str(error)))
    yield page
    page.goto("about:blank")

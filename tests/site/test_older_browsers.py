"""Safari 16 is the oldest browser that the site supports, and none of the tests can run it."""

import re

import pytest

from tests.servers import ROOT

LACKING = {
    "popover, which came in Safari 17": r"(?i)popover",
    "lookbehind, which stops a whole script before Safari 16.4": r"\(\?<[=!]",
}


@pytest.mark.parametrize("feature", LACKING)
def test_nothing_sent_to_a_browser_uses(feature):
    files = [*ROOT.glob("static/**/*.js"), *ROOT.glob("static/**/*.css"), *ROOT.glob("templates/**/*.html")]
    assert len(files) > 50
    assert [file.name for file in files if re.search(LACKING[feature], file.read_text(encoding="utf-8"))] == []

import pytest

from tests.browser.checks import assert_usable


def test_the_check_of_pages_notices_a_fault(page):
    page.goto("/odds/")
    page.locator("main").evaluate("(main) => main.append(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        assert_usable(page)

import shutil
from contextlib import contextmanager

from axe_playwright_python.base import AxeResults
from axe_playwright_python.sync_playwright import Axe

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
NARROW, WIDE = {"width": 360, "height": 740}, {"width": 1280, "height": 800}
_AXE = Axe()
# `Axe.run` takes twice as long: it loads axe afresh each time, and fetches every check that passed as well.
_VIOLATIONS = "axe.run({resultTypes: ['violations']}).then((results) => results.violations)"


def assert_usable(page):
    """No axe violation and no sideways scrolling: wide and light, then narrow and dark."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.axe_script)
    before = page.viewport_size
    for size, scheme in ((WIDE, "light"), (NARROW, "dark")):
        page.set_viewport_size(size)
        page.emulate_media(color_scheme=scheme)
        results = AxeResults({"violations": page.evaluate(_VIOLATIONS)})
        assert results.violations_count == 0, f"{page.url}, {scheme}:\n{results.generate_report()}"
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"], page.url
    page.set_viewport_size(before)
    page.emulate_media(color_scheme="light")


@contextmanager
def next_turn(page):
    """Waits until what is done inside has replaced the contents of #game."""
    shown = page.query_selector("#game > *")
    yield
    shown.wait_for_element_state("hidden")
    page.wait_for_selector("#game:not(.htmx-settling)")

"""A league's tabs: a row of sections, and a second row for the pages of the current one."""

from collections.abc import Callable
from dataclasses import dataclass

Section = dict[str, str]  # the names of its pages, by route


@dataclass(frozen=True)
class Tab:
    name: str
    url: str
    current: bool


@dataclass(frozen=True)
class Navigation:
    sections: list[Tab]
    pages: list[Tab]  # of the current section; empty where it has only one


def navigation(found: dict[str, Section], route: str, url: Callable[[str], str]) -> Navigation:
    """A section's tab leads to its first page."""
    section_tabs, page_tabs = [], []
    for name, pages in found.items():
        section_tabs.append(Tab(name, url(next(iter(pages))), route in pages))
        if route in pages and len(pages) > 1:
            page_tabs = [Tab(title, url(page), page == route) for page, title in pages.items()]
    return Navigation(section_tabs, page_tabs)

"""Which tests CI runs a second time, on PostgreSQL. conftest.py gives them the mark `both_databases`.

Tests that start a server or a command of their own are not among them: they choose their database by the fixtures
`hosted_site`, `postgres_site` and `cluster`.
"""

from pathlib import Path

TESTS = Path(__file__).parent

# Constraints, locks, raw SQL, exports, and the walk of every route, which sends each page's queries.
DEPEND_ON_THE_DATABASE = ("archive", "site", "views/friends")
# Their slow tests only try the same queries on more seasons.
QUICK_TESTS_ARE_ENOUGH = ("services",)


def needs_both_databases(test):
    mark = test.get_closest_marker("django_db")
    commits = "transactional_db" in test.fixturenames or (mark is not None and mark.kwargs.get("transaction", False))
    if commits:  # it is about transactions or threads, unless a browser is why
        return "browser" not in test.fixturenames
    if mark is None and "db" not in test.fixturenames:
        return False
    if _is_in(test, QUICK_TESTS_ARE_ENOUGH):
        return test.get_closest_marker("slow") is None
    return _is_in(test, DEPEND_ON_THE_DATABASE)


def _is_in(test, folders):
    return any(test.path.is_relative_to(TESTS / folder) for folder in folders)

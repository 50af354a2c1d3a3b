"""Which tests CI runs a second time, on PostgreSQL. conftest.py gives them the mark `both_databases`.

Any other test can be given that mark by hand. Tests that start a server or a command of their own need none: they
choose their database by the fixtures `hosted_site`, `postgres_site` and `cluster`.
"""

from pathlib import Path

TESTS = Path(__file__).parent

# Writes, constraints, locks, raw SQL and exports. Their slow tests only send the same queries for more cases.
DEPEND_ON_THE_DATABASE = ("archive", "services", "site", "views/friends")


def needs_both_databases(test):
    mark = test.get_closest_marker("django_db")
    commits = "transactional_db" in test.fixturenames or (mark is not None and mark.kwargs.get("transaction", False))
    if commits:  # it is about transactions or threads, unless a browser is why
        return "browser" not in test.fixturenames
    if mark is None and "db" not in test.fixturenames:
        return False
    if test.get_closest_marker("slow"):
        return False
    return any(test.path.is_relative_to(TESTS / folder) for folder in DEPEND_ON_THE_DATABASE)

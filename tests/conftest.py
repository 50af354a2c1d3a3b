import os
from random import Random

import pytest
from hypothesis import settings as hypothesis_settings

from games.services import writing
from hmf import work
from hmf.accounts.identity import local_player
from tests import postgres
from tests.databases import needs_both_databases
from tests.servers import Site

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "both_databases: CI runs it on PostgreSQL too; see tests/databases.py")


@pytest.hookimpl(tryfirst=True)  # before -m chooses among them
def pytest_collection_modifyitems(items):
    for test in items:
        if needs_both_databases(test):
            test.add_marker(pytest.mark.both_databases)


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    rng = Random(2005)
    monkeypatch.setattr(writing, "server_dice", lambda: rng)


@pytest.fixture(autouse=True)
def no_request_is_costly(monkeypatch):
    """Or a slow machine would add queries to a page."""
    monkeypatch.setattr(work, "clock", lambda: 0.0)


@pytest.fixture
def player(db):
    """The local player, whom `client` plays as unless the site is `hosted`."""
    return local_player()


@pytest.fixture
def hosted(settings):
    settings.HMF_URL = "http://testserver"


@pytest.fixture
def site(tmp_path):
    """The `hmf` command in processes of its own, with an empty data folder."""
    with Site(tmp_path / "data") as site:
        yield site


@pytest.fixture(scope="session")
def cluster():
    if not postgres.programs():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This test needs PostgreSQL's server programs")
    with postgres.Cluster() as cluster:
        yield cluster

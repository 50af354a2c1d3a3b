import os

import pytest

from tests import postgres
from tests.servers import Site

HOSTED = {"HMF_URL": "http://football.test", "HMF_SECRET_KEY": "one key for every server of the site under test"}


@pytest.fixture(scope="session")
def cluster():
    if not postgres.programs():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("This test needs PostgreSQL's server programs")
    with postgres.Cluster() as cluster:
        yield cluster


@pytest.fixture
def postgres_site(cluster, tmp_path):
    with Site(tmp_path / "data", DATABASE_URL=cluster.new_database(), **HOSTED) as site:
        yield site


@pytest.fixture
def sqlite_site(tmp_path):
    with Site(tmp_path / "data", **HOSTED) as site:
        yield site


@pytest.fixture(params=["sqlite", "postgres"])
def hosted_site(request):
    return request.getfixturevalue(f"{request.param}_site")

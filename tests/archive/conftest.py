import json

import pytest

from tests.archive.world import build_world, empty_the_site, exported

_MADE = []


@pytest.fixture
def export(player):
    """The export of a whole world, which is built once. The site itself is empty."""
    if not _MADE:
        build_world(player)
        _MADE.append(exported(player))
        empty_the_site()
    return _MADE[0]


@pytest.fixture
def document(export):
    return json.loads(export)

import pytest

from games.engine import odds


@pytest.fixture
def cold():
    """No table is in memory before the test, and none that it made stays after it."""
    odds.forget_tables()
    yield
    odds.forget_tables()

from itertools import islice

import pytest

from tests.telling.games import conformance_games, random_game, transcript


@pytest.fixture(scope="package", params=["sample", pytest.param("thousands", marks=pytest.mark.slow)])
def transcripts(request):
    """Games with random coaching, and conformance games, which reach the rare rows."""
    count, stride = (200, 12) if request.param == "sample" else (1500, 1)
    games = [*map(random_game, range(count)), *islice(conformance_games(), 0, None, stride)]
    return [transcript(game) for game in games]

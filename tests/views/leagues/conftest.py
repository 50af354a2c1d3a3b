import pytest

from games.engine.odds import Chances
from games.selectors.leagues import odds

EDGES = {"even": Chances(0.5, 0.5, 0), "favored": Chances(0.6, 0.4, 0), "heavy": Chances(0.75, 0.25, 0)}


@pytest.fixture(autouse=True)
def odds_asked(monkeypatch):
    """Round odds in place of the exact ones, which take seconds to work out. Lists the setups that are asked for."""
    asked = []
    monkeypatch.setattr(odds, "kickoff_chances", lambda setup: asked.append(setup) or EDGES[setup.edge])
    return asked

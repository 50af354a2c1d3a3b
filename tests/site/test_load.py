import pytest

from benchmarks import load


@pytest.mark.slow
def test_fifty_players_rolling_at_once_are_all_answered(monkeypatch):
    monkeypatch.setattr(load, "ROUNDS", 1)
    monkeypatch.setattr(load, "REQUESTS", 2)

    rows = load.measure("SQLite")

    assert [(row["Request"], row["Answered"], row["Errors"]) for row in rows] == [("empty", 100, 0), ("roll", 100, 0)]

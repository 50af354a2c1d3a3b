import pytest

from benchmarks import friends, load


@pytest.mark.slow
def test_fifty_players_rolling_at_once_are_all_answered(monkeypatch):
    monkeypatch.setattr(load, "ROUNDS", 1)
    monkeypatch.setattr(load, "REQUESTS", 2)
    monkeypatch.setattr(load, "GAMES", 1)

    with load.hosted_server() as server:
        rows = load.measure("SQLite", server)

    assert [(row["Request"], row["Answered"], row["Errors"]) for row in rows] == [("empty", 100, 0), ("roll", 100, 0)]


@pytest.mark.slow
def test_a_crowd_of_spectators_is_answered(monkeypatch):
    for name, value in {"GAMES": 2, "SPECTATORS": 20, "SECONDS": 5, "ROUNDS": 1, "POLLS": 3, "ROLLS": 2}.items():
        monkeypatch.setattr(friends, name, value)

    with load.hosted_server() as server:
        rows = friends.costs("SQLite", server) + friends.crowd("SQLite", server)

    assert [row["Errors"] for row in rows] == [0] * 6
    assert rows[-1]["Moves"] >= 2

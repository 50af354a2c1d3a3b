import json
from pathlib import Path

import pytest

from games.engine import Setup, replay

GAMES = Path(__file__).parent.parent / "data" / "games.jsonl"
SAMPLE = "21 15 56 25 41 36 15 46 56 45 45 31 54 64 42 41 62 46 go 24 25"


def test_every_conformance_game():
    lines = GAMES.read_text().splitlines()
    assert len(lines) == 3330
    for number, line in enumerate(lines, 1):
        game = json.loads(line)
        played = replay(Setup(game["sheet"], game["edge"], game["ties"], game["chaos"]), game["inputs"])
        assert [list(score) for score in played.scores] == game["scores"], f"line {number}"
        assert (played.final and list(played.final)) == game["final"], f"line {number}"


@pytest.mark.parametrize(("ending", "final"), [("46", (13, 17)), ("66 51 onside 13 34", (19, 17))])
def test_sample_game(ending, final):
    assert replay(Setup(1, "favored"), f"{SAMPLE} {ending}".split()).final == final

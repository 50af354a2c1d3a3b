import json
from pathlib import Path

import pytest

ODDS = Path(__file__).parent.parent / "data" / "odds.jsonl"


@pytest.mark.parametrize("expected", [json.loads(line) for line in ODDS.read_text().splitlines()])
def test_odds_match_the_conformance_figures(site, expected):
    printed = json.loads(site.run("odds", "--sheet", 1, "--edge", expected["edge"], "--json").stdout)
    assert printed == pytest.approx({key: expected[key] for key in ("favored", "underdog", "tie")}, abs=1e-6)


def test_no_ties(site):
    assert site.run("odds", "--sheet", 2, "--edge", "even", "--no-ties").stdout.split()[-2:] == ["tie", "0.0000%"]

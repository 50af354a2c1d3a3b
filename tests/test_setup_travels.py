"""Every field of `Setup` must survive every journey that a setup makes. A new field needs only a sample here."""

import json
from io import StringIO
from random import Random

import msgspec
import pytest
from django.core.management import call_command
from django.urls import reverse

from games.engine import Setup, odds, play_out, replay, start
from games.engine.odds import files
from games.engine.odds.outlooks import family_of, name_of
from games.engine.odds.table import as_solved
from games.management.commands import replay as replay_command
from games.models import Fixture, Game
from tests.archive.world import empty_the_site, exported, imported
from tests.factories import GameFactory
from tests.league_factories import make_league, state_of, watch

SAMPLES = {
    "sheet": 3,
    "edge": "heavy",
    "ties": False,
    "chaos": True,
    "home_favored": False,
    "overtime": "none",
    "two_points": False,
    "marks": (5, -3),
}


@pytest.fixture(params=Setup.__struct_fields__)
def setup(request):
    """A setup that differs from the default in this one field."""
    assert request.param in SAMPLES, f"Give {request.param} a sample that is not its default."
    setup = Setup(**{request.param: SAMPLES[request.param]})
    assert setup != Setup()
    return setup


def test_it_is_saved(player, setup):
    GameFactory(setup=setup)
    assert Game.objects.get().scoresheet.setup == setup


def test_it_is_exported_and_imported(player, setup):
    GameFactory(setup=setup, finished=True)
    file = exported(player)
    empty_the_site()
    imported(player, file)
    assert Game.objects.get().scoresheet.setup == setup


def test_a_fixture_keeps_it_and_gives_it_to_its_game(player, setup):
    league = make_league()
    Fixture.objects.filter(number=0).update(setup=setup)
    file = exported(player)
    empty_the_site()
    imported(player, file)
    fixture = state_of(league).fixtures[0]
    assert fixture.setup == setup
    assert watch(league, fixture).scoresheet.setup == setup


def test_a_game_taken_over_has_it(client, player, setup):
    original = GameFactory(setup=setup, finished=True)
    client.post(reverse("take-over", args=[original.reel_link]), {"highlights": 2})
    assert Game.objects.exclude(pk=original.pk).get().scoresheet.setup == setup


def test_the_odds_cache_never_answers_for_another_setup(setup, tmp_path):
    """Only a mirror image shares a file, and its answer is mirrored."""
    if as_solved(setup) == Setup():
        away, home, tie = odds.kickoff_outlook(Setup()).chances
        assert odds.kickoff_outlook(setup).chances == (home, away, tie) != (away, home, tie)
        return
    assert files._path(as_solved(setup), tmp_path) != files._path(Setup(), tmp_path)
    assert name_of(family_of(setup)) != name_of(Setup())


def test_the_replay_command_reads_it(setup, tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(replay_command, "replay", lambda setup, inputs: asked.append(setup) or replay(setup, inputs))
    end, inputs = play_out(start(setup), Random(1))
    path, printed = tmp_path / "game.jsonl", StringIO()
    path.write_text(json.dumps({"sheet": 1, "edge": "even", "inputs": inputs} | msgspec.to_builtins(setup)))
    call_command("replay", path, "--json", stdout=printed)
    assert asked == [setup]
    assert json.loads(printed.getvalue())["final"] == list(end.score)

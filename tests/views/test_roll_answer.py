"""A roll builds its game's record once, tells only itself, and sends only what is new."""

from random import Random

import pytest

from benchmarks.seeded_games import narrate
from games.engine import Setup, legal_inputs, record, replay
from games.engine.setup import AWAY, HOME
from games.models import Game
from games.nfl.real_players import roster_of
from games.selectors.stories import tell
from tests.factories import SAMPLE, GameFactory

HTMX = {"HX-Request": "true"}


def test_a_roll_steps_through_each_input_once(client, player, monkeypatch):
    game, taken, step = GameFactory(inputs=SAMPLE[:12], coached=(False, False)), [], record.step
    monkeypatch.setattr(record, "step", lambda state, given: taken.append(given) or step(state, given))
    client.post(game.get_absolute_url(), {"version": 0, "action": "roll"}, headers=HTMX)
    assert tuple(taken) == Game.objects.get().scoresheet.inputs


def test_a_roll_leaves_out_the_reel_and_a_stale_one_sends_it_whole(client, player):
    game = GameFactory(inputs=SAMPLE[:12])
    fresh, stale = (client.post(game.get_absolute_url(), {"version": 0}, headers=HTMX).text for _ in range(2))
    assert 'id="highlight-1"' not in fresh
    assert '<section id="so-far" hx-preserve>' in fresh
    assert 'id="highlight-1"' in stale
    assert '<section id="so-far" hx-preserve>' not in stale


@pytest.mark.parametrize("setup", [Setup(2, "heavy", chaos=True), Setup(3, marks=(9, -9))])
def test_a_game_told_roll_by_roll_and_through_undos_is_the_game_told_at_once(player, setup):
    game, rng = GameFactory(setup=setup), Random(1)
    sheet = game.scoresheet
    rosters = [roster_of(sheet.briefing.lineups[side]) for side in (AWAY, HOME)]
    while not sheet.record.state.over:
        if rng.random() < 0.15:
            sheet.inputs = sheet.inputs[:-1]
        sheet.inputs += (rng.choice(legal_inputs(sheet.record.state)),)
        facts = {"away": game.away, "home": game.home, "seed": sheet.seed, "briefing": sheet.briefing}
        assert tell(game) == tell(game) == narrate(replay(setup, sheet.inputs), **facts, rosters=rosters)

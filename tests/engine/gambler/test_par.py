from random import Random
from statistics import fmean

import pytest

from games.engine import gambler
from games.engine.gambler.costs import POINTS_A_QUARTER, decisions_in, values_of_moves
from games.engine.gambler.par import dice_among, par_for, played_on, roll_whole_card
from games.engine.gambler.sensible import sensible_choice
from games.engine.gambler.state import PointsPlaced
from tests.engine.gambler.scripts import SETUPS, Script, declaring


def played(dice, choose):
    return played_on(SETUPS, dice, choose)


def at_random(rng):
    return lambda state: rng.choice(gambler.legal_inputs(state))


@pytest.mark.parametrize("seed", range(5))
def test_any_choices_meet_the_same_dice_and_games_and_have_the_sensible_players_score_as_par(seed):
    dice = roll_whole_card(SETUPS, Random(seed))
    sensible, careless = played(dice, sensible_choice), played(dice, at_random(Random(seed)))
    assert sensible.inputs != careless.inputs
    assert dice_among(sensible.inputs) == dice_among(careless.inputs) == dice
    assert [each.inputs for each in sensible.state.contests] == [each.inputs for each in careless.state.contests]
    assert par_for(SETUPS, careless.inputs) == sensible.state.score


def test_doubles_bring_points_at_the_rate_that_the_estimate_assumes():
    records = [
        played(roll_whole_card(SETUPS, Random(seed)), lambda s: gambler.legal_inputs(s)[-1]) for seed in range(40)
    ]
    points = fmean(sum(event.points for event in each.events if isinstance(event, PointsPlaced)) for each in records)
    assert points / 32 == pytest.approx(POINTS_A_QUARTER, abs=0.1)


def favored_wins(chance):
    return lambda game: (chance, 1 - chance)


def test_declaring_is_right_for_a_likely_winner_and_wrong_for_a_likely_loser():
    state = Script().back(0, 0).until(declaring).state
    assert values_of_moves(state, favored_wins(0.9)) == pytest.approx({"declare": 13, "stay-open": 8.5})
    behind = values_of_moves(state, favored_wins(0.1))
    assert behind["declare"] == pytest.approx(-3)
    assert 0 < behind["stay-open"] < 8.5


def test_a_decision_costs_what_the_best_move_was_worth_more():
    inputs = ["33", "back-0-1"]
    (decision,) = decisions_in(SETUPS, inputs, lambda game: (0.9, 0.1) if game.setup.edge == "heavy" else (0.6, 0.4))
    assert decision.best_move == "back-3-0"
    assert decision.cost == 0.85 * (decision.values["back-3-0"] - decision.values["back-0-1"]) > 0


def test_the_estimate_never_looks_at_the_held_dice():
    values = [values_of_moves(Script("21", dice).state, favored_wins(0.7)) for dice in ("22", "33", "44", "55")]
    assert all(each == values[0] for each in values)

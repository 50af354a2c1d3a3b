"""The Gambler's Game, pure: eight games played through the engine's own `step`, and the player's points on them.

A Gambler's Game is its eight setups and a list of inputs of its own:

    "11" to "66"             two dice for the game on air
    "1" to "6"               the die that settles a coach's call
    "back-3-0"               the points from doubles go to game 3 (from 0), side 0 (the favored slots)
    "declare", "stay-open"   after a game's third quarter
"""

from games.engine.gambler.rules import CardRecord, legal_inputs, replay, start, step
from games.engine.gambler.state import CardState

"""Scripted dice for the Gambler's Game."""

from games.engine import Setup, gambler, step
from games.engine.events import SlotEnded
from games.engine.gambler.state import slate_of
from games.engine.inputs import TWO_DICE

EDGES = ("even", "favored", "even", "heavy", "even", "favored", "even", "favored")
SETUPS = [Setup(number % 4 + 1, edge, ties=False) for number, edge in enumerate(EDGES)]
PLAIN = [dice for dice in TWO_DICE if dice[0] != dice[1]]
# The sides that get a point each, for each outcome of a game that the favored side wins.
SIDES = {"declared": [0], "right": [0], "split": [0, 1], "untouched": [], "wrong": [1], "declared wrong": [1]}


class Script:
    """Unless told otherwise, the favored side scores once in each game and nothing else happens."""

    def __init__(self, *inputs, scoreless=()):
        self.state, self.inputs, self.events, self.scoreless = gambler.start(SETUPS), [], [], scoreless
        self.give(*inputs)

    def give(self, *inputs):
        for given in inputs:
            self.state, self.events = gambler.step(self.state, given)
            self.inputs.append(given)
        return self

    @property
    def game(self):
        return self.state.contest.state

    @property
    def points(self):
        return [contest.backing.points for contest in self.state.contests]

    def quiet(self, among=PLAIN):
        """Dice that end the slot with no score, if any do."""
        ends = SlotEnded(self.game.score)
        return next((dice for dice in among if step(self.game, dice)[1][-1] == ends), None)

    def usual(self):
        game = self.game
        if self.state.deciding:
            return gambler.legal_inputs(self.state)[-1]
        if self.state.need == "coach":
            return "6"
        if game.score == (0, 0) and game.side == 0 and (self.state.turn not in self.scoreless or game.overtimes > 1):
            return next(dice for dice in PLAIN if step(game, dice)[0].score[0])
        return self.quiet() or next(dice for dice in PLAIN if step(game, dice)[0].score == game.score)

    def until(self, reached):
        while not reached(self.state):
            self.give(self.usual())
        return self

    def back(self, game, side):
        """Play on to a double that does no harm, and place its point."""
        while not (self.state.need == "dice" and any(self.game.score) and self.quiet(("22", "33", "44", "55"))):
            self.give(self.usual())
        return self.give(self.quiet(("22", "33", "44", "55")), f"back-{game}-{side}")

    def to_outcomes(self, *outcomes):
        for first in (0, 4):
            for game in slate_of(first):
                for side in SIDES[outcomes[game]]:
                    self.back(game, side)
            while not self.state.over and self.state.turn in slate_of(first):
                declares = self.state.need == "declaration" and "declared" in outcomes[self.state.turn]
                self.give("declare" if declares else self.usual())
        return self


def declaring(state):
    return state.need == "declaration"


FIFTY = ("right", "right", "split", "untouched", "right", "right", "untouched", "untouched")
FORTY_NINE = ("declared", "right", "split", "wrong", "declared", "split", "split", "untouched")

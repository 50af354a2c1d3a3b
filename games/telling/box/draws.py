"""The kinds of chance that filling in a game needs."""

from collections.abc import Sequence
from math import exp, log

from games.telling.facts.luck import Luck


class Draws(Luck):
    def whole(self, number: float) -> int:
        """Up or down by chance, so that nothing is lost on average. It is never below 0."""
        return max(0, int(number + self.random()))

    def events(self, usual: float) -> int:
        """How often something happens that happens so often on average: a Poisson draw."""
        count, left, limit = 0, self.random(), exp(-usual)
        while left > limit:
            count += 1
            left *= self.random()
        return count

    def steady_events(self, usual: float) -> int:
        """Likewise, but out of few chances, since the highlights and the tilt bring spread of their own."""
        chances = int(2 * usual) + 1
        return sum(self.random() * chances < usual for _ in range(chances))

    def deal(self, plays: int, weights: Sequence[float]) -> list[int]:
        """How many of the plays each gets."""
        counts = [0] * len(weights)
        for place in self.choices(range(len(weights)), weights, k=plays):
            counts[place] += 1
        return counts

    def about_one(self, variance: float) -> float:
        """A factor that averages 1, and is now and then much more."""
        spread = log(1 + variance)
        return exp(self.gauss(-spread / 2, spread**0.5))

"""The draws that make a story."""

from random import Random


class Luck(Random):
    """It uses `random()` alone, which gives the same run on every Python."""

    def between(self, low: int, high: int) -> int:
        return low + int(self.random() * (high - low + 1))


def streams(seed: int) -> tuple[Luck, Luck, Luck]:
    """One for the field and the clock, one for who did it, and one for the words, so that none moves another."""
    return Luck(3 * seed), Luck(3 * seed + 1), Luck(3 * seed + 2)

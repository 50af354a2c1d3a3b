"""Draws the rest of a regular season many times over, and tallies each ending, with NumPy."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from games.season.league import Matchup
from games.season.tally import Groups, Tally, count, meetings, results

Chances = tuple[float, float, float]  # of an away win, a home win and a tie
AWAY_WIN, HOME_WIN, TIE = range(3)

_BATCH_CELLS = 250_000  # bounds a batch's arrays, however many seasons are asked for


class Endings:
    def __init__(self, groups: Groups, games: Sequence[Matchup], chances: Sequence[Chances]) -> None:
        """`games` is the regular season, and `chances` has an entry for each of its unplayed games."""
        self._groups = groups
        self._met = meetings(groups, games)
        self._games = [sum(opponents.values()) for opponents in self._met]
        self._wins = np.array(count(groups, results(groups, games)).wins)
        left = [game for game in games if not game.played]
        self._away = np.array([groups.number[game.away] for game in left])
        self._home = np.array([groups.number[game.home] for game in left])
        bounds = np.cumsum(chances, axis=1)
        self._bounds = bounds / bounds[:, -1:]
        self.batch = max(_BATCH_CELLS // max(self._wins.size, len(left)), 1)

    def draw(self, random: np.random.Generator, seasons: int) -> NDArray[np.int8]:
        """AWAY_WIN, HOME_WIN or TIE, by season and unplayed game."""
        rolls = random.random((seasons, len(self._bounds)))
        outcomes = np.full(rolls.shape, AWAY_WIN, dtype=np.int8)
        outcomes[rolls >= self._bounds[:, AWAY_WIN]] = HOME_WIN
        outcomes[rolls >= self._bounds[:, HOME_WIN]] = TIE
        return outcomes

    def tallies(self, outcomes: NDArray[np.int8]) -> Iterator[Tally]:
        seasons, teams = len(outcomes), len(self._wins)
        cells = np.where(outcomes == AWAY_WIN, self._away * teams + self._home, self._home * teams + self._away)
        cells += np.arange(seasons)[:, None] * teams**2
        wins = np.bincount(cells[outcomes != TIE], minlength=seasons * teams**2).reshape(seasons, teams, teams)
        wins += self._wins
        halves = wins.sum(axis=2) - wins.sum(axis=1) + self._games
        for season in range(seasons):
            yield Tally(
                groups=self._groups,
                met=self._met,
                wins=wins[season].tolist(),
                games=self._games,
                halves=halves[season].tolist(),
                scoring=None,
            )

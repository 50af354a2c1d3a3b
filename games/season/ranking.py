"""Puts the teams of a tally in order. The standings do this once, and a forecast for every ending that it draws."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby

from games.season.tally import Tally, percentage
from games.season.tiebreakers import ACROSS_DIVISIONS, WITHIN_DIVISION, Drop, Step, narrow

Placing = tuple[int, Sequence[Drop]]  # a team, and how it got ahead of those that were level with it


class Ranking:
    """Beyond the divisions the orders are lazy, so a tie is broken only if somebody reads that far."""

    def __init__(self, tally: Tally, coins: Sequence[float]) -> None:
        """Of teams that nothing else can part, the one with the highest coin goes first."""
        self._tally = tally
        self._coins = coins
        self._percentages = list(map(percentage, tally.halves, tally.games))
        self._division_place = [0] * len(coins)
        self.divisions = [list(self._order(teams, across=False)) for teams in tally.groups.divisions]
        for division in self.divisions:
            for place, (team, _) in enumerate(division):
                self._division_place[team] = place

    def conference(self, teams: Collection[int], *, by_record_alone: bool) -> Iterator[Placing]:
        if not by_record_alone:
            yield from self._order([team for team in teams if not self._division_place[team]], across=True)
            teams = [team for team in teams if self._division_place[team]]
        yield from self._order(teams, across=True)

    def league(self, teams: Collection[int]) -> list[int]:
        """These teams as they stand in the whole league, by record."""
        records = {self._percentages[team] for team in teams}
        level = teams
        if len(records) < len(teams):
            level = [team for team, record in enumerate(self._percentages) if record in records]
        return [team for team, _ in self._order(level, across=True) if team in teams]

    def _order(self, teams: Iterable[int], *, across: bool) -> Iterator[Placing]:
        record = self._percentages.__getitem__
        for _, level in groupby(sorted(teams, key=record, reverse=True), key=record):
            tied = list(level)
            while len(tied) > 1:
                placing = self._first(tied, across=across)
                tied.remove(placing[0])
                yield placing
            yield tied[0], ()

    def _first(self, tied: list[int], *, across: bool) -> Placing:
        tally = self._tally
        drops: list[Drop] = []
        left: Sequence[int] = self._best_of_each_division(tied) if across else tied
        if not any(map(tally.games.__getitem__, tied)):  # nothing to compare, and nothing to explain
            return max(left, key=self._coins.__getitem__), ()
        if len(left) > 1:
            left = narrow(tally, left, ACROSS_DIVISIONS if across else WITHIN_DIVISION, drops)
        first = left[0]
        if len(left) > 1:
            first = max(left, key=self._coins.__getitem__)
            drops.append((Step.COIN, [team for team in left if team != first]))
        if across and (rivals := [team for team in tied if team != first and team in tally.groups.division_of[first]]):
            drops.insert(0, (Step.DIVISION_ORDER, rivals))
        return first, drops

    def _best_of_each_division(self, tied: list[int]) -> list[int]:
        division_of = self._tally.groups.division_of
        worst_first = sorted(tied, key=self._division_place.__getitem__, reverse=True)
        return list({division_of[team]: team for team in worst_first}.values())

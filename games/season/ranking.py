"""Puts the teams of a tally in order. The standings do this once, and a forecast for every ending that it draws."""

from collections.abc import Callable, Collection, Iterable, Sequence

from games.engine.year_rules import rules_of
from games.season.tally import Tally
from games.season.tiebreakers import Drop, Tiebreaker, narrow, procedure_of

Placing = tuple[int, Sequence[Drop]]  # a team, and how it got ahead of those that were level with it
_Reasons = dict[int, list[Drop]] | None  # by team; None where nobody will read them


class Ranking:
    """A tie is broken only if it bears on the places that are asked for, and explained only in a list of placings."""

    def __init__(self, tally: Tally, coins: Sequence[float]) -> None:
        """Of teams that nothing else can part, the one with the highest coin goes first."""
        self._tally = tally
        self._coins = coins
        self._division_order_holds = rules_of(tally.groups.year).division_order_holds
        self._divisions: dict[frozenset[int], list[int]] = {}  # those that have had to be put in order
        self.division_winners = [self._order(teams, 1, False)[0] for teams in tally.groups.divisions if teams]

    def division_placings(self, teams: frozenset[int]) -> list[Placing]:
        reasons: dict[int, list[Drop]] = {}
        return [(team, reasons.get(team, ())) for team in self._order(teams, len(teams), False, reasons)]

    def conference_placings(self, teams: frozenset[int], *, by_record_alone: bool) -> list[Placing]:
        reasons: dict[int, list[Drop]] = {}
        return [(team, reasons.get(team, ())) for team in self.seeds(teams, len(teams), by_record_alone, reasons)]

    def seeds(self, teams: frozenset[int], places: int, by_record_alone: bool, reasons: _Reasons = None) -> list[int]:
        """The best so many of a conference."""
        if by_record_alone:
            return self._order(teams, places, True, reasons)
        winners = self._order(teams.intersection(self.division_winners), places, True, reasons)
        if self._tally.groups.from_each_division.get(teams) == 2:
            divisions = {self._tally.groups.division_of[team] for team in teams}
            seconds = [team for division in divisions for team in self._order(division, 2, False)[1:]]
            winners += self._order(seconds, places - len(winners), True, reasons)
        return winners + self._order(teams.difference(winners), places - len(winners), True, reasons)

    def challengers(self) -> dict[int, int]:
        """By the leader of a division: the team level with it, where they must play for the title."""
        found, percentages = {}, self._tally.percentages
        for division in self._tally.groups.played_off:
            leader, *second = self._order(division, 2, False)
            if second and percentages[leader] == percentages[second[0]]:
                found[leader] = second[0]
        return found

    def league(self, teams: Collection[int]) -> list[int]:
        """These teams as they stand in the whole league, by record."""
        percentages = self._tally.percentages
        records = {percentages[team] for team in teams}
        if len(records) == len(teams):
            return sorted(teams, key=percentages.__getitem__, reverse=True)
        level = [team for team, record in enumerate(percentages) if record in records]
        return [team for team in self._order(level, len(level), True) if team in teams]

    def _order(self, teams: Iterable[int], places: int, across: bool, reasons: _Reasons = None) -> list[int]:
        """The best so many of these teams, which are of one division unless they are ranked `across` divisions."""
        percentages = self._tally.percentages
        order = sorted(teams, key=percentages.__getitem__, reverse=True)
        place, last = 0, len(order) - 1
        while place < places and place < last:
            record, end = percentages[order[place]], place
            while end < last and percentages[order[end + 1]] == record:
                end += 1
            if end > place:
                tied = order[place : end + 1]
                first = self._first(tied, across) if reasons is None else self._first_explained(tied, across, reasons)
                order.remove(first)
                order.insert(place, first)
            place += 1
        return order[:places]

    def _first(self, tied: list[int], across: bool, drops: list[Drop] | None = None) -> int:
        left: Sequence[int] = self._best_of_each_division(tied) if across and self._division_order_holds else tied
        if len(left) > 1 and any(map(self._tally.games.__getitem__, tied)):  # else there is nothing to compare
            left = narrow(self._tally, left, procedure_of(self._tally.groups.year, across), drops)
        if len(left) == 1:
            return left[0]
        first = max(left, key=self._coins.__getitem__)
        if drops is not None:
            drops.append((Tiebreaker.COIN, [team for team in left if team != first]))
        return first

    def _first_explained(self, tied: list[int], across: bool, reasons: dict[int, list[Drop]]) -> int:
        drops: list[Drop] = []
        first = self._first(tied, across, drops)
        division = self._tally.groups.division_of[first]
        rivals = [team for team in tied if team != first and team in division]
        if across and rivals and self._division_order_holds:
            drops.insert(0, (Tiebreaker.DIVISION_ORDER, rivals))
        if any(self._tally.met[team] for team in tied):  # before a game is played there is nothing to explain
            reasons[first] = drops
        return first

    def _best_of_each_division(self, tied: list[int]) -> list[int]:
        division_of = self._tally.groups.division_of
        best: dict[frozenset[int], int] = {}
        for team in tied:
            division = division_of[team]
            if division not in best:
                best[division] = team
                continue
            if division not in self._divisions:
                self._divisions[division] = self._order(division, len(division), False)
            best[division] = min(best[division], team, key=self._divisions[division].index)
        return list(best.values())


class RealOrder:
    """Bends our orders to the seeds that were really given, where another day's tiebreakers decided otherwise."""

    def __init__(self, tally: Tally, field: Sequence[int]) -> None:
        """`field` has each conference's playoff teams in order of seed."""
        self._percentages = tally.percentages
        self._seeds = [field.index(team) if team in field else len(field) for team in range(len(tally.games))]

    def division(self, order: list[Placing]) -> list[Placing]:
        return self._sorted(order, lambda team: (-self._percentages[team], self._seeds[team]))

    def conference(self, order: list[Placing]) -> list[Placing]:
        return self._sorted(order, lambda team: (self._seeds[team],))

    def _sorted(self, order: list[Placing], key: Callable[[int], tuple[float, ...]]) -> list[Placing]:
        """A tiebreak is told only where it still holds."""
        drops_of = dict(order)
        ours, real = list(drops_of), sorted(drops_of, key=key)
        placings: list[Placing] = []
        for place, team in enumerate(real):
            level = [other for other in real[place + 1 :] if self._percentages[other] == self._percentages[team]]
            drops = [(step, [other for other in fallen if other in level]) for step, fallen in drops_of[team]]
            drops.append((Tiebreaker.REAL_BRACKET, [other for other in level if ours.index(other) < ours.index(team)]))
            placings.append((team, [(step, fallen) for step, fallen in drops if fallen]))
        return placings

"""Who meets whom in a fair schedule, and where."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from games.season.league import Layout
from games.season.schedules.weeks import Game

_OWED = -4  # what a meeting that rivals are owed costs; any other costs the number of earlier meetings
_PASSES = 6
_ALTERNATIVES = 6


class _Meetings:
    """How often each two teams meet. Costs rise with each meeting, so the cheapest choice is the most even."""

    def __init__(self, layout: Layout) -> None:
        self.teams = range(len(layout.teams))
        self.count = [[0 for _ in self.teams] for _ in self.teams]
        self.owed = [[0 for _ in self.teams] for _ in self.teams]
        self.cost = [[0 for _ in self.teams] for _ in self.teams]  # of one more meeting
        start = 0
        for division in layout.divisions:
            size = len(division.teams)
            for a, b in combinations(range(start, start + size), 2):
                self.owed[a][b] = self.owed[b][a] = 2 if 2 * (size - 1) <= layout.games else 1
                self.change(a, b, 0)
            start += size

    def change(self, a: int, b: int, by: int) -> None:
        self.count[a][b] = self.count[b][a] = self.count[a][b] + by
        self.cost[a][b] = self.cost[b][a] = self._price(a, b, self.count[a][b])

    def saving(self, a: int, b: int) -> int:
        """The cost of their latest meeting."""
        return self._price(a, b, self.count[a][b] - 1)

    def opponents(self, team: int) -> list[int]:
        return [other for other, times in enumerate(self.count[team]) if times]

    def _price(self, a: int, b: int, earlier: int) -> int:
        return _OWED + earlier if earlier < self.owed[a][b] else earlier


def fair_games(layout: Layout, rng: Random) -> list[Game]:
    meetings = _Meetings(layout)
    _fill(meetings, layout.games, rng)
    for _ in range(_PASSES):
        if not sum(_improve(meetings, team, rng) for team in meetings.teams):
            break
    return list(_with_venues(meetings, rng))


def _fill(meetings: _Meetings, games: int, rng: Random) -> None:
    """Keep giving the team with the most games to find its cheapest opponent."""
    wanted = dict.fromkeys(rng.sample(meetings.teams, len(meetings.teams)), games) if games else {}
    while len(wanted) > 1:
        team = max(wanted, key=wanted.__getitem__)
        left, cost = wanted.pop(team), meetings.cost[team]
        cheapest = min(map(cost.__getitem__, wanted))
        choices = [other for other in wanted if cost[other] == cheapest]
        most = max(map(wanted.__getitem__, choices))
        opponent = rng.choice([other for other in choices if wanted[other] == most])
        meetings.change(team, opponent, 1)
        for member, still_wanted in ((team, left - 1), (opponent, wanted.pop(opponent) - 1)):
            if still_wanted:
                wanted[member] = still_wanted
    for team, left in wanted.items():
        for _ in range(left // 2):
            _cut_in(meetings, team)


def _cut_in(meetings: _Meetings, team: int) -> None:
    """Find two games for a team when all the others are full, by taking both sides of someone else's game."""
    cost = meetings.cost[team]
    games = ((a, b) for a, b in combinations(meetings.teams, 2) if meetings.count[a][b] and team not in (a, b))
    a, b = min(games, key=lambda game: cost[game[0]] + cost[game[1]] - meetings.saving(*game))
    meetings.change(a, b, -1)
    meetings.change(team, a, 1)
    meetings.change(team, b, 1)


def _improve(meetings: _Meetings, a: int, rng: Random) -> bool:
    """Trade a-b and c-d for a-c and b-d, if that is more even."""
    others = [team for team in rng.sample(meetings.teams, len(meetings.teams)) if team != a]
    cost = meetings.cost
    dearest = sorted((b for b in others if meetings.count[a][b]), key=lambda b: -meetings.saving(a, b))
    for c in sorted(others, key=cost[a].__getitem__)[:_ALTERNATIVES]:
        for b in dearest[:_ALTERNATIVES]:
            gain = meetings.saving(a, b) - cost[a][c]
            for d in meetings.opponents(c) if gain > 0 else ():
                if d not in (a, b) and gain + meetings.saving(c, d) > cost[b][d]:
                    for one, other, by in ((a, b, -1), (c, d, -1), (a, c, 1), (b, d, 1)):
                        meetings.change(one, other, by)
                    return True
    return False


def _with_venues(meetings: _Meetings, rng: Random) -> Iterator[Game]:
    """Two meetings go home and away. The odd ones are laid along trails, which leave a team as often as they enter."""
    odd = [[other for other in meetings.teams if row[other] % 2] for row in meetings.count]
    for a, b in combinations(meetings.teams, 2):
        yield from [(a, b), (b, a)] * (meetings.count[a][b] // 2)
    starts = rng.sample(meetings.teams, len(meetings.teams))
    for open_trails in (True, False):
        for team in starts:
            if open_trails and len(odd[team]) % 2 == 0:
                continue
            while odd[team]:
                host = odd[team].pop(rng.randrange(len(odd[team])))
                odd[host].remove(team)
                yield team, host
                team = host

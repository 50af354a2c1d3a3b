"""Putting games into weeks, so that nobody plays twice in one."""

from collections.abc import Sequence
from operator import eq
from random import Random

from games.season.league import Matchup

Game = tuple[int, int]  # the away and the home team, by their numbers

_IDLE = 255
_HOME, _AWAY = b"HA"
_EVICTIONS = 200  # games to push out, in search of room for one, before the season gets another week
_EFFORT = 14_000  # team-seasons to weigh while tidying; a count, not a clock, so that a seed means one schedule
_REMATCH, _UNTIMELY_BYE = 40, 10_000


class Calendar:
    """Each team's opponent and venue, week by week."""

    def __init__(self, teams: int, weeks: int) -> None:
        self.opponents = [bytearray([_IDLE] * weeks) for _ in range(teams)]
        self.venues = [bytearray([_IDLE] * weeks) for _ in range(teams)]

    @property
    def weeks(self) -> range:
        return range(len(self.opponents[0]))

    def put(self, game: Game, week: int) -> None:
        away, home = game
        self.opponents[away][week], self.opponents[home][week] = home, away
        self.venues[away][week], self.venues[home][week] = _AWAY, _HOME

    def fit(self, game: Game, rng: Random) -> None:
        """Add a game, moving others to make room, and lengthening the season only as a last resort."""
        for _ in range(_EVICTIONS):
            if self._squeeze_in(game):
                return
            free, busy = rng.sample(game, 2)
            idle, week = rng.choice(self._idle_weeks(free)), rng.choice(self.weeks)
            self._swap(self._chain(free, idle, week), idle, week)  # or the search would circle in the same two weeks
            evicted = self._take(busy, week)
            self.put(game, week)
            if evicted is None:
                return
            game = evicted
        for row in (*self.opponents, *self.venues):
            row.append(_IDLE)
        self.put(game, self.weeks[-1])

    def tidy(self, rng: Random, movable: range, bye_weeks: range) -> None:
        """Spread idle teams over `bye_weeks`, part rematches, and break up long runs at home or away."""
        teams = range(len(self.opponents))
        faults = [self._faults(team) for team in teams]
        effort = _EFFORT * 18 // max(18, len(self.weeks)) if len(movable) > 1 else 0
        for _ in range(len(teams) * len(movable) * 3):
            if effort <= 0:
                return
            team = max(rng.choices(teams, k=4), key=faults.__getitem__)
            first, second = rng.sample(movable, 2)
            if rng.random() < 0.3:
                first = rng.choice(self._idle_weeks(team) or [first])
            chain = self._chain(team, first, second)
            before = sum(faults[member] for member in chain) + self._crowding(first, second, bye_weeks)
            self._swap(chain, first, second)
            after = {member: self._faults(member) for member in chain}
            if sum(after.values()) + self._crowding(first, second, bye_weeks) > before:
                self._swap(chain, first, second)
            else:
                faults = [after.get(member, old) for member, old in enumerate(faults)]
            effort -= len(chain) + 4

    def matchups(self, codes: Sequence[str]) -> list[Matchup]:
        return [
            Matchup(week=week + 1, away=codes[self.opponents[home][week]], home=code)
            for week in self.weeks
            for home, code in enumerate(codes)
            if self.venues[home][week] == _HOME
        ]

    def _idle_weeks(self, team: int) -> list[int]:
        return [week for week, opponent in enumerate(self.opponents[team]) if opponent == _IDLE]

    def _take(self, team: int, week: int) -> Game | None:
        opponent = self.opponents[team][week]
        if opponent == _IDLE:
            return None
        game = (opponent, team) if self.venues[team][week] == _HOME else (team, opponent)
        for member in game:
            self.opponents[member][week] = self.venues[member][week] = _IDLE
        return game

    def _squeeze_in(self, game: Game) -> bool:
        away, home = game
        away_free, home_free = self._idle_weeks(away), self._idle_weeks(home)
        if both_free := set(away_free).intersection(home_free):
            self.put(game, min(both_free))
            return True
        for wanted in away_free[:2]:
            for spare in home_free[:2]:
                chain = self._chain(home, wanted, spare)
                if away not in chain:
                    self._swap(chain, wanted, spare)
                    self.put(game, wanted)
                    return True
        return False

    def _chain(self, team: int, first: int, second: int) -> set[int]:
        """The teams that must all trade two weeks if this one does (a Kempe chain)."""
        chain = {team}
        for week, other in ((first, second), (second, first)):
            member = self.opponents[team][week]
            while member != _IDLE and member not in chain:
                chain.add(member)
                week, other = other, week
                member = self.opponents[member][week]
        return chain

    def _swap(self, chain: set[int], first: int, second: int) -> None:
        for team in chain:
            opponents, venues = self.opponents[team], self.venues[team]
            opponents[first], opponents[second] = opponents[second], opponents[first]
            venues[first], venues[second] = venues[second], venues[first]

    def _faults(self, team: int) -> int:
        opponents = self.opponents[team].replace(b"\xff", b"")
        venues = self.venues[team].replace(b"\xff", b"")
        long_runs = venues.count(b"HHHH") + venues.count(b"AAAA")
        if long_runs:
            long_runs += 2 * (venues.count(b"HHHHH") + venues.count(b"AAAAA"))
        rematches: int = sum(map(eq, opponents, opponents[1:]))
        return _REMATCH * rematches + 4 * long_runs

    def _crowding(self, first: int, second: int, bye_weeks: range) -> int:
        cost = 0
        for week in (first, second):
            idle = [row[week] for row in self.opponents].count(_IDLE)
            cost += idle * idle // 2 if week in bye_weeks else idle * _UNTIMELY_BYE
        return cost

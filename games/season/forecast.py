"""Each team's chances from here on, by playing the rest of the season many times.

Drawn games have winners but no scores, so their ties are broken down to strength of schedule and then by a coin.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import islice, repeat
from math import isfinite
from random import Random

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from games.engine.odds import Chances
from games.errors import InputError
from games.season.endings import Endings
from games.season.league import Layout, Matchup
from games.season.playoffs.bracket import draw, winner
from games.season.playoffs.pairing import Decide, byes, field_sizes, pairing_rules, play_out
from games.season.ranking import Ranking
from games.season.standings import rank
from games.season.tally import Groups, Tally, group, is_over, regular_season

Odds = Callable[[str, str, bool, bool, int], Chances]  # of away, home, neutral, playoff and index

_PROGRESS_STEP = 250


class TeamOutlook(Struct, frozen=True):
    team: str
    wins: float  # the mean, in the regular season
    playoffs: float  # this and the rest are chances from 0 to 1
    division: float
    bye: float
    title: float


class Finish(Struct, frozen=True):
    """How one regular season ended."""

    wins: list[int]
    division_winners: list[int]
    fields: list[list[int]]  # each conference's playoff teams by seed
    by_record: Callable[[list[int]], list[int]]
    challengers: dict[int, int]  # see `Seeding`


def forecast(
    layout: Layout,
    matchups: Sequence[Matchup],
    *,
    odds: Odds,
    seasons: int,
    seed: int,
    toss_seed: int = 0,
    progress: Callable[[int], object] | None = None,
) -> list[TeamOutlook]:
    """Every team's outlook, in the layout's order. Played games stand.

    `odds` is asked once for each distinct game that comes up; its index is the game's place in `matchups`, or in its
    playoff round. Once the regular season is over the seeds are those of the standings, so give their `toss_seed`.
    `progress` is called now and then with the number of seasons done since its last call.
    """
    if seasons < 1:
        raise InputError("A forecast needs at least one season.")
    groups, random = group(layout), Random(str(seed))
    finishes: Iterable[Finish]
    if is_over(matchups):
        finishes = repeat(_actual_finish(layout, groups, matchups, toss_seed), seasons)
    else:
        finishes = _drawn_finishes(layout, groups, matchups, odds, seasons, random)
    decide = _Playoffs(groups, matchups, odds, random).decide
    totals, rules = _Totals(layout), pairing_rules(layout, groups.number.values())

    if groups.played_off:
        finishes = (_played_off(finish, decide) for finish in finishes)

    def champion_of(finish: Finish) -> int | None:
        fields = list(map(rules.arranged, finish.fields)) if rules.rotation else finish.fields
        return play_out(fields, finish.by_record, decide, rules)

    for start in range(0, seasons, _PROGRESS_STEP):
        totals.add(islice(finishes, _PROGRESS_STEP), champion_of)
        if progress:
            progress(min(_PROGRESS_STEP, seasons - start))
    return totals.outlooks(seasons)


def finish_of(layout: Layout, places: Sequence[int], tally: Tally, coins: Sequence[float]) -> Finish:
    """`places` are each conference's in the playoffs."""
    ranking, fields = Ranking(tally, coins), []
    for teams, count in zip(tally.groups.conferences, places, strict=True):
        fields.append(ranking.seeds(teams, count, layout.by_record_alone))
    return Finish(tally.victories, ranking.division_winners, fields, ranking.league, ranking.challengers())


def _played_off(finish: Finish, decide: Decide[int]) -> Finish:
    beaten = {}
    for leader, challenger in finish.challengers.items():
        if decide(0, 0, None, challenger, leader, False) == challenger:
            beaten[leader] = challenger
    return replace(
        finish,
        division_winners=[beaten.get(team, team) for team in finish.division_winners],
        fields=[[beaten.get(team, team) for team in field] for field in finish.fields],
    )


def _drawn_finishes(
    layout: Layout, groups: Groups, matchups: Sequence[Matchup], odds: Odds, seasons: int, random: Random
) -> Iterator[Finish]:
    games = regular_season(groups, matchups)
    chances = [
        _ask(odds, game.away, game.home, game.neutral, False, index)
        for index, game in enumerate(matchups)
        if not game.played
    ]
    endings, places = Endings(groups, games, chances), field_sizes(layout)
    generator = np.random.default_rng(random.getrandbits(128))
    for start in range(0, seasons, endings.batch):
        size = min(endings.batch, seasons - start)
        coins = generator.random((size, len(groups.number))).tolist()
        for tally, tosses in zip(endings.tallies(endings.draw(generator, size)), coins, strict=True):
            yield finish_of(layout, places, tally, tosses)


def _actual_finish(layout: Layout, groups: Groups, matchups: Sequence[Matchup], toss_seed: int) -> Finish:
    standings = rank(layout, matchups, toss_seed=toss_seed)
    draw(standings.seeding, matchups, last_week=0)  # refuses playoff games that do not follow from these seeds
    rows = [standings.teams[code] for code in layout.teams]
    return Finish(
        wins=[row.wins for row in rows],
        division_winners=[team for team, row in enumerate(rows) if row.division_rank == 1],
        fields=[[groups.number[code] for code in seeds] for seeds in standings.seeding.seeds.values()],
        by_record=partial(sorted, key=lambda team: rows[team].league_rank),
        challengers={groups.number[one]: groups.number[other] for one, other in standings.seeding.challengers.items()},
    )


def _ask(odds: Odds, away: str, home: str, neutral: bool, playoff: bool, index: int) -> Chances:
    chances = odds(away, home, neutral, playoff, index)
    possible = sum(chances[:2] if playoff else chances)
    if not (isfinite(possible) and possible > 0 and min(chances) > -1e-9):
        raise InputError(f"The odds of {away} at {home} allow no result: {chances}.")
    return chances


class _Playoffs:
    """Decides playoff games: as they were played, or by a draw."""

    def __init__(self, groups: Groups, matchups: Sequence[Matchup], odds: Odds, random: Random) -> None:
        self._codes = list(groups.number)
        self._odds = odds
        self._roll = random.random
        self._winners = {frozenset((game.away, game.home)): winner(game) for game in matchups if game.playoff}
        self._away_chance = cache(self._find_away_chance)

    def decide(
        self, stage: int, index: int, conference: int | None, away: int | None, home: int | None, neutral: bool
    ) -> int | None:
        return away if self._roll() < self._away_chance(away, home, neutral, index) else home

    def _find_away_chance(self, away: int, home: int, neutral: bool, index: int) -> float:
        codes = self._codes[away], self._codes[home]
        if known := self._winners.get(frozenset(codes)):
            return float(known == codes[0])
        away_win, home_win, _ = _ask(self._odds, *codes, neutral, True, index)
        return away_win / (away_win + home_win)


class _Totals:
    def __init__(self, layout: Layout) -> None:
        self._codes = layout.teams
        self._resting = byes(field_sizes(layout))
        self._wins = np.zeros(len(self._codes), np.int64)
        self._playoffs: Counter[int] = Counter()
        self._divisions: Counter[int] = Counter()
        self._byes: Counter[int] = Counter()
        self._titles: Counter[int | None] = Counter()

    def add(self, finishes: Iterable[Finish], champion_of: Callable[[Finish], int | None]) -> None:
        """Counting many seasons in one go is much quicker than counting each."""
        wins, playoffs, divisions, resting, titles = [], [], [], [], []
        for finish in finishes:
            wins.append(finish.wins)
            divisions += finish.division_winners
            for field, count in zip(finish.fields, self._resting, strict=True):
                playoffs += field
                resting += field[:count]
            titles.append(champion_of(finish))
        self._wins += np.sum(wins, axis=0)
        self._playoffs.update(playoffs)
        self._divisions.update(divisions)
        self._byes.update(resting)
        self._titles.update(titles)

    def outlooks(self, seasons: int) -> list[TeamOutlook]:
        columns = (self._wins.tolist(), self._playoffs, self._divisions, self._byes, self._titles)
        return [
            TeamOutlook(code, *(column[team] / seasons for column in columns)) for team, code in enumerate(self._codes)
        ]

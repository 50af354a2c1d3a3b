"""What each team has made sure of, or lost for good. A mark may come late, but it is never wrong.

One team is surely ahead of another if it stays ahead after losing all its games while the other wins all of its own.
That rivals must still play each other is left out of account, and so are ties that a third team could join.
"""

from collections.abc import Sequence
from copy import copy
from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from games.season.league import Layout, Matchup
from games.season.playoffs.pairing import byes, field_sizes, playoff_places
from games.season.standings import rank
from games.season.tally import Groups, count, group, is_over, percentage, regular_season, results
from games.season.tiebreakers import OWN_GAMES_STEPS, narrow, procedure_of

_LEGEND = {
    "*": "Clinched the top seed",
    "z": "Clinched a bye",
    "y": "Clinched the division",
    "x": "Clinched a playoff place",
    "e": "Out of the playoff race",
}
LETTERS = tuple(_LEGEND)


def legend_for(layout: Layout) -> dict[str, str]:
    has_divisions = len(layout.divisions) > len(layout.conferences)
    return _LEGEND if has_divisions else _LEGEND | {"y": "Clinched first place"}


class Marks(Struct, frozen=True, kw_only=True):
    top_seed: bool = False
    bye: bool = False
    division: bool = False
    playoffs: bool = False
    eliminated: bool = False

    @property
    def letter(self) -> str:
        """A key of the legend, or empty. A division's winner can still miss the playoffs where places are few."""
        if self.eliminated:
            return "e"
        held = {"*": self.top_seed, "z": self.bye, "y": self.division, "x": self.playoffs}
        return next((letter for letter, holds in held.items() if holds), "")


class _Reach(Struct, frozen=True):
    """Bounds on where a team can finish in its conference."""

    best: int
    worst: int
    wins_division: bool


def marks(layout: Layout, matchups: Sequence[Matchup], *, toss_seed: int) -> dict[str, Marks]:
    """Every team's marks. `matchups` must hold the whole regular season, played or not."""
    race = Race(layout, matchups)
    if not is_over(matchups):
        return {code: race.marks(code) for code in layout.teams}
    standings, found = rank(layout, matchups, toss_seed=toss_seed), {}
    for code, row in standings.teams.items():
        found[code] = race.marks_within(code, _Reach(row.conference_rank, row.conference_rank, row.division_rank == 1))
    for tied in standings.seeding.challengers.items():
        found |= dict.fromkeys(tied, Marks(playoffs=True))
    return found


class Race:
    """A regular season that is under way. It goes by who won, and never by the scores."""

    def __init__(self, layout: Layout, matchups: Sequence[Matchup]) -> None:
        self._layout = layout
        self._order_holds = layout.rules.division_order_holds
        self._groups = groups = group(layout)
        resting = dict(zip(layout.conferences, byes(field_sizes(layout)), strict=True))
        places = playoff_places(layout)
        self._places = {code: places[each.conference] for each in layout.divisions for code in each.teams}
        self._byes = {code: resting[each.conference] for each in layout.divisions for code in each.teams}
        self._schedules: list[list[Matchup]] = [[] for _ in groups.number]
        for game in regular_season(groups, matchups):
            for code in (game.away, game.home):
                self._schedules[groups.number[code]].append(game)
        bounds = [_bounds(groups, code, self._schedules[team]) for code, team in groups.number.items()]
        self._floor = [floor for floor, _ in bounds]
        self._ceiling = [ceiling for _, ceiling in bounds]

    def after(self, game: Matchup, winner: str) -> "Race":
        """The race as it would be if that team won this game, which has yet to be played."""
        result = replace(game, away_score=int(winner == game.away), home_score=int(winner == game.home))
        race = copy(self)
        race._schedules, race._floor, race._ceiling = list(self._schedules), list(self._floor), list(self._ceiling)
        for code in (game.away, game.home):
            team = self._groups.number[code]
            race._schedules[team] = [result if each == game else each for each in self._schedules[team]]
            race._floor[team], race._ceiling[team] = _bounds(self._groups, code, race._schedules[team])
        return race

    def marks(self, code: str) -> Marks:
        team = self._groups.number[code]
        others = self._groups.conference_of[team] - {team}
        floor, ceiling = self._floor, self._ceiling
        out_of_reach = [other for other in others if floor[other] >= ceiling[team]]
        left_behind = [other for other in others if floor[team] >= ceiling[other]]
        surely_above = frozenset(other for other in out_of_reach if self._surely_ahead(other, team))
        maybe_above = others.difference(other for other in left_behind if self._surely_ahead(team, other))
        wins_division = not maybe_above & self._groups.division_of[team]
        reach = _Reach(self._place(team, surely_above), self._place(team, maybe_above), wins_division)
        return self.marks_within(code, reach)

    def marks_within(self, code: str, reach: _Reach) -> Marks:
        places, seeds_matter = self._places[code], not self._layout.rules.home_fields
        return Marks(
            top_seed=seeds_matter and places > 0 and reach.worst == 1,
            bye=seeds_matter and reach.worst <= self._byes[code],
            division=reach.wins_division,
            playoffs=reach.worst <= places,
            eliminated=self._layout.playoff_teams > 0 and places < reach.best,
        )

    def _place(self, team: int, above: frozenset[int]) -> int:
        """The team's place in its conference if just these teams finish above it. More can only lower it."""
        if self._layout.by_record_alone:
            return len(above) + 1
        division_of = self._groups.division_of
        winners_above = len({division_of[other] for other in above})
        if not above & division_of[team]:
            return winners_above + 1
        conference = self._groups.conference_of[team]
        winners = len({division_of[other] for other in conference})
        if from_each := self._groups.from_each_division.get(conference):  # all that matters is whether it is in
            return from_each * winners + (len(above & division_of[team]) >= from_each)
        return winners + len(above) - winners_above + 1

    def _surely_ahead(self, team: int, other: int) -> bool:
        level = self._floor[team]
        if level != self._ceiling[other]:
            return level > self._ceiling[other]
        if self._groups.ties_left_out and level in (0, 1):  # ties would also leave them level, on other tiebreakers
            return False
        rivals = other in self._groups.division_of[team]
        thirds = self._groups.conference_of[team] - {team, other}
        if rivals and (self._groups.division_of[team] in self._groups.played_off or not self._order_holds):
            return False
        if rivals:  # a division's own order holds throughout the conference
            thirds &= self._groups.division_of[team]
        if any(self._floor[third] <= level <= self._ceiling[third] for third in thirds):
            return False
        theirs = list(dict.fromkeys([*self._schedules[team], *self._schedules[other]]))
        return _wins_tie(self._groups, theirs, team, other, rivals=rivals)


def _bounds(groups: Groups, code: str, schedule: list[Matchup]) -> tuple[float, float]:
    """A team's percentage if it loses all the games that it has left, and if it wins them all."""
    halves = left = 0
    games = len(schedule)
    for game in schedule:
        if game.away_score is None or game.home_score is None:
            left += 1
        elif game.away_score == game.home_score and groups.ties_left_out:
            games -= 1
        elif game.away_score == game.home_score:
            halves += 1
        elif (game.away_score > game.home_score) == (game.away == code):
            halves += 2
    return percentage(halves, games), percentage(halves + 2 * left, games)


def _wins_tie(groups: Groups, theirs: list[Matchup], team: int, other: int, *, rivals: bool) -> bool:
    """Whether `team`, having lost out while `other` won out, takes their tie whatever happens elsewhere."""

    def at_worst(game: Matchup) -> Matchup:
        if game.played:
            return game
        away_wins = groups.number[game.away] == other or groups.number[game.home] == team
        return replace(game, away_score=int(away_wins), home_score=int(not away_wins))

    tally = count(groups, results(groups, map(at_worst, theirs)), with_scores=False)
    procedure = tuple(takewhile(lambda step: step[0] in OWN_GAMES_STEPS, procedure_of(groups.year, not rivals)))
    return list(narrow(tally, [team, other], procedure, [])) == [team]

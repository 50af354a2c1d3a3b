"""What each team has made sure of, or lost for good. A mark may come late, but it is never wrong.

One team is surely ahead of another if it stays ahead after losing all its games while the other wins all of its own.
That rivals must still play each other is left out of account, and so are ties that a third team could join.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from games.season.league import Layout, Matchup
from games.season.pairing import byes, field_sizes
from games.season.standings import rank
from games.season.tally import Groups, count, group, is_over, percentage, regular_season, results
from games.season.tiebreakers import ACROSS_DIVISIONS, OWN_GAMES_STEPS, WITHIN_DIVISION, narrow

LEGEND = {
    "*": "Clinched the top seed",
    "z": "Clinched a bye",
    "y": "Clinched the division",
    "x": "Clinched a playoff place",
    "e": "Out of the playoff race",
}


class Marks(Struct, frozen=True, kw_only=True):
    top_seed: bool = False
    bye: bool = False
    division: bool = False
    playoffs: bool = False
    eliminated: bool = False

    @property
    def letter(self) -> str:
        """A key of LEGEND, or empty. A division's winner can still miss the playoffs where places are few."""
        if self.eliminated:
            return "e"
        held = {"*": self.top_seed, "z": self.bye, "y": self.division, "x": self.playoffs}
        return next((letter for letter, holds in held.items() if holds), "")

    @property
    def words(self) -> str:
        return LEGEND.get(self.letter, "")


class _Reach(Struct, frozen=True):
    """Bounds on where a team can finish in its conference."""

    best: int
    worst: int
    wins_division: bool


def marks(layout: Layout, matchups: Sequence[Matchup], *, toss_seed: int) -> dict[str, Marks]:
    """Every team's marks. `matchups` must hold the whole regular season, played or not."""
    if is_over(matchups):
        rows = rank(layout, matchups, toss_seed=toss_seed).teams
        reach = {
            code: _Reach(row.conference_rank, row.conference_rank, row.division_rank == 1) for code, row in rows.items()
        }
    else:
        race = _Race(layout, matchups)
        reach = {code: race.reach(team) for team, code in enumerate(layout.teams)}
    places = layout.playoff_teams
    resting = dict(zip(layout.conferences, byes(field_sizes(layout)), strict=True))
    return {
        code: Marks(
            top_seed=places > 0 and reach[code].worst == 1,
            bye=reach[code].worst <= resting[division.conference],
            division=reach[code].wins_division,
            playoffs=reach[code].worst <= places,
            eliminated=0 < places < reach[code].best,
        )
        for division in layout.divisions
        for code in division.teams
    }


class _Race:
    def __init__(self, layout: Layout, matchups: Sequence[Matchup]) -> None:
        self._layout = layout
        self._groups = groups = group(layout)
        self._games = regular_season(groups, matchups)
        tally = count(groups, results(groups, self._games))
        left = [0] * len(groups.number)
        for game in self._games:
            for code in (game.away, game.home):
                left[groups.number[code]] += not game.played
        records = list(zip(tally.halves, tally.games, left, strict=True))
        self._floor = [percentage(halves, games + more) for halves, games, more in records]
        self._ceiling = [percentage(halves + 2 * more, games + more) for halves, games, more in records]
        self._ahead_of = [
            {other for other in groups.conference_of[team] - {team} if self._surely_ahead(team, other)}
            for team in range(len(left))
        ]

    def reach(self, team: int) -> _Reach:
        others = self._groups.conference_of[team] - {team}
        surely_above = frozenset(other for other in others if team in self._ahead_of[other])
        maybe_above = others - self._ahead_of[team]
        wins_division = not maybe_above & self._groups.division_of[team]
        return _Reach(self._place(team, surely_above), self._place(team, maybe_above), wins_division)

    def _place(self, team: int, above: frozenset[int]) -> int:
        """The team's place in its conference if just these teams finish above it. More can only lower it."""
        if self._layout.by_record_alone:
            return len(above) + 1
        division_of = self._groups.division_of
        winners_above = len({division_of[other] for other in above})
        if not above & division_of[team]:
            return winners_above + 1
        winners = len({division_of[other] for other in self._groups.conference_of[team]})
        return winners + len(above) - winners_above + 1

    def _surely_ahead(self, team: int, other: int) -> bool:
        level = self._floor[team]
        if level != self._ceiling[other]:
            return level > self._ceiling[other]
        rivals = other in self._groups.division_of[team]
        thirds = self._groups.conference_of[team] - {team, other}
        if rivals:  # a division's own order holds throughout the conference
            thirds &= self._groups.division_of[team]
        if any(self._floor[third] <= level <= self._ceiling[third] for third in thirds):
            return False
        return _wins_tie(self._groups, self._games, team, other, rivals=rivals)


def _wins_tie(groups: Groups, games: list[Matchup], team: int, other: int, *, rivals: bool) -> bool:
    """Whether `team`, having lost out while `other` won out, takes their tie whatever happens elsewhere."""

    def at_worst(game: Matchup) -> Matchup:
        if game.played:
            return game
        away_wins = groups.number[game.away] == other or groups.number[game.home] == team
        return replace(game, away_score=int(away_wins), home_score=int(not away_wins))

    theirs = [game for game in games if {groups.number[game.away], groups.number[game.home]} & {team, other}]
    tally = count(groups, results(groups, map(at_worst, theirs)))
    procedure = tuple(each for each in (WITHIN_DIVISION if rivals else ACROSS_DIVISIONS) if each[0] in OWN_GAMES_STEPS)
    return list(narrow(tally, [team, other], procedure, [])) == [team]

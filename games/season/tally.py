"""A season's results boiled down to what the tiebreakers ask. Here a team is its place in `Layout.teams`."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from games.errors import InputError
from games.season.league import Layout, Matchup


class Groups(Struct, frozen=True):
    """Who belongs with whom, and how their games are counted."""

    number: dict[str, int]  # by code
    divisions: list[frozenset[int]]
    conferences: list[frozenset[int]]
    division_of: list[frozenset[int]]  # by team, as is the next
    conference_of: list[frozenset[int]]
    ties_left_out: bool
    year: int | None  # whose tiebreakers it has
    played_off: list[frozenset[int]]  # the divisions in which a tie for first is settled by a game
    from_each_division: dict[frozenset[int], int]  # the playoff places, by conference, where there are no wild cards


class Scoring(Struct, frozen=True):
    scored: list[int]
    allowed: list[int]
    margins: list[Counter[int]]  # net points, by team and opponent
    net_touchdowns: list[int | None]  # None where any game's are unknown


class Tally(Struct, frozen=True, kw_only=True):
    groups: Groups
    met: list[dict[int, int]]  # games, by team and opponent
    wins: Sequence[Sequence[int]]  # by winner and loser
    victories: list[int]
    games: list[int]  # those that count in the percentage
    halves: list[int]  # two for a win, and one for a tie that counts
    percentages: list[float]  # of those two
    scoring: Scoring | None  # None where only the winners are known

    def percentage_against(self, team: int, opponents: Iterable[int]) -> float:
        met, wins = self.met[team], self.wins
        beaten = wins[team]
        games = won = lost = 0
        for opponent in opponents:
            if opponent in met:
                games += met[opponent]
                won += beaten[opponent]
                lost += wins[opponent][team]
        if self.groups.ties_left_out:
            games = won + lost
        return percentage(games + won - lost, games)


def percentage(halves: int, games: int) -> float:
    """A team without games stands between those that have won and those that have lost.

    Comparing these is exact. One division of whole numbers is correctly rounded, so equal fractions give the same
    float, and unequal ones with denominators under 2**26 are too far apart to share one. Never add them.
    """
    return halves / (2 * games) if games else 0.5


def group(layout: Layout) -> Groups:
    number = {code: team for team, code in enumerate(layout.teams)}
    for code, count in Counter(layout.teams).items():
        if count > 1:
            raise InputError(f"{code} is in the league more than once.")
    divisions = [frozenset(number[code] for code in division.teams) for division in layout.divisions]
    conferences = [
        frozenset(number[code] for each in layout.divisions if each.conference == name for code in each.teams)
        for name in layout.conferences
    ]
    rules = layout.rules
    leagues = rules.played_off if layout.playoff_teams and not layout.real_bracket else ()
    places = rules.from_each_division
    return Groups(
        number,
        divisions,
        conferences,
        _by_team(divisions),
        _by_team(conferences),
        layout.ties_left_out,
        layout.year,
        [teams for teams, each in zip(divisions, layout.divisions, strict=True) if each.conference in leagues],
        {teams: places[name] for teams, name in zip(conferences, layout.conferences, strict=True) if name in places},
    )


def regular_season(groups: Groups, matchups: Iterable[Matchup]) -> list[Matchup]:
    """The games before the playoffs, played or not, checked against the league."""
    games = [game for game in matchups if not game.playoff]
    for game in games:
        for code in (game.away, game.home):
            if code not in groups.number:
                raise InputError(f"{code} has a game in week {game.week} but is not in this league.")
        if game.away == game.home:
            raise InputError(f"{game.home} cannot play itself in week {game.week}.")
    return games


def is_over(matchups: Sequence[Matchup]) -> bool:
    """Whether the standings are final. A game still unplayed when the playoffs are drawn is cancelled."""
    return all(game.played for game in matchups) or any(game.playoff for game in matchups)


def meetings(groups: Groups, games: Iterable[Matchup]) -> list[dict[int, int]]:
    met: list[dict[int, int]] = [{} for _ in groups.number]
    for game in games:
        away, home = groups.number[game.away], groups.number[game.home]
        met[away][home] = met[home][away] = met[away].get(home, 0) + 1
    return met


class Result(Struct, frozen=True):
    """A played game as one of its teams saw it."""

    opponent: int
    at_home: bool
    scored: int
    allowed: int
    net_touchdowns: int | None

    @property
    def letter(self) -> str:
        if self.scored == self.allowed:
            return "T"
        return "W" if self.scored > self.allowed else "L"


def results(groups: Groups, games: Iterable[Matchup]) -> list[list[Result]]:
    """Each team's played games, oldest first."""
    found: list[list[Result]] = [[] for _ in groups.number]
    for game in sorted(games, key=lambda game: game.week):
        if game.away_score is None or game.home_score is None:
            continue
        away, home = groups.number[game.away], groups.number[game.home]
        net = None
        if game.away_touchdowns is not None and game.home_touchdowns is not None:
            net = game.away_touchdowns - game.home_touchdowns
        found[away].append(Result(home, False, game.away_score, game.home_score, net))
        found[home].append(Result(away, True, game.home_score, game.away_score, net and -net))
    return found


def count(groups: Groups, played: list[list[Result]], *, with_scores: bool = True) -> Tally:
    wins = [[0] * len(played) for _ in played]
    halves, counted = [0] * len(played), [0] * len(played)
    met: list[dict[int, int]] = [{} for _ in played]
    for team, games in enumerate(played):
        for game in games:
            met[team][game.opponent] = met[team].get(game.opponent, 0) + 1
            if game.scored == game.allowed and groups.ties_left_out:
                continue
            counted[team] += 1
            if game.scored > game.allowed:
                wins[team][game.opponent] += 1
                halves[team] += 2
            elif game.scored == game.allowed:
                halves[team] += 1
    return Tally(
        groups=groups,
        met=met,
        wins=wins,
        victories=list(map(sum, wins)),
        games=counted,
        halves=halves,
        percentages=list(map(percentage, halves, counted)),
        scoring=_scoring(played) if with_scores else None,
    )


def _scoring(played: list[list[Result]]) -> Scoring:
    scoring = Scoring([], [], [], [])
    for games in played:
        margins: Counter[int] = Counter()
        for game in games:
            margins[game.opponent] += game.scored - game.allowed
        known = [game.net_touchdowns for game in games if game.net_touchdowns is not None]
        scoring.scored.append(sum(game.scored for game in games))
        scoring.allowed.append(sum(game.allowed for game in games))
        scoring.margins.append(margins)
        scoring.net_touchdowns.append(sum(known) if len(known) == len(games) else None)
    return scoring


def _by_team(sets: list[frozenset[int]]) -> list[frozenset[int]]:
    found = {team: members for members in sets for team in members}
    return [found[team] for team in range(len(found))]

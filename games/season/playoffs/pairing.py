"""Who meets whom in the playoffs, whatever decides the games. A team is None until it is known."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from games.season.league import Layout

Team = TypeVar("Team")


class Decide(Protocol[Team]):
    """Gives the winner of a game, if it has one. `stage` is the round, and `index` the game's place in that."""

    def __call__(
        self, stage: int, index: int, conference: int | None, away: Team | None, home: Team | None, neutral: bool, /
    ) -> Team | None: ...


class RealGame(Struct, Generic[Team], frozen=True):
    away: Team
    home: Team
    neutral: bool
    loser: Team | None  # None if it is still to be played


class PairingRules(Struct, Generic[Team], frozen=True):
    """Where a league departs from pairing the best seed left with the worst."""

    division_of: Mapping[Team, str] = {}  # empty where teams of one division may meet in any round
    real_rounds: Sequence[Sequence[RealGame[Team]]] = ()  # each stands for as long as the real winners win
    rotation: Mapping[Team, int] = {}  # where home fields rotate: the place of each team's division in the year's list

    def arranged(self, field: Sequence[Team]) -> list[Team]:
        """A conference's playoff teams by seed, or in the order of the rotation with any wild card last."""
        if not field or field[0] not in self.rotation:
            return list(field)
        winners = len({self.rotation[team] for team in field})
        return [*sorted(field[:winners], key=self.rotation.__getitem__), *field[winners:]]


BY_SEED: PairingRules[Any] = PairingRules()


def pairing_rules(layout: Layout, teams: Iterable[Team]) -> PairingRules[Team]:
    """`teams` has what stands for each of the layout's teams, in their order."""
    team = dict(zip(layout.teams, teams, strict=True))
    division_of = {}
    if layout.rivals_apart:
        division_of = {team[code]: division.name for division in layout.divisions for code in division.teams}
    real_rounds = [
        [RealGame(team[game.away], team[game.home], game.neutral, team.get(game.loser or "")) for game in games]
        for _, games in groupby(layout.real_bracket.games if layout.real_bracket else (), lambda game: game.week)
    ]
    rotation: dict[Team, int] = {}
    for division in layout.divisions:
        order, name = layout.rules.home_fields.get(division.conference, ()), division.name.split()[-1]
        if name in order:
            rotation |= {team[code]: order.index(name) for code in division.teams}
    return PairingRules(division_of, real_rounds, rotation)


def rounds_for(teams: int) -> int:
    return max(teams - 1, 0).bit_length()


def playoff_places(layout: Layout) -> dict[str, int]:
    """By conference."""
    return dict(zip(layout.conferences, field_sizes(layout), strict=True))


def field_sizes(layout: Layout) -> list[int]:
    """How many teams each conference sends to the playoffs."""
    sizes = []
    for name in layout.conferences:
        divisions = [division for division in layout.divisions if division.conference == name]
        teams = {team for division in divisions for team in division.teams}
        if layout.real_bracket:
            sizes.append(len(teams.intersection(layout.real_bracket.teams)))
        elif name in layout.rules.from_each_division:
            sizes.append(min(layout.playoff_teams, layout.rules.from_each_division[name] * len(divisions)))
        else:
            sizes.append(min(layout.playoff_teams, len(teams)))
    return sizes


def conference_rounds(sizes: Iterable[int]) -> int:
    """The rounds until every conference has a champion, given how many teams each has in the playoffs."""
    return rounds_for(max(sizes, default=0))


def byes(sizes: Sequence[int]) -> list[int]:
    """How many of each conference's seeds sit out the first of the conference rounds."""
    rounds = conference_rounds(sizes)
    return [min(size, 2**rounds - size) for size in sizes]


def play_out(
    fields: Sequence[Sequence[Team | None]],
    by_record: Callable[[list[Team]], list[Team]],
    decide: Decide[Team],
    rules: PairingRules[Team] = BY_SEED,
) -> Team | None:
    """Go through every game in order, from each conference's teams by seed to the champion.

    The conferences all finish in the same round, so a small one starts late. Their champions are seeded by record.
    """
    alive: list[list[Team | None]] = [list(field) for field in fields]
    stage = 0
    for games in rules.real_rounds:
        alive, as_it_was = _play_real_round(alive, games, stage, by_record, decide)
        stage += 1
        if not as_it_was:
            break
    left = alive[0]
    if len(alive) > 1:
        rounds = conference_rounds(map(len, alive))
        left = _in_order_of_record(_play_conferences(alive, stage, rounds, decide, rules), by_record)
        stage += rounds
    while len(left) > 1:
        left = _play_round(left, 2 ** (rounds_for(len(left)) - 1), stage, 0, None, decide)
        stage += 1
    return left[0] if left else None


def _in_order_of_record(teams: list[Team | None], by_record: Callable[[list[Team]], list[Team]]) -> list[Team | None]:
    known = [team for team in teams if team is not None]
    return [*by_record(known)] if known == teams else [None] * len(teams)


def _play_real_round(
    alive: list[list[Team | None]],
    games: Sequence[RealGame[Team]],
    stage: int,
    by_record: Callable[[list[Team]], list[Team]],
    decide: Decide[Team],
) -> tuple[list[list[Team | None]], bool]:
    """Each conference's teams that are left, and whether they are the ones that really were."""
    conference_of = {team: conference for conference, teams in enumerate(alive) for team in teams}
    if any(conference_of[game.away] != conference_of[game.home] for game in games):
        alive = [_in_order_of_record(list(conference_of), by_record)]  # the conferences have met, and are now one
    as_it_was = True
    for index, game in enumerate(games):
        conference = conference_of[game.home] if len(alive) > 1 else None
        teams = alive[conference or 0]
        winner = decide(stage, index, conference, game.away, game.home, game.neutral)
        for team in (game.away, game.home):
            if team != winner:
                teams.remove(team)
        if winner is None:
            teams.append(None)
        if winner is None or game.loser in (None, winner):
            as_it_was = False
    return alive, as_it_was


def _play_conferences(
    alive: list[list[Team | None]], first_stage: int, rounds: int, decide: Decide[Team], rules: PairingRules[Team]
) -> list[Team | None]:
    for played in range(rounds):
        index, places = 0, 2 ** (rounds - played - 1)
        for conference, teams in enumerate(alive):
            draw = teams
            if (len(teams), places) == (4, 2):
                if teams[0] in rules.rotation:
                    draw = [teams[2], teams[1], teams[0], teams[3]]
                if rules.division_of:
                    draw = _with_rivals_apart(draw, rules.division_of)
            left = _play_round(draw, places, first_stage + played, index, conference, decide)
            alive[conference] = left if draw is teams or None in left else sorted(left, key=teams.index)
            index += len(teams) - len(left)
    return [team for teams in alive for team in teams]


def _with_rivals_apart(teams: list[Team | None], division_of: Mapping[Team, str]) -> list[Team | None]:
    """Of four teams by seed, the two visitors change places if that is what keeps rivals from meeting."""
    divisions = [division_of[team] for team in teams if team is not None]
    if len(divisions) < len(teams):  # the last visitor is not known yet, so neither is the other's host
        return [*teams[:2], None, None]
    first, second, third, fourth = divisions
    if (first == fourth or second == third) and first != third and second != fourth:
        return [teams[0], teams[1], teams[3], teams[2]]
    return teams


def _play_round(
    teams: list[Team | None], places: int, stage: int, index: int, conference: int | None, decide: Decide[Team]
) -> list[Team | None]:
    """Cut the teams down to `places`, still in order of seed. The best that must play hosts the worst."""
    games = max(len(teams) - places, 0)
    resting = len(teams) - 2 * games
    final = conference is None and places == 1
    left, known = teams.copy(), True
    for game in range(games):
        away, home = teams[-1 - game], teams[resting + game]
        winner = decide(stage, index + game, conference, away, home, final)
        left.remove(away if winner == home else home)
        known = known and winner is not None
    return left if known else [*teams[:resting], *[None] * games]

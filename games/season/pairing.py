"""Who meets whom in the playoffs, whatever decides the games. A team is None until it is known."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeVar

from games.season.league import Layout

Team = TypeVar("Team")


class Decide(Protocol[Team]):
    """Gives the winner of a game, if it has one. `stage` is the round, and `index` the game's place in that."""

    def __call__(
        self, stage: int, index: int, conference: int | None, away: Team | None, home: Team | None, neutral: bool, /
    ) -> Team | None: ...


def rounds_for(teams: int) -> int:
    return max(teams - 1, 0).bit_length()


def field_sizes(layout: Layout) -> list[int]:
    """How many teams each conference sends to the playoffs."""
    return [
        min(layout.playoff_teams, sum(len(each.teams) for each in layout.divisions if each.conference == name))
        for name in layout.conferences
    ]


def conference_rounds(sizes: Iterable[int]) -> int:
    """The rounds until every conference has a champion, given how many teams each has in the playoffs."""
    return rounds_for(max(sizes, default=0))


def byes(sizes: Sequence[int]) -> list[int]:
    """How many of each conference's seeds sit out the first of the conference rounds."""
    rounds = conference_rounds(sizes)
    return [min(size, 2**rounds - size) for size in sizes]


def play_out(
    fields: Sequence[Sequence[Team]], by_record: Callable[[list[Team]], list[Team]], decide: Decide[Team]
) -> Team | None:
    """Go through every game in order, from each conference's teams by seed to the champion.

    The conferences all finish in the same round, so a small one starts late. Their champions are seeded by record.
    """
    left: list[Team | None]
    if len(fields) == 1:
        stage, left = 0, list(fields[0])
    else:
        stage = conference_rounds(map(len, fields))
        champions = _play_conferences(fields, stage, decide)
        known = [team for team in champions if team is not None]
        left = [*by_record(known)] if known == champions else [None] * len(champions)
    while len(left) > 1:
        left = _play_round(left, 2 ** (rounds_for(len(left)) - 1), stage, 0, None, decide)
        stage += 1
    return left[0] if left else None


def _play_conferences(fields: Sequence[Sequence[Team]], rounds: int, decide: Decide[Team]) -> list[Team | None]:
    alive: list[list[Team | None]] = [list(field) for field in fields]
    for stage in range(rounds):
        index = 0
        for conference, teams in enumerate(alive):
            alive[conference] = _play_round(teams, 2 ** (rounds - stage - 1), stage, index, conference, decide)
            index += len(teams) - len(alive[conference])
    return [team for teams in alive for team in teams]


def _play_round(
    teams: list[Team | None], places: int, stage: int, index: int, conference: int | None, decide: Decide[Team]
) -> list[Team | None]:
    """Cut the teams down to `places`, still in order of seed. The best that must play hosts the worst."""
    games = max(len(teams) - places, 0)
    resting = len(teams) - 2 * games
    final = conference is None and places == 1
    winners = [
        decide(stage, index + game, conference, teams[-1 - game], teams[resting + game], final) for game in range(games)
    ]
    if None in winners:
        return [*teams[:resting], *[None] * games]
    return teams[:resting] + sorted(winners, key=teams.index)

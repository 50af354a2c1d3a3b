"""The playoffs as they stand: the bracket to draw, the games to play next, and the champion."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from msgspec import Struct

from games.errors import InputError
from games.season.league import Layout, Matchup
from games.season.playoffs.pairing import (
    BY_SEED,
    PairingRules,
    conference_rounds,
    play_out,
    playoff_places,
    rounds_for,
)

_LAST_ROUNDS = {1: "Final", 2: "Semifinal", 3: "Quarterfinal"}  # by the number of rounds left
_NFL_ROUNDS = ("Wild Card", "Divisional", "Conference Championship")
_NFL_CONFERENCES = {"AFC", "NFC"}
SUPER_BOWL = "Super Bowl"
_PLAYOFF_FOR_A_DIVISION = "Division Playoff"


class Seeding(Struct, frozen=True):
    seeds: dict[str, tuple[str, ...]]  # each conference's playoff teams, best first
    by_record: tuple[str, ...] = ()  # the order in which conference champions are seeded; otherwise as listed
    rules: PairingRules[str] = BY_SEED
    challengers: dict[str, str] = {}  # by the leader of a division: the team that tied it, and plays it for its seed
    names: tuple[str, ...] = ()  # of the rounds, where they are not today's


class BracketPlace(Struct, frozen=True):
    team: str
    seed: int  # in its conference


class Pairing(Struct, frozen=True, kw_only=True):
    conference: str | None  # None once the conferences meet, and throughout where there is only one
    away: BracketPlace | None  # None until it is known
    home: BracketPlace | None
    matchup: Matchup | None  # as it was given, or new; None until both teams are known
    winner: str | None


class Round(Struct, frozen=True, kw_only=True):
    name: str
    week: int
    pairings: tuple[Pairing, ...]  # conference by conference, the best host first
    byes: tuple[BracketPlace, ...]  # those who sit this round out; empty until the round before is over


class Bracket(Struct, frozen=True):
    rounds: tuple[Round, ...]
    champion: str | None
    next_games: tuple[Matchup, ...]  # those of the first unfinished round that were not among the games given


def round_names(layout: Layout) -> tuple[str, ...]:
    """One name for each round that this league's playoffs will have, but for a real bracket or a tied division."""
    return layout.rules.rounds or _round_names(playoff_places(layout))


def final_was_never_played(layout: Layout) -> bool:
    """Until 1965 the two leagues' champions did not meet."""
    return bool(layout.rules.afl) and SUPER_BOWL not in layout.rules.rounds


def draw(seeding: Seeding, matchups: Iterable[Matchup], *, last_week: int) -> Bracket:
    """The whole bracket, given the playoff games so far and the last week of the regular season."""
    given = [game for game in matchups if game.playoff]
    unused = {frozenset((game.away, game.home)): game for game in given}
    places = {team: BracketPlace(team, seed) for teams in seeding.seeds.values() for seed, team in enumerate(teams, 1)}
    places |= {team: BracketPlace(team, places[leader].seed) for leader, team in seeding.challengers.items()}
    drawn: dict[int, list[Pairing]] = defaultdict(list)
    first_stage = int(bool(seeding.challengers))

    def decide(
        stage: int, index: int, conference: int | None, away: str | None, home: str | None, neutral: bool
    ) -> str | None:
        game, stage = None, first_stage + stage
        if away is not None and home is not None:
            new = Matchup(week=last_week + stage + 1, away=away, home=home, neutral=neutral, playoff=True)
            game = unused.pop(frozenset((away, home)), new)
        pairing = Pairing(
            conference=None if conference is None else list(seeding.seeds)[conference],
            away=None if away is None else places[away],
            home=None if home is None else places[home],
            matchup=game,
            winner=winner(game) if game else None,
        )
        drawn[stage].append(pairing)
        return pairing.winner

    def after_any_playoff(conference: int, team: str) -> str | None:
        challenger = seeding.challengers.get(team)
        return decide(-1, 0, conference, challenger, team, neutral=False) if challenger else team

    order, fields = [*seeding.by_record, *places], []
    for conference, seeds in enumerate(seeding.seeds.values()):
        fields.append([after_any_playoff(conference, team) for team in seeding.rules.arranged(seeds)])
    champion = play_out(fields, lambda teams: sorted(teams, key=order.index), decide, seeding.rules)
    stages = list(drawn.values())
    _check_all_placed(given, stages)
    names = seeding.names or _round_names({conference: len(teams) for conference, teams in seeding.seeds.items()})
    if seeding.names and len(stages) == len(names) + 1:
        names = (_PLAYOFF_FOR_A_DIVISION, *names)
    if len(names) != len(stages):  # a real bracket can have any shape
        names = _countdown(len(stages))
    rounds = tuple(
        Round(name=name, week=last_week + stage + 1, pairings=tuple(stages[stage]), byes=_byes(places, stages, stage))
        for stage, name in enumerate(names)
    )
    current = next((pairings for pairings in stages if any(each.winner is None for each in pairings)), [])
    return Bracket(
        rounds, champion, tuple(each.matchup for each in current if each.matchup and each.matchup not in given)
    )


def winner(game: Matchup) -> str | None:
    """The winner of a playoff game, once it is played."""
    if not game.played:
        return None
    if not game.loser:
        raise InputError(f"A playoff game cannot end in a tie, as {game.away} at {game.home} does.")
    return game.home if game.loser == game.away else game.away


def _check_all_placed(given: list[Matchup], stages: list[list[Pairing]]) -> None:
    placed = [pairing.matchup for pairings in stages for pairing in pairings]
    for game in given:
        if game not in placed:
            raise InputError(f"The playoff game {game.away} at {game.home} has no place in this bracket.")
        placed.remove(game)


def _byes(places: dict[str, BracketPlace], stages: list[list[Pairing]], stage: int) -> tuple[BracketPlace, ...]:
    earlier = [pairing for pairings in stages[:stage] for pairing in pairings]
    if any(pairing.winner is None for pairing in earlier):
        return ()
    out = {place for each in earlier for place in (each.away, each.home) if place and place.team != each.winner}
    playing = {place for each in stages[stage] for place in (each.away, each.home)}
    return tuple(place for place in places.values() if place not in out and place not in playing)


def _round_names(size_by_conference: Mapping[str, int]) -> tuple[str, ...]:
    sizes = list(size_by_conference.values())
    if len(sizes) == 1:
        return _countdown(rounds_for(sizes[0]))
    rounds = conference_rounds(sizes)
    if rounds <= len(_NFL_ROUNDS):
        early = _NFL_ROUNDS[len(_NFL_ROUNDS) - rounds :]
    else:
        early = (*(f"Conference {name}" for name in _countdown(rounds)[:-1]), _NFL_ROUNDS[-1])
    if size_by_conference.keys() == _NFL_CONFERENCES and all(sizes):
        return (*early, SUPER_BOWL)
    return (*early, *_countdown(rounds_for(sum(size > 0 for size in sizes))))


def _countdown(rounds: int) -> tuple[str, ...]:
    return tuple(_LAST_ROUNDS.get(left, f"Round of {2**left}") for left in range(rounds, 0, -1))

"""Dealing a legal card for the Gambler's Game."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, permutations
from random import Random

from games.engine.club import Club
from games.engine.gambler.card import MIX, CardGame, games_text, missing, rated
from games.engine.setup import Edge
from games.errors import InputError
from games.nfl.teams import real_season, team_seasons

_TRIES = 50

Weeks = Mapping[int, Sequence[CardGame]]


def deal(year: int | None, rng: Random, kept: Sequence[CardGame] = ()) -> list[CardGame]:
    """The games that a card needs besides `kept`, from one real season or, with no year, from all of them."""
    taken = {club.franchise for matchup in kept for club in (matchup.away, matchup.home)}
    edges = list(missing(matchup.edge for matchup in kept).elements())
    for _ in range(_TRIES):
        clubs = [club for club in _pool(year, rng) if club.franchise not in taken]
        if (games := _pair_off(clubs, edges, rng)) is not None:
            return rng.sample(games, len(games))
    raise InputError("The teams that are left in that season cannot complete the card. Try another season.")


def week_fault(weeks: Weeks, week: int) -> str:
    """Why a week cannot make a card, or nothing if it can."""
    try:
        card_from_week(weeks, week, Random(0))
    except InputError as error:
        return str(error)
    return ""


def card_from_week(weeks: Weeks, week: int, rng: Random) -> list[CardGame]:
    """What the week lacks is borrowed from those nearest to it. No team plays twice on a card."""
    nearest_first = sorted(weeks, key=lambda other: abs(other - week))
    for _ in range(_TRIES):
        card: list[CardGame] = []
        busy: set[Club] = set()
        lacking = Counter(MIX)
        for game in chain.from_iterable(rng.sample(weeks[each], len(weeks[each])) for each in nearest_first):
            if lacking[game.edge] and busy.isdisjoint((game.away, game.home)):
                card.append(game)
                busy.update((game.away, game.home))
                lacking[game.edge] -= 1
            if not lacking.total():
                return rng.sample(card, len(card))
    raise InputError(f"Even with the other weeks' games, this one is {games_text(lacking)} short of a card.")


def _pool(year: int | None, rng: Random) -> list[Club]:
    """One team of each franchise."""
    teams = list((team_seasons() if year is None else real_season(year)).values())
    rng.shuffle(teams)
    return list({team.club.franchise: team.club for team in teams}.values())


def _pair_off(clubs: list[Club], edges: Iterable[Edge], rng: Random) -> list[CardGame] | None:
    games = []
    for edge in edges:
        rng.shuffle(clubs)
        pairings = (rated(away, home) for away, home in permutations(clubs, 2))
        game = next((game for game in pairings if game.edge == edge), None)
        if game is None:
            return None
        games.append(game)
        clubs = [club for club in clubs if club not in (game.away, game.home)]
    return games

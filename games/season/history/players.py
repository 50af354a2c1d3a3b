"""A season's players: what each did in each game, and what that adds up to."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from games.engine.club import Club
from games.season.history.player_totals import GameLine
from games.season.history.results import Outing, SeasonResults
from games.season.players.player_ids import league_id
from games.telling.stored.totals import Totals, added


class Appearance(Struct, frozen=True):
    """A game in which a player did something."""

    player: str  # his id in the league; empty for a team's unnamed men
    line: GameLine
    game: Outing
    counts: bool  # towards the season and his career: it is of the regular season, or of a knockout


class PlayerSeason(Struct, frozen=True):
    """A man's games added up, or those of one team's unnamed men."""

    games: list[Appearance]  # oldest first
    totals: Totals

    @property
    def player(self) -> str:
        return self.games[-1].player

    @property
    def name(self) -> str:
        return self.games[-1].line.name

    @property
    def position(self) -> str:
        return self.games[-1].line.position

    @property
    def clubs(self) -> list[Club]:
        """In the order in which he played for them."""
        return list({each.game.club.code: each.game.club for each in self.games}.values())

    @property
    def club(self) -> Club:
        return self.games[-1].game.club

    def game_of(self, figure: str) -> Appearance:
        """The game that brought this figure to where it stands."""
        if figure.startswith("longest"):
            return max(self.games, key=lambda each: getattr(each.line.totals, figure))
        return max(reversed(self.games), key=lambda each: getattr(each.line.totals, figure) > 0)


def appearances(results: SeasonResults) -> list[Appearance]:
    """Oldest first."""
    knockout = all(game.playoff for game in results.outings)
    return [
        Appearance(league_id(line.id, game.club, results.year), line, game, knockout or not game.playoff)
        for game in results.outings
        for line in results.lines.get((game.fixture, game.club.code), ())
    ]


def by_player(games: Iterable[Appearance]) -> list[PlayerSeason]:
    """A man who changed teams has one total."""
    return _grouped(games, lambda each: each.player or ("unnamed", each.game.club.code))


def by_player_and_team(games: Iterable[Appearance]) -> list[PlayerSeason]:
    return _grouped(games, lambda each: (each.player, each.game.club.code))


def games_that_count(games: Iterable[Appearance]) -> list[Appearance]:
    return [each for each in games if each.counts]


def _grouped(games: Iterable[Appearance], key: Callable[[Appearance], object]) -> list[PlayerSeason]:
    groups: dict[object, list[Appearance]] = {}
    for each in games:
        groups.setdefault(key(each), []).append(each)
    return [PlayerSeason(group, added([each.line.totals for each in group])) for group in groups.values()]

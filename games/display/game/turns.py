"""Whose turn it is in a game between friends, in words for one of the people looking at it."""

from collections.abc import Iterable

from games.access import GameRole, game_role
from games.display.game.live import LiveGame
from games.engine.odds import OddsTable
from games.models import Game
from games.selectors.games import with_seats
from games.words import the
from hmf.accounts.models import User


class SharedGame(LiveGame):
    """A game as one of its players or spectators sees it."""

    def __init__(self, role: GameRole, table: OddsTable | None = None) -> None:
        super().__init__(role.game, table)
        self.role = role

    @property
    def turn(self) -> str:
        """For the tab's title, the home page and the place of the Roll button."""
        role = self.role
        if not role.sides or self.on_turn is None:
            return ""
        if role.awaits_friend:
            return "Waiting for a friend"
        if role.on_turn:
            return "Your turn"
        if not role.coaching:
            return "The book has your side"
        return f"Waiting for {the(self.on_turn.name)}"

    @property
    def own_team(self) -> str:
        return " and the ".join(self.board.teams[side].name for side in self.role.sides)

    @property
    def other_team(self) -> str:
        return next((team.name for side, team in enumerate(self.board.teams) if side not in self.role.sides), "")


def shared_games(player: User | None, games: Iterable[Game]) -> list[SharedGame]:
    return [SharedGame(game_role(player, game)) for game in with_seats(games)]

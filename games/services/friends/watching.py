"""Live links, by which anyone may watch."""

from games import access
from games.errors import InputError
from games.models import Game, Slate
from games.services import links
from games.services.locks import writing_game
from games.services.writing import writing_for
from hmf.accounts.models import User


def set_game_live(*, player: User, game: Game, live: bool) -> None:
    """Withdraw a game's live link for good, or give a game that has none a new one."""
    with writing_game(game.pk):
        links.set_shared("live game", access.games_kept_by(player).filter(pk=game.pk), shared=live)


def set_slate_live(*, player: User, slate: Slate, live: bool) -> None:
    if live and slate.sealed:
        raise InputError("The daily card has no live link until its day is over, at midnight UTC.")
    with writing_for(player):
        links.set_shared("live slate", access.slates_run_by(player).filter(pk=slate.pk), shared=live)

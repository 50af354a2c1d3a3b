"""Whether a player has anything to export."""

from games import access
from games.selectors.games import single_games
from hmf.accounts.models import User


def has_things(player: User) -> bool:
    kinds = (access.leagues_open_to(player), single_games(player), access.slates_run_by(player), player.teams)
    return any(things.exists() for things in kinds)

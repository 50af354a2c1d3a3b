"""One game between two friends: its invitation, its second seat and its rematch."""

from games import access
from games.engine.setup import Side
from games.errors import InputError
from games.models import Game, Invitation
from games.selectors.friends import rematch_offer
from games.services.games import build_again, insert_games
from games.services.invitations import spend, withdraw
from games.services.locks import writing_game
from games.services.seats import announce, insert_seats, save_seating
from games.services.writing import writing_for
from hmf.accounts.models import User


def open_challenge(*, player: User, game: Game, side: Side, rematch_of: Game | None = None) -> Game:
    """Save a game from `build_game`, with the player on one side and an invitation to the other."""
    game.has_seats = game.scoresheet.coach_away = game.scoresheet.coach_home = True
    with writing_for(player):
        insert_games([game])
        insert_seats(game, {side: player.pk})
        Invitation.objects.create(game=game, rematch_of=rematch_of)
    return game


def join_game(*, player: User, invitation: Invitation) -> None:
    assert invitation.game_id is not None
    with writing_for(player), writing_game(invitation.game_id):
        spend(invitation)
        role = access.game_role(player, Game.objects.select_related("scoresheet").get(pk=invitation.game_id))
        if role.sides:
            raise InputError("This is your own challenge. Send its link to a friend, who takes the other side.")
        assert role.free_side is not None
        insert_seats(role.game, {role.free_side: player.pk})
        save_seating(role.game.scoresheet)


def set_challenge_open(*, player: User, pk: str, inviting: bool) -> None:
    """Withdraw the link to a free seat, or make a new one where none works."""
    with writing_game(pk):
        role = _seated_role(player, pk)
        if not role.awaits_friend:
            raise InputError("Your friend has already joined, so there is no link to change.")
        current = role.game.invitations.filter(state=Invitation.State.OPEN).first()
        if inviting and current and not current.expired:
            return
        withdraw(role.game.invitations.all())
        if inviting:
            Invitation.objects.create(game=role.game)
        announce(pk)


def ask_for_rematch(*, player: User, pk: str) -> Game:
    """The first to ask makes the offer and the second accepts it, so two who ask at once get one game."""
    with writing_for(player), writing_game(pk):
        role = _seated_role(player, pk)
        if not role.may_offer_rematch:
            raise InputError("A rematch needs a finished challenge that both players still have.")
        announce(pk)
        offer = rematch_offer(role.game)
        if offer is None or offer.game is None:
            rematch = build_again(role.game, owner=player, occasion="Rematch")
            return open_challenge(player=player, game=rematch, side=role.sides[0], rematch_of=role.game)
        if not access.game_role(player, offer.game).sides:
            join_game(player=player, invitation=offer)
        return offer.game


def decline_rematch(*, player: User, pk: str) -> None:
    with writing_game(pk):
        offer = rematch_offer(_seated_role(player, pk).game)
        if offer and offer.game_id:
            with writing_game(offer.game_id):
                withdraw(Invitation.objects.filter(pk=offer.pk), Invitation.State.DECLINED)
                announce(offer.game_id)
                announce(pk)


def _seated_role(player: User, pk: str) -> access.GameRole:
    game = Game.objects.select_related("scoresheet").filter(pk=pk).first()
    if game is None:
        raise InputError("That game has been deleted.")
    role = access.game_role(player, game)
    if not role.sides:
        raise InputError("This is not a game that you play against a friend.")
    return role

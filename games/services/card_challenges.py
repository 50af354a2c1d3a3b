"""A finished card's challenge link, by which a friend plays the same games with the same dice."""

from collections.abc import Sequence

from games import access
from games.engine.gambler.par import dice_among
from games.errors import InputError
from games.models import Game, Slate
from games.selectors.gambler import answer_to, finished_slates, games_of
from games.services import links
from games.services.gambler import kick_off
from games.services.games import build_again
from games.services.writing import writing_for
from hmf.accounts.models import User


def set_challenge_open(*, owner: User, slate: Slate, offered: bool) -> None:
    """Withdraw a card's challenge link for good, or give a card that has none a new one."""
    if offered:
        check_playable(slate)
    with writing_for(owner):
        links.set_shared("challenge", finished_slates(owner).filter(pk=slate.pk), shared=offered)


def check_playable(original: Slate) -> None:
    if original.sealed:
        raise InputError("The daily card has no challenge link until its day is over, at midnight UTC.")
    if not original.replayable:
        raise InputError("This card was played under an earlier version of the rules, so its dice no longer fit.")


def accept_challenge(*, owner: User, original: Slate) -> Slate:
    """The player's answer to a challenge, which is begun unless they have one. It outlives the original."""
    check_playable(original)
    if owner.pk == original.owner_id:
        raise InputError("This is your own challenge, and you know its dice. Send its link to a friend.")
    assert original.challenge_link
    games = [_same_game(owner, game) for game in games_of(original)]
    if not games:
        raise InputError("This challenge's card has just been deleted.")
    with writing_for(owner):
        if begun := answer_to(original, owner):
            return begun
        slate = Slate(owner=owner, title="A friend's challenge", answers=original.challenge_link, ranked=True)
        _follow(slate, original)
        kick_off(slate, games)
    return slate


def rejoin_challenge(slate: Slate, games: Sequence[Game]) -> None:
    """An export holds no dice still to come, so an imported answer looks for them at its challenge link."""
    original = access.challenges_on_offer().filter(challenge_link=slate.answers).first()
    if original is None or not original.replayable:
        return
    rolled = dice_among(slate.inputs)
    same_setups = [game.scoresheet.setup for game in games] == [game.scoresheet.setup for game in games_of(original)]
    if same_setups and dice_among(original.inputs)[: len(rolled)] == rolled:
        _follow(slate, original)


def _follow(slate: Slate, original: Slate) -> None:
    slate.set_dice, slate.rival_backings = dice_among(original.inputs), original.backings


def _same_game(owner: User, original: Game) -> Game:
    game = build_again(original, owner=owner, occasion=original.occasion, kind=Game.Kind.SLATE)
    game.scoresheet.seed = original.scoresheet.seed
    return game

"""Starting, playing, sharing and deleting a Gambler's Game."""

from collections.abc import Sequence

from django.utils import timezone

from games.engine import gambler
from games.engine.gambler import CardState, pacing
from games.engine.gambler.card import CardGame, check_card, setups_for
from games.engine.gambler.state import DECLARE, STAY_OPEN
from games.engine.inputs import quoted
from games.errors import InputError, StaleVersionError
from games.models import Game, Slate, SlateGame
from games.models.fields import new_link
from games.models.game import OCCASION_LIMIT
from games.selectors.gambler import games_of, replayed, slates_of
from games.services import writing
from games.services.games import RESULT_FIELDS, build_game, insert_games, write_result
from games.services.writing import writing_for
from hmf.accounts.models import User


def start_slate(*, owner: User, card: Sequence[CardGame], title: str) -> Slate:
    check_card(card)
    slate = Slate(owner=owner, title=title[:OCCASION_LIMIT])
    games = [
        build_game(
            owner=owner,
            away=matchup.away,
            home=matchup.home,
            setup=setup,
            home_favored=matchup.home_favored,
            neutral=matchup.neutral,
            kind=Game.Kind.SLATE,
            occasion="Gambler's Game",
        )
        for matchup, setup in zip(card, setups_for(card), strict=True)
    ]
    catch_up(slate, games, replayed(slate, games).state)
    with writing_for(owner):
        insert_slate(slate, games)
    return slate


def insert_slate(slate: Slate, games: Sequence[Game]) -> None:
    """Save a new slate and its eight games from `build_game`, inside the caller's transaction."""
    slate.save(force_insert=True)
    insert_games(games)
    SlateGame.objects.bulk_create(SlateGame(slate=slate, game=game, number=at) for at, game in enumerate(games))


def catch_up(slate: Slate, games: Sequence[Game], state: CardState) -> list[Game]:
    """Bring a slate and its games up to `state`, and give the games that changed. The caller saves.

    Reels show odds, so no game has a link until all eight are over.
    """
    changed = []
    for game, contest in zip(games, state.contests, strict=True):
        if state.over or game.scoresheet.inputs != contest.inputs:
            game.scoresheet.inputs = contest.inputs
            if contest.state.over and not game.finished:
                write_result(game)
            game.reel_link = new_link() if state.over else None
            changed.append(game)
    slate.score, slate.backings = state.score, tuple(contest.backing for contest in state.contests)
    if state.over:
        slate.finished_at, slate.review_link = timezone.now(), new_link()
    return changed


def act(*, owner: User, pk: str, version: int, action: str, dice: str = "") -> Slate:
    """Take one action: "roll", "run", "dice" (typed in `dice`) or a decision. Raises `Slate.DoesNotExist`."""
    with writing_for(owner):
        slate = slates_of(owner).get(pk=pk)
        if version != slate.version:
            raise StaleVersionError
        if not slate.replayable:
            raise InputError("This Gambler's Game was started under an earlier version of the rules, and cannot go on.")
        games = games_of(slate)
        state = replayed(slate, games).state
        inputs = _inputs(state, action, dice)
        for given in inputs:
            state = gambler.step(state, given)[0]
        slate.inputs += tuple(inputs)
        slate.version += 1
        slate.updated_at = timezone.now()
        for game in catch_up(slate, games, state):
            game.scoresheet.save(update_fields=["inputs"])
            if game.finished:
                game.save(update_fields=RESULT_FIELDS)
        slate.save()
    return slate


def _inputs(state: CardState, action: str, dice: str) -> list[str]:
    if action == "roll":
        return [pacing.throw(state, writing.server_dice())]
    if action == "run":
        return pacing.run_on(state, writing.server_dice())
    if action == "dice":
        return [pacing.typed(state, dice)]
    if action.startswith("back-") or action in (DECLARE, STAY_OPEN):
        return [action]
    raise InputError(f"There is no undo or coaching in the Gambler's Game, and {quoted(action)} is not on offer.")


def set_review_shared(*, owner: User, slate: Slate, shared: bool) -> None:
    """Withdraw a review's link for good, or give a review that has none a new one."""
    with writing_for(owner):
        slates = slates_of(owner).filter(pk=slate.pk, finished_at__isnull=False, review_link__isnull=shared)
        slates.update(review_link=new_link() if shared else None)


def delete_slate(*, owner: User, slate: Slate) -> None:
    with writing_for(owner):
        Game.objects.filter(owner=owner, place__slate=slate).delete()
        slates_of(owner).filter(pk=slate.pk).delete()

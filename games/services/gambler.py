"""Starting, playing, sharing and deleting a Gambler's Game."""

from collections.abc import Mapping, Sequence

from django.utils import timezone

from games import access
from games.engine.club import Club
from games.engine.gambler import CardRecord, CardState, pacing
from games.engine.gambler.card import CardGame, check_card, setups_for
from games.engine.gambler.par import par_for
from games.engine.gambler.state import DECLARE, STAY_OPEN
from games.engine.inputs import quoted
from games.engine.rules import RULES_VERSION
from games.errors import InputError, StaleVersionError
from games.models import Game, Slate, SlateGame
from games.models.fields import new_link
from games.models.game import OCCASION_LIMIT
from games.selectors.gambler import finished_slates, games_of, replayed
from games.selectors.lineups import lineups_of
from games.services import links, writing
from games.services.games import RESULT_FIELDS, build_game, insert_games, write_result
from games.services.writing import writing_for
from games.telling.stored.briefing import Briefing
from games.telling.stored.roster import Lineup
from hmf.accounts.models import User


def start_slate(
    *, owner: User, card: Sequence[CardGame], title: str, lineups: Mapping[Club, Lineup] | None = None
) -> Slate:
    """`lineups` are for teams that come from a league."""
    slate, games = Slate(owner=owner, title=title[:OCCASION_LIMIT]), build_card(owner, card, lineups)
    with writing_for(owner):
        kick_off(slate, games)
    return slate


def build_card(owner: User, card: Sequence[CardGame], lineups: Mapping[Club, Lineup] | None = None) -> list[Game]:
    """A card's eight games, not saved yet."""
    check_card(card)
    lineups = lineups or lineups_of(owner, (club for matchup in card for club in (matchup.away, matchup.home)))
    return [
        build_game(
            owner=owner,
            away=matchup.away,
            home=matchup.home,
            setup=setup,
            neutral=matchup.neutral,
            kind=Game.Kind.SLATE,
            occasion="Gambler's Game",
            briefing=Briefing(lineups=(lineups[matchup.away], lineups[matchup.home])),
        )
        for matchup, setup in zip(card, setups_for(card), strict=True)
    ]


def kick_off(slate: Slate, games: Sequence[Game]) -> None:
    """Save a slate that has no inputs yet, inside the caller's transaction."""
    catch_up(slate, games, replayed(slate, games).state)
    insert_slate(slate, games)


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
            game.scoresheet.write(contest.record)
            if contest.state.over and not game.finished:
                write_result(game)
            game.reel_link = new_link() if state.over else None
            changed.append(game)
    slate.score, slate.backings = state.score, tuple(contest.backing for contest in state.contests)
    if state.over:
        slate.finished_at, slate.review_link = timezone.now(), new_link()
        slate.par, slate.set_dice = par_of(slate, games), ()
    return changed


def par_of(slate: Slate, games: Sequence[Game]) -> int:
    return par_for([game.scoresheet.setup for game in games], slate.inputs)


def fill_in_pars() -> None:
    """For the cards that were finished before pars were kept."""
    lacking = Slate.objects.filter(par=None, finished_at__isnull=False, rules_version=RULES_VERSION)
    for pk in list(lacking.values_list("pk", flat=True)):
        if slate := lacking.filter(pk=pk).first():
            lacking.filter(pk=pk).update(par=par_of(slate, games_of(slate)))


def act(*, owner: User, pk: str, version: int, action: str, dice: str = "") -> Slate:
    """Take one action: "roll", "run", "dice" (typed in `dice`) or a decision. Raises `Slate.DoesNotExist`."""
    with writing_for(owner):
        slate = access.slates_run_by(owner).get(pk=pk)
        if version != slate.version:
            raise StaleVersionError
        if not slate.replayable:
            raise InputError("This Gambler's Game was started under an earlier version of the rules, and cannot go on.")
        games = games_of(slate)
        record = replayed(slate, games)
        _play(record, action, dice, slate.set_dice)
        slate.inputs = tuple(record.inputs)
        if action in ("roll", "run", "dice"):
            slate.own_dice = action == "dice"
        slate.version += 1
        slate.updated_at = timezone.now()
        for game in catch_up(slate, games, record.state):
            game.scoresheet.save(update_fields=["inputs"])
            if game.finished:
                game.save(update_fields=RESULT_FIELDS)
        slate.save()
    slate.games_at_hand = games
    return slate


def _play(record: CardRecord, action: str, dice: str, set_dice: Sequence[str]) -> None:
    if action == "roll":
        record.add(pacing.throw(record, writing.server_dice(), set_dice))
    elif action == "run":
        pacing.run_on(record, writing.server_dice(), set_dice)
    elif action == "dice" and set_dice:
        raise InputError("Everyone who plays this card gets the same dice, so it cannot take your own. Click Roll.")
    elif action == "dice":
        record.add(pacing.typed(record.state, dice))
    elif action.startswith("back-") or action in (DECLARE, STAY_OPEN):
        record.add(action)
    else:
        raise InputError(f"There is no undo or coaching in the Gambler's Game, and {quoted(action)} is not on offer.")


def set_review_shared(*, owner: User, slate: Slate, shared: bool) -> None:
    """Withdraw a review's link for good, or give a review that has none a new one."""
    with writing_for(owner):
        links.set_shared("review", finished_slates(owner).filter(pk=slate.pk), shared=shared)


def check_deletable(slate: Slate) -> None:
    if not slate.deletable:
        raise InputError("You have one attempt at the daily card, so it cannot be deleted until its day is over.")


def delete_slate(*, owner: User, slate: Slate) -> None:
    check_deletable(slate)
    with writing_for(owner):
        Game.objects.filter(owner=owner, place__slate=slate).delete()
        access.slates_run_by(owner).filter(pk=slate.pk).delete()

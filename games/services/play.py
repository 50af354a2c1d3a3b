"""What a player does on the game page: roll, choose, type dice and undo."""

from typing import cast

from django.utils import timezone

from games.engine.inputs import quoted, refusal, typed_dice
from games.engine.pacing import PACES, Pace, run_on, with_book_calls
from games.engine.play import replay
from games.errors import InputError, StaleVersionError
from games.models import Game
from games.selectors.games import playable_games
from games.services import writing
from games.services.games import RESULT_FIELDS, write_result
from games.services.leagues.play import record_watched_game
from games.services.leagues.take_back import reopen_watched_game
from games.services.writing import writing_for
from hmf.accounts.models import User


def act(*, owner: User, pk: str, version: int, action: str, dice: str = "") -> Game:
    """Take one action: a pace, a coach's call, "dice" (typed in `dice`) or "undo". Raises `Game.DoesNotExist`."""
    with writing_for(owner):
        game = playable_games(owner).get(pk=pk)
        sheet = game.scoresheet
        if version != sheet.version:
            raise StaleVersionError
        was_finished = game.finished
        if action == "undo":
            _undo(game)
        else:
            _play(game, action, dice)
        if game.kind == Game.Kind.LEAGUE and game.finished != was_finished:
            (record_watched_game if game.finished else reopen_watched_game)(owner=owner, game=game)
        sheet.version += 1
        sheet.updated_at = timezone.now()
        sheet.save(update_fields=["inputs", "undo_points", "version", "updated_at"])
    return game


def _play(game: Game, action: str, dice: str) -> None:
    sheet = game.scoresheet
    if game.finished:
        raise InputError("The game is over, so there is nothing left to roll or choose.")
    state = replay(sheet.setup, sheet.inputs).state
    coached = {game.other_order(side) for side, on in enumerate((sheet.coach_away, sheet.coach_home)) if on}
    if action in PACES:
        state, inputs = run_on(state, cast(Pace, action), writing.server_dice(), coached)
        sheet.undo_points = ()  # the server's dice stand
    elif action == "dice" or action in state.choices:
        state, inputs = with_book_calls(state, typed_dice(state, dice) if action == "dice" else action, coached)
        sheet.undo_points += (len(sheet.inputs),)
    elif state.choices:
        raise refusal(state, quoted(action))
    else:
        raise InputError(f"There is no choice to make now, so {quoted(action)} is not on offer. Roll the dice.")
    sheet.inputs += tuple(inputs)
    if state.over:
        write_result(game)
        game.save(update_fields=RESULT_FIELDS)


def _undo(game: Game) -> None:
    sheet = game.scoresheet
    if not sheet.undo_points or not sheet.replayable:
        raise InputError(
            "There is nothing to undo. Only dice that you typed and calls that you made can be taken back."
        )
    if game.finished:
        for field in RESULT_FIELDS:
            setattr(game, field, None)
        game.save(update_fields=RESULT_FIELDS)
    sheet.inputs, sheet.undo_points = sheet.inputs[: sheet.undo_points[-1]], sheet.undo_points[:-1]

"""What a player does on the game page: roll, choose, type dice, undo, and hand a side to the book."""

from typing import cast

from django.db import transaction
from django.utils import timezone

from games import access
from games.access import GameRole
from games.engine.coach import book_call
from games.engine.inputs import quoted, refusal, typed_dice
from games.engine.pacing import PACES, Pace, run_on, with_book_calls
from games.errors import InputError, StaleVersionError
from games.models import Game, Scoresheet
from games.selectors.friends import league_of
from games.services import writing
from games.services.friends.deadlines import keep_deadline
from games.services.friends.turns import SEAT_ACTIONS, change_coach, check_turn
from games.services.games import RESULT_FIELDS, clear_result, write_result
from games.services.leagues.log import write_log
from games.services.leagues.play import record_watched_game
from games.services.leagues.take_back import reopen_watched_game
from games.services.locks import writing_league
from hmf.accounts.models import User

_MOVED_FIELDS = ("inputs", "undo_points", "own_dice", "coach_away", "coach_home", "version", "updated_at")


def act(*, owner: User, pk: str, version: int, action: str, dice: str = "") -> Game:
    """Take one action: a pace, a coach's call, "dice" (typed in `dice`), "undo" or one of SEAT_ACTIONS.

    It is worked out with no lock, and saved only if the game is still at `version`. Whatever changes who may act
    also changes the version. Raises `Game.DoesNotExist` for someone who has no part in the game.

    The game comes back with its record on its scoresheet, so that showing it takes no second replay.
    """
    game = Game.objects.select_related("scoresheet").get(pk=pk)
    if game.kind == Game.Kind.SLATE:  # it is played only through its slate
        raise Game.DoesNotExist
    role = access.game_role(owner, game)
    if not role.plays:
        access.games_kept_by(owner).only("pk").get(pk=pk)  # a commissioner can see it, and so is told why not
        raise InputError("Only the managers of these teams roll this game. You can play it at once from the league.")
    league = league_of(game).first() if game.kind == Game.Kind.LEAGUE else None
    if version != game.scoresheet.version or (league and keep_deadline(league=league)):
        raise StaleVersionError
    was_finished = game.finished
    for_the_log = _work_out(role, action, dice)
    if league and (game.finished or for_the_log):
        with writing_league(league.pk):
            _save(game, was_finished=was_finished)
            write_log(league, owner, for_the_log)
            if game.finished:
                record_watched_game(player=owner, game=game)
            elif was_finished:
                reopen_watched_game(owner=owner, game=game)
    else:
        with transaction.atomic():
            _save(game, was_finished=was_finished)
    return game


def _work_out(role: GameRole, action: str, dice: str) -> list[str]:
    """Change the game in memory, and give any lines for its league's log."""
    game, for_the_log = role.game, []
    if game.has_seats:
        check_turn(role, action)
    if action == "undo":
        _undo(game.scoresheet)
    elif game.finished:
        raise InputError("The game is over, so there is nothing left to roll or choose.")
    elif game.has_seats and action in SEAT_ACTIONS:
        for_the_log.append(change_coach(role, action))
    else:
        _play(role, action, dice)
    if game.scoresheet.record.state.over:
        write_result(game)
    return for_the_log


def _save(game: Game, *, was_finished: bool) -> None:
    """The update takes the game's lock. Of two moves made from one version, only the first finds the row."""
    sheet = game.scoresheet
    as_read = Scoresheet.objects.filter(pk=sheet.pk, version=sheet.version)
    sheet.version += 1
    sheet.updated_at = timezone.now()
    if not as_read.update(**{field: getattr(sheet, field) for field in _MOVED_FIELDS}):
        raise StaleVersionError
    if was_finished:  # only an undo is taken then
        clear_result(game)
    elif game.finished:
        game.save(update_fields=RESULT_FIELDS)


def _play(role: GameRole, action: str, dice: str) -> None:
    sheet = role.game.scoresheet
    record = sheet.record
    state = record.state
    if action == "roll" and role.book_to_call:
        with_book_calls(record, book_call(state), sheet.coached)
    elif action in PACES:
        run_on(record, cast(Pace, action), writing.server_dice(), sheet.coached, stop_for=role.others_coaching)
        sheet.undo_points = ()  # the server's dice stand
        sheet.own_dice = False
    elif action == "dice" or action in state.choices:
        given = typed_dice(state, dice) if action == "dice" else action
        with_book_calls(record, given, sheet.coached)
        if role.alone:
            sheet.undo_points += (len(sheet.inputs),)
        sheet.own_dice = sheet.own_dice or action == "dice"
    elif state.choices:
        raise refusal(state, quoted(action))
    else:
        raise InputError(f"There is no choice to make now, so {quoted(action)} is not on offer. Roll the dice.")
    sheet.write(record)


def _undo(sheet: Scoresheet) -> None:
    if not sheet.undo_points or not sheet.replayable:
        raise InputError(
            "There is nothing to undo. Only dice that you typed and calls that you made can be taken back."
        )
    sheet.inputs, sheet.undo_points = sheet.inputs[: sheet.undo_points[-1]], sheet.undo_points[:-1]

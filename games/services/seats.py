"""Giving a game's sides to players and to the book. The caller holds the game's lock."""

from collections.abc import Collection, Mapping

from django.db.models import F
from django.utils import timezone

from games import access
from games.engine.setup import AWAY, HOME, Side
from games.models import Fixture, Game, League, Scoresheet, Seat

SEATING_FIELDS = ("coach_away", "coach_home", "undo_points", "own_dice", "version", "updated_at")


def insert_seats(game: Game, players: Mapping[Side, int]) -> None:
    Seat.objects.bulk_create(Seat(game=game, side=side, player_id=player) for side, player in players.items())


def save_seating(sheet: Scoresheet) -> None:
    """A new version makes every open page catch up, and the new time gives whoever is on turn their full wait."""
    sheet.undo_points, sheet.own_dice = (), False
    sheet.version += 1
    sheet.updated_at = timezone.now()
    sheet.save(update_fields=SEATING_FIELDS)


def announce(game_id: str) -> None:
    """Make every open page of a game catch up, though nothing was played."""
    Scoresheet.objects.filter(game=game_id).update(version=F("version") + 1)


def give_up_seats(game: Game, player_id: int) -> bool:
    """Leave a single game to the other player, with the book in one's place. False if there is no other player."""
    seats = list(game.seats.all())
    others = [seat.player_id for seat in seats if seat.player_id != player_id]
    if not others:
        return False
    for seat in seats:
        if seat.player_id == player_id:
            game.scoresheet.set_coached(seat.side, coached=False)
    game.seats.filter(player=player_id).delete()
    game.owner_id = others[0]
    game.save(update_fields=["owner"])
    save_seating(game.scoresheet)
    return True


def reseat(league: League) -> None:
    """Give the league's games in progress to whoever manages their teams now. Their rolls stand."""
    managers = access.managers_of(league)
    begun = Fixture.objects.filter(season__league=league, season__summary=None, how="", game__isnull=False)
    for fixture in begun.select_related("game__scoresheet").prefetch_related("game__seats"):
        _seat_anew(fixture, access.seating(fixture, managers))


def coached_sides(fixture: Fixture, seats: Collection[Side]) -> tuple[bool, bool]:
    """Managers coach their own teams. In a game with none, the commissioner coaches the followed team, or else both."""
    team = fixture.season.scope.team
    if seats:
        return AWAY in seats, HOME in seats
    if fixture.involves(team):
        return fixture.away == team, fixture.home == team
    return True, True


def _seat_anew(fixture: Fixture, wanted: Mapping[Side, int]) -> None:
    game = fixture.game
    assert game is not None
    held = {seat.side: seat.player_id for seat in game.seats.all()}
    coached = coached_sides(fixture, wanted)
    same_seats = held == wanted and game.has_seats == bool(wanted)
    same_coaching = coached == (game.scoresheet.coach_away, game.scoresheet.coach_home)
    if same_seats and (wanted or same_coaching):
        return
    for side in (AWAY, HOME):
        keeps_manager = side in wanted and wanted[side] == held.get(side)  # who may have handed it to the book
        if not keeps_manager:
            game.scoresheet.set_coached(side, coached=coached[side])
    game.seats.all().delete()
    insert_seats(game, wanted)
    game.has_seats = bool(wanted)
    game.save(update_fields=["has_seats"])
    save_seating(game.scoresheet)


def leave_games_to_their_players(league: League) -> None:
    """Before a league is deleted, each game that a manager played in becomes a single game of theirs."""
    managers_seats = Seat.objects.filter(game__fixture__season__league=league).exclude(player=league.owner_id)
    played = Game.objects.filter(pk__in=managers_seats.values("game")).select_related("scoresheet").defer("story")
    kept = []
    for game in played:
        give_up_seats(game, league.owner_id)
        kept.append(game.pk)
    Game.objects.filter(pk__in=kept).update(kind=Game.Kind.SINGLE)
    Fixture.objects.filter(game__in=kept).update(game=None)

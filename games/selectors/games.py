"""Games, as their pages and lists need them."""

from collections.abc import Iterable

from django.db.models import QuerySet, prefetch_related_objects

from games import access
from games.models import Fixture, Game
from hmf.accounts.models import User


def playable_games(owner: User) -> QuerySet[Game]:
    """The games that have a game page. A Gambler's games are played only through their slate."""
    return access.games_kept_by(owner).exclude(kind=Game.Kind.SLATE).select_related("scoresheet")


def single_games(owner: User) -> QuerySet[Game]:
    """Those that belong to no league or slate."""
    return access.games_kept_by(owner).filter(kind=Game.Kind.SINGLE)


def games_to_resume(owner: User) -> QuerySet[Game]:
    games = access.games_played_by(owner).filter(kind__in=[Game.Kind.SINGLE, Game.Kind.LEAGUE], finished_at=None)
    return games.select_related("scoresheet").order_by("-scoresheet__updated_at")


def solo_games_to_resume(owner: User) -> QuerySet[Game]:
    return games_to_resume(owner).filter(has_seats=False)


def shared_games_to_resume(owner: User) -> QuerySet[Game]:
    return games_to_resume(owner).filter(has_seats=True)


def finished_games(owner: User) -> QuerySet[Game]:
    """Single games only: a league lists its own."""
    return (
        single_games(owner)
        .filter(finished_at__isnull=False)
        .select_related("scoresheet")
        .order_by("-finished_at", "pk")
    )


def ids_of(games: QuerySet[Game]) -> QuerySet[Game, str]:
    """For paging, since to sort whole rows is to read every story."""
    return games.values_list("pk", flat=True)


def with_ids(games: QuerySet[Game], ids: Iterable[str]) -> list[Game]:
    return list(games.filter(pk__in=list(ids)))


def deletable_games(owner: User) -> QuerySet[Game]:
    return playable_games(owner) & access.games_run_by(owner)


def shareable_games(owner: User) -> QuerySet[Game]:
    return access.games_run_by(owner).filter(finished_at__isnull=False)


def may_share(player: User, game: Game) -> bool:
    return shareable_games(player).filter(pk=game.pk).exists()


def has_opponent(player: User, game: Game) -> bool:
    return game.seats.exclude(player=player).exists()


def game_of_reel(link: str) -> Game | None:
    return access.reels_on_show().select_related("scoresheet").filter(reel_link=link).first()


def game_of_live_link(link: str) -> Game | None:
    return access.games_on_show().select_related("scoresheet").filter(live_link=link).first()


def game_on_show(fixture: Fixture) -> Game | None:
    return access.games_on_show().select_related("scoresheet").filter(pk=fixture.game_id or "").first()


def with_seats(games: Iterable[Game]) -> list[Game]:
    games = list(games)
    prefetch_related_objects(games, "seats")
    return games

"""Games, as their pages and lists need them."""

from django.db.models import QuerySet

from games.engine.narration import narrate
from games.engine.state import State
from games.engine.story import Story
from games.models import Game
from hmf.accounts.models import User


def tell(game: Game) -> tuple[State, Story]:
    """Replay a game's scoresheet, with the announcer's words."""
    sheet = game.scoresheet
    return narrate(
        setup=sheet.setup,
        inputs=sheet.inputs,
        away=game.away,
        home=game.home,
        home_favored=game.home_favored,
        seed=sheet.seed,
    )


def playable_games(owner: User) -> QuerySet[Game]:
    """The games that have a game page. A Gambler's games are played only through their slate."""
    return Game.objects.filter(owner=owner).exclude(kind=Game.Kind.SLATE).select_related("scoresheet")


def games_to_resume(owner: User) -> QuerySet[Game]:
    games = Game.objects.filter(owner=owner, kind__in=[Game.Kind.SINGLE, Game.Kind.LEAGUE], finished_at=None)
    return games.select_related("scoresheet").order_by("-scoresheet__updated_at")


def finished_games(owner: User) -> QuerySet[Game]:
    """Single games only: a league lists its own."""
    games = Game.objects.filter(owner=owner, kind=Game.Kind.SINGLE, finished_at__isnull=False)
    return games.order_by("-finished_at", "pk")


def shared_reels() -> QuerySet[Game]:
    return Game.objects.filter(reel_link__isnull=False).select_related("scoresheet")

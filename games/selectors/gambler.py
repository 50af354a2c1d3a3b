"""Gambler's Games, as their pages need them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from django.db.models import QuerySet

from games.engine import gambler
from games.engine.gambler.card import CardGame
from games.engine.gambler.scoring import TARGET
from games.models import Game, Season, Slate
from hmf.accounts.models import User


@dataclass(frozen=True)
class History:
    played: int
    wins: int
    best_score: int
    streak: int  # wins in a row, up to the latest game
    best_streak: int


def slates_of(owner: User) -> QuerySet[Slate]:
    return Slate.objects.filter(owner=owner)


def slates_to_resume(owner: User) -> QuerySet[Slate]:
    return slates_of(owner).filter(finished_at=None).order_by("-updated_at", "pk")


def finished_slates(owner: User) -> QuerySet[Slate]:
    return slates_of(owner).filter(finished_at__isnull=False).order_by("-finished_at", "pk")


def shared_slates() -> QuerySet[Slate]:
    return Slate.objects.filter(review_link__isnull=False)


def games_of(slate: Slate) -> list[Game]:
    """The card's eight games in order, with their scoresheets."""
    return list(Game.objects.filter(place__slate=slate).select_related("scoresheet").order_by("place__number"))


def replayed(slate: Slate, games: Sequence[Game]) -> gambler.Replay:
    return gambler.replay([game.scoresheet.setup for game in games], slate.inputs)


def history(owner: User) -> History | None:
    scores = list(finished_slates(owner).values_list("score", flat=True))
    if not scores:
        return None
    streaks = [len(list(run)) * won for won, run in groupby(scores, lambda score: score >= TARGET)]
    return History(len(scores), sum(streaks), max(scores), streaks[0], max(streaks))


def league_weeks(season: Season) -> dict[int, list[CardGame]]:
    """Each regular week's games, with the edges that the league gives them."""
    clubs, weeks = {club.code: club for club in season.clubs}, defaultdict(list)
    for fixture in season.fixtures.filter(playoff=False).defer("digest").order_by("week", "number"):
        edge = fixture.setup(season.rules).edge
        game = CardGame(clubs[fixture.away], clubs[fixture.home], edge, fixture.home_favored, fixture.neutral)
        weeks[fixture.week].append(game)
    return dict(weeks)

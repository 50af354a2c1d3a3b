from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.engine.gambler.card import CARD_SIZE
from games.engine.gambler.scoring import TARGET, Backing
from games.engine.rules import RULES_VERSION
from games.models.fields import LINK_LENGTH, RandomIdModel, StructField
from games.models.game import OCCASION_LIMIT, Game


class Slate(RandomIdModel):
    """A whole Gambler's Game. Its inputs and its games' setups replay it; all else that changes follows from them."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="slates")
    title = models.CharField(max_length=OCCASION_LIMIT)  # where the card came from: "1985 season"
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now)
    rules_version = models.PositiveSmallIntegerField(default=RULES_VERSION)
    version = models.PositiveIntegerField(default=0)  # goes up by one with each accepted action
    score = models.SmallIntegerField(default=0)  # from the games that are over
    finished_at = models.DateTimeField(null=True)
    review_link = models.CharField(max_length=LINK_LENGTH, null=True, unique=True)  # noqa: DJ001 (null once withdrawn)
    inputs: StructField[tuple[str, ...]] = StructField(tuple[str, ...], default=tuple)
    backings: StructField[tuple[Backing, ...]] = StructField(tuple[Backing, ...], default=tuple)  # one for each game

    class Meta:
        constraints = (
            models.CheckConstraint(
                name="review_is_finished", condition=Q(review_link=None) | Q(finished_at__isnull=False)
            ),
        )

    def __str__(self) -> str:
        return f"Gambler's Game: {self.title}"

    def get_absolute_url(self) -> str:
        return reverse("slate", args=[self.pk])

    @property
    def finished(self) -> bool:
        return self.finished_at is not None

    @property
    def won(self) -> bool:
        return self.finished and self.score >= TARGET

    @property
    def replayable(self) -> bool:
        return self.rules_version == RULES_VERSION


class SlateGame(models.Model):
    """A game's place on a card."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="place")
    slate = models.ForeignKey(Slate, models.CASCADE, related_name="places")
    number = models.PositiveSmallIntegerField()  # from 0

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["slate", "number"], name="one_game_in_each_place"),
            models.CheckConstraint(name="place_is_on_the_card", condition=Q(number__lt=CARD_SIZE)),
        )

    def __str__(self) -> str:
        return f"Game {self.number + 1}"

from collections.abc import Sequence

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.engine.gambler import CardRecord
from games.engine.gambler.card import CARD_SIZE
from games.engine.gambler.scoring import TARGET, Backing
from games.engine.rules import RULES_VERSION
from games.models.daily import DailyCard, today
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
    link_changes = models.PositiveIntegerField(default=0)  # tells an import a new link from a withdrawn one
    live_link = models.CharField(max_length=LINK_LENGTH, null=True, unique=True)  # noqa: DJ001 (null while private)
    own_dice = models.BooleanField(default=False)  # the last roll was typed in, so the box for dice stays open
    inputs: StructField[tuple[str, ...]] = StructField(tuple[str, ...], default=tuple)
    backings: StructField[tuple[Backing, ...]] = StructField(tuple[Backing, ...], default=tuple)  # one for each game
    par = models.SmallIntegerField(null=True)  # once it is finished
    # All its dice, where a daily card or a challenge has settled them beforehand. No page or export may hold them.
    set_dice: StructField[tuple[str, ...]] = StructField(tuple[str, ...], default=tuple)
    day = models.DateField(null=True, db_index=True)  # of the daily card that it is an attempt at, here or elsewhere
    daily = models.ForeignKey(DailyCard, models.PROTECT, null=True, related_name="attempts")  # None if imported
    ranked = models.BooleanField(default=False)  # a first attempt at a daily card or a challenge, played on this site
    challenge_link = models.CharField(max_length=LINK_LENGTH, null=True, unique=True)  # noqa: DJ001 (null until asked for)
    challenge_changes = models.PositiveIntegerField(default=0)  # as `link_changes`
    answers = models.CharField(max_length=LINK_LENGTH, blank=True, db_index=True)  # the challenge link that it began at
    rival_backings: StructField[tuple[Backing, ...]] = StructField(tuple[Backing, ...], default=tuple)  # that card's

    games_at_hand: Sequence[Game] = ()  # where a service has just changed them, so that its page need not read them
    record: CardRecord | None = None  # kept by `selectors.gambler.replayed`

    class Meta:
        constraints = (
            models.CheckConstraint(
                name="review_is_finished", condition=Q(review_link=None) | Q(finished_at__isnull=False)
            ),
            models.CheckConstraint(
                name="challenge_is_finished", condition=Q(challenge_link=None) | Q(finished_at__isnull=False)
            ),
            models.UniqueConstraint(fields=["owner", "daily"], condition=Q(ranked=True), name="one_ranked_attempt"),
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
    def sealed(self) -> bool:
        """It is a daily card whose day is not over, so its dice and results are secret."""
        return self.day is not None and self.day >= today()

    @property
    def deletable(self) -> bool:
        """An attempt at today's card stays, so that there cannot be a second."""
        return not self.sealed or self.daily_id is None

    @property
    def lost_its_dice(self) -> bool:
        """It was imported part-way through a daily card or a challenge, and so goes on with fresh dice."""
        return bool(self.day or self.answers) and not self.finished and not self.set_dice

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

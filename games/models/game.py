from typing import cast

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.engine.club import Club
from games.engine.rules import RULES_VERSION
from games.engine.setup import EDGES, SHEETS, Edge, Setup, Sheet
from games.engine.story import Story
from games.models.fields import LINK_LENGTH, RandomIdModel, StructField, new_seed

OCCASION_LIMIT = 160


class Game(RandomIdModel):
    """The teams as they were and, once it is over, the result and the story as it was shown."""

    class Kind(models.TextChoices):
        SINGLE = "single"
        LEAGUE = "league"
        SLATE = "slate"

    # Empty only for the reel of a guest who has been cleared out.
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="games")
    kind = models.CharField(max_length=6, choices=Kind, default=Kind.SINGLE)
    occasion = models.CharField(max_length=OCCASION_LIMIT, blank=True)  # "2024 season, week 3"; shown on the reel
    created_at = models.DateTimeField(default=timezone.now)
    neutral = models.BooleanField(default=False)
    home_favored = models.BooleanField()
    finished_at = models.DateTimeField(null=True)
    away_score = models.PositiveSmallIntegerField(null=True)
    home_score = models.PositiveSmallIntegerField(null=True)
    reel_link = models.CharField(max_length=LINK_LENGTH, null=True, unique=True)  # noqa: DJ001 (null once withdrawn)
    away: StructField[Club] = StructField(Club)
    home: StructField[Club] = StructField(Club)
    story: StructField[Story | None] = StructField(Story, null=True)  # large: defer it in lists

    class Meta:
        indexes = (models.Index(fields=["owner", "kind", "finished_at"], name="games_by_owner"),)
        constraints = (
            models.CheckConstraint(
                name="result_is_whole",
                condition=Q(finished_at=None, away_score=None, home_score=None, story=None, reel_link=None)
                | Q(finished_at__isnull=False, away_score__isnull=False, home_score__isnull=False, story__isnull=False),
            ),
        )

    def __str__(self) -> str:
        return f"{self.away.title} {'vs.' if self.neutral else 'at'} {self.home.title}"

    def get_absolute_url(self) -> str:
        """A Gambler's game has no page but its slate's."""
        if self.kind == self.Kind.SLATE:
            return reverse("slate", args=[self.place.slate_id])
        return reverse("game", args=[self.pk])

    @property
    def finished(self) -> bool:
        return self.finished_at is not None

    def other_order(self, side: int) -> int:
        """Turns the engine's favored or underdog into a story's away or home, and back."""
        return 1 - side if self.home_favored else side


class Scoresheet(models.Model):
    """All that is needed to play a game again: its setup, the rules version and every input."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True)
    sheet = models.PositiveSmallIntegerField()
    edge = models.CharField(max_length=7)
    ties = models.BooleanField()
    chaos = models.BooleanField()
    coach_away = models.BooleanField(default=False)  # the player makes this side's calls
    coach_home = models.BooleanField(default=False)
    rules_version = models.PositiveSmallIntegerField(default=RULES_VERSION)
    seed = models.PositiveIntegerField(default=new_seed)  # fixes the wording, never the dice
    version = models.PositiveIntegerField(default=0)  # goes up by one with each accepted action
    updated_at = models.DateTimeField(default=timezone.now)
    inputs: StructField[tuple[str, ...]] = StructField(tuple[str, ...], default=tuple)
    undo_points: StructField[tuple[int, ...]] = StructField(tuple[int, ...], default=tuple)  # lengths of `inputs`

    class Meta:
        constraints = (models.CheckConstraint(name="known_setup", condition=Q(sheet__in=SHEETS, edge__in=EDGES)),)

    def __str__(self) -> str:
        return f"Scoresheet {self.sheet}, {self.edge}"

    @property
    def setup(self) -> Setup:
        return Setup(cast(Sheet, self.sheet), cast(Edge, self.edge), self.ties, self.chaos)

    @property
    def replayable(self) -> bool:
        return self.rules_version == RULES_VERSION

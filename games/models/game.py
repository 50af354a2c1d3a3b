from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.engine.club import Club
from games.engine.record import GameRecord, replay
from games.engine.rules import RULES_VERSION
from games.engine.setup import AWAY, HOME, Setup, Side
from games.models.fields import LINK_LENGTH, PackedField, RandomIdModel, StructField, new_seed
from games.telling.stored.briefing import Briefing
from games.telling.stored.story import Story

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
    finished_at = models.DateTimeField(null=True)
    away_score = models.PositiveSmallIntegerField(null=True)
    home_score = models.PositiveSmallIntegerField(null=True)
    reel_link = models.CharField(max_length=LINK_LENGTH, null=True, unique=True)  # noqa: DJ001 (null once withdrawn)
    link_changes = models.PositiveIntegerField(default=0)  # tells an import a new link from a withdrawn one
    live_link = models.CharField(max_length=LINK_LENGTH, null=True, unique=True)  # noqa: DJ001 (null while private)
    has_seats = models.BooleanField(default=False)  # a challenge or a manager's game: each player coaches one side
    away: StructField[Club] = StructField(Club)
    home: StructField[Club] = StructField(Club)
    story: StructField[Story | None] = PackedField(Story, null=True)  # large: defer it in lists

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

    @property
    def sealed(self) -> bool:
        """See `Slate.sealed`. A reel that a cleared guest has left has no slate any more."""
        return self.kind == self.Kind.SLATE and hasattr(self, "place") and self.place.slate.sealed

    @property
    def may_be_taken_over(self) -> bool:
        return self.scoresheet.replayable and not self.sealed


class Scoresheet(models.Model):
    """All that is needed to play a game again: its setup, the rules version and every input."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True)
    setup: StructField[Setup] = StructField(Setup)
    briefing: StructField[Briefing] = PackedField(Briefing)
    coach_away = models.BooleanField(default=False)  # the player makes this side's calls
    coach_home = models.BooleanField(default=False)
    rules_version = models.PositiveSmallIntegerField(default=RULES_VERSION)
    seed = models.PositiveIntegerField(default=new_seed)  # fixes the wording, never the dice
    version = models.PositiveIntegerField(default=0)  # goes up by one with each accepted action
    updated_at = models.DateTimeField(default=timezone.now)
    own_dice = models.BooleanField(default=False)  # the last roll was typed in, so the box for dice stays open
    inputs: StructField[tuple[str, ...]] = StructField(tuple[str, ...], default=tuple)
    undo_points: StructField[tuple[int, ...]] = StructField(tuple[int, ...], default=tuple)  # lengths of `inputs`

    _record: GameRecord | None = None

    def __str__(self) -> str:
        return f"Scoresheet {self.setup.sheet}, {self.setup.edge}"

    @property
    def record(self) -> GameRecord:
        """The inputs replayed. That is done once, unless they change other than by `write`."""
        if self._record is None or (self._record.setup, self._record.inputs) != (self.setup, self.inputs):
            self._record = replay(self.setup, self.inputs)
        return self._record

    def write(self, record: GameRecord) -> None:
        """Take the inputs of a record that has been played on. The caller saves."""
        self.inputs, self._record = record.inputs, record

    def forget_record(self) -> None:
        self._record = None

    @property
    def coached(self) -> set[Side]:
        return {side for side, coaching in ((AWAY, self.coach_away), (HOME, self.coach_home)) if coaching}

    def set_coached(self, side: int, *, coached: bool) -> None:
        if side == AWAY:
            self.coach_away = coached
        else:
            self.coach_home = coached

    @property
    def replayable(self) -> bool:
        return self.rules_version == RULES_VERSION

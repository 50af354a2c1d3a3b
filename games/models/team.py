from django.conf import settings
from django.db import models
from django.utils import timezone

from games.engine.club import Club
from games.models.fields import RandomIdModel, StructField
from games.telling.stored.roster import Lineup


class Team(RandomIdModel):
    """A team of a player's own. The real teams are read from tables/teams and are never stored."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="teams")
    created_at = models.DateTimeField(default=timezone.now)
    club: StructField[Club] = StructField(Club)
    earlier: StructField[tuple[str, ...]] = StructField(tuple[str, ...], default=tuple)  # see archive.comparing
    lineup: StructField[Lineup | None] = StructField(Lineup, null=True)  # without one, a real team has its real one

    def __str__(self) -> str:
        return self.club.title

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone


class User(AbstractUser):
    """Whoever owns games. The local player and guests have no password."""

    class Kind(models.TextChoices):
        LOCAL = "local"
        GUEST = "guest"
        MEMBER = "member"

    kind = models.CharField(max_length=6, choices=Kind, default=Kind.MEMBER)
    last_seen = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["kind"], condition=models.Q(kind="local"), name="one_local_player"),
        )


class Tally(models.Model):
    """How often one player or one address has done a limited thing, in the hour that ends at `ends_at`."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField(default=0)
    ends_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.count} until {self.ends_at}"

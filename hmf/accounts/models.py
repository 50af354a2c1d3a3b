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

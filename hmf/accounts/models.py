import unicodedata

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone


def fold(name: str) -> str:
    """The same for two names that differ only in letter case, in any alphabet. SQLite folds ASCII alone."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


class User(AbstractUser):
    """Whoever owns games. The local player and guests have no password."""

    class Kind(models.TextChoices):
        LOCAL = "local"
        GUEST = "guest"
        MEMBER = "member"

    kind = models.CharField(max_length=6, choices=Kind, default=Kind.MEMBER)
    last_seen = models.DateTimeField(default=timezone.now)
    # A member's name without its letter case. Of two older accounts that differ only in that, the later has none.
    folded_name = models.TextField(null=True, unique=True, editable=False)  # noqa: DJ001
    stored_bytes = models.PositiveBigIntegerField(default=0, editable=False)  # kept by hmf.storage, as is the next
    counted_at = models.DateTimeField(null=True, editable=False)
    confirmed_email = models.EmailField(blank=True, editable=False)  # the last address whose link was opened

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["kind"], condition=models.Q(kind="local"), name="one_local_player"),
        )

    @property
    def email_is_confirmed(self) -> bool:
        return bool(self.email) and self.email == self.confirmed_email


class RateCount(models.Model):
    """How often one player or one address has done a limited thing, in the period that ends at `ends_at`.

    For `hmf.work` there is no count, and `ends_at` is when the debt will have been paid.
    """

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField(default=0)
    ends_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.count} until {self.ends_at}"


class DeviceKey(models.Model):
    """A secret that signs one browser in as the local player. There is at most one of each kind."""

    class Kind(models.TextChoices):
        LINK = "link"
        CODE = "code"

    kind = models.CharField(primary_key=True, max_length=4, choices=Kind)
    secret = models.CharField(max_length=32)
    ends_at = models.DateTimeField()
    misses = models.PositiveSmallIntegerField(default=0)  # wrong guesses

    def __str__(self) -> str:
        return f"A {self.kind} until {self.ends_at}"

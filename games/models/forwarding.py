"""Links that no game, card or league has any more."""

from django.conf import settings
from django.db import models

from games.models.fields import LINK_LENGTH


class ForwardedLink(models.Model):
    """A link of a guest's copy of something, which now leads to the same thing in their account."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    link = models.CharField(primary_key=True, max_length=LINK_LENGTH)
    target = models.CharField(max_length=LINK_LENGTH)  # withdrawing it ends both

    def __str__(self) -> str:
        return f"{self.link} to {self.target}"


class WithdrawnLink(models.Model):
    """It outlives the thing and its owner, so that no export or backup can open it again."""

    link = models.CharField(primary_key=True, max_length=LINK_LENGTH)

    def __str__(self) -> str:
        return self.link

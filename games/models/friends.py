"""Who plays with whom: seats at a game, members of a league, invitations to both, and a league's log.

An export holds no other people, so of all this it has only the log.
"""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.engine.club import NAME_LIMIT
from games.engine.setup import AWAY, HOME
from games.models.fields import LINK_LENGTH, RandomIdModel, new_link
from games.models.game import Game
from games.models.league import League

MEMBER_NAME_LIMIT = 30
INVITATION_DAYS = 14


class Seat(models.Model):
    """A player's side of a game that `has_seats`. The scoresheet says whether they or the book coach it just now."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    side = models.PositiveSmallIntegerField(choices=[(AWAY, "away"), (HOME, "home")])
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="seats")

    class Meta:
        constraints = (
            models.UniqueConstraint(name="one_player_on_each_side", fields=["game", "side"]),
            models.CheckConstraint(name="seat_is_away_or_home", condition=Q(side__in=[AWAY, HOME])),
        )

    def __str__(self) -> str:
        return f"The {self.get_side_display()} side"


class Member(RandomIdModel):
    """A manager, or the commissioner of a league to which anyone has been invited."""

    league = models.ForeignKey(League, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")
    franchise = models.CharField(max_length=NAME_LIMIT, blank=True)  # empty for a commissioner with no team
    name = models.CharField(max_length=MEMBER_NAME_LIMIT, blank=True)  # their own choice, seen by members only
    wants_mail = models.BooleanField(default=False)  # a note when a week opens
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (
            models.UniqueConstraint(name="one_place_in_a_league", fields=["league", "player"]),
            models.UniqueConstraint(
                name="one_manager_for_a_team", fields=["league", "franchise"], condition=~Q(franchise="")
            ),
        )

    def __str__(self) -> str:
        return self.name or "A member"


def _expiry() -> datetime:
    return timezone.now() + timedelta(days=INVITATION_DAYS)


class Invitation(models.Model):
    """A link to the free seat of a game, or to a team of a league. It is kept once spent, to say what became of it."""

    class State(models.TextChoices):
        OPEN = "open"
        USED = "used"
        WITHDRAWN = "withdrawn"
        DECLINED = "declined"  # only a rematch can be

    link = models.CharField(primary_key=True, max_length=LINK_LENGTH, default=new_link, editable=False)
    state = models.CharField(max_length=9, choices=State, default=State.OPEN)
    expires_at = models.DateTimeField(default=_expiry)
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="invitations")
    rematch_of = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="rematch_offers")
    league = models.ForeignKey(League, models.CASCADE, null=True, related_name="invitations")
    franchise = models.CharField(max_length=NAME_LIMIT, blank=True)

    class Meta:
        constraints = (
            models.CheckConstraint(
                name="invitation_is_to_one_thing",
                condition=Q(game__isnull=False, league=None, franchise="")
                | (Q(game=None, rematch_of=None, league__isnull=False) & ~Q(franchise="")),
            ),
            models.UniqueConstraint(name="one_open_link_to_a_game", fields=["game"], condition=Q(state="open")),
            models.UniqueConstraint(
                name="one_open_link_to_a_team", fields=["league", "franchise"], condition=Q(state="open")
            ),
        )

    def __str__(self) -> str:
        return f"An invitation, {self.state}"

    def get_absolute_url(self) -> str:
        return reverse("join", args=[self.link])

    @property
    def expired(self) -> bool:
        return self.expires_at <= timezone.now()


class LogEntry(models.Model):
    """Something done in a league that its members should know of. Its text names teams, and never a person."""

    class Actor(models.TextChoices):
        COMMISSIONER = "commissioner", "The commissioner"
        MANAGER = "manager", "A manager"
        DEADLINE = "deadline", "The deadline"

    league = models.ForeignKey(League, models.CASCADE, related_name="log")
    created_at = models.DateTimeField(default=timezone.now)
    actor = models.CharField(max_length=12, choices=Actor)
    member = models.ForeignKey(Member, models.SET_NULL, null=True, related_name="+")  # their name leaves with them
    text = models.TextField()  # follows the actor: "typed Otters 20, Herons 17 (Week 3)."

    def __str__(self) -> str:
        return f"{self.get_actor_display()} {self.text}"

"""What happens to accounts: signing up, keeping a guest's things, deleting and clearing out."""

from collections.abc import Iterator
from contextlib import ExitStack, suppress
from datetime import datetime

from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.db import IntegrityError, transaction
from django.db.models import Exists, ManyToOneRel, OuterRef, QuerySet
from django.utils import timezone

from games.errors import InputError
from games.models import Scoresheet, Slate
from games.services.writing import writing_for
from hmf.accounts.models import Tally, User

NAME_TAKEN = "That name is taken. If it is yours, sign in."


def add_member(*, member: User) -> None:
    try:
        with transaction.atomic():
            member.save()
    except IntegrityError:
        raise InputError(NAME_TAKEN) from None


def keep_guests_things(*, guest: User, member: User) -> None:
    """Give the member all that the guest has, and remove the guest."""
    with suppress(InputError), ExitStack() as locks:  # the error: another tab has just done it
        for player in sorted((guest, member), key=lambda player: player.pk):
            locks.enter_context(writing_for(player))
        for relation in _ownerships():
            field = relation.field.name
            relation.field.model._base_manager.filter(**{field: guest}).update(**{field: member})
        User.objects.filter(pk=guest.pk).delete()


def set_email(*, member: User, email: str) -> None:
    User.objects.filter(pk=member.pk).update(email=email)


def mark_seen(*, player: User) -> None:
    User.objects.filter(pk=player.pk).update(last_seen=timezone.now())


def forget_failed_sign_ins(*, member: User) -> None:
    AccessAttempt.objects.filter(username=member.username).delete()


def delete_account(*, player: User) -> None:
    with writing_for(player):
        forget_failed_sign_ins(member=player)
        User.objects.filter(pk=player.pk).delete()


def idle_guests(since: datetime) -> QuerySet[User]:
    """A roll leaves `last_seen` alone, but leaves its mark on the scoresheet or the slate."""
    rolls = Scoresheet.objects.filter(game__owner=OuterRef("pk"), updated_at__gte=since)
    slates = Slate.objects.filter(owner=OuterRef("pk"), updated_at__gte=since)
    return User.objects.filter(~Exists(rolls), ~Exists(slates), kind=User.Kind.GUEST, last_seen__lt=since)


def clear_guest(*, guest: User, idle_since: datetime) -> int | None:
    """Remove a guest and all of theirs but the reels. Returns how many reels were kept, or None if they are back."""
    with suppress(InputError), writing_for(guest):  # the error: they have just signed up
        if idle_guests(idle_since).filter(pk=guest.pk).exists():
            kept = guest.games.filter(reel_link__isnull=False).update(owner=None)
            User.objects.filter(pk=guest.pk).delete()
            return kept
    return None


def clear_expired() -> None:
    now = timezone.now()
    Session.objects.filter(expire_date__lt=now).delete()
    Tally.objects.filter(ends_at__lt=now).delete()


def _ownerships() -> Iterator[ManyToOneRel]:
    """Every foreign key to the user, so that a model added later is never left behind."""
    for relation in User._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel) and not relation.field.model._meta.auto_created:
            yield relation

"""What happens to accounts: signing up, keeping a guest's things, deleting and clearing out."""

from collections.abc import Iterator
from contextlib import ExitStack, suppress
from typing import Any

from axes.models import AccessAttempt
from django.contrib.sessions.models import Session
from django.db import IntegrityError, transaction
from django.db.models import F, ManyToOneRel
from django.utils import timezone

from hmf.accounts import signals
from hmf.accounts.locks import writing_for
from hmf.accounts.models import RateCount, User, fold
from hmf.refusals import InputError

NAME_TAKEN = "That name is taken. If it is yours, sign in."


def add_member(*, member: User) -> None:
    member.folded_name = fold(member.username)
    try:
        with transaction.atomic():
            member.save()
    except IntegrityError:
        raise InputError(NAME_TAKEN) from None


def keep_guests_things(*, guest: User, member: User) -> list[str]:
    """Give the member all that the guest has, and remove the guest. Gives a notice of anything that was not kept."""
    notices: list[str] = []
    with suppress(InputError), ExitStack() as locks:  # the error: another tab has just done it
        for player in sorted((guest, member), key=lambda player: player.pk):
            locks.enter_context(writing_for(player))
        for _, answer in signals.guest_merging.send(User, guest=guest, member=member):
            notices += answer or []
        for relation in _ownerships():
            field = relation.field.name
            relation.field.model._base_manager.filter(**{field: guest}).update(**{field: member})
        User.objects.filter(pk=member.pk).update(stored_bytes=F("stored_bytes") + guest.stored_bytes)
        User.objects.filter(pk=guest.pk).delete()
    return notices


def set_email(*, member: User, email: str) -> None:
    User.objects.filter(pk=member.pk).update(email=email)


def confirm_email(*, member: User) -> None:
    User.objects.filter(pk=member.pk).update(confirmed_email=member.email)


def end_sessions(*, player: User) -> None:
    """For a player with no password. A session is tied to the random value that stands in for one."""
    player.set_unusable_password()
    player.save(update_fields=["password"])


def mark_seen(*, player: User) -> None:
    User.objects.filter(pk=player.pk).update(last_seen=timezone.now())


def forget_failed_sign_ins(*, member: User) -> None:
    AccessAttempt.objects.filter(username=member.username).delete()


def things_to_hand_over(player: User) -> list[tuple[str, str]]:
    """The name and the address of each thing that the player runs for others."""
    answers: list[tuple[Any, Any]] = signals.asking_before_closing.send(User, player=player)
    return [thing for _, things in answers for thing in things or ()]


def delete_account(*, player: User) -> None:
    with writing_for(player):
        signals.account_closing.send(User, player=player)
        forget_failed_sign_ins(member=player)
        User.objects.filter(pk=player.pk).delete()


def clear_expired() -> None:
    now = timezone.now()
    Session.objects.filter(expire_date__lt=now).delete()
    RateCount.objects.filter(ends_at__lt=now).delete()


def _ownerships() -> Iterator[ManyToOneRel]:
    """Every foreign key to the user, so that a model added later is never left behind."""
    for relation in User._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel) and not relation.field.model._meta.auto_created:
            yield relation

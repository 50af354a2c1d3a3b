"""The secrets that sign a browser in as the local player, once the site is open to the home network."""

import secrets
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from hmf.accounts.models import DeviceKey

CODE_DIGITS = 8
CODE_LIFE = timedelta(minutes=10)
MOST_MISSES = (
    30  # from all addresses together. Its view's limit stops one address sooner, so it cannot spoil a code alone
)
_LINK_LIFE = timedelta(days=1)


def new_link() -> str:
    """The path of a link for the terminal. The last one, and any code, stop working."""
    with transaction.atomic():
        withdraw_all()
        ends_at = timezone.now() + _LINK_LIFE
        key = DeviceKey.objects.create(kind=DeviceKey.Kind.LINK, secret=secrets.token_hex(16), ends_at=ends_at)
    return reverse("device-link", args=[key.secret])


def make_code() -> None:
    """A code that still works is kept, so that a second press changes nothing."""
    with transaction.atomic():
        if not current_code():
            digits = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
            fresh = {"secret": digits, "ends_at": timezone.now() + CODE_LIFE, "misses": 0}
            DeviceKey.objects.update_or_create(kind=DeviceKey.Kind.CODE, defaults=fresh)


def current_code() -> DeviceKey | None:
    return _working(DeviceKey.Kind.CODE).first()


def use(*, kind: DeviceKey.Kind, secret: str) -> bool:
    """Whether the secret is right. If so, it never is again."""
    with transaction.atomic():
        if not (key := _working(kind).select_for_update().first()):
            return False
        if constant_time_compare(secret, key.secret):
            key.delete()
            return True
        if kind == DeviceKey.Kind.CODE:  # a link is too long to guess
            key.misses += 1
            key.save(update_fields=["misses"])
        return False


def withdraw_all() -> None:
    DeviceKey.objects.all().delete()


def _working(kind: DeviceKey.Kind) -> QuerySet[DeviceKey]:
    return DeviceKey.objects.filter(kind=kind, ends_at__gt=timezone.now(), misses__lt=MOST_MISSES)

"""Who a request comes from."""

import secrets

from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.hashers import make_password
from django.contrib.auth.tokens import default_token_generator
from django.http import HttpRequest
from django.urls import reverse
from django.utils.encoding import force_bytes
from django.utils.http import urlsafe_base64_encode

from hmf.accounts.models import User

BACKEND = "django.contrib.auth.backends.ModelBackend"


def local_player() -> User:
    # No member can take this name or a guest's, since a colon is not allowed at sign-up.
    defaults = {"username": "local:player", "password": lambda: make_password(None)}
    return User.objects.get_or_create(kind=User.Kind.LOCAL, defaults=defaults)[0]


def current_player(request: HttpRequest) -> User | None:
    """The player, or None for a visitor to a hosted site who has not started anything."""
    if not settings.HMF_URL:
        if not isinstance(player := getattr(request, "_local_player", None), User):
            player = vars(request)["_local_player"] = local_player()
        return player
    return request.user if request.user.is_authenticated else None


def player_or_new_guest(request: HttpRequest) -> User:
    """The player. Call it only once a visitor's request to start something is known to be valid."""
    if player := current_player(request):
        return player
    guest = User.objects.create_user(f"guest:{secrets.token_hex(12)}", kind=User.Kind.GUEST)
    # Signing in renews the CSRF secret, which would break the forms in a guest's other tabs.
    csrf_secret = request.META.get("CSRF_COOKIE")
    login(request, guest, backend=BACKEND)
    if csrf_secret:
        request.META["CSRF_COOKIE"] = csrf_secret
    return guest


def member_named(name: str) -> User | None:
    """In any letter case. SQLite folds only ASCII letters, so the exact spelling is tried as well."""
    members = User.objects.filter(kind=User.Kind.MEMBER)
    return members.filter(username=name).first() or members.filter(username__iexact=name).first()


def reset_link(member: User) -> str:
    """A link that lets its holder choose the member's password, once."""
    arguments = [urlsafe_base64_encode(force_bytes(member.pk)), default_token_generator.make_token(member)]
    return f"{settings.HMF_URL}{reverse('choose-password', args=arguments)}"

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

from hmf.accounts.models import User, fold

BACKEND = "django.contrib.auth.backends.ModelBackend"


def local_player() -> User:
    # Every request asks, and for the ORM to write this query would take a twentieth of a roll.
    for player in User.objects.raw("SELECT * FROM accounts_user WHERE kind = 'local'"):
        return player
    # No member can take this name or a guest's, since a colon is not allowed at sign-up.
    defaults = {"username": "local:player", "password": lambda: make_password(None)}
    return User.objects.get_or_create(kind=User.Kind.LOCAL, defaults=defaults)[0]


def current_player(request: HttpRequest) -> User | None:
    """The player, or None for a visitor to a hosted site who has not started anything."""
    if not settings.HMF_URL:
        if not isinstance(player := getattr(request, "_local_player", None), User):
            player = vars(request)["_local_player"] = local_player()
        return player
    if not request.user.is_authenticated:
        return None
    if request.user.kind == User.Kind.LOCAL and not settings.HMF_NETWORK:
        return None  # their sign-in from a home network means nothing on a public site with the same data
    return request.user


def current_member(request: HttpRequest) -> User | None:
    return _player_of_kind(request, User.Kind.MEMBER)


def current_guest(request: HttpRequest) -> User | None:
    return _player_of_kind(request, User.Kind.GUEST)


def current_local_player(request: HttpRequest) -> User | None:
    return _player_of_kind(request, User.Kind.LOCAL)


def is_signed_in(request: HttpRequest) -> bool:
    """As a member or as the local player, who both have a way back in."""
    return bool(current_member(request) or current_local_player(request))


def _player_of_kind(request: HttpRequest, kind: User.Kind) -> User | None:
    player = current_player(request)
    return player if player and player.kind == kind else None


def player_or_new_guest(request: HttpRequest) -> User:
    """The player. Call it only once a visitor's request to start something is known to be valid."""
    if player := current_player(request):
        return player
    guest = User.objects.create_user(f"guest:{secrets.token_hex(12)}", kind=User.Kind.GUEST)
    sign_in_guest(request, guest)
    return guest


def sign_in_guest(request: HttpRequest, guest: User) -> None:
    # Signing in renews the CSRF secret, which would break the forms in a guest's other tabs.
    csrf_secret = request.META.get("CSRF_COOKIE")
    login(request, guest, backend=BACKEND)
    if csrf_secret:
        request.META["CSRF_COOKIE"] = csrf_secret


def member_named(name: str) -> User | None:
    """In any letter case. Where two older accounts differ only in that, each answers to its exact spelling."""
    members = User.objects.filter(kind=User.Kind.MEMBER)
    if member := members.filter(username=name).first() or members.filter(folded_name=fold(name)).first():
        return member
    return next((member for member in members.filter(folded_name=None) if fold(member.username) == fold(name)), None)


def reset_link(member: User, site_url: str = "") -> str:
    """A link that lets its holder choose the member's password, once."""
    arguments = [urlsafe_base64_encode(force_bytes(member.pk)), default_token_generator.make_token(member)]
    return f"{site_url or settings.HMF_URL}{reverse('choose-password', args=arguments)}"

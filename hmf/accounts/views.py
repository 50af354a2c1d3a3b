"""The account page, and signing up, in and out."""

from datetime import timedelta

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import authenticate, logout
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from hmf.accounts import services
from hmf.accounts.access import account_page, for_members, password_rate
from hmf.accounts.forms import ConfirmForm, EmailForm, SignInForm, SignUpForm
from hmf.accounts.identity import (
    current_guest,
    current_local_player,
    current_member,
    current_player,
    is_signed_in,
)
from hmf.accounts.models import User
from hmf.accounts.responses import form_page, page, welcome
from hmf.limits import Limit
from hmf.refusals import InputError
from hmf.shortcuts import UNPROCESSABLE, posted
from hmf.storage import bytes_used

_SECOND_PRESS = timedelta(hours=1)


@account_page
@require_safe
def account(request: HttpRequest) -> HttpResponse:
    if current_local_player(request):
        return redirect("network")
    player, cap = current_player(request), settings.HMF_STORAGE_MB
    return page(
        request,
        "account",
        storage={"bytes": bytes_used(player), "megabytes": cap} if player and cap else None,
        idle_days=settings.HMF_GUEST_IDLE_DAYS,
        sends_mail=bool(settings.EMAIL_HOST),
    )


@Limit("sign-ups", 30, 300)
@account_page
def sign_up(request: HttpRequest) -> HttpResponse:
    if is_signed_in(request):
        return redirect("account")
    if not settings.HMF_SIGN_UP:
        raise PermissionDenied(
            "Sign-up is closed on this site. You can play as a guest, or ask its host for an account."
        )
    form = SignUpForm(posted(request))
    if form.is_valid():
        member = form.save(commit=False)
        try:
            services.add_member(member=member)
        except InputError as error:
            form.add_error("username", str(error))
        else:
            return welcome(request, member, f"Welcome, {member.username}.")
    if form.is_bound and (member := _just_signed_up(request)):
        return welcome(request, member, f"Welcome, {member.username}.")
    return form_page(request, "sign_up", form)


def _just_signed_up(request: HttpRequest) -> User | None:
    """The account that this very form has made already. A second press makes the browser drop the first answer."""
    name = User.normalize_username(request.POST.get("username", "").strip())
    recent = User.objects.filter(kind=User.Kind.MEMBER, date_joined__gt=timezone.now() - _SECOND_PRESS)
    if not (name.isprintable() and recent.filter(username=name).exists()):
        return None
    return authenticate(request, username=name, password=request.POST.get("password1", ""))  # a failure counts


@password_rate
@account_page
def sign_in(request: HttpRequest) -> HttpResponse:
    if is_signed_in(request):
        return redirect("account")
    form = SignInForm(request, posted(request))
    if form.is_valid():
        member = form.get_user()
        return welcome(request, member, f"Welcome back, {member.username}.")
    return form_page(request, "sign_in", form)


@account_page
@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    if not is_signed_in(request):  # a guest would have no way back to their things
        return redirect("account")
    logout(request)
    messages.success(request, "You have signed out.")
    return redirect("home")


@password_rate
@for_members
def change_email(request: HttpRequest, member: User) -> HttpResponse:
    form = EmailForm(member, posted(request), initial={"email": member.email})
    if not form.is_valid():
        return form_page(request, "change_email", form)
    email = form.cleaned_data["email"]
    services.set_email(member=member, email=email)
    messages.success(request, "Your email address has been saved." if email else "Your account has no email address.")
    return redirect("account")


@password_rate
@account_page
def delete_account(request: HttpRequest) -> HttpResponse:
    if not (player := current_member(request) or current_guest(request)):
        return redirect("account")
    if shared := services.things_to_hand_over(player):
        status = UNPROCESSABLE if request.method == "POST" else 200
        return page(request, "hand_over_first", shared=shared, status=status)
    form = ConfirmForm(player, posted(request))
    if not form.is_valid():
        return form_page(request, "delete", form)
    services.delete_account(player=player)
    logout(request)
    messages.success(request, "Everything of yours has been deleted.")
    return redirect("home")

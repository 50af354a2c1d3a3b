"""The account page, and signing up, in and out."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, logout
from django.core.exceptions import PermissionDenied
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from games.errors import InputError
from games.views.shortcuts import UNPROCESSABLE, posted, redirect_within_site
from hmf.accounts import services
from hmf.accounts.access import account_page, current_member, for_members
from hmf.accounts.forms import ConfirmForm, EmailForm, SignInForm, SignUpForm
from hmf.accounts.identity import BACKEND, current_player
from hmf.accounts.models import User


@account_page
@require_safe
def account(request: HttpRequest) -> HttpResponse:
    return _page(request, "account")


@account_page
def sign_up(request: HttpRequest) -> HttpResponse:
    if current_member(request):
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
            return _welcome(request, member, f"Welcome, {member.username}.")
    return form_page(request, "sign_up", form)


@account_page
def sign_in(request: HttpRequest) -> HttpResponse:
    if current_member(request):
        return redirect("account")
    form = SignInForm(request, posted(request))
    if form.is_valid():
        member = form.get_user()
        return _welcome(request, member, f"Welcome back, {member.username}.")
    return form_page(request, "sign_in", form)


@account_page
@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    if not current_member(request):  # a guest would have no way back to their things
        return redirect("account")
    logout(request)
    messages.success(request, "You have signed out.")
    return redirect("home")


@for_members
def change_email(request: HttpRequest, member: User) -> HttpResponse:
    form = EmailForm(member, posted(request), initial={"email": member.email})
    if not form.is_valid():
        return form_page(request, "change_email", form)
    services.set_email(member=member, email=form.cleaned_data["email"])
    messages.success(request, "Your email address has been saved.")
    return redirect("account")


@account_page
def delete_account(request: HttpRequest) -> HttpResponse:
    if not (player := current_player(request)):
        return redirect("account")
    form = ConfirmForm(player, posted(request))
    if not form.is_valid():
        return form_page(request, "delete", form)
    services.delete_account(player=player)
    logout(request)
    messages.success(request, "Everything of yours has been deleted.")
    return redirect("home")


def form_page(request: HttpRequest, name: str, form: BaseForm) -> HttpResponse:
    return _page(request, name, form=form, status=UNPROCESSABLE if form.is_bound else 200)


def _page(request: HttpRequest, name: str, *, form: BaseForm | None = None, status: int = 200) -> HttpResponse:
    player, member = current_player(request), current_member(request)
    context = {
        "form": form,
        "member": member,
        "guest": player and not member,
        "sign_up_open": settings.HMF_SIGN_UP,
        "idle_days": settings.HMF_GUEST_IDLE_DAYS,
    }
    return render(request, f"accounts/{name}.html", context, status=status)


def _welcome(request: HttpRequest, member: User, greeting: str) -> HttpResponse:
    if guest := current_player(request):
        services.keep_guests_things(guest=guest, member=member)
        greeting += " What you made as a guest is now in your account."
    login(request, member, backend=BACKEND)
    messages.success(request, greeting)
    return redirect_within_site(request.GET.get("next", ""))

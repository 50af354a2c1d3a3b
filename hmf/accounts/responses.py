"""The answers that the account pages share."""

from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from hmf.accounts import services
from hmf.accounts.identity import BACKEND, current_guest, current_member
from hmf.accounts.models import User
from hmf.shortcuts import UNPROCESSABLE, redirect_within_site


def page(request: HttpRequest, name: str, *, status: int = HTTPStatus.OK, **context: Any) -> HttpResponse:
    context |= {
        "member": current_member(request),
        "guest": current_guest(request),
        "on_network": settings.HMF_NETWORK,
        "sign_up_open": settings.HMF_SIGN_UP,
    }
    return render(request, f"accounts/{name}.html", context, status=status)


def form_page(request: HttpRequest, name: str, form: BaseForm) -> HttpResponse:
    return page(request, name, form=form, status=UNPROCESSABLE if form.is_bound else HTTPStatus.OK)


def welcome(request: HttpRequest, player: User, greeting: str) -> HttpResponse:
    """Sign the player in, with whatever this browser has made as a guest."""
    if guest := current_guest(request):
        for notice in services.keep_guests_things(guest=guest, member=player):
            messages.warning(request, notice)
        greeting += " What you made as a guest is now in your account."
    login(request, player, backend=BACKEND)
    messages.success(request, greeting)
    return redirect_within_site(request.GET.get("next", ""))

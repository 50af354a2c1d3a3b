"""Under `hmf serve --network`: the local player's page about the network, and signing their own devices in."""

from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_GET

from hmf.accounts import device_keys, services
from hmf.accounts.access import View, account_page
from hmf.accounts.forms import DeviceCodeForm
from hmf.accounts.identity import current_local_player, local_player
from hmf.accounts.models import DeviceKey
from hmf.accounts.responses import form_page, welcome
from hmf.errors import error_page
from hmf.limits import Limit
from hmf.serving import network
from hmf.shortcuts import posted

_GREETING = "This browser is signed in to your own games."


def network_page(view: View) -> View:
    @wraps(view)
    def on_network_only(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if not settings.HMF_NETWORK:
            raise Http404
        return view(request, **kwargs)

    return account_page(on_network_only)


@network_page
def home_network(request: HttpRequest) -> HttpResponse:
    if not (player := current_local_player(request)):
        return redirect("device-code")
    if request.method != "POST":
        context = {"address": settings.HMF_URL, "qr": network.qr_svg(settings.HMF_URL)}
        return render(request, "accounts/network.html", context | {"code": device_keys.current_code()})
    if "sign_out_others" in request.POST:
        services.end_sessions(player=player)
        device_keys.withdraw_all()
        update_session_auth_hash(request, player)
        messages.success(request, "Your other devices are signed out.")
        return redirect("network")
    device_keys.make_code()
    return redirect(f"{reverse('network')}#phone")


@network_page
@require_GET
def device_link(request: HttpRequest, secret: str) -> HttpResponse:
    used = device_keys.use(kind=DeviceKey.Kind.LINK, secret=secret)
    if current_local_player(request):
        return redirect("network")
    if not used:
        message = (
            "This link has been used already, or has expired. Get a code from a browser that is signed in, "
            "under Account, or start the site again for a new link."
        )
        return error_page(request, 403, message)
    welcome(request, local_player(), _GREETING)
    return redirect("network")


@Limit("tries at a sign-in code", 10, 10)
@network_page
def device_code(request: HttpRequest) -> HttpResponse:
    if current_local_player(request):
        return redirect("home")
    form = DeviceCodeForm(posted(request))
    if form.is_valid():
        if device_keys.use(kind=DeviceKey.Kind.CODE, secret=form.cleaned_data["code"]):
            return welcome(request, local_player(), _GREETING)
        form.add_error("code", "That code is wrong, used or more than ten minutes old. Check it, or get a new one.")
    return form_page(request, "device_code", form)

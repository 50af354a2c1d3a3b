"""Who may open the account pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from hmf.accounts.identity import current_member, current_player
from hmf.errors import too_often
from hmf.limits import Limit

View = Callable[..., HttpResponseBase]

password_rate = Limit("sign-ins and account changes", 60, 1000)


def account_page(view: View) -> View:
    """A local site has no accounts."""
    guarded = never_cache(require_http_methods(["GET", "HEAD", "POST"])(view))

    @wraps(view)
    def hosted_only(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if not settings.HMF_URL:
            raise Http404
        current_player(request)  # empties a session that has been ended, before the view can put anything in it
        return guarded(request, **kwargs)

    return hosted_only


def for_members(view: Callable[..., HttpResponse]) -> View:
    """The view is given the member. Anyone else is asked to sign in."""

    @wraps(view)
    def checked(request: HttpRequest, **route: str) -> HttpResponse:
        member = current_member(request)
        return view(request, member, **route) if member else redirect_to_login(request.path)

    return account_page(checked)


def locked_out(request: HttpRequest, *_: object) -> HttpResponse:
    cause = "There have been too many failed sign-ins to this account from your address."
    return too_often(request, cause, settings.AXES_COOLOFF_TIME)

"""Which methods a page answers, and who may keep its answer."""

import hashlib
import re
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response, patch_cache_control, patch_vary_headers
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from hmf.handlers import View

_TOKENS = re.compile(rb'name="(?:csrfmiddlewaretoken|once)" value="\w+"')
_PRIVATE = "hmf.private"


def private_page(view: View) -> View:
    """Read-only, and kept by no cache."""
    return never_cache(require_safe(view))


def private_form(view: View) -> View:
    """A page that takes its own form, and is kept by no cache."""
    return never_cache(require_http_methods(["GET", "HEAD", "POST"])(view))


def keep_private(request: HttpRequest) -> None:
    """Not everyone with the link may see this answer, so no shared cache may store it."""
    request.META[_PRIVATE] = True


def public_page(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Answer GET with an ETag, and with 304 where it matches.

    Caches must ask each time, so that a withdrawn link stops working at once.
    """

    @require_safe
    @wraps(view)
    def validated(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        response = view(request, *args, **kwargs)
        if response.status_code != 200:
            return response
        # A form's tokens are made afresh on every page, but stay good for as long as the CSRF secret does.
        content, forms = _TOKENS.subn(b"", response.content)
        secret = request.META.get("CSRF_COOKIE", "") if forms else ""
        response["ETag"] = f'W/"{hashlib.sha256(content + secret.encode()).hexdigest()[:32]}"'
        patch_cache_control(response, no_cache=True)
        if forms or _PRIVATE in request.META:
            patch_cache_control(response, private=True)
        patch_vary_headers(response, ["HX-Request"])
        return get_conditional_response(request, etag=response["ETag"], response=response) or response

    return validated

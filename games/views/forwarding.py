"""Middleware that sends a forwarded link on to its target."""

import re
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse

from games.models.fields import LINK_LENGTH
from games.selectors.friends import forwarded_link
from hmf.handlers import Handler
from hmf.shortcuts import redirect_within_site

_LINK = re.compile(rf"/([a-z0-9]{{{LINK_LENGTH}}})/")


def forward_links(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code != HTTPStatus.NOT_FOUND or not (found := _LINK.search(request.path)):
            return response
        if forwarded := forwarded_link(found[1]):
            return redirect_within_site(request.get_full_path().replace(forwarded.link, forwarded.target, 1))
        return response

    return middleware

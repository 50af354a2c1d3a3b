"""The limits that views declare."""

from django.urls import URLResolver, get_resolver
from msgspec.structs import replace

from hmf.limits import limit_of


def views_by_route(resolver=None):
    views = {}
    for pattern in (resolver or get_resolver()).url_patterns:
        views |= views_by_route(pattern) if isinstance(pattern, URLResolver) else {pattern.name: pattern.callback}
    return views


def declared_limits():
    return {route: limit_of(view) for route, view in views_by_route().items() if limit_of(view)}


def lower_limit(monkeypatch, route, **numbers):
    view = views_by_route()[route]
    monkeypatch.setattr(view, "limit", replace(view.limit, **numbers))

"""Where a request really comes from."""

from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin

_HOUSEHOLD_PREFIX = 64  # one IPv6 subscriber may use any address in a network of this size


class SeePastProxies(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        if settings.HMF_TRUSTED_PROXIES:
            request.META["REMOTE_ADDR"] = _client_address(request)
        if settings.HMF_URL.startswith("https:"):
            # We never speak TLS ourselves, so a proxy that keeps quiet about the scheme must not be redirected.
            request.META["wsgi.url_scheme"] = "https"


def household(request: HttpRequest) -> str | None:
    """The address that limits are counted by."""
    address = _parse(request.META.get("REMOTE_ADDR", ""))
    if isinstance(address, IPv6Address):
        address = IPv6Network((address, _HOUSEHOLD_PREFIX), strict=False).network_address
    return str(address) if address else None


def _client_address(request: HttpRequest) -> str:
    """Each trusted proxy vouches for the address before its own. What comes earlier still is the client's say-so."""
    peer: str = request.META.get("REMOTE_ADDR", "")
    hops = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    address = _parse(peer)
    while address and hops and any(address in network for network in settings.HMF_TRUSTED_PROXIES):
        if address := _parse(hops.pop()):
            peer = str(address)
    return peer


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip().partition("%")[0])
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address

from ipaddress import ip_network

import pytest
from django.http import HttpResponse

from hmf.serving.proxy import SeePastProxies, household


@pytest.mark.parametrize(
    ("trusted", "peer", "forwarded", "counted"),
    [
        ("", "127.0.0.1", "192.0.2.1", "127.0.0.1"),
        ("127.0.0.1", "192.0.2.9", "192.0.2.1", "192.0.2.9"),
        ("127.0.0.1", "127.0.0.1", "192.0.2.1", "192.0.2.1"),
        ("127.0.0.1", "::ffff:127.0.0.1", "192.0.2.1", "192.0.2.1"),
        ("127.0.0.1", "127.0.0.1", "192.0.2.66, 192.0.2.1", "192.0.2.1"),
        ("127.0.0.1", "127.0.0.1", "127.0.0.1, 192.0.2.1", "192.0.2.1"),
        ("127.0.0.1 198.51.100.0/24", "127.0.0.1", "192.0.2.66, 192.0.2.1, 198.51.100.4", "192.0.2.1"),
        ("127.0.0.1", "127.0.0.1", "192.0.2.66, unknown", "127.0.0.1"),
        ("127.0.0.1", "127.0.0.1", "", "127.0.0.1"),
        ("::1", "::1", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
    ],
)
def test_the_clients_address_is_trusted_only_as_configured(rf, settings, trusted, peer, forwarded, counted):
    settings.HMF_TRUSTED_PROXIES = tuple(map(ip_network, trusted.split()))
    request = rf.get("/", REMOTE_ADDR=peer, headers={"X-Forwarded-For": forwarded})
    assert SeePastProxies(lambda request: HttpResponse(household(request)))(request).text == counted

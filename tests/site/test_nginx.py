"""The manual's nginx configuration and settings file, with only their names, ports and paths changed."""

import re
import ssl
import subprocess
from contextlib import closing
from http.client import HTTPConnection, HTTPSConnection

import pytest
import trustme

from tests import programs
from tests.servers import ROOT, Site, Visitor, free_port
from tests.site.test_serving import eventually, listening

pytestmark = pytest.mark.slow
MANUAL = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
FRAME = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log access.log;
    error_log error.log info;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
    {servers}
}}
"""


def from_the_manual(pattern, changes):
    (text,) = re.findall(pattern, MANUAL, re.DOTALL)
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, str(new))
    return text


class Proxied:
    def __init__(self, folder):
        self.folder, self.tls = folder, ssl.create_default_context()
        self.plain_port, self.port, self.site_port = free_port(), free_port(), free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        authority = trustme.CA()
        authority.configure_trust(self.tls)
        certificate = authority.issue_cert("127.0.0.1")
        certificate.cert_chain_pems[0].write_to_path(folder / "fullchain.pem")
        certificate.private_key_pem.write_to_path(folder / "privkey.pem")

    def nginx_configuration(self):
        changes = {
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "127.0.0.1:8000;": f"127.0.0.1:{self.site_port};",
            "/etc/letsencrypt/live/football.example": self.folder,
            "https://football.example": self.url,
            "football.example": "127.0.0.1",
        }
        return FRAME.format(servers=from_the_manual(r"```nginx\n(.*?)```", changes))

    def settings(self):
        changes = {"https://football.example": self.url, "/var/lib/hmf": self.folder / "data"}
        return from_the_manual(r"<<'END'\n(.*?)END", changes)

    def visitor(self, source):
        return Visitor(self.url, source=source, tls=self.tls)


@pytest.fixture(scope="module")
def proxied(tmp_path_factory):
    nginx, folder = programs.require("nginx"), tmp_path_factory.mktemp("nginx")
    proxied = Proxied(folder)
    (folder / "nginx.conf").write_text(proxied.nginx_configuration())
    (folder / "hmf.env").write_text(proxied.settings())
    command = [nginx, "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with (
        Site(folder / "data", HMF_ENV_FILE=str(folder / "hmf.env")) as proxied.site,
        subprocess.Popen(command) as proxy,
    ):
        try:
            proxied.site.serve(proxied.site_port)
            eventually(lambda: listening(proxied.port))
            yield proxied
        finally:
            proxy.terminate()


def send(visitor, page, button, headers=None, **fields):
    """As a browser does over TLS, which names the page's origin."""
    action, hidden = page.forms.submission(button)
    return visitor.get(action or page.url, hidden | fields, {"Origin": visitor.url, **(headers or {})})


def test_a_game_and_its_reel_over_tls(proxied):
    player = proxied.visitor("127.0.0.3")
    game = send(player, send(player, player.get("/"), "Quick game"), "To the end")
    assert {cookie.name for cookie in player.cookies if cookie.secure} >= {"csrftoken", "sessionid"}
    link = game.forms.link("Watch the reel")
    reel = proxied.visitor("127.0.0.4").get(link)
    assert reel.status == 200
    assert proxied.url + link in reel.text
    assert "127.0.0.4 GET /reels/[hidden]/ 200" in proxied.site.log


def test_plain_http_is_sent_to_https(proxied):
    with closing(HTTPConnection("127.0.0.1", proxied.plain_port)) as connection:
        connection.request("GET", "/help/?a=1")
        answer = connection.getresponse()
    assert (answer.status, answer.headers["Location"]) == (301, f"{proxied.url}/help/?a=1")


def test_a_lock_falls_on_the_visitors_own_address_whatever_they_claim(proxied):
    def sign_in(visitor, claimed):
        page, headers = visitor.get("/account/sign-in/"), {"X-Forwarded-For": claimed}
        return send(visitor, page, "Sign in", headers, username="coach", password="wrong").status

    guesser = proxied.visitor("127.0.0.5")
    assert [sign_in(guesser, f"127.0.1.{number}") for number in range(10)] == [422] * 9 + [429]
    assert sign_in(proxied.visitor("127.0.0.6"), "127.0.0.5") == 422


def test_a_large_request_gets_the_sites_own_answer(proxied):
    page = proxied.visitor("127.0.0.3").get("/teams/new/", {"city": "x" * 2 * 2**20})
    assert (page.status, "limit of 1 MB" in page.text) == (413, True)


def test_neither_of_nginxs_logs_keeps_a_link(proxied):
    link = "k" * 26
    plain = HTTPConnection("127.0.0.1", proxied.plain_port)
    secure = HTTPSConnection("127.0.0.1", proxied.port, context=proxied.tls)
    for connection, status in ((plain, 301), (secure, 413)):
        with closing(connection):
            connection.request("POST", f"/reels/{link}/", headers={"Content-Length": str(2**30)})
            assert connection.getresponse().status == status
    proxied.visitor("127.0.0.7").get("/")  # by now nginx has logged those
    assert link not in (proxied.folder / "access.log").read_text() + (proxied.folder / "error.log").read_text()

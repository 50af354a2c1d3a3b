import errno
import logging

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError, connection, transaction
from django.test import Client
from django.urls import reverse

from games.errors import InputError
from games.services import games
from hmf.refusals import BROKEN_TEXT
from hmf.serving.logs import PlainFormatter
from tests.factories import GameFactory, UserFactory
from tests.site.people import HTMX, signed_in

pytestmark = pytest.mark.usefixtures("db")


def raising(error):
    def fail(*_, **__):
        raise error

    return fail


def assert_explained(ask, status, words):
    """A page of ours for a browser, and the bare words for htmx."""
    page, plain = ask(headers={}), ask(headers=HTMX)
    assert (page.status_code, plain.status_code) == (status, status)
    assert 'class="masthead"' in page.text
    assert "script-src 'self'" in page["Content-Security-Policy"].split("; ")
    assert plain["Content-Type"].startswith("text/plain")
    assert words in page.text
    assert words in plain.text
    assert "<" not in plain.text


def test_not_found(client):
    assert_explained(lambda **how: client.get("/nowhere/", **how), 404, "nothing at this address")


def test_a_form_without_its_token():
    client = Client(enforce_csrf_checks=True)
    assert_explained(lambda **how: client.post(reverse("quick-game"), **how), 403, "Reload the page")


def test_the_wrong_method(client):
    assert_explained(lambda **how: client.get(reverse("quick-game"), **how), 405, "cannot be used like that")
    assert client.get(reverse("quick-game"))["Allow"] == "POST"


def test_a_body_that_cannot_be_read(client):
    broken = {"data": b"x", "content_type": "multipart/form-data; boundary="}
    assert_explained(lambda **how: client.post(reverse("new-team"), **broken, **how), 400, "could not read")


def test_a_form_past_the_largest_size(client, settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 2**20
    assert_explained(lambda **how: client.post(reverse("new-team"), {"city": "x" * 2**20}, **how), 413, "1 MB")


@pytest.mark.parametrize(
    ("error", "status", "words"), [(KeyError("private"), 500, "on our side"), (InputError("Gone."), 409, "Gone.")]
)
def test_a_view_that_raises(monkeypatch, error, status, words):
    monkeypatch.setattr(games, "start_quick_game", raising(error))
    client = Client(raise_request_exception=False)
    assert_explained(lambda **how: client.post(reverse("quick-game"), **how), status, words)


def test_the_database_is_down(hosted):
    client = signed_in(UserFactory())
    client.raise_request_exception = False
    assert client.get("/health/").text == "ok\n"
    with connection.execute_wrapper(raising(OperationalError("refused"))):
        assert_explained(lambda **how: client.get("/", **how), 503, "cannot reach its database")
        assert client.get("/")["Retry-After"] == "5"
        assert client.get("/health/").status_code == 503
    assert "Signed in as" in client.get(reverse("account")).text


def test_the_favicon(client):
    assert client.get("/favicon.ico", follow=True)["Content-Type"] == "image/svg+xml"


@pytest.mark.parametrize("path", ["/", "/health/"])
def test_a_local_site_answers_only_to_loopback_names(client, path):
    for host, status in {"localhost:8000": 200, "127.0.0.1": 200, "[::1]:8000": 200, "rebound.example": 400}.items():
        assert client.get(path, headers={"Host": host}).status_code == status


def test_a_hosted_sites_health_answers_under_any_name(client, hosted):
    assert client.get("/health/", headers={"Host": "server-2.internal:8000"}).status_code == 200
    assert client.get("/", headers={"Host": "server-2.internal:8000"}).status_code == 400


def test_logs_hold_no_links_and_no_forged_lines(client, caplog):
    link = GameFactory(finished=True).reel_link
    token = "0123456789abcdef" * 2
    caplog.handler.setFormatter(PlainFormatter())
    with caplog.at_level(logging.INFO, "hmf.requests"):
        for path in (f"/reels/{link}/", f"/reels/{link}/typo", f"/account/password/MQ/cxyz12-{token}/", "/a%0Ab?q=z"):
            client.get(path)
        Client(enforce_csrf_checks=True).post(reverse("take-over", args=[link]))
    assert link not in caplog.text
    assert token not in caplog.text
    assert "127.0.0.1 GET /reels/[hidden]/ 200" in caplog.text
    assert "GET /a%0Ab 404" in caplog.text


@pytest.mark.parametrize(
    "error",
    [OSError(errno.ENOSPC, "No space left on device"), FileNotFoundError(2, "No usable temporary directory found")],
)
def test_a_full_temporary_folder(monkeypatch, settings, error):
    settings.FILE_UPLOAD_MAX_MEMORY_SIZE = 10
    monkeypatch.setattr("django.core.files.temp.NamedTemporaryFile", raising(error))
    client = Client(raise_request_exception=False)

    def upload(**how):
        return client.post(reverse("import-export"), {"export": SimpleUploadedFile("a.json", b"{}" * 50)}, **how)

    assert_explained(upload, 507, "temporary folder")


def test_a_full_disk(monkeypatch):
    monkeypatch.setattr(games, "start_quick_game", raising(OperationalError("database or disk is full")))
    client = Client(raise_request_exception=False)
    assert_explained(lambda **how: client.post(reverse("quick-game"), **how), 507, "is full")


def test_no_charset_lets_a_form_spell_half_a_character(client):
    body = b'--b\r\nContent-Disposition: form-data; name="city"\r\n\r\n+2AA-\r\n--b--\r\n'
    page = client.generic("POST", reverse("new-team"), body, "multipart/form-data; boundary=b; charset=utf-7")
    assert page.status_code == 422
    assert 'value="+2AA-"' in page.text


def test_half_a_character_from_anywhere_else(client, monkeypatch):
    monkeypatch.setattr(games, "start_quick_game", lambda **_: UserFactory(username="\ud800"))
    with transaction.atomic():
        page = client.post(reverse("quick-game"), headers=HTMX)
    assert (page.status_code, page.text) == (400, BROKEN_TEXT)

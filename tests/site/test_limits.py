from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import F
from django.test import Client
from django.urls import reverse

from games.models import Game
from hmf.accounts.models import RateCount
from tests.factories import UserFactory
from tests.servers import ROOT
from tests.site.people import HTMX, sign_in, signed_in
from tests.site.rates import declared_limits, lower_limit

pytestmark = pytest.mark.usefixtures("db", "hosted")
MEGABYTE = 2**20


@pytest.fixture(autouse=True)
def low_limits(monkeypatch):
    for name in ("quick-game", "sign-in", "new-league"):
        lower_limit(monkeypatch, name, per_player=2, per_address=5)


def start(client, times, **options):
    return [client.post(reverse("quick-game"), **options).status_code for _ in range(times)]


def test_a_player_is_stopped_told_how_long_and_let_back_in():
    client = signed_in(UserFactory())
    assert start(client, 3) == [302, 302, 429]
    RateCount.objects.update(ends_at=F("ends_at") - timedelta(minutes=50))
    refused = client.post(reverse("quick-game"), headers=HTMX)
    assert refused.text.endswith("and teams an hour. Nothing was changed. Try again in 10 minutes.")
    assert 500 < int(refused["Retry-After"]) <= 600
    assert Game.objects.count() == 2
    assert client.post(Game.objects.first().get_absolute_url(), {"version": 0}).status_code == 302
    RateCount.objects.update(ends_at=F("ends_at") - timedelta(minutes=10))
    assert start(client, 3) == [302, 302, 429]


def test_one_eager_player_does_not_use_up_the_address():
    start(signed_in(UserFactory()), 10)
    assert start(signed_in(UserFactory()), 2) == [302, 302]


def test_one_browser_guessing_passwords_does_not_lock_out_the_neighbours(client):
    client.get(reverse("sign-in"))
    assert [sign_in(client, f"name{number}").status_code for number in range(8)] == [422] * 2 + [429] * 6
    assert sign_in(Client(), UserFactory().username).status_code == 302


def test_new_guests_share_their_addresses_limit():
    statuses = [start(Client(), 1, headers={"X-Forwarded-For": f"192.0.2.{number}"})[0] for number in range(6)]
    assert statuses == [302] * 5 + [429]
    assert start(Client(), 1, REMOTE_ADDR="192.0.2.1") == [302]


def test_forged_requests_and_previews_are_not_counted(client):
    assert start(Client(enforce_csrf_checks=True), 1) == [403]
    assert client.post(reverse("new-league"), {"roster": "Otters"}, headers=HTMX).status_code == 200
    assert not RateCount.objects.exists()


def test_a_local_site_has_no_rate_limits(client, settings):
    settings.HMF_URL = ""
    assert start(client, 6) == [302] * 6


@pytest.mark.parametrize(
    ("name", "megabytes", "stated"),
    [("new-team", 2, 1), ("import-preview", 42, 20), ("import-export", 502, 500)],
)
def test_a_body_past_its_limit_is_refused_unread(client, name, megabytes, stated):
    response = client.post(reverse(name), CONTENT_LENGTH=str(megabytes * MEGABYTE))
    assert response.status_code == 413
    assert f"limit of {stated} MB" in response.text


@pytest.mark.parametrize("address", ["", "http://testserver"])
@pytest.mark.parametrize("pasted", [False, True])
def test_a_schedule_of_20_mb_gets_through(client, settings, address, pasted):
    settings.HMF_URL = address
    text = "week,away,home,notes\n1,Packers,Bears,none\n" + (" " * 1023 + "\n") * (20 * 1024 - 1)
    sent = {"text": text} if pasted else {"file": SimpleUploadedFile("games.csv", text.encode())}
    response = client.post(reverse("import-preview"), sent)
    assert response.status_code == 200
    assert "Start the league" in response.text


def test_the_docs_state_every_limit(monkeypatch):
    monkeypatch.undo()
    docs = (ROOT / "docs" / "hosting.md").read_text().casefold()
    for limit in declared_limits().values():
        assert f"| {limit.what} | {limit.per_player:,} | {limit.per_address:,} |".casefold() in docs

"""The limit on one visitor's computing, with a clock that the tests move."""

import threading
from datetime import timedelta
from itertools import count

import pytest
from django.core.cache import caches
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db.models import F
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from games.engine import odds
from games.season.league import Division, Layout
from games.services.leagues import forecast
from games.views.files import exports
from hmf import work
from hmf.accounts.identity import local_player
from hmf.accounts.models import RateCount
from hmf.limits import counter_key
from hmf.serving import pool
from tests.factories import GameFactory, UserFactory
from tests.league_factories import make_league, state_of
from tests.site.people import signed_in
from tests.site.test_routes import ROUTES, World

pytestmark = pytest.mark.usefixtures("db", "hosted")


@pytest.fixture(autouse=True)
def no_bars_left_behind():
    yield
    caches["bars"].clear()


def each_step_takes(monkeypatch, seconds):
    """A plain request is one step of the clock."""
    monkeypatch.setattr(work, "clock", count(step=seconds).__next__)


def seconds_owed(player):
    debt = RateCount.objects.filter(key=counter_key("work", "player", player.pk)).first()
    return (debt.ends_at - timezone.now()) / timedelta(hours=1) * work.AN_HOUR["player"] if debt else 0


def statuses(client, name, times):
    return [client.get(reverse(name)).status_code for _ in range(times)]


def test_every_route_is_counted_and_then_refused_but_for_rolls(monkeypatch):
    world, not_refused = World(), set()
    each_step_takes(monkeypatch, 1000)
    monkeypatch.setattr(work.time, "sleep", lambda seconds: None)
    for name in ROUTES:
        RateCount.objects.all().delete()
        client = world.client("commissioner")
        client.options(world.path(name))  # the view need not do its work, since the clock says that it did
        assert RateCount.objects.filter(ends_at__gt=timezone.now() + work.MOST_DEBT).exists(), name
        if client.options(world.path(name)).status_code != 429:
            not_refused.add(name)
    assert not_refused == {"game", "slate"}


def test_it_is_the_size_that_counts_and_only_the_costly_route_is_refused(monkeypatch):
    player = UserFactory()
    client = signed_in(player)
    each_step_takes(monkeypatch, 0.04)
    assert statuses(client, "help", 3) == [200] * 3
    assert not RateCount.objects.exists()
    each_step_takes(monkeypatch, 20)  # one step more is taken in counting
    assert statuses(client, "help", 4) == [200, 200, 200, 429]
    assert seconds_owed(player) == pytest.approx(4 * 40, abs=2)
    each_step_takes(monkeypatch, 0)
    refused = client.get(reverse("help"))
    assert "Try again in 6 minutes" in refused.text
    assert statuses(client, "charts", 2) == statuses(signed_in(UserFactory()), "help", 2) == [200, 200]


def test_time_pays_the_debt(monkeypatch):
    client = signed_in(UserFactory())
    each_step_takes(monkeypatch, 40)
    client.get(reverse("help"))
    RateCount.objects.update(ends_at=F("ends_at") - work.MOST_DEBT)
    assert statuses(client, "help", 3) == [200, 200, 429]


def test_new_browsers_share_their_addresses_allowance(monkeypatch):
    each_step_takes(monkeypatch, 40)
    assert [Client().get(reverse("help")).status_code for _ in range(5)] == [200] * 4 + [429]
    assert Client().get(reverse("help"), REMOTE_ADDR="192.0.2.1").status_code == 200


@pytest.mark.parametrize("changed", [{"HMF_URL": ""}, {"HMF_NETWORK": True}])
def test_the_local_player_is_not_counted(settings, monkeypatch, changed):
    for name, value in changed.items():
        setattr(settings, name, value)
    each_step_takes(monkeypatch, 1000)
    assert statuses(signed_in(local_player()), "help", 2) == [200, 200]


def test_a_download_is_counted_as_it_is_made_and_slowed_only_by_the_visitors_other_work(monkeypatch):
    league, slept = make_league(owner=UserFactory()), []
    client, address = signed_in(league.owner), reverse("publish-league", args=[league.pk])
    monkeypatch.setattr(work.time, "sleep", slept.append)
    first, second = client.get(address), client.get(address)
    each_step_takes(monkeypatch, 100)
    assert first.getvalue().startswith(b"PK")
    assert seconds_owed(league.owner) > 200
    assert set(slept) == {0}
    assert second.getvalue().startswith(b"PK")
    assert slept[-1] > 0
    assert client.get(address).status_code == 429


def test_odds_are_counted_only_when_they_have_to_be_solved(settings, tmp_path):
    settings.HMF_DATA_DIR = tmp_path
    odds.forget_tables()
    game = GameFactory(owner=UserFactory())
    for _ in range(2):
        signed_in(game.owner).get(reverse("game-odds", args=[game.pk]))
        assert 0.5 < seconds_owed(game.owner) <= 1


def test_a_forecast_is_not_begun_for_a_visitor_in_debt():
    league = make_league(owner=UserFactory())
    RateCount.objects.create(
        key=counter_key("work", "player", league.owner.pk), ends_at=timezone.now() + 2 * work.MOST_DEBT
    )
    refused = signed_in(league.owner).get(reverse("league-forecast", args=[league.pk]), {"now": 1})
    assert (refused.status_code, state_of(league).season.forecast) == (429, None)


@pytest.mark.parametrize(("teams", "places", "seasons"), [(32, 14, 10_000), (64, 16, 2500), (64, 64, 1000)])
def test_a_huge_league_is_played_out_fewer_times(teams, places, seasons):
    division = Division(name="League", conference="League", teams=tuple(f"T{number}" for number in range(teams)))
    assert forecast.seasons_to_play(Layout(divisions=(division,), games=16, playoff_teams=places)) == seasons


def test_an_import_waits_for_another_without_its_turn(monkeypatch):
    """The one ahead of it ends only once this one has given its turn back."""
    turn_given_back = threading.Event()
    monkeypatch.setattr(pool._this_thread, "working", True, raising=False)
    monkeypatch.setattr(pool, "connection", type("Idle", (), {"in_atomic_block": False}))
    monkeypatch.setattr(pool, "_give_back", turn_given_back.set)
    monkeypatch.setattr(pool, "_take", lambda: None)
    exports._importing.acquire()
    ahead = threading.Thread(target=lambda: (turn_given_back.wait(10), exports._importing.release()))
    ahead.start()
    page = signed_in(UserFactory()).post(reverse("import-export"), {"export": SimpleUploadedFile("a.json", b"{}")})
    assert turn_given_back.is_set()
    assert not exports._importing.locked()
    assert "not an export" in page.text

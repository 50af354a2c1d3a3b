"""The cap on what one player may store."""

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from games.models import DailyCard, Game, Invitation, WithdrawnLink
from games.services.friends.members import invite_manager, join_league
from hmf import storage
from hmf.accounts.identity import local_player
from hmf.accounts.models import User
from tests.archive.world import exported
from tests.factories import GameFactory, UserFactory
from tests.league_factories import make_league, state_of
from tests.servers import Forms
from tests.site.belongings import give_everything
from tests.site.people import HTMX, new_guest, sign_up, signed_in

pytestmark = pytest.mark.usefixtures("db", "hosted")
CAP = 2**20
FULL = "stores up to 1 MB for each player"


@pytest.fixture(autouse=True)
def small_cap(settings):
    settings.HMF_STORAGE_MB = 1


def fill(player, spare=0):
    User.objects.filter(pk=player.pk).update(stored_bytes=CAP - spare)


def stored_bytes(player):
    return User.objects.get(pk=player.pk).stored_bytes


def press(client, game, text=None):
    address = game.get_absolute_url()
    action, fields = Forms(client.get(address).text).submission(text)
    with CaptureQueriesContext(connection) as queries:
        assert client.post(action or address, fields, headers=HTMX).status_code == 200
    return len(queries)


def test_every_table_of_the_games_is_counted():
    """The daily card is the site's own, and so is its list of withdrawn links, which outlives their owners."""
    models = set(apps.get_app_config("games").get_models()) - {DailyCard, WithdrawnLink}
    assert {model._meta.db_table for model in models} <= set(storage._paths_to_player())


def test_the_count_has_every_letter_of_a_players_own_rows_and_nobody_elses():
    (_, guest), (_, other) = new_guest(), new_guest()
    league = make_league(owner=guest, name="A")
    mine, theirs = storage.count_bytes(guest), storage.count_bytes(other)
    guest.leagues.filter(pk=league.pk).update(name="A" * 41)
    assert (storage.count_bytes(guest), storage.count_bytes(other)) == (mine + 40, theirs)


def test_the_running_total_follows_what_is_stored():
    client, guest = new_guest()
    first = stored_bytes(guest)
    for _ in range(3):
        client.post(reverse("quick-game"))
    assert stored_bytes(guest) > 3 * first > 0
    assert stored_bytes(guest) == pytest.approx(storage.count_bytes(guest), rel=0.1)  # SQLite is sent dates as text
    assert "of the 1 MB" in client.get(reverse("account")).text


def test_a_full_player_adds_nothing_but_plays_on_and_can_make_room():
    client, guest = new_guest()
    game = guest.games.get()
    fill(guest)
    refused = client.post(reverse("quick-game"))
    assert (refused.status_code, Game.objects.count()) == (409, 1)
    assert FULL in refused.text
    press(client, game, "To the end")
    assert client.get(reverse("reel", args=[guest.games.get().reel_link])).status_code == 200
    assert b'"game"' in client.get(reverse("export-all")).getvalue()
    assert new_guest()[1].games.count() == 1
    client.post(reverse("delete-game", args=[game.pk]))
    assert client.post(reverse("quick-game")).status_code == 302


def test_a_roll_costs_no_query(settings):
    member = UserFactory()
    client = signed_in(member)
    with_cap = press(client, GameFactory(owner=member))
    settings.HMF_STORAGE_MB = 0
    assert press(client, GameFactory(owner=member)) == with_cap


def test_an_import_that_would_pass_the_cap_adds_nothing():
    other = UserFactory()
    give_everything(other)
    client, guest = new_guest()
    fill(guest, spare=storage.count_bytes(other) // 2)
    before = storage.count_bytes(guest)
    page = client.post(reverse("import-export"), {"export": SimpleUploadedFile("all.json", exported(other))})
    assert FULL in page.text
    assert storage.count_bytes(guest) == before


def test_signing_up_makes_no_room():
    client, guest = new_guest()
    fill(guest)
    sign_up(client)
    assert FULL in client.post(reverse("quick-game")).text


@pytest.mark.parametrize("changed", [{"HMF_URL": ""}, {"HMF_NETWORK": True}])
def test_the_local_player_has_no_cap(settings, changed):
    for name, value in changed.items():
        setattr(settings, name, value)
    fill(local_player())
    assert signed_in(local_player()).post(reverse("quick-game")).status_code == 302


def test_a_full_manager_still_kicks_off_in_a_friends_league():
    league = make_league(owner=UserFactory())
    client, manager = new_guest()
    state = state_of(league)
    fixture = state.fixtures[0]
    invite_manager(owner=league.owner, league_id=league.pk, franchise=fixture.home_franchise)
    join_league(player=manager, invitation=Invitation.objects.get(), name="Sam")
    fill(manager)
    client.post(reverse("league-watch", args=[league.pk]), {"fixture": fixture.pk, "season": 1, "week": 1})
    assert league.owner.games.count() == 1


def test_small_additions_past_the_cap_come_to_an_end():
    client, guest = new_guest()
    league = make_league(owner=guest)
    fill(guest, spare=-(storage._MOST_OVER - 12_000))

    def write_notes(week):
        sent = {"season": 1, "week": week, "notes": "n" * 10_000}
        return client.post(reverse("league-notes", args=[league.pk]), sent, follow=True).text

    assert "Your notes are saved" in write_notes(1)
    assert FULL in write_notes(2)
    assert state_of(league).season.notes.count() == 1
    client.post(reverse("delete-league", args=[league.pk]), {"once": "a-token"})
    assert not guest.leagues.exists()

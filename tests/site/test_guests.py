"""What becomes of a guest's things."""

import json
from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from games.models import ForwardedLink, Game, Scoresheet, Slate
from games.models.fields import new_link
from games.selectors.guests import idle_guests
from games.services.games import set_reel_shared
from games.services.guests import clear_guest
from games.services.leagues.players.roster_changes import make_up_rosters
from hmf.accounts import services
from hmf.accounts.identity import local_player
from hmf.accounts.models import RateCount, User
from tests.factories import GameFactory, UserFactory
from tests.league_factories import acting_on, next_season, play
from tests.site.belongings import give_everything, invite_friends, stored
from tests.site.people import HTMX, PASSWORD, new_guest, sign_in, sign_up, signed_in

pytestmark = pytest.mark.usefixtures("db", "hosted")


def go_away(days):
    then = timezone.now() - timedelta(days=days)
    User.objects.update(last_seen=then)
    for model in (Scoresheet, Slate):
        model.objects.update(updated_at=then)


def clear_guests(capsys):
    call_command("clearguests", "--json")
    return json.loads(capsys.readouterr().out)


def counts():
    return {name: len(rows) for name, rows in stored().items()}


def owned_by(member, tables):
    return {
        name: [row | {key: member.pk for key in ("owner_id", "player_id") if key in row} for row in rows]
        for name, rows in tables.items()
    }


@pytest.mark.parametrize("has_account", [False, True])
def test_signing_up_or_in_keeps_everything(has_account):
    client, guest = new_guest()
    league = give_everything(guest).league
    make_up_rosters(**acting_on(league))
    play(league)
    next_season(league)  # which gives its players careers
    invite_friends(guest, league)
    client.post(reverse("quick-game"), {"once": "a form that leaves a receipt"})
    client.post(reverse("daily"))
    ForwardedLink.objects.create(owner=guest, link=new_link(), target=league.public_link)
    if has_account:
        give_everything(UserFactory(username="coach"))
    set_reel_shared(owner=guest, game=GameFactory(owner=guest, finished=True), shared=False)
    before = stored()
    assert [model for model, rows in before.items() if not rows] == [], "the guest must have one of each model"
    (sign_in if has_account else sign_up)(client, "coach")
    assert get_user(client) == User.objects.get()
    assert stored() == owned_by(get_user(client), before)


def test_keeping_a_guests_things_twice_does_no_harm():
    guest, member = new_guest()[1], UserFactory()
    for _ in range(2):
        services.keep_guests_things(guest=guest, member=member)
    assert Game.objects.get().owner == member


@pytest.mark.parametrize("kind", ["guest", "member"])
def test_deleting_an_account_takes_all_of_it_and_nothing_else(kind):
    give_everything(UserFactory())
    others = stored()
    player = UserFactory(kind=kind)
    invite_friends(player, give_everything(player).league)
    assert signed_in(player).post(reverse("delete-account"), {"password": PASSWORD}).url == "/"
    assert (stored(), User.objects.count()) == (others, 1)


def test_a_local_player_moves_to_a_hosted_account(client, settings):
    settings.HMF_URL = ""
    give_everything(local_player())
    before, export = counts(), client.get(reverse("export-all")).getvalue()
    User.objects.all().delete()
    settings.HMF_URL = "http://testserver"
    sign_up(client)
    client.post(reverse("import-export"), {"export": SimpleUploadedFile("export.json", export)})
    assert counts() == before
    assert stored() == owned_by(get_user(client), stored())
    assert f'href="{reverse("export-all")}" data-download>Download my data' in client.get(reverse("account")).text


def test_clearing_out_keeps_only_the_reels(capsys):
    client, guest = new_guest()
    things = give_everything(guest)
    set_reel_shared(owner=guest, game=GameFactory(owner=guest, finished=True), shared=False)
    links = set(Game.objects.exclude(reel_link=None).values_list("reel_link", flat=True))
    go_away(89)
    assert clear_guests(capsys)["guests"] == 0
    go_away(91)
    assert clear_guests(capsys) == {"guests": 1, "reels_kept": 11}
    assert {name: count for name, count in counts().items() if count} == {
        "Game": 11,
        "Scoresheet": 11,
        "WithdrawnLink": 1,
    }
    for link in links:
        for page in ("reel", "watch", "reel-teaser"):
            assert Client().get(reverse(page, args=[link])).status_code == 200
    assert client.get(things.league.get_absolute_url()).status_code == 404
    assert (
        client.post(reverse("take-over", args=[things.finished.reel_link]), {"highlights": 1}, follow=True).status_code
        == 200
    )


def test_members_and_the_local_player_are_never_cleared_out(capsys):
    UserFactory(), local_player()
    go_away(1000)
    assert clear_guests(capsys)["guests"] == 0
    assert User.objects.count() == 2


def test_clearing_out_drops_expired_sessions_and_counts(capsys):
    new_guest()
    Session.objects.update(expire_date=timezone.now())
    RateCount.objects.update(ends_at=timezone.now())
    clear_guests(capsys)
    assert (Session.objects.count(), RateCount.objects.count()) == (0, 0)


def test_a_visit_keeps_a_guest_and_renews_the_session(capsys):
    client, _ = new_guest()
    go_away(100)
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))
    assert client.get("/").cookies["sessionid"]["max-age"] == 365 * 24 * 3600
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=364)
    assert clear_guests(capsys)["guests"] == 0
    assert "sessionid" not in client.get("/").cookies


def test_a_guest_who_returns_during_the_clear_out_is_spared():
    client, guest = new_guest()
    go_away(100)
    since = timezone.now() - timedelta(days=90)
    assert list(idle_guests(since)) == [guest]
    client.get("/")
    assert clear_guest(guest=guest, idle_since=since) is None
    assert guest.games.exists()


def test_a_roll_keeps_a_guest_at_no_extra_query(capsys):
    client, guest = new_guest()
    game = guest.games.get()
    go_away(100)
    with CaptureQueriesContext(connection) as queries:
        client.post(game.get_absolute_url(), {"version": 0, "action": "end"}, headers=HTMX)
    assert len(queries) <= 8
    assert Game.objects.get().finished
    assert clear_guests(capsys)["guests"] == 0

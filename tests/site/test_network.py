"""`hmf serve --network`. Every server here listens on a loopback address, and the adapters are made up."""

import io
import json
import re
from datetime import timedelta

import ifaddr
import pytest
import segno
from django.contrib.auth import get_user
from django.db.models import F
from django.test import Client
from django.urls import reverse

from games.errors import InputError
from hmf.accounts import device_keys
from hmf.accounts.models import DeviceKey, User
from hmf.serving import network, server
from tests.factories import GameFactory
from tests.league_factories import make_league, state_of
from tests.servers import Visitor, free_port
from tests.site.people import new_guest, sign_up, signed_in
from tests.site.rates import lower_limit

LAPTOP = "127.0.0.2"


@pytest.fixture
def owner(player, hosted, settings):
    settings.HMF_NETWORK = True
    return signed_in(player)


def adapters(monkeypatch, **addresses):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


def code_in(text):
    return re.search(r'id="code">([\d ]+)<', text)[1]


def new_code(owner):
    return code_in(owner.post(reverse("network"), follow=True).text)


def enter(code, address="127.0.0.3", client=None):
    client = client or Client()
    return client.post(reverse("device-code"), {"code": code}, REMOTE_ADDR=address).status_code


def wrong(code):
    return f"{(int(code.replace(' ', '')) + 1) % 10**8:08}"


def test_the_likeliest_address_comes_first(monkeypatch):
    adapters(
        monkeypatch,
        lo="127.0.0.1",
        docker0="172.17.0.1",
        vboxnet0="192.168.56.1",
        eth0="10.0.0.7",
        eth1="169.254.3.4",
        eth2=("fd00::1", 0, 0),
        wlan0="192.168.1.20",
    )
    assert network.home_addresses() == ["192.168.1.20", "10.0.0.7", "192.168.56.1", "172.17.0.1"]


def test_without_a_private_address_it_asks_for_one(monkeypatch):
    adapters(monkeypatch, lo="127.0.0.1", eth0="100.64.0.9")
    with pytest.raises(InputError, match="--host"):
        server.plan(host=None, port=None, workers=1, on_network=True)


def test_it_listens_at_the_address_that_it_found(monkeypatch):
    monkeypatch.setattr(network, "home_addresses", lambda: [LAPTOP])
    port = free_port()
    plan = server.plan(host=None, port=port, workers=1, on_network=True)
    assert (plan.host, plan.url) == (LAPTOP, f"http://{LAPTOP}:{port}")


def test_a_hosted_site_refuses_it(hosted):
    with pytest.raises(InputError, match="one or the other"):
        server.plan(host=LAPTOP, port=None, workers=1, on_network=True)


def test_a_code_works_once_and_brings_the_phones_guest_games(owner, player):
    phone, _ = new_guest()
    code = new_code(owner)
    assert new_code(owner) == code
    assert enter(code, client=phone) == 302
    assert (get_user(phone), player.games.count()) == (player, 1)
    assert enter(code) == 422


def test_a_member_who_enters_a_code_keeps_their_account(owner, player):
    phone, _ = new_guest()
    sign_up(phone)
    enter(new_code(owner), client=phone)
    assert (get_user(phone), User.objects.get(username="coach").games.count()) == (player, 1)


def test_a_code_lasts_ten_minutes(owner):
    code = new_code(owner)
    DeviceKey.objects.update(ends_at=F("ends_at") - timedelta(minutes=10))
    assert enter(code) == 422


def test_one_address_has_ten_guesses_and_cannot_spoil_the_code(owner):
    code = new_code(owner)
    assert [enter(wrong(code), "127.0.0.4") for _ in range(11)] == [422] * 10 + [429]
    assert (enter(code, "127.0.0.4"), enter(code)) == (429, 302)


def test_guesses_from_many_addresses_end_the_code(owner):
    code = new_code(owner)
    for number in range(device_keys.MOST_MISSES):
        enter(wrong(code), f"127.0.1.{number}")
    assert enter(code) == 422
    assert enter(new_code(owner)) == 302


def test_only_the_latest_link_works_and_a_look_at_its_headers_does_not_use_it(owner):
    earlier, link = device_keys.new_link(), device_keys.new_link()
    Client().head(link)
    assert [Client().get(path).status_code for path in (earlier, link, link)] == [403, 302, 403]


def test_a_guest_gets_no_code_and_signs_nobody_out(owner, player):
    guest, _ = new_guest()
    for fields in ({}, {"sign_out_others": "1"}):
        assert guest.post(reverse("network"), fields).url == reverse("device-code")
    assert (DeviceKey.objects.count(), get_user(owner)) == (0, player)


def test_the_owner_can_sign_their_other_devices_out(owner, player):
    phone = signed_in(player)
    owner.post(reverse("network"), {"sign_out_others": "1"})
    assert (get_user(owner), get_user(phone).is_authenticated) == (player, False)


def test_no_account_page_takes_the_local_players_games(owner, player):
    game = GameFactory(owner=player)
    sign_up(owner)
    owner.post(reverse("delete-account"))
    assert list(User.objects.all()) == [player]
    assert owner.get(game.get_absolute_url()).status_code == 200


def test_guests_have_the_hosted_limits_and_the_owner_none(owner, monkeypatch):
    lower_limit(monkeypatch, "quick-game", per_address=0)
    assert [client.post(reverse("quick-game")).status_code for client in (owner, Client())] == [302, 429]


def test_on_a_public_site_the_owners_cookie_and_keys_open_nothing(owner, player, settings):
    paths = (GameFactory(owner=player).get_absolute_url(), device_keys.new_link(), reverse("device-code"))
    settings.HMF_NETWORK = False
    assert {owner.get(path).status_code for path in paths} == {404}


def test_a_guest_joins_the_local_players_league(owner, player):
    league, guest = make_league(owner=player), Client()
    team = state_of(league).season.clubs[0].franchise
    page = owner.post(reverse("league-invite", args=[league.pk]), {"team": team}, follow=True)
    invitation = re.search(r"http://testserver/join/\w+/", page.text)[0]
    assert guest.post(invitation, {"name": "Sam"}).url == league.get_absolute_url()
    assert league.members.get(franchise=team).name == "Sam"


@pytest.mark.slow
def test_as_owner_as_phone_and_as_stranger(site):
    local = site.serve()
    at_home = Visitor(local.url)
    game = at_home.press(at_home.get("/"), "Quick game").url.removeprefix(local.url)
    site.stop(local)

    url = site.serve(None, "--network", host=LAPTOP).url
    (link,) = re.findall(rf"{url}/account/link/\w+/", site.log)
    qr_code, drawn = segno.make_qr(url), io.StringIO()
    qr_code.terminal(drawn, compact=True, border=2)
    assert drawn.getvalue() in site.log
    assert "unencrypted" in site.log
    owner, phone, stranger = (Visitor(url, source=address) for address in (LAPTOP, "127.0.0.3", "127.0.0.4"))
    assert owner.get(game).status == 404  # not even on the computer itself
    page = owner.get(link)
    assert qr_code.svg_inline(scale=7, light="#fff") in page.text
    assert owner.press(owner.get(game)).version == 1

    code = code_in(owner.press(page, "Get a code").text)
    phone.press(phone.get(phone.get("/account/").forms.link("Sign in with a code")), "Sign in", code=code)
    assert phone.press(phone.get(game)).version == 2

    assert stranger.get(link).status == 403
    assert stranger.press(stranger.get("/account/code/"), "Sign in", code=code).status == 422
    theirs = stranger.press(stranger.get("/"), "Quick game")
    assert (theirs.version, stranger.get(game).status, owner.get(theirs.url).status) == (0, 404, 404)
    challenge = owner.press(owner.get("/"), "Challenge a friend")
    invitation = re.search(rf"{url}/join/\w+/", challenge.text)[0]
    assert stranger.press(stranger.get(invitation), "Join").url == challenge.url
    assert stranger.get("/", headers={"Host": "rebound.example"}).status == 400
    site.stop(site.servers[0])

    assert Visitor(site.serve().url).get(game).version == 2
    assert json.loads(site.run("export", "mine.json", "--json").stdout)["games"] == 2
    assert "Traceback" not in site.log


@pytest.mark.slow
def test_the_host_resets_a_password_from_another_terminal(site):
    assert "A local site has no accounts" in site.run("resetpassword", "kid", "--create").stderr
    url = site.serve(None, "--network", host=LAPTOP).url
    assert site.run("resetpassword", "kid", "--create").returncode == 0
    link = json.loads(site.run("resetpassword", "kid", "--json").stdout)["link"]
    assert link.startswith(f"{url}/account/password/")
    assert 'name="new_password1"' in Visitor(url).get(link).text

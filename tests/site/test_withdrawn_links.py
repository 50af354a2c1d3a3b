"""A withdrawn link never opens again. Every kind of link is walked, and a new kind fails until it is listed here."""

from dataclasses import dataclass
from typing import Any

import pytest
from django.apps import apps
from django.test import Client
from django.urls import reverse

from games.access import STAND_IN
from games.management.upgrading import catch_up
from games.models import Game, League, Scoresheet, Season, Slate, SlateGame
from games.services import links
from games.services.card_challenges import set_challenge_open
from games.services.friends.watching import set_game_live, set_slate_live
from games.services.gambler import set_review_shared
from games.services.games import set_reel_shared
from games.services.leagues.manage import set_league_public, withdraw_reels
from games.services.transfer.signing_in import drop_doubles
from tests.archive.world import exported, imported, play_slate
from tests.factories import GameFactory, UserFactory
from tests.friend_factories import add_manager, kick_off, next_fixture, play_out
from tests.league_factories import make_league, play
from tests.site.people import signed_in
from tests.slate_factories import make_slate


@dataclass
class Kind:
    make: Any
    share: Any  # given the player, the thing and whether to share it
    address: str


def game():
    return GameFactory(finished=True)


def slate():
    return play_slate(make_slate())


KINDS = {
    "reel": Kind(game, lambda who, it, on: set_reel_shared(owner=who, game=it, shared=on), "reel"),
    "live game": Kind(game, lambda who, it, on: set_game_live(player=who, game=it, live=on), "live-game"),
    "review": Kind(slate, lambda who, it, on: set_review_shared(owner=who, slate=it, shared=on), "review"),
    "live slate": Kind(slate, lambda who, it, on: set_slate_live(player=who, slate=it, live=on), "live-slate"),
    "challenge": Kind(slate, lambda who, it, on: set_challenge_open(owner=who, slate=it, offered=on), "card-challenge"),
    "league": Kind(
        make_league, lambda who, it, on: set_league_public(owner=who, league=it, public=on), "public-league"
    ),
}


def share(player, kind, thing):
    """Gives the address."""
    KINDS[kind].share(player, thing, True)
    thing.refresh_from_db()
    return reverse(KINDS[kind].address, args=[getattr(thing, links.LINKS[kind].field)])


def status(address):
    return Client().get(address, follow=True).status_code


def delete_everything():
    for model in (League, Slate, Game):
        model.objects.all().delete()


def test_every_link_field_is_a_kind_that_is_walked():
    models = apps.get_app_config("games").get_models()
    fields = {(model, field.name) for model in models for field in model._meta.fields if field.name.endswith("_link")}
    assert fields == {(link.model, link.field) for link in links.LINKS.values()}
    assert KINDS.keys() == links.LINKS.keys()


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_opens_a_withdrawn_link_again(player, kind):
    thing = KINDS[kind].make()
    address, file = share(player, kind, thing), exported(player)
    assert status(address) == 200
    KINDS[kind].share(player, thing, False)
    assert status(address) == 404

    imported(player, file)
    assert status(address) == 404
    assert (status(share(player, kind, thing)), status(address)) == (200, 404)
    delete_everything()
    assert imported(player, file).added
    assert status(address) == 404


@pytest.mark.parametrize("kind", KINDS)
def test_a_link_that_was_never_withdrawn_comes_back_with_its_export(player, kind):
    address, file = share(player, kind, KINDS[kind].make()), exported(player)
    delete_everything()
    imported(player, file)
    assert status(address) == 200


@pytest.mark.parametrize("kind", KINDS)
def test_no_link_of_a_killed_import_opens_and_the_next_start_clears_its_rows(player, kind):
    thing = KINDS[kind].make()
    address = share(player, kind, thing)
    stand_in = UserFactory(username=STAND_IN, kind="guest")
    for things in (player.games, player.slates, player.leagues):
        things.update(owner=stand_in)
    for unsaved in (Season, SlateGame, Scoresheet):
        unsaved.objects.all().delete()
    assert status(address) == 404
    catch_up()
    assert not type(thing).objects.exists()


@pytest.mark.parametrize(("kind", "live"), [(kind, link.live) for kind, link in links.LINKS.items() if link.live])
def test_a_live_link_ends_with_the_link_that_it_leads_to(player, kind, live):
    thing = KINDS[kind].make()
    address = share(player, live, thing)
    KINDS[kind].share(player, thing, False)
    assert (status(share(player, kind, thing)), status(address)) == (200, 404)


def test_a_live_link_that_an_old_export_had_only_hidden_stays_closed(player):
    thing = game()
    address = share(player, "live game", thing)
    Game.objects.update(reel_link=None)
    file = exported(player)
    delete_everything()
    imported(player, file)
    assert (status(share(player, "reel", thing)), status(address)) == (200, 404)


def test_a_leagues_reels_stay_withdrawn(player):
    league = make_league()
    play(league, "week")
    file = exported(player)
    assert withdraw_reels(owner=player, league=league) == 2
    delete_everything()
    imported(player, file)
    assert list(Game.objects.values_list("reel_link", flat=True)) == [None, None]


def test_a_guests_forwarded_link_is_withdrawn_with_its_target(player):
    thing = game()
    imported(guest := UserFactory(kind="guest"), exported(player))
    address, file = reverse("reel", args=[guest.games.get().reel_link]), exported(guest)
    drop_doubles(guest=guest, member=player)
    guest.delete()
    assert status(address) == 200
    set_reel_shared(owner=player, game=thing, shared=False)
    delete_everything()
    imported(player, file)
    assert status(address) == 404


@pytest.mark.parametrize("commissioner_plays", [True, False])
def test_the_commissioner_gives_a_managers_reel_a_new_link(db, hosted, commissioner_plays):
    commissioner, manager = UserFactory(), UserFactory()
    league = make_league(owner=commissioner)
    member = add_manager(league, "HER", manager)
    fixture = next_fixture(league, "HER")
    if commissioner_plays:
        rival = next(franchise for franchise in fixture.franchises if franchise != member.franchise)
        league.members.filter(player=commissioner).update(franchise=rival)
    else:
        league.members.filter(player=commissioner).update(franchise="")
    played = kick_off(league, manager, fixture)
    play_out(played)
    withdraw_reels(owner=commissioner, league=league)

    page = signed_in(manager).get(played.get_absolute_url()).text
    assert "Give the reel a new link" not in page
    assert "The commissioner can give it a new one" in page
    browser, action = signed_in(commissioner), reverse("share-reel", args=[played.pk])
    assert f'action="{action}"' in browser.get(played.get_absolute_url()).text
    assert status(browser.post(action, {"shared": "yes"}).url) == 200

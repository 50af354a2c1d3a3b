"""An export holds no other people, but it does hold a league's log and deadline, and live links."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from games.errors import InputError
from games.models import Game, League, Slate
from games.services.daily import start_daily
from games.services.friends.deadlines import set_deadline
from games.services.friends.watching import set_game_live, set_slate_live
from games.services.leagues.manage import set_league_public
from games.services.transfer.signing_in import drop_doubles
from tests.archive.world import empty_the_site, exported, imported, play_slate
from tests.factories import SAMPLE, GameFactory, UserFactory
from tests.friend_factories import (
    add_manager,
    kick_off,
    let_deadline_pass,
    log_of,
    make_challenge,
    next_fixture,
    play_out,
)
from tests.league_factories import make_league, play, roll, state_of, type_in
from tests.site.people import signed_in
from tests.slate_factories import make_slate


@pytest.fixture
def league(player):
    league = make_league()
    add_manager(league, "HER", UserFactory(), name="Bobcat")
    type_in(league, state_of(league).fixtures[0], (20, 17))
    set_deadline(owner=player, league_id=league.pk, deadline=timezone.now() + timedelta(days=2), days_per_week=5)
    return League.objects.get()


def watch_everything(player, live):
    set_game_live(player=player, game=player.games.get(kind="single"), live=live)
    set_slate_live(player=player, slate=player.slates.get(), live=live)


def live_addresses(player):
    game, slate = player.games.get(kind="single"), player.slates.get()
    return [f"/live/{game.live_link}/", f"/live/card/{slate.live_link}/"]


@pytest.fixture
def watched(player):
    """The export of a game and a card that have live links."""
    GameFactory(inputs=SAMPLE[:3])
    make_slate()
    watch_everything(player, True)
    return exported(player)


def test_the_log_and_the_deadline_make_the_trip_and_no_name_does(client, player, league):
    log, file = log_of(league), exported(player)
    assert len(log) == 3
    assert b"Bobcat" not in file
    empty_the_site()
    imported(player, file)
    copy = League.objects.get()
    assert (log_of(copy), copy.deadline, copy.days_per_week) == (log, league.deadline, 5)
    assert "A manager took charge of the Riverton Herons" in client.get(reverse("league-log", args=[copy.pk])).text
    assert imported(player, file).added == {}


def test_a_deadline_that_has_passed_plays_nothing_on_import(client, player, league):
    let_deadline_pass(league)
    file, week = exported(player), state_of(league).week
    empty_the_site()
    assert "lifted: 1 deadline" in imported(player, file).summary
    copy = League.objects.get()
    client.get(copy.get_absolute_url())
    assert (state_of(copy).week, copy.deadline, copy.days_per_week) == (week, None, 5)


def test_a_longer_log_is_newer_work_and_a_shorter_one_is_not(player, league):
    earlier = exported(player)
    set_deadline(owner=player, league_id=league.pk, deadline=None, days_per_week=None)
    later = exported(player)
    assert imported(player, earlier).added == {}
    empty_the_site()
    imported(player, earlier)
    assert imported(player, later).updated == {"leagues": 1}
    assert (League.objects.get().deadline, len(log_of(League.objects.get()))) == (None, 4)
    assert imported(player, later).added == {}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"log_lines":3', b'"log_lines":4', "A log is missing"),
        (b'"log_lines":3', b'"log_lines":2', "A season is missing"),
        (b'"actor":"manager"', b'"actor":"referee"', "actor"),
        (b'"days_per_week":5', b'"days_per_week":0', "days_per_week"),
        (b'"deadline":"2', b'"deadline":"9', "dates is impossible"),
        (b'"log","created_at":"2', b'"log","created_at":"0', "dates is impossible"),
    ],
)
def test_a_damaged_log_or_deadline_is_refused(player, league, old, new, cause):
    with pytest.raises(InputError, match=cause):
        imported(UserFactory(), exported(player).replace(old, new))


def test_live_links_go_on_working_where_the_player_is_alone(client, player, watched):
    addresses = live_addresses(player)
    empty_the_site()
    imported(player, watched)
    assert [client.get(address).status_code for address in addresses] == [200, 200]


def test_another_player_gets_live_links_of_their_own(player, watched):
    imported(stranger := UserFactory(), watched)
    assert len({*live_addresses(player), *live_addresses(stranger)}) == 4


def test_a_withdrawn_live_link_never_returns(player, watched):
    watch_everything(player, False)
    assert "left closed here: 2 links" in imported(player, watched).summary
    assert not Game.objects.exclude(live_link=None).exists()
    assert not Slate.objects.exclude(live_link=None).exists()


@pytest.mark.parametrize("account_is_live", [True, False])
def test_a_guests_live_links_lead_to_the_accounts_copy(client, player, watched, account_is_live):
    imported(guest := UserFactory(kind="guest"), watched)
    addresses = live_addresses(guest)
    watch_everything(player, account_is_live)
    drop_doubles(guest=guest, member=player)
    assert not guest.games.exists()
    assert [client.get(address, follow=True).status_code for address in addresses] == [200, 200]


def test_no_file_plays_on_a_league_in_which_friends_manage(player, league):
    imported(elsewhere := UserFactory(), exported(player))
    play(elsewhere.leagues.get())
    before = state_of(league).matchups
    done = imported(player, exported(elsewhere))
    assert (done.updated, done.kept_both, state_of(league).matchups) == ({}, {"leagues": 1}, before)


def test_no_file_plays_on_a_game_with_a_friend_or_a_ranked_card(player):
    make_challenge(player, UserFactory())
    start_daily(owner=player)
    imported(elsewhere := UserFactory(), exported(player))
    roll(elsewhere.games.get(kind="single"))
    play_slate(elsewhere.slates.get(), 1)
    done = imported(player, exported(elsewhere))
    assert (done.updated, done.kept_both) == ({}, {"games": 1, "slates": 1})


def test_a_manager_downloads_their_team_and_the_games_that_they_played(db, hosted):
    league, manager = make_league(owner=UserFactory()), UserFactory()
    add_manager(league, "HER", manager)
    set_league_public(owner=league.owner, league=league, public=True)
    play_out(game := kick_off(league, manager, next_fixture(league, "HER")))
    browser = signed_in(manager)
    assert "Export everything" in browser.get(reverse("files")).text
    file = b"".join(browser.get(reverse("export-all")).streaming_content)
    assert League.objects.get().public_link.encode() not in file
    assert imported(manager, file).added == {}

    assert imported(elsewhere := UserFactory(), file).added == {"teams": 1, "games": 1}
    assert elsewhere.teams.get().club.nickname == "Herons"
    assert elsewhere.games.get().story == Game.objects.get(pk=game.pk).story
    assert signed_in(elsewhere).get(elsewhere.games.get().get_absolute_url()).status_code == 200

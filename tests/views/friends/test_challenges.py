import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from games.engine.setup import AWAY, HOME
from games.errors import InputError
from games.models import Game, Invitation, Seat
from games.services.games import delete_game
from hmf.accounts.models import User
from tests.archive.world import exported, imported
from tests.friend_factories import (
    fresh,
    let_days_pass,
    make_challenge,
    next_move,
    on_turn,
    open_challenge,
    play_out,
    press,
)
from tests.site.people import signed_in
from tests.views.friends.pages import next_steps, poll, push, text, title


def waiting(game):
    return game.seats.exclude(player=on_turn(game)).get().player


@pytest.mark.slow
def test_two_guests_play_from_the_home_page_to_the_reel():
    host, friend = Client(), Client()
    lobby = push(host, host.get("/"), "Challenge a friend")
    assert (next_steps(lobby), poll(host, lobby).status_code) == ([], 204)
    invitation = friend.get(re.search(r"/join/\w+/", lobby.text)[0])
    assert User.objects.count() == 1
    pages = {friend: push(friend, invitation, "Join"), host: poll(host, lobby)}
    while "Watch the reel" not in pages[host].text:
        (mover,) = (client for client, page in pages.items() if next_steps(page))
        other = friend if mover is host else host
        assert title(pages[mover]).startswith("Your turn")
        assert title(pages[other]).startswith("Waiting for the")
        pages = {mover: push(mover, pages[mover], None), other: poll(other, pages[other])}
    reel = reverse("reel", args=[Game.objects.get().reel_link])
    assert all(reel in client.get("/").text for client in (host, friend))


def test_new_game_gives_a_challenge_its_teams_its_rules_and_a_side(ann):
    form = {"away": "1985 Bears", "home": "2007 Patriots", "sheet": 2, "chaos": "on", "challenge": "", "side": "away"}
    assert "/join/" in signed_in(ann).post(reverse("new-game"), form, follow=True).text
    seat = Seat.objects.get()
    assert (seat.side, seat.game.away.nickname, seat.game.scoresheet.setup.chaos) == (AWAY, "Bears", True)
    assert seat.game.scoresheet.coached == {AWAY, HOME}


def test_a_local_site_points_to_the_network_flag(client, settings):
    settings.HMF_URL = ""
    assert "Challenge a friend" not in client.get("/").text
    assert "hmf serve --network" in client.post(reverse("challenge")).text
    assert not Game.objects.exists()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"state": "used"}, "already been used"),
        ({"state": "withdrawn"}, "has been withdrawn"),
        ({"expires_at": timezone.now() - timedelta(minutes=1)}, "has expired"),
    ],
)
def test_a_spent_invitation_says_what_became_of_it(ann, change, message):
    address = open_challenge(ann).invitations.get().get_absolute_url()
    Invitation.objects.update(**change)
    for response in (Client().get(address), Client().post(address)):
        assert (response.status_code, message in response.text) == (410, True)
    assert (User.objects.count(), Seat.objects.count()) == (1, 1)


def test_a_link_can_be_withdrawn_and_made_anew(ann, bob):
    client, game = signed_in(ann), open_challenge(ann)
    old = game.invitations.get().get_absolute_url()
    page = push(client, client.get(game.get_absolute_url()), "Withdraw it")
    assert signed_in(bob).post(old).status_code == 410
    new = re.search(r"/join/\w+/", push(client, page, "Make a new link").text)[0]
    assert new in push(client, page, "Make a new link").text
    assert [signed_in(bob).post(new).url for _ in range(2)] == [game.get_absolute_url()] * 2


def test_a_challenger_cannot_take_both_sides_or_start_alone(ann):
    game = open_challenge(ann)
    assert "your own challenge" in signed_in(ann).post(game.invitations.get().get_absolute_url(), follow=True).text
    assert game.invitations.get().state == "open"
    with pytest.raises(InputError, match="when your friend has joined"):
        press(ann, game)


def test_only_the_player_on_turn_moves_and_only_with_our_dice(ann, bob):
    game = make_challenge(ann, bob)
    refusals = [
        (waiting(game), "roll", "It is the turn of"),
        (on_turn(game), "dice", "only the site's dice"),
        (on_turn(game), "undo", "nothing in it can be undone"),
        (on_turn(game), "end", "plays their own highlights"),
        (waiting(game), "hand-over-idle", "waited 3 days"),
    ]
    for player, action, message in refusals:
        with pytest.raises(InputError, match=message):
            press(player, game, action, dice="21")
    assert fresh(game).scoresheet.inputs == ()


def test_skipping_ahead_never_plays_for_the_opponent(ann, bob):
    game = make_challenge(ann, bob)
    while not (game := fresh(game)).finished:
        player, sheet = on_turn(game), game.scoresheet
        after = press(player, game, sheet.record.state.choices[0] if sheet.record.state.choices else "score").scoresheet
        sides = {sheet.setup.seat(step.before.side) for step in after.record.steps[len(sheet.inputs) :]}
        assert (sides, after.undo_points) == ({game.seats.get(player=player).side}, ())


def test_the_home_page_says_whose_turn_it_is(ann, bob):
    game = make_challenge(ann, bob)
    mine, theirs = (signed_in(player).get("/") for player in (on_turn(game), waiting(game)))
    assert (title(mine).split(" · ")[0], "Your turn</b>" in mine.text) == ("Your turn", True)
    assert ("Your turn" in theirs.text, "Waiting for the" in theirs.text) == (False, True)


def test_a_side_goes_to_the_book_and_comes_back(ann, bob):
    game = make_challenge(ann, bob)
    first, second = on_turn(game), waiting(game)
    press(first, game, "hand-over")
    assert on_turn(game) == second
    assert "Take my side back" in signed_in(first).get(game.get_absolute_url()).text
    press(first, game, "take-back-side")
    assert on_turn(game) == first
    press(first, game, "hand-over")
    assert press(second, game, "hand-over").finished


def test_the_book_makes_a_call_that_was_left_waiting(ann, bob):
    game = make_challenge(ann, bob)
    while not fresh(game).scoresheet.record.state.choices:
        game = next_move(game)
    call, other = game.scoresheet.record.state.choices[1], waiting(game)
    press(on_turn(game), game, "hand-over")
    with pytest.raises(InputError, match="the book's to make"):
        press(other, game, call)
    client = signed_in(other)
    push(client, client.get(game.get_absolute_url()), None)
    assert len(fresh(game).scoresheet.inputs) > len(game.scoresheet.inputs)


def test_after_three_idle_days_the_other_player_may_hand_a_side_over(ann, bob):
    game = make_challenge(ann, bob)
    idle, patient = on_turn(game), waiting(game)
    client = signed_in(patient)
    let_days_pass(game, 2.9)
    assert "hand-over-idle" not in client.get(game.get_absolute_url()).text
    let_days_pass(game, 3)
    with pytest.raises(InputError, match="waited 3 days"):
        press(idle, game, "hand-over-idle")
    assert next_steps(push(client, client.get(game.get_absolute_url()), "Hand the")) == ["Roll"]
    assert press(patient, game, "end").finished


def test_a_rematch_is_offered_declined_and_accepted(ann, bob):
    game = play_out(make_challenge(ann, bob))
    asker, other = signed_in(bob), signed_in(ann)
    page, theirs = asker.get(game.get_absolute_url()), other.get(game.get_absolute_url())
    push(asker, page, "Offer a rematch")
    assert "Offer a rematch" in push(other, poll(other, theirs), "Decline").text
    for _ in range(2):
        lobby = push(asker, page, "Offer a rematch")
    assert "A rematch is on offer" in other.get("/").text
    assert "A rematch is on offer" not in asker.get("/").text
    push(other, theirs, "Offer a rematch")  # asked for by both at once, it is one game
    rematch = Game.objects.get(pk=lobby.context["game"].pk)
    assert dict(rematch.seats.values_list("side", "player")) == {HOME: ann.pk, AWAY: bob.pk}
    assert (rematch.away, rematch.scoresheet.setup) == (game.away, game.scoresheet.setup)
    assert "Go to the rematch" in text(asker.get(game.get_absolute_url()))


def test_a_game_goes_only_when_both_have_deleted_it(ann, bob):
    game = make_challenge(ann, bob)
    assert "Your opponent keeps it" in signed_in(ann).get(reverse("delete-game", args=[game.pk])).text
    delete_game(owner=ann, game=game)
    assert signed_in(ann).get(game.get_absolute_url()).status_code == 404
    assert press(bob, game, "end").finished
    delete_game(owner=bob, game=game)
    assert not Game.objects.exists()


def test_either_player_exports_it_as_a_game_of_their_own(ann, bob, cat):
    play_out(make_challenge(ann, bob))
    assert imported(bob, exported(bob)).already_here == {"games": 1}
    imported(cat, exported(bob))
    assert (cat.games.get().has_seats, Seat.objects.count()) == (False, 2)


def test_a_player_with_both_sides_is_not_told_that_the_book_has_the_other(ann, bob):
    game = make_challenge(ann, bob)
    game.seats.update(player=ann)
    assert "The book has" not in text(signed_in(ann).get(game.get_absolute_url()))

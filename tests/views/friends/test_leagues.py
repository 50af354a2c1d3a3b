import re
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from games.errors import InputError, StaleVersionError
from games.models import Fixture, League
from games.season.plan import Scope
from games.services.friends.deadlines import set_deadline
from games.services.friends.members import set_member_details
from hmf.accounts.services import confirm_email
from tests.archive.world import exported, imported
from tests.factories import UserFactory
from tests.friend_factories import (
    add_manager,
    franchise,
    fresh,
    invite,
    kick_off,
    let_days_pass,
    let_deadline_pass,
    log_of,
    next_fixture,
    next_move,
    on_turn,
    play_out,
    press,
)
from tests.league_factories import make_league, next_season, play, roll, state_of, type_in, watch
from tests.site.people import signed_in
from tests.views.friends.pages import next_steps, push, send, text, title


def members_page(player, league):
    return signed_in(player).get(reverse("league-members", args=[league.pk]))


def between(league, *codes):
    """Play on to the week in which these teams meet, and give their fixture."""
    while not all(next_fixture(league, codes[0]).involves(code) for code in codes):
        play(league, "week")
    league.log.all().delete()
    return next_fixture(league, codes[0])


def test_a_guest_is_invited_joins_and_finds_their_game_waiting(ann):
    league, owner, friend = make_league(owner=ann, scope=Scope(team="OTT")), signed_in(ann), Client()
    page = push(owner, members_page(ann, league), "Invite a manager", team=franchise(league, "HER"))
    address = re.search(r"/join/\w+/", page.text)[0]
    assert address in send(owner, league, "league-invite", team=franchise(league, "HER")).text
    page = push(friend, friend.get(address), "Join", name="<b>Sam</b>")
    assert ("Next for the Herons" in page.text, next_steps(page)) == (True, ["Kick"])
    assert not re.search("Play at once|Type score|Settings|Play the week", page.text)
    home = friend.get("/")
    assert (title(home).split(" · ")[0], "Your game is waiting" in home.text) == ("Your turn", True)
    assert "&lt;b&gt;Sam&lt;/b&gt;" in owner.get(league.get_absolute_url()).text.split("Still to play")[1]
    assert league.members.get(player=ann).franchise == franchise(league, "OTT")
    assert Client().post(address).status_code == 410


def test_invitations_that_cannot_be_made_or_taken(league, ann, bob):
    client = signed_in(ann)
    assert "already have a manager" in send(client, league, "league-invite", team=franchise(league, "HER")).text
    assert "not in this season" in send(client, league, "league-invite", team="Nobody\0").text
    address = invite(league, "FOX").get_absolute_url()
    assert address not in members_page(bob, league).text
    assert "already manage a team" in signed_in(bob).post(address, follow=True).text
    assert Client().post(address, {"name": "x" * 31}).status_code == 422
    send(client, league, "league-invite", team=franchise(league, "FOX"), withdraw="")
    assert "has been withdrawn" in Client().post(address).text
    one_team = make_league(owner=ann, scope=Scope(team="OTT", others="left-out"))
    with pytest.raises(InputError, match="only one team's games"):
        invite(one_team, "HER")
    page = members_page(ann, one_team).text
    assert ("Managers can join a season in which" in page, "Invite a manager" in page) == (True, False)


def test_managers_roll_only_their_own_games_of_the_open_week(league, ann, bob):
    fixture = between(league, "HER", "BAD")
    with pytest.raises(InputError, match="not yours to roll"):
        kick_off(league, ann, fixture)
    with pytest.raises(InputError, match="not yours to roll"):
        kick_off(league, bob, next_fixture(league, "OTT"))
    game = kick_off(league, bob, fixture)
    with pytest.raises(InputError, match="Only the managers"):
        press(ann, game)
    assert next_steps(signed_in(ann).get(game.get_absolute_url())) == []
    play(league)
    next_season(league)
    later = [each for each in state_of(league).unplayed if each.involves("HER")][1]
    with pytest.raises(InputError, match="has not opened yet"):
        kick_off(league, bob, later)


def test_a_manager_cannot_start_again_to_escape_a_result(league, bob):
    fixture, client = between(league, "HER", "FOX"), signed_in(bob)
    game = kick_off(league, bob, fixture)
    inputs = press(bob, game).scoresheet.inputs
    assert send(client, league, "league-take-back", fixture=fixture.pk, confirmed="").status_code == 404
    with pytest.raises(InputError, match="nothing in it can be undone"):
        press(bob, game, "undo")
    assert client.post(reverse("delete-game", args=[game.pk])).status_code == 404
    send(client, league, "league-leave")
    add_manager(league, "HER", bob)
    assert fresh(kick_off(league, bob, fixture)).scoresheet.inputs == inputs
    assert press(bob, game, "end").finished


def test_the_computer_s_games_follow_the_managers_last(ann, bob):
    league = make_league(owner=ann)
    add_manager(league, "HER", bob)
    press(bob, kick_off(league, bob, next_fixture(league, "HER")), "end")
    assert state_of(league).week == 2
    assert log_of(league) == ["A manager took charge of the Riverton Herons."]


def test_a_game_that_the_owner_had_begun_goes_to_its_new_manager(ann, bob):
    league = make_league(owner=ann)
    game = roll(watch(league, next_fixture(league, "HER")), "dice", "21")
    add_manager(league, "HER", bob)
    sheet = fresh(game).scoresheet
    assert (on_turn(game), sheet.inputs, sheet.undo_points) == (bob, game.scoresheet.inputs, ())


def test_the_log_has_typed_scores_take_backs_and_games_played_for_someone(league, ann, bob, cat):
    fixture, client = between(league, "HER", "BAD"), signed_in(ann)
    type_in(league, fixture, (20, 10))
    send(client, league, "league-take-back", fixture=fixture.pk, confirmed="")
    game = kick_off(league, bob, fixture)
    let_days_pass(game, 3)
    press(bob if on_turn(game) == cat else cat, game, "hand-over-idle")
    send(client, league, "league-take-back", fixture=fixture.pk, confirmed="")
    send(client, league, "league-finish", fixture=fixture.pk)
    expected = [
        r"The commissioner typed a score: \w+ 20, \w+ 10 \(Season 1, Week \d\)",
        r"The commissioner took back \w+ 20, \w+ 10",
        r"A manager handed the \w+ to the book, after 3 idle days",
        "The commissioner threw out the rolls so far",
        r"The commissioner played a game for the \w+ and the \w+: ",
    ]
    assert all(re.match(pattern, line) for pattern, line in zip(expected, log_of(league), strict=True))
    assert "typed a score" in signed_in(cat).get(reverse("league-log", args=[league.pk])).text


def test_playing_the_week_asks_first_and_can_be_taken_back(league, ann, bob):
    game, client = kick_off(league, bob, next_fixture(league, "HER")), signed_in(ann)
    next_move(game)
    page = send(client, league, "league-play", stretch="week")
    assert ("games for managers" in page.text, state_of(league).week) == (True, 1)
    push(client, page, "Yes, play them")
    send(client, league, "league-take-back-step")
    assert play_out(game).finished
    assert [line.split()[2] for line in log_of(league)] == ["played", "played", "took", "took"]


def test_a_replaced_manager_s_game_goes_to_the_next(league, ann, bob):
    game, client = kick_off(league, bob, between(league, "HER", "FOX")), signed_in(ann)
    press(bob, game)
    question = client.get(reverse("league-remove-manager", args=[league.pk]), {"member": bob.memberships.get().pk})
    address = re.search(r"/join/\w+/", push(client, question, "Replace").text)[0]
    assert {signed_in(bob).get(page.get_absolute_url()).status_code for page in (league, game)} == {404}
    assert "Bobcat" not in members_page(ann, league).text
    signed_in(successor := UserFactory()).post(address)
    assert on_turn(game) == successor


def test_the_league_is_handed_over(league, ann, bob):
    play(league, "week")
    send(signed_in(ann), league, "league-hand-over", member=bob.memberships.get().pk)
    league.refresh_from_db()
    assert (league.owner, ann.games.count(), bob.games.count()) == (bob, 0, 2)
    settings_page = reverse("league-settings", args=[league.pk])
    assert [signed_in(player).get(settings_page).status_code for player in (ann, bob)] == [404, 200]
    assert next_steps(signed_in(ann).get(league.get_absolute_url())) == ["Kick"]
    assert "cannot leave" in send(signed_in(bob), league, "league-leave").text


def test_a_deadline_is_set_refused_and_lifted(league, ann, bob):
    client, soon = signed_in(ann), timezone.now() + timedelta(days=1)
    for typed, message in (
        ("2001-01-01T12:00", "already passed"),
        ("soon", "a date and a time"),
        ("2999-01-01", "60 days"),
    ):
        assert message in send(client, league, "league-deadline", deadline=typed).text
    page = send(client, league, "league-deadline", days_per_week=1)
    assert "This week has no deadline. Each later week gets 1 day." in page.text
    send(client, league, "league-deadline", deadline=f"{soon:%Y-%m-%dT%H:%M}", days_per_week=7)
    assert "Whatever is left then plays itself" in signed_in(bob).get(league.get_absolute_url()).text
    send(client, league, "league-deadline", lift="", deadline="2001-01-01T12:00")
    assert League.objects.values_list("deadline", "days_per_week").get() == (None, None)


@pytest.mark.parametrize("reader", ["league", "home", "game", "command"])
def test_at_its_deadline_the_week_plays_itself_once(league, ann, bob, reader):
    game = kick_off(league, bob, next_fixture(league, "HER"))
    set_deadline(owner=ann, league_id=league.pk, deadline=None, days_per_week=2)
    let_deadline_pass(league)
    for _ in range(2):
        if reader == "command":
            call_command("deadlines")
        else:
            signed_in(bob).get({"league": league, "game": game}[reader].get_absolute_url() if reader != "home" else "/")
    league.refresh_from_db()
    assert (state_of(league).week, fresh(game).finished) == (2, True)
    assert timedelta(days=1.9) < league.deadline - timezone.now() <= timedelta(days=2)
    assert [line.split(" for ")[0] for line in log_of(league)] == ["The deadline played a game"] * 2


def test_a_roll_after_the_deadline_comes_too_late(league, bob):
    game = kick_off(league, bob, next_fixture(league, "HER"))
    player = on_turn(game)
    let_deadline_pass(league)
    with pytest.raises(StaleVersionError):
        press(player, game)
    assert Fixture.objects.get(game=game).how == "at-once"
    assert League.objects.get().deadline is None


def test_a_member_who_asks_gets_a_note_when_a_week_opens(
    league, bob, settings, monkeypatch, django_capture_on_commit_callbacks
):
    sent = []
    monkeypatch.setattr("hmf.mail.send_later", sent.extend)
    confirm_email(member=bob)
    assert "Email me" not in members_page(bob, league).text
    settings.EMAIL_HOST = "mail.example"
    League.objects.update(name="Ann's\nLeague")
    push(signed_in(bob), members_page(bob, league), "Save", name="Bob", wants_mail="on")
    with django_capture_on_commit_callbacks(execute=True):
        type_in(league, state_of(league).unplayed[0], (1, 0))
        assert sent == []
        play(league, "week")
    (note,) = sent
    assert (note.to, note.message()["Subject"]) == ([bob.email], "Week 2 is open in your league")
    assert league.get_absolute_url() in note.body


def test_members_go_by_the_names_that_they_choose(league, ann, bob):
    set_member_details(player=ann, league_id=league.pk, name="Annie", wants_mail=False)
    type_in(league, next_fixture(league, "HER"), (1, 0))
    page = text(members_page(bob, league))
    assert ("Annie (commissioner) typed" in page, "account-ann" in page) == (True, False)


def test_managers_keep_their_teams_into_the_next_season(league, bob):
    play(league)
    with pytest.raises(InputError, match="has managers"):
        next_season(league, scope=Scope(team="OTT", others="left-out"))
    next_season(league)
    assert next_steps(signed_in(bob).get(league.get_absolute_url())) == ["Kick"]


def test_an_export_imports_without_its_members(league, ann, bob):
    next_move(kick_off(league, bob, next_fixture(league, "HER")))
    invite(league, "FOX")
    file, importer = exported(ann), UserFactory()
    assert b"Bobcat" not in file
    imported(importer, file)
    copy = importer.leagues.get()
    assert (copy.members.count(), copy.invitations.count()) == (0, 0)
    assert roll(importer.games.get(), "end").finished


def test_a_manager_changes_their_own_colours_and_no_other_team_s(league, ann, bob):
    play(league, "week")
    client, colours = signed_in(bob), {"primary": "#112233", "secondary": "#ddeeff"}
    page, others = (
        f"{reverse('league-colours', args=[league.pk])}?team={franchise(league, code)}" for code in ("HER", "BAD")
    )
    assert client.post(page, colours | {"primary": "red;"}).status_code == 422
    assert "own manager can change" in client.post(others, colours, follow=True).text
    assert "#112233" in client.post(page, colours, follow=True).text
    assert [club.code for club in state_of(league).clubs.values() if club.primary == "#112233"] == ["HER"]
    assert imported(UserFactory(), exported(ann)).added == {"leagues": 1}

"""Managers come and go, and results are mended, and the league says the same to everyone."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from msgspec.structs import replace

from games.errors import InputError
from games.season.changes import LeagueChanges
from games.season.plan import Scope
from games.services.friends import deadlines, members
from games.services.leagues import weeks
from games.services.leagues.players.offseason import set_changes
from games.services.leagues.take_back import take_back, take_back_stretch
from tests.factories import UserFactory
from tests.friend_factories import (
    add_manager,
    franchise,
    fresh,
    invite,
    kick_off,
    log_of,
    make_challenge,
    next_fixture,
    play_out,
)
from tests.league_factories import acting_on, make_league, play, state_of, type_in
from tests.site.people import PASSWORD, signed_in
from tests.views.friends.pages import push, send, text

NEW_YORK = ZoneInfo("America/New_York")


def as_seen(league):
    return {**acting_on(league), "version": state_of(league).season.version}


def test_the_last_friend_keeps_their_own_team_when_the_commissioner_hands_over_and_leaves(ann, bob):
    league = make_league(owner=ann, scope=Scope(team="OTT"))
    heir = add_manager(league, "HER", bob)
    while not next_fixture(league, "HER").involves("OTT"):
        play(league, "week")
    fixture = next_fixture(league, "HER")
    game = kick_off(league, bob, fixture)
    members.hand_over_league(owner=ann, league_id=league.pk, member_id=heir.pk)
    members.leave_league(player=ann, league_id=league.pk)
    assert signed_in(bob).get(league.get_absolute_url()).context["visit"].followed.name == "Herons"
    assert fresh(game).scoresheet.coached == {(fixture.away, fixture.home).index("HER")}


def test_a_commissioner_with_friends_follows_no_team_but_their_own(league, ann):
    page = send(signed_in(ann), league, "league-details", name="Ours", team=franchise(league, "FOX"))
    assert "You manage the Otters" in text(page)
    assert state_of(league).season.scope.team == "OTT"


def test_the_picker_does_not_start_on_your_own_team(ann):
    league = make_league(owner=ann, scope=Scope(team="BAD"))  # the first in the alphabet
    page = signed_in(ann).get(reverse("league-members", args=[league.pk]))
    assert [team.name for team in page.context["free"]] == ["Foxes", "Herons", "Otters", "Badgers"]
    assert "Badgers (your team)" in text(page)


def test_nobody_can_join_a_team_that_is_about_to_retire(league, ann):
    invitation, season = invite(league, "FOX"), play(league).season
    division = replace(season.layout.divisions[0], teams=("OTT", "HER", "BAD"))
    layout = replace(season.layout, divisions=(division,), games=2)
    set_changes(**as_seen(league), changes=LeagueChanges(clubs=season.clubs[:3], layout=layout))
    assert signed_in(UserFactory()).post(invitation.get_absolute_url()).status_code == 410
    assert signed_in(ann).get(reverse("league-members", args=[league.pk])).context["free"] == []
    with pytest.raises(InputError, match="retire after this season"):
        invite(league, "FOX")


def test_signing_in_says_which_team_could_not_be_kept(league, bob, client):
    client.post(invite(league, "FOX").get_absolute_url())
    page = client.post(reverse("sign-in"), {"username": bob.username, "password": PASSWORD}, follow=True)
    assert "already manages the Riverton Herons. So the Riverton Foxes, whom you managed as a guest" in text(page)
    assert log_of(league)[-1] == "A manager left, and the Riverton Foxes went back to the computer."


def test_withdrawing_a_link_that_has_been_used_says_that_the_friend_is_in(league, ann):
    page = text(send(signed_in(ann), league, "league-invite", team=franchise(league, "HER"), withdraw=""))
    assert "Your friend has already joined" in page
    assert "has been withdrawn" not in page


def test_a_declined_rematch_is_called_declined(ann, bob):
    game, asker, other = play_out(make_challenge(ann, bob)), signed_in(bob), signed_in(ann)
    lobby = push(asker, asker.get(game.get_absolute_url()), "Offer a rematch")
    push(other, other.get(game.get_absolute_url()), "Decline")
    page = text(asker.get(lobby.context["game"].get_absolute_url()))
    assert "Your opponent declined the rematch" in page
    assert "expired" not in page


@pytest.fixture
def weeks_mailed(monkeypatch, settings):
    settings.EMAIL_HOST, mailed = "mail.example", []
    monkeypatch.setattr(transaction, "on_commit", lambda send, robust: send())
    monkeypatch.setattr(weeks, "mail_week", lambda league, season: mailed.append(season.stage))
    return mailed


@pytest.mark.parametrize("days", [None, 7])
def test_mending_an_earlier_score_leaves_the_deadline_and_mails_nobody(league, ann, weeks_mailed, days):
    mended, deadline = play(league, "week").fixtures[0], timezone.now() + timedelta(days=2)
    deadlines.set_deadline(owner=ann, league_id=league.pk, deadline=deadline, days_per_week=days)
    take_back(**as_seen(league), fixture_id=mended.pk)
    assert type_in(league, mended, (3, 0)).week == 2
    league.refresh_from_db()
    assert (league.deadline, weeks_mailed) == (deadline, ["Week 2"])


def test_the_weeks_of_a_step_that_was_taken_back_open_in_their_turn(league, weeks_mailed):
    play(league, "playoffs")
    take_back_stretch(**as_seen(league))
    play(league, "week")
    assert weeks_mailed == ["Final", "Week 2"]


@pytest.mark.parametrize(("month", "day"), [(3, 7), (10, 31)])  # the Thursdays before the clocks change
@pytest.mark.parametrize("noticed_after", [timedelta(minutes=4), timedelta(hours=11)])
def test_a_repeating_deadline_keeps_its_time_of_day(league, ann, monkeypatch, month, day, noticed_after):
    deadline, client = datetime(2030, month, day, 21, tzinfo=NEW_YORK), signed_in(ann)
    client.cookies["time_zone"] = NEW_YORK.key
    with monkeypatch.context() as clock:
        clock.setattr(timezone, "now", lambda: deadline - timedelta(days=1))
        client.force_login(ann)
        send(client, league, "league-deadline", deadline=f"{deadline:%Y-%m-%dT%H:%M}", days_per_week=7)
    monkeypatch.setattr(timezone, "now", lambda: deadline + noticed_after)
    league.refresh_from_db()
    assert deadlines.keep_deadline(league=league)
    league.refresh_from_db()
    assert league.deadline == deadline + timedelta(days=7)  # by the clocks of New York

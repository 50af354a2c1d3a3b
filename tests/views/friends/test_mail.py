"""Nobody can have the site write to an address that has not asked, or flood one."""

import re

import pytest
from django.test import Client
from django.urls import reverse

from games.models import Member
from games.selectors.leagues.lookup import latest_season
from games.services.leagues.week_mail import mail_week
from hmf.accounts.services import confirm_email, set_email
from tests.factories import UserFactory
from tests.friend_factories import add_manager
from tests.league_factories import make_league
from tests.site.people import signed_in

pytestmark = pytest.mark.usefixtures("db", "hosted")
ADDRESS = "coach@example.com"


@pytest.fixture
def sent(settings, monkeypatch):
    letters = []
    settings.EMAIL_HOST = "mail.example"
    monkeypatch.setattr("hmf.mail.send_later", letters.extend)
    return letters


@pytest.fixture
def member():
    league = make_league(owner=UserFactory(), name="Cheap watches")
    member = add_manager(league, "OTT", UserFactory(username="cheap-pills", email=ADDRESS))
    Member.objects.filter(pk=member.pk).update(wants_mail=True)
    return member


def open_week(member):
    mail_week(league=member.league, season=latest_season(member.league))


def test_notes_go_only_to_the_address_that_was_confirmed(member, sent):
    client = signed_in(member.player)
    open_week(member)
    assert sent == []
    assert "confirm your email address" in client.get(reverse("league-members", args=[member.league_id])).text
    assert reverse("send-confirmation") in client.get(reverse("account")).text
    client.post(reverse("send-confirmation"))
    letter = sent.pop()
    assert "cheap" not in letter.message().as_string().casefold()
    link = re.search(r"http://testserver/account/\S+", letter.body)[0]
    assert Client().get(link).url.startswith(reverse("sign-in"))
    assert "another account" in signed_in(UserFactory(email=ADDRESS)).get(link, follow=True).text
    open_week(member)
    assert sent == []
    assert "is confirmed" in client.get(link, follow=True).text
    open_week(member)
    assert [(note.to, note.subject) for note in sent] == [([ADDRESS], "Week 1 is open in your league")]
    set_email(member=member.player, email="someone-else@example.com")
    client.get(link)
    open_week(member)
    assert len(sent) == 1


def test_a_notes_link_stops_them_with_no_sign_in(member, sent):
    confirm_email(member=member.player)
    open_week(member)
    link = sent[0].extra_headers["List-Unsubscribe"].strip("<>")
    assert link in sent[0].body
    assert Client().post(link.replace(member.pk, "a" * 14)).status_code == 404
    assert "Stop the emails" in Client().get(link).text
    open_week(member)
    assert "no more notes" in Client().post(link, follow=True).text
    open_week(member)
    assert len(sent) == 2


def test_an_address_gets_only_so_many_notes_a_day(member, sent):
    confirm_email(member=member.player)
    for _ in range(22):
        open_week(member)
    assert len(sent) == 20


def test_many_accounts_cannot_flood_one_address(sent):
    accounts = [UserFactory(email=address) for address in [ADDRESS, ADDRESS.title()] * 2]
    assert [signed_in(each).post(reverse("send-confirmation")).status_code for each in accounts] == [302] * 3 + [429]
    sent.clear()
    for address in (ADDRESS, "nobody@example.com"):  # alike, so that a refusal tells nothing
        answers = [Client().post(reverse("forgot-password"), {"email": address}) for _ in range(6)]
        assert [answer.status_code for answer in answers] == [302] * 5 + [429]
    assert "Try again in 24 hours" in answers[-1].text
    assert [letter.body.count("Your username is") for letter in sent] == [4] * 5

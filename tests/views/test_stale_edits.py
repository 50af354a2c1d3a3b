"""No edit undoes another: a form whose page is out of date is refused, and keeps what was typed."""

import re
from dataclasses import dataclass

import pytest
from django.urls import reverse

from games.services.leagues.players.roster_changes import make_up_rosters
from tests.factories import TeamFactory
from tests.friend_factories import add_manager
from tests.league_factories import acting_on, make_league, make_real_league, move_player, next_season, play, state_of
from tests.views.every_form import click, filled_in, posted_forms
from tests.views.leagues.pages import url, words

REFUSAL = "this has been changed since your page was shown"
HAS_FIELDS = re.compile(r'<(select|textarea|input(?![^>]*type="hidden"))|{{ field }}|{% include "(?!.*/sent)')

# Forms with fields, by route or else by template, that cannot overwrite what somebody else has saved.
NOT_EDITS = {
    "It makes something new": {
        *("new-game", "build-card", "card-weeks", "gambler", "leagues", "new-knockout", "new-league", "league-next"),
        *("leagues/next.html", "friends/join.html", "league-invite", "import-preview", "import-export"),
        *("import-league", "import-teams", "gambler/challenge.html", "daily"),
    },
    "Its service refuses what no longer applies": {
        *("league-score", "import-ratings", "parts/own_dice.html", "gambler/broadcast.html"),
        *("league-take-turn", "league-propose-trade", "league-answer-trade"),
        *("leagues/members/remove.html", "leagues/members/leave.html", "leagues/members/hand_over.html"),
    },
    "It opens or withdraws a link": {
        "offer-card",
        "league-share",
        "challenge-link",
        "friends/live_link.html",
        "share-review",
    },
    "Only one person sets it": {
        "accounts/form.html",
        "accounts/network.html",
        "odds-setting",
    },
}


@dataclass
class Form:
    name: str  # as `posted_forms` has it
    page: str
    button: str
    field: str
    values: tuple[str, str] = ("Ann Able", "Bo Baker")


FORMS = [
    Form("teams/edit.html", "edit-team", "Save the team", "city"),
    Form("teams/roster_editor.html", "team-roster", "Save the roster", "passer-0-name"),
    Form("teams/roster_editor.html", "league-edit-roster", "Save the roster", "passer-0-name"),
    Form("leagues/colours.html", "league-colours", "Save the colours", "primary", ("#111111", "#222222")),
    Form("league-notes", "league-post", "Save the notes", "notes"),
    Form("league-details", "league-settings", "Save", "name"),
    Form("league-ratings", "league-settings", "Save rules and ratings", "wins-0", ("71", "72")),
    Form("leagues/offseason/changes.html", "league-changes", "Save", "team0-city"),
    Form("league-member", "league-members", "Save", "name"),
    Form("league-deadline", "league-members", "Set the deadline", "days_per_week", ("3", "4")),
]
every_form = pytest.mark.parametrize("form", FORMS, ids=lambda form: f"{form.page}: {form.button}")


def address_of(form, django_user_model):
    if not form.page.startswith("league"):
        return reverse(form.page, args=[TeamFactory().pk])
    league = make_league()
    if form.page == "league-changes":
        play(league)
    if form.page == "league-members":
        add_manager(league, "HER", django_user_model.objects.create(username="friend"))
    return url(form.page, league, team="OTT")


def test_every_form_that_edits_is_guarded_and_is_tried_here():
    excused, guarded = set().union(*NOT_EDITS.values()), set()
    for name, template, inside in posted_forms():
        if '"parts/edit.html"' in inside:
            guarded.add(name)
        elif HAS_FIELDS.search(inside):
            assert name in excused, f"{template}: give {name} parts/edit.html, or a place in NOT_EDITS."
    assert guarded == {form.name for form in FORMS}


@every_form
def test_the_second_of_two_edits_is_refused_with_its_text_kept(client, player, django_user_model, form):
    address, (first, second) = address_of(form, django_user_model), form.values

    def shown(page):
        return filled_in(page, form.button)[1][form.field]

    one, other = client.get(address), client.get(address)
    assert click(client, one, form.button, **{form.field: first}).status_code == 302
    refused = click(client, other, form.button, **{form.field: second})
    assert (refused.status_code, shown(refused), shown(client.get(address))) == (422, second, first)
    assert REFUSAL in words(refused)
    assert click(client, refused, form.button).status_code == 302
    assert shown(client.get(address)) == second


@every_form
def test_an_edit_that_is_sent_twice_is_not_taken_for_a_stale_one(client, player, django_user_model, form):
    page = client.get(address_of(form, django_user_model))
    answers = [click(client, page, form.button, **{form.field: form.values[0]}) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [302, 302]


def test_a_page_stays_out_of_date_through_a_refusal_for_another_reason(client, player):
    address = reverse("edit-team", args=[TeamFactory().pk])
    stale = client.get(address)
    click(client, client.get(address), "Save the team", city="Mesa")
    mistaken = click(client, stale, "Save the team", wins="-1")
    assert REFUSAL in words(click(client, mistaken, "Save the team", wins="1"))


def test_a_change_to_something_else_refuses_nothing(client, player):
    league = make_league()
    page = client.get(url("league-edit-roster", league, team="OTT"))
    make_up_rosters(**acting_on(league), team="HER")
    play(league, "week")
    assert click(client, page, "Save the roster", **{"passer-0-name": "Sam Lee"}).status_code == 302


def test_a_roster_typed_last_season_is_kept_and_not_saved(client, player):
    league = make_league()
    page = client.get(url("league-edit-roster", league, team="OTT"))
    play(league)
    next_season(league)
    refused = click(client, page, "Save the roster", **{"passer-0-name": "Sam Lee"})
    assert (refused.status_code, state_of(league).roster("OTT")) == (422, ())
    assert "Sam Lee" in refused.text


def teams_of(league, name):
    state = state_of(league)
    return [code for code in state.clubs if name in [player.name for player in state.roster(code)]]


def trade_the_passer(league, team, to_team):
    passer = next(player for player in state_of(league).roster(team) if player.position == "QB")
    move_player(league, passer.id, team, to_team)
    return passer.name


@pytest.mark.parametrize("real", [True, False])
def test_a_stale_editor_never_puts_a_traded_player_on_both_teams(client, player, real):
    league, team, to_team = (make_real_league(1985), "CHI", "GB") if real else (make_league(), "OTT", "HER")
    make_up_rosters(**acting_on(league))
    page = client.get(url("league-edit-roster", league, team=team))
    name = trade_the_passer(league, team, to_team)
    sent_again = click(client, click(client, page, "Save the roster"), "Save the roster")
    assert f"{name} plays for the" in words(sent_again)
    assert teams_of(league, name) == [to_team]


def test_the_real_roster_comes_back_without_those_who_were_traded(client, player):
    league = make_real_league(1985)
    before = len(state_of(league).roster("CHI"))
    name = trade_the_passer(league, "CHI", "GB")
    address = url("league-edit-roster", league, team="CHI")
    click(client, client.get(address), "Save the roster", **{"kicker-0-name": ""})
    click(client, client.get(address), "Use the real roster")
    assert (teams_of(league, name), len(state_of(league).roster("CHI"))) == (["GB"], before - 1)


def test_a_stale_page_of_changes_keeps_each_teams_text_with_that_team(client, player):
    league = make_league()
    play(league)
    stale = client.get(url("league-changes", league))
    click(client, client.get(url("league-changes", league)), "Save", add="Mesa Owls", **{"team0-future": "retires"})
    click(client, click(client, stale, "Save", **{"team1-city": "Gulf"}), "Save")
    names = {club.name for club in state_of(league).season.changes.clubs}
    assert {"Riverton Otters", "Gulf Herons", "Mesa Owls"} < names

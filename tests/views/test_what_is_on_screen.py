"""Any button uses what has been typed, and no reflex takes a step that cannot be undone."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from django.urls import reverse

from games.models import Game, Team
from games.season.plan import Scope
from games.selectors.leagues.weeks import week_note
from tests.factories import GameFactory, TeamFactory
from tests.league_factories import make_league, play, small_plan, state_of, with_real_scores
from tests.slate_factories import make_slate
from tests.views.every_form import TEMPLATES, click, filled_in
from tests.views.leagues.pages import url, words

# Space clicks a button that has the focus, and people press Space to scroll. These are all that may have it.
MAY_HAVE_THE_FOCUS = {
    "It is the next move of a game, for which Space is the key": {
        *("games/controls.html", "friends/controls.html", "gambler/controls.html", "gambler/booth.html"),
        *("chaos/play.html", "reels/watch.html"),
    },
    "It begins something, and loses nothing": {
        *("home.html", "gambler/front.html", "gambler/daily.html", "gambler/challenge.html", "friends/join.html"),
    },
    "It can be taken back": {"leagues/week.html", "friends/live_link.html", "odds_setting.html"},
}


def test_only_a_harmless_button_has_the_focus():
    found = {name for name, source in TEMPLATES.items() if re.search(r"<button[^>]*autofocus", source)}
    assert not found - set().union(*MAY_HAVE_THE_FOCUS.values())


@pytest.mark.parametrize("action", ["roll", "highlight", "score", "end"])
def test_a_button_that_plays_on_uses_typed_dice_and_keeps_undo(client, player, action):
    game = GameFactory()
    client.post(game.get_absolute_url(), {"version": 0, "action": action, "dice": "2 1"})
    sheet = Game.objects.get().scoresheet
    assert (sheet.inputs, sheet.undo_points) == (("21",), (0,))


def test_the_gamblers_game_and_chaos_use_typed_dice_too(client, player):
    slate = make_slate()
    client.post(slate.get_absolute_url(), {"version": slate.version, "action": "run", "dice": "2 1"})
    slate.refresh_from_db()
    assert slate.inputs == ("21",)
    answer = client.post(reverse("chaos"), {"dice": "2 1"})
    assert parse_qs(urlsplit(answer.url).query)["dice"] == ["21"]


@pytest.mark.parametrize("in_league", [True, False])
def test_making_up_a_roster_keeps_the_names_that_are_typed(client, player, in_league):
    address = reverse("team-roster", args=[TeamFactory().pk])
    if in_league:
        address = url("league-edit-roster", make_league(), team="OTT")
    click(client, client.get(address), "Make up a roster", **{"passer-0-name": "Sam Lee"})
    fields = filled_in(client.get(address), "Save the roster")[1]
    assert fields["passer-0-name"] == "Sam Lee"
    assert fields["kicker-0-name"]


def test_a_mistake_in_the_roster_stops_it_being_made_up(client, player):
    page = client.get(reverse("team-roster", args=[TeamFactory().pk]))
    refused = click(client, page, "Make up a roster", **{"passer-0-name": "Sam Lee", "passer-0-plays": "-1"})
    assert (refused.status_code, Team.objects.get().lineup) == (422, None)
    assert "Sam Lee" in refused.text


def test_another_markup_and_copy_use_unsaved_notes_without_publishing_them(client, player):
    league = make_league()
    season = play(league, "week").season
    address, fields = filled_in(client.get(url("league-post", league, week=1)), "Save the notes")
    page = client.post(address, fields | {"notes": "Mud everywhere", "show": "bbcode"})
    address, fields = filled_in(page, "Save the notes")
    copied = client.post(address, fields | {"text": ""})
    assert (copied["Content-Type"], page.context["post"]) == ("text/plain; charset=utf-8", copied.text)
    assert "Mud everywhere" in copied.text
    assert "[b]" in copied.text
    assert week_note(season, 1) == ""


@pytest.mark.parametrize("with_roster", [False, True])
def test_making_a_team_leads_back_to_the_game_that_was_being_set_up(client, player, with_roster):
    setup = click(client, client.get(reverse("new-game")), "make a team of your own", away="1985 Bears", sheet="3")
    saved = click(
        client, client.get(setup.url), "Save and edit its roster" if with_roster else "Save the team", nickname="Otters"
    )
    if with_roster:
        saved = click(client, client.get(saved.url), "Save the roster", **{"passer-0-name": "Sam Lee"})
    fields = filled_in(client.get(saved.url), "Kick off")[1]
    assert (fields["away"], fields["home"], fields["sheet"]) == ("1985 Bears", "Otters", "3")


@pytest.mark.parametrize("whole_week", [False, True])
def test_a_real_result_that_was_taken_back_can_be_restored(client, player, whole_week):
    league = make_league(with_real_scores(small_plan()), scope=Scope(take_over_week=3))
    before = [(each.how, each.score) for each in state_of(league).fixtures]
    address = url("league", league, week=1)
    assert "Restore" not in words(client.get(address))
    title = client.get(address).context["cards"][0].title
    click(client, client.get(address), "Take them back" if whole_week else f"Take back {title}")
    assert not state_of(league).fixtures[0].played
    restore = "Restore the week's real results" if whole_week else f"Restore the real result of {title}"
    click(client, client.get(address), restore)
    assert [(each.how, each.score) for each in state_of(league).fixtures] == before
    assert "Restore" not in words(client.get(url("league", league, week=3)))

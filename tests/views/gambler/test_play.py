import re

import pytest
from django.db import transaction
from django.urls import reverse

from games.display.svg import dice
from games.engine import replay
from games.models import Game, Scoresheet, Slate
from games.selectors.gambler import games_of, replayed
from games.selectors.stories import tell
from tests.engine.gambler.scripts import FIFTY, Script, declaring
from tests.factories import UserFactory
from tests.servers import Forms, Visitor
from tests.slate_factories import make_slate
from tests.views.gambler.pages import act, buttons
from tests.views.pages import text

pytestmark = pytest.mark.django_db

MOMENTS = {
    "kickoff": lambda state: True,
    "the end of a quarter": lambda state: state.contest.state.slot.line == 2,
    "the end of a game": lambda state: state.contest.state.slot.line == 13,
    "the end of a slate": lambda state: (state.turn, state.contest.state.slot.line) == (3, 13),
    "the end of the card": lambda state: (state.turn, state.contest.state.slot.line) == (7, 13),
}


def coaching():
    script = Script().until(lambda state: state.contest.state.slot.line == 12).give("32")
    return script.until(lambda state: state.need == "coach")


def offered(response):
    return {one["value"]: one["data-key"] for one in buttons(response) if one.get("value", "").startswith("back-")}


def test_plain_forms_play_a_whole_card_by_its_autofocus_buttons(client):
    slate = make_slate(Script().until(lambda state: state.turn == 4).inputs)
    page, version = client.get(slate.get_absolute_url()), 0
    while "Your score:" not in text(page):
        assert len(re.findall(r"\sautofocus\b", text(page))) == 1
        address, fields = Forms(page.content.decode()).submission()
        assert int(fields["version"]) == version
        page = client.post(address, fields | ({"action": "run"} if fields["action"] == "roll" else {}), follow=True)
        version += 1
    slate.refresh_from_db()
    games = games_of(slate)
    state = replayed(slate, games).state
    assert f"Your score: {state.score}<" in text(page)
    for game, contest in zip(games, state.contests, strict=True):
        assert game.scoresheet.inputs == contest.inputs
        assert sorted(replay(game.scoresheet.setup, contest.inputs).final) == sorted([game.away_score, game.home_score])


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize("rolls", [("22", "33", "44", "55"), ("11", "66")])
def test_no_response_tells_one_withheld_result_from_another(client, moment, rolls):
    """Whatever the doubles would do, every response is the same but for the dice themselves."""
    slate, seen = make_slate(Script().until(MOMENTS[moment]).inputs), set()
    stored = list(Scoresheet.objects.values()), list(Game.objects.values())
    for roll in rolls:
        with transaction.atomic():
            responses = [
                act(client, slate, "dice", dice=roll),
                act(client, slate, "roll"),
                client.get(slate.get_absolute_url()),
                client.get(reverse("gambler")),
                client.get(reverse("home")),
            ]
            assert (list(Scoresheet.objects.values()), list(Game.objects.values())) == stored
            transaction.set_rollback(True)
        assert all(dice(roll) in text(response) for response in responses[:3])
        shown = "".join(map(text, responses))
        assert 'class="grid' not in shown
        shown = re.sub(r'(?<=<div class="call doubles">)\s*<svg.*?</svg>|Rolled \d and \d\.', "", shown)
        seen.add(re.sub(r'(csrfmiddlewaretoken|once)" value="\w+|datetime="[^"]+', "", shown))
    assert len(seen) == 1


def test_the_call_comes_once_the_point_is_placed(client):
    slate = make_slate(["22"])
    before = text(client.get(slate.get_absolute_url()))
    after = text(act(client, slate, "back-1-0"))
    call = tell(games_of(slate)[0]).beats[0].call
    assert (call in before, call in after) == (False, True)
    assert "1 Victory Point to the" in after


def test_its_games_have_no_pages_and_no_reels_while_it_is_in_play(client):
    slate = make_slate([*Script().until(lambda state: state.turn == 4).inputs, "22"])
    games, page = games_of(slate), text(client.get(slate.get_absolute_url()))
    assert [(game.finished, game.reel_link) for game in games] == [(True, None)] * 4 + [(False, None)] * 4
    assert "in chance" not in page
    assert not any(game.pk in page for game in games)
    for name in ("game", "game-odds", "delete-game"):
        assert client.get(reverse(name, args=[games[4].pk])).status_code == 404
    assert client.get(reverse("slate-odds", args=[slate.pk, 1])).status_code == 404


def test_a_reload_never_rolls_again(client):
    slate = make_slate(["44"])
    for _ in range(2):
        assert "Rolled 4 and 4" in text(client.get(slate.get_absolute_url()))
    assert Slate.objects.get().inputs == ("44",)


def test_only_legal_teams_are_offered_each_with_its_key(client):
    slate = make_slate(Script().back(0, 0).back(2, 0).back(3, 1).give("66").inputs)
    away = games_of(slate)[1].scoresheet.setup.seat(0)
    assert offered(client.get(slate.get_absolute_url())) == {f"back-1-{away}": "3", f"back-1-{1 - away}": "4"}


@pytest.mark.parametrize(
    ("inputs", "action", "fields", "message"),
    [
        (["22"], "back-5-0", {}, "game of this slate"),
        (["22", "back-0-0", "11"], "back-0-0", {}, "fewest Victory Points"),
        (["22", "back-0-0"], "back-0-0", {}, "no Victory Points to place"),
        (["22"], "run", {}, "First place the points"),
        (["22"], "dice", {"dice": "back-0-0"}, "First place the points"),
        ([], "declare", {}, "right after the third quarter"),
        ([], "undo", {}, "There is no undo"),
        ([], "34", {}, "not on offer"),
        ([], "dice", {"dice": "7 1"}, "takes two dice"),
        (coaching().inputs, "dice", {"dice": "3 4"}, "takes one die"),
        (coaching().inputs, "go", {}, "not on offer"),
        (Script().to_outcomes(*FIFTY).inputs, "roll", {}, "All eight games are over"),
    ],
)
def test_an_illegal_action_is_explained_and_changes_nothing(client, inputs, action, fields, message):
    slate = make_slate(inputs)
    before = list(Slate.objects.values())
    response = act(client, slate, action, **fields)
    assert response.status_code == 422
    assert message in text(response)
    assert list(Slate.objects.values()) == before


def test_one_press_backs_the_last_team_again_where_it_may_be(client):
    def again(*inputs):
        page = client.get(make_slate(inputs=inputs).get_absolute_url())
        return [one["value"] for one in buttons(page) if one.get("data-key") == "r"]

    assert again("22", "back-2-1", "33") == ["back-2-1"]
    assert again("22") == again("22", "back-0-0", "11") == []


def test_a_repeated_assignment_changes_nothing(client):
    slate = make_slate(["22"])
    act(client, slate, "back-0-0")
    act(client, slate, "dice", dice="3-3")
    assert "Play had already moved on" in text(act(client, slate, "back-0-0", version=0))
    assert (slate.inputs, slate.version) == (("22", "back-0-0", "33"), 2)


def test_the_last_roll_stays_on_air_when_play_moves_to_another_game(client):
    script = Script().until(MOMENTS["the end of a quarter"])
    slate = make_slate(script.inputs)
    page = text(act(client, slate, "dice", dice=script.quiet()))
    assert tell(games_of(slate)[0]).beats[-1].call in page.split('aria-label="The call"')[1].split("controls")[0]
    assert "Over to game 2." in page
    assert "End 1st" in page


def test_the_running_score_at_the_change_of_slates(client):
    page = text(client.get(make_slate(Script().until(lambda state: state.turn == 4).inputs).get_absolute_url()))
    assert "42 more for 50" in page
    assert "The second slate kicks off" in page
    assert "Neither team held a Victory Point" in page


def test_declaring_says_what_it_gains_and_costs(client):
    slate = make_slate(Script().back(0, 0).until(declaring).inputs)
    page = text(client.get(slate.get_absolute_url()))
    assert "<b>15</b> instead of 10" in page
    assert "takes no more Victory Points" in page
    assert "You declared victory for the" in text(act(client, slate, "declare"))
    assert slate.backings[0].declared


def test_a_coaching_call_shows_its_chance_and_its_die(client):
    slate = make_slate(coaching().inputs)
    assert "go for it on 1 to 3, a 3 in 6 chance" in text(client.get(slate.get_absolute_url()))
    page = text(act(client, slate, "dice", dice="2"))
    assert "Coach's die: 2; go for it on 1 to 3, a 3 in 6 chance." in page
    assert dice("2") in page


def test_own_dice_stay_in_use_through_a_decision(client):
    slate = make_slate()
    page = client.get(act(client, slate, "dice", headers={}, dice="5 5").url)
    assert "data-focus" in text(client.post(*Forms(page.content.decode()).submission(), follow=True))


def test_a_slate_from_other_rules_cannot_go_on(client):
    slate = make_slate(["21"])
    Slate.objects.update(rules_version=0)
    assert "earlier version of the rules" in text(client.get(slate.get_absolute_url()))
    assert act(client, slate, "roll").status_code == 422


def test_nobody_else_can_see_or_touch_it(client, hosted):
    slate = make_slate(Script().to_outcomes(*FIFTY).inputs, owner=UserFactory())
    for visitor in (None, UserFactory()):
        if visitor:
            client.force_login(visitor)
        for name in ("slate", "delete-slate", "share-review"):
            assert client.post(reverse(name, args=[slate.pk]), {"version": 0}).status_code == 404
        assert client.get(slate.get_absolute_url()).status_code == 404
        assert client.get(reverse("slate-odds", args=[slate.pk, 1])).status_code == 404


def test_deleting_a_slate_deletes_its_games_and_no_others(client):
    doomed, kept = make_slate(["21"]), make_slate()
    client.post(reverse("delete-slate", args=[doomed.pk]))
    assert list(Slate.objects.all()) == [kept]
    assert set(Game.objects.all()) == set(games_of(kept))


def test_deleting_a_player_deletes_their_slates(player):
    make_slate()
    player.delete()
    assert (Slate.objects.count(), Game.objects.count()) == (0, 0)


@pytest.mark.slow
def test_a_pending_decision_survives_a_restart(site):
    server = site.serve()
    visitor = Visitor(server.url)
    page = visitor.press(visitor.press(visitor.get("/gambler/"), "Deal"), "Enter", dice="6 6")
    site.stop(server)
    site.serve(server.port)
    resumed = visitor.get(visitor.get("/gambler/").forms.link("All seasons"))
    assert "Rolled 6 and 6" in resumed.text
    assert resumed.version == page.version == 1
    assert "2 Victory Points to the" in visitor.press(resumed).text

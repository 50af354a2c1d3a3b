"""The matchup scoresheet on the pages."""

import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import pytest
from django.db import connection
from django.urls import reverse
from django.utils.html import strip_tags
from msgspec.structs import replace

from games.display.game.grid import grid
from games.display.game.live import LiveGame
from games.display.game.prompts import prompt
from games.engine import Setup, start
from games.engine.gambler.card import check_setups
from games.engine.matchup import billing
from games.engine.setup import AWAY, HOME, sheet_in_rotation
from games.errors import InputError
from games.models import Game
from games.season import forecast
from games.season.plan import TRUE_TO_LIFE
from games.services.leagues.forecast import make_forecast
from tests.factories import GameFactory
from tests.league_factories import make_league, make_real_league, state_of
from tests.views.test_play import act, sheet_of

pytestmark = pytest.mark.django_db
LIFE = {"away": "1985 Bears", "home": "2007 Patriots", "sheet": 1, "play": "life", "matchup": "on"}
STOP, FIELD_GOAL = "3 4", "2 1"  # on table 3


def text(response):
    return " ".join(unescape(strip_tags(response.text)).split())


def test_new_game_says_what_the_marks_mean(client):
    shown = text(client.get(reverse("new-game"), LIFE))
    assert "Patriots a great offense against a great defense: expect about 29-23 to the Patriots." in shown
    assert "Patriots favored" in shown
    assert "Strength" not in shown


@pytest.mark.parametrize(
    ("chosen", "marks"),
    [({}, (5, 0)), ({"home_marks": 0}, (0, 0)), ({"away_marks": -21, "edge": "heavy"}, (5, -21))],
)
def test_the_marks_can_be_changed(client, chosen, marks):
    assert ("marks that you have chosen" in text(client.get(reverse("new-game"), LIFE | chosen))) == bool(chosen)
    client.post(reverse("new-game"), LIFE | chosen)
    assert Game.objects.get().scoresheet.setup.marks == marks


def test_marks_mean_nothing_by_the_book_and_too_many_are_refused(client):
    assert "Choose from 21 ▲ to 21 ▼" in text(client.post(reverse("new-game"), LIFE | {"home_marks": 22}))
    client.post(reverse("new-game"), LIFE | {"play": "book", "home_marks": 9})
    assert Game.objects.get().scoresheet.setup.marks is None


def test_typed_dice_are_told_why_to_roll_again_and_are_no_highlight(client):
    game = GameFactory(setup=Setup(marks=(-14, 0)))
    assert "with ▼▼." in text(client.get(game.get_absolute_url()))
    for left in ("▼.", None):
        shown = text(act(client, game, "dice", dice=FIELD_GOAL))
        assert "Thrown out" in shown
        assert "roll again" in shown
        assert (f"with {left}" in shown) == bool(left)
        assert "The reel so far" not in shown
    response = act(client, game, "dice", dice=STOP)
    assert response.text.count("<s>") == 2
    assert "The reel so far" in response.text
    (clip,) = LiveGame(Game.objects.get()).clips
    assert [play.beat.given for play in clip.plays] == ["34"]


def test_the_reel_on_the_page_gains_a_highlight_only_when_a_roll_stands(client):
    game = GameFactory(setup=Setup(marks=(0, 7)), inputs=("34",))
    assert "highlight-2" not in act(client, game, "dice", dice="3 6").text
    assert '<li id="highlight-2"' in act(client, game, "dice", dice="3 6").text


def test_one_press_shows_what_was_thrown_out(client):
    game, seen = GameFactory(setup=Setup(marks=(21, -21))), 0
    while not Game.objects.get().finished:
        before = len(sheet_of(game).inputs)
        state = sheet_of(game).record.state
        response = act(client, game, state.choices[0] if state.choices else "roll")
        steps = sheet_of(game).record.steps[before:]
        assert not steps[-1].thrown_out
        assert response.text.count("<s>") == sum(taken.thrown_out for taken in steps)
        seen += response.text.count("<s>")
    assert seen
    reel = client.get(reverse("reel", args=[Game.objects.get().reel_link])).text
    assert "Thrown out" not in reel
    assert "<span></span></p>" not in reel


@pytest.mark.parametrize(("marks", "mark", "rolls"), [(7, "▲", "stop"), (-7, "▼", "touchdown")])
def test_the_grid_shows_which_throws_would_be_thrown_out(marks, mark, rolls):
    plain, marked = ([cell for row in grid(start(Setup(marks=(each, 0)))).rows for cell in row] for each in (0, marks))
    for before, after in zip(plain, marked, strict=True):
        if before.tone == rolls:
            assert (after.mark, after.title) == (mark, "Thrown out")
        elif before.tone == "rare":
            assert after == before


def test_eight_down_is_named_truly_without_two_point_tries():
    state = replace(start(Setup(two_points=False)), need="two-minute-down-9")
    assert prompt(state, "Bears").endswith("down by 8 or more.")


@pytest.mark.parametrize(
    ("marks", "billed"), [((1, 0), ("even", HOME)), ((5, 0), ("favored", HOME)), ((-7, 7), ("heavy", AWAY))]
)
def test_marks_tell_who_is_favored(marks, billed):
    assert billing(Setup(marks=marks)) == billed


def test_printed_sheets_have_the_marks_and_the_rules_of_their_year(client):
    league = make_real_league(1972, rules=TRUE_TO_LIFE)
    response = client.get(reverse("league-print", args=[league.pk]))
    shown = text(response)
    assert shown.count("cross off a ▲") == shown.count("No overtime") == shown.count("Matchup scoresheet") == 13
    assert re.search(r"<span>[▲▼]+ \d+</span>", response.text)
    assert ">OT<" not in response.text


@pytest.mark.parametrize("rule", [{"marks": (0, 0)}, {"overtime": "both"}, {"two_points": False}])
def test_the_gamblers_game_stays_by_the_book(rule):
    edges = ["even"] * 4 + ["favored"] * 3 + ["heavy"]
    setups = [Setup(sheet_in_rotation(number), edge, ties=False) for number, edge in enumerate(edges)]
    check_setups(setups)
    with pytest.raises(InputError, match="by the book"):
        check_setups([replace(setups[0], **rule), *setups[1:]])


@pytest.mark.django_db(transaction=True)
def test_a_forecast_that_eight_tabs_ask_for_is_worked_out_once(monkeypatch):
    league, runs, work_out = make_league(), [], forecast.forecast
    monkeypatch.setattr(forecast, "forecast", lambda *given, **named: runs.append(1) or work_out(*given, **named))

    def ask(state):
        try:
            return make_forecast(state=state)
        finally:
            connection.close()

    with ThreadPoolExecutor(8) as threads:
        first, *others = threads.map(ask, [state_of(league) for _ in range(8)])
    assert (len(runs), others) == (1, [first] * 7)

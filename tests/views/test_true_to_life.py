"""The choice between By the book and True to life, wherever play starts."""

import pytest
from django.urls import reverse
from msgspec.structs import replace

from games.engine.setup import Setup
from games.models import Game, League, Scoresheet, Team
from games.nfl.teams import real_season
from games.season.plan import BY_THE_BOOK, TRUE_TO_LIFE
from games.selectors.gambler import league_weeks
from tests.league_factories import make_league, make_real_league, play, small_plan, state_of, type_in
from tests.views.leagues.pages import READABLE, press, url, words

pytestmark = pytest.mark.django_db

LIFE = {"play": "life", "matchup": "on", "year_rules": "on", "ties": "on"}
PAGES = ("new-game", "leagues", "new-league")


def kick_off(client, **fields):
    game = {"away": "2007 Patriots", "home": "1972 Dolphins", "sheet": 1, "ties": "on"}
    client.post(reverse("new-game"), game | fields)
    return Game.objects.latest("created_at").scoresheet.setup


def shown(client, page):
    form = client.get(reverse(page)).context["form"]
    return form["play"].value(), [bool(field.value()) for field in form.parts]


def test_the_book_is_the_default_and_ignores_the_parts(client):
    assert [shown(client, page) for page in PAGES] == [("book", [True, True])] * 3
    assert kick_off(client) == kick_off(client, **LIFE | {"play": "book"}) == Setup()


def test_a_game_true_to_life_has_marks_and_its_home_team_s_rules(client):
    setup = kick_off(client, **LIFE, edge="heavy")
    assert (setup.marks is None, setup.edge, setup.overtime, setup.two_points) == (False, "even", "none", False)


def test_the_setup_page_says_the_year_s_rules(client):
    query = {"away": "2007 Patriots", "home": "1972 Dolphins", "sheet": 1, "play": "life", "year_rules": "on"}
    assert "The rules of 1972: no overtime, and no two-point tries." in words(client.get(reverse("new-game"), query))


def test_the_choice_is_remembered_with_its_parts_and_quick_game_follows_it(client):
    assert kick_off(client, play="life", year_rules="on") == Setup(overtime="none", two_points=False)
    assert [shown(client, page) for page in PAGES] == [("life", [False, True])] * 3
    for choice, has_marks in ((LIFE, True), ({"play": "book"}, False)):
        kick_off(client, **choice)
        client.post(reverse("quick-game"))
        setup = Game.objects.latest("created_at").scoresheet.setup
        assert (setup.marks is not None, setup.ties) == (has_marks, False)


@pytest.mark.parametrize(
    ("route", "button", "fields"),
    [
        ("leagues", "Start the season", {"year": 1972, "download": ""}),
        ("leagues", "Start the knockout", {"size": 8}),
        ("new-league", "Start the league", {"roster": "1985 Bears\nOtters 3-13"}),
    ],
)
def test_every_kind_of_league_offers_it(client, route, button, fields):
    press(client, client.get(reverse(route)), button, **LIFE, **fields)
    state = state_of(League.objects.get())
    assert state.season.rules == TRUE_TO_LIFE
    assert all(fixture.setup.marks for fixture in state.fixtures)
    assert shown(client, "new-game")[0] == "life"


def test_a_league_from_a_file_offers_it_and_rates_teams_by_their_scores(client):
    text = "week,away,away score,home,home score\n1,Otters,30,Herons,3\n2,Herons,10,Otters,21\n"
    press(client, client.post(reverse("import-preview"), {"text": text}), "Start the league", name="Mine", **LIFE)
    state = state_of(League.objects.get())
    otters = state.clubs["OTT"]
    assert state.season.rules == TRUE_TO_LIFE
    assert (otters.points_for, otters.points_against, otters.league_scoring) == (51, 13, (128, 4))


def test_a_league_can_change_its_mind_and_its_points_until_it_starts(client, player):
    league = make_league()
    page = client.get(url("league-settings", league))
    sent = LIFE | {f"{name}-{place}": 4 for name in ("wins", "losses", "ties") for place in range(4)}
    refused = press(client, page, "Save rules", **sent, **{"points_for-0": 400})
    assert "both for and against" in words(refused)
    assert state_of(league).season.rules == BY_THE_BOOK
    press(client, page, "Save rules", **sent, **{"points_for-0": 400, "points_against-0": 200})
    state = state_of(league)
    assert (state.season.rules, state.clubs["BAD"].points_for) == (TRUE_TO_LIFE, 400)
    assert all(fixture.setup.marks for fixture in state.fixtures)


def test_the_recap_takes_its_favorites_from_the_marks(client, player):
    plan = small_plan(teams=2, games=2, playoff_teams=0)
    otters, herons = plan.clubs
    league = make_league(replace(plan, clubs=(otters, replace(herons, wins=2, losses=14))), rules=TRUE_TO_LIFE)
    visit = next(fixture for fixture in state_of(league).fixtures if fixture.away == "OTT")
    assert (visit.setup.edge, visit.setup.home_favored) == ("even", True)
    type_in(league, visit, (10, 17))
    page = words(client.get(url("league", league, week=visit.week)))
    assert "the heavily favored Otters 17–10." in page
    assert "Otters heavily favored" in page


def test_a_team_of_one_s_own_takes_points_in_pairs(client):
    team = {"nickname": "Otters", "primary": "#000000", "secondary": "#ffffff", "wins": 9, "losses": 7}
    assert "both for and against" in words(client.post(reverse("new-team"), team | {"points_for": 300}))
    client.post(reverse("new-team"), team | {"points_for": 300, "points_against": 0})
    club = Team.objects.get().club
    assert (club.points_for, club.points_against, club.league_scoring) == (300, 0, None)


def test_real_teams_have_their_points_and_their_league_s_scoring():
    patriots = real_season(2007)["NE"].club
    points, games = patriots.league_scoring
    assert (patriots.points_for, patriots.points_against, round(points / games, 1)) == (589, 274, 43.4)


def test_the_gambler_s_game_stays_by_the_book(client, player):
    book, life = (state_of(make_real_league(rules=rules)).season for rules in (BY_THE_BOOK, TRUE_TO_LIFE))
    assert league_weeks(life) == league_weeks(book)
    kick_off(client, **LIFE)
    press(client, client.get(reverse("gambler")), "Deal")
    setups = [sheet.setup for sheet in Scoresheet.objects.filter(game__kind=Game.Kind.SLATE)]
    assert [(setup.marks, setup.overtime, setup.two_points) for setup in setups] == [(None, "sudden", True)] * 8


def test_a_knockout_shows_no_empty_records(client):
    press(client, client.get(reverse("leagues")), "Start the knockout", size=8)
    league = League.objects.get()
    first, second = (club.franchise for club in state_of(league).season.clubs[:2])
    for _ in range(2):
        for page in (*READABLE, "league-yearbook"):
            text = words(client.get(url(page, league, team=first, against=second), follow=True))
            assert " 0-0 " not in text, page
            assert " 0–0 " not in text, page
        play(league, "week")

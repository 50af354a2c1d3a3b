from random import Random

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from msgspec.structs import replace

from games.models import Game, Season
from games.nfl.plans import real_plan
from games.readers.typed_league import knockout_of_champions
from games.season.plan import Scope
from games.services.leagues import forecast
from games.services.leagues.manage import set_league_public
from tests.factories import UserFactory
from tests.league_factories import make_league, next_season, play, small_plan, state_of, type_in, with_real_scores
from tests.views.leagues.pages import READABLE, press, public_url, url, words

pytestmark = pytest.mark.django_db
HTMX = {"HX-Request": "true"}


@pytest.fixture(autouse=True)
def short_forecasts(monkeypatch):
    monkeypatch.setattr(forecast, "SEASONS", 200)


def type_results(league, **scores):
    """As in OTT_HER=(21, 7), in either order."""
    for pair, score in scores.items():
        teams = pair.split("_")
        fixture = next(each for each in state_of(league).unplayed if {each.away, each.home} == set(teams))
        type_in(league, fixture, score if fixture.away == teams[0] else score[::-1])


@pytest.mark.parametrize(
    ("plan", "scope"),
    [
        (with_real_scores(small_plan(teams=5, games=4, playoff_teams=3), 2), Scope(team="OTT", take_over_week=2)),
        (small_plan(games=0, playoff_teams=4), Scope(team="OTT", others="automatic")),
        (small_plan(playoff_teams=0), Scope(first_week=2)),
        (small_plan(teams=2, games=1, playoff_teams=1), Scope()),
        (small_plan(), Scope(team="HER", others="left-out")),
    ],
)
def test_every_page_opens_at_every_stage_of_any_kind_of_league(client, plan, scope):
    league = make_league(plan, scope=scope)
    for stretch in (None, "week", "end"):
        if stretch and not state_of(league).season.finished:
            play(league, stretch)
        for name in (*READABLE, "league-settings"):
            assert client.get(url(name, league, now=1), follow=True).status_code == 200, name


def test_pages_take_a_fixed_number_of_queries_and_load_no_story(client):
    def queries(league):
        counts = {}
        for address in (*(url(name, league) for name in READABLE), url("league", league, season=1), reverse("leagues")):
            with CaptureQueriesContext(connection) as captured:
                assert client.get(address).status_code == 200
            assert not any('"story"' in query["sql"] for query in captured)
            counts[address] = len(captured)
        return counts

    league, counts = make_league(), []
    for teams in (4, 6, 8):
        play(league)
        next_season(league, small_plan(teams, games=7))
        play(league, "playoffs")
        counts.append(queries(league))
        make_league()
    assert counts[0] == counts[1] == counts[2]


def test_standings_say_what_broke_a_tie_and_who_is_in_or_out(client):
    league = make_league()
    type_results(league, OTT_HER=(3, 6), OTT_BAD=(9, 0), OTT_FOX=(9, 0), HER_BAD=(9, 0), HER_FOX=(0, 3), BAD_FOX=(7, 6))
    text = words(client.get(url("league-standings", league)))
    assert "Herons: Ahead of the Otters on head-to-head" in text
    assert "Herons * 2-1 .667 1 15 6" in text
    assert "Foxes e 1-2" in text


def test_a_week_gets_a_recap_with_its_best_game_and_upsets(client):
    league = make_league(small_plan(teams=8, games=7))
    week = next(each.week for each in state_of(league).fixtures if {each.away, each.home} == {"OTT", "YAK"})
    type_results(league, YAK_OTT=(27, 13))
    assert "recap" not in words(client.get(url("league", league, week=week)))
    others = [each for each in state_of(league).in_week(week) if not each.played]
    for fixture, score in zip(others, [(30, 31), (3, 10), (0, 42)], strict=True):
        type_in(league, fixture, score if fixture.setup.home_favored else score[::-1])
    best, upset, rout, _ = client.get(url("league", league, week=week)).context["recap"]["items"]
    assert (best.heading, best.text[-6:], rout.heading, rout.text[-5:]) == (
        "Best game",
        "31–30.",
        "Biggest win",
        "42–0.",
    )
    assert upset.text.startswith("The Yaks ")
    assert upset.text.endswith(" the heavily favored Otters 27–13.")


def test_a_week_prints_with_each_games_own_sheet(client):
    league = make_league(small_plan(teams=8, games=7))
    cards = client.get(url("league-print", league)).context["cards"]
    assert [card.paper_columns[0][1][0][1] for card in cards] == ["3", "7", "11", "15"]
    for card in cards:
        assert card.paper_columns[0][1][0][0] == card.favorite.team.name
        assert len(card.paper_columns[0][1]) == (3 if card.fixture.setup.edge == "even" else 4)


def test_reality_and_luck_count_the_same_games(client):
    plan = small_plan(teams=2, games=4)
    clubs = (plan.clubs[0], replace(plan.clubs[1], wins=0))
    league = make_league(with_real_scores(replace(plan, clubs=clubs)))
    for _ in range(2):
        type_results(league, HER_OTT=(7, 3))
    away = sum(fixture.away == "HER" for fixture in state_of(league).fixtures[:2])
    page = client.get(url("league-reality", league, now=1))
    herons, luck = page.context["reality"].rows[0], page.context["luck"][0]
    assert (str(herons.replay.record), herons.replay.points_for) == ("2-0", 14)
    assert (herons.real.record.wins, herons.real.points_for) == (away, 20 + 10 * away)
    assert (luck.team.name, luck.real, luck.expected, luck.replay, luck.luck) == ("Herons", away, 0.5, 2, 1.5)


def test_without_real_scores_reality_is_the_whole_real_season(client):
    league = make_league(real_plan(1985, Random(1)), scope=Scope(team="CHI", others="left-out"))
    play(league)
    page = client.get(url("league-reality", league, now=1))
    assert ([row.real for row in page.context["luck"]], "456–198 Champions" in words(page)) == ([15], True)


def test_a_forecast_follows_the_page_and_is_kept_until_a_result_changes(client, odds_asked):
    league = make_league()
    page = url("league-forecast", league)
    assert "rows" not in client.get(page).context
    assert "<html" not in client.get(f"{page}?now=1", headers=HTMX).text
    odds_asked.clear()
    rows = client.get(f"{page}?now=1").context["rows"]
    assert (odds_asked, "rows" in client.get(page).context) == ([], True)
    assert [sum(row[name] for row in rows) for name in ("wins", "playoffs", "title")] == pytest.approx([6, 2, 1])
    assert (rows[0]["team"].name, rows[-1]["team"].name) == ("Otters", "Foxes")
    type_results(league, OTT_HER=(0, 7))
    assert "rows" not in client.get(page).context


def test_a_forecast_orders_long_shots_by_their_chance_of_the_playoffs(client):
    league = make_league()
    chances = {"OTT": (1, 0.992), "HER": (0.2, 0.004), "BAD": (0.7, 0.003), "FOX": (0.1, 0.001)}
    made = forecast.make_forecast(state=state_of(league))
    for code, (playoffs, title) in chances.items():
        made[code] |= {"playoffs": playoffs, "title": title}
    Season.objects.update(forecast=made)
    rows = client.get(url("league-forecast", league)).context["rows"]
    assert [row["team"].club.code for row in rows] == ["OTT", "BAD", "HER", "FOX"]


def test_a_forecast_that_play_has_overtaken_is_not_kept():
    league = make_league()
    stale = state_of(league)
    play(league, "week")
    assert forecast.make_forecast(state=stale)
    assert Season.objects.get().forecast is None


def test_the_public_address_has_no_controls_or_name_and_can_be_withdrawn(client, hosted):
    league = make_league(owner=UserFactory(username="secretname"))
    play(league)
    next_season(league)
    play(league, "week")
    client.force_login(league.owner)
    assert league.public_link is None
    settings_page = press(client, client.get(url("league-settings", league)), "Make a public address")
    league.refresh_from_db()
    for name in READABLE:
        page = Client().get(public_url(name, league))
        assert page.status_code == 200
        assert not [text for text in ("<form", "secretname", league.pk, "Settings") if text in page.text], name
        assert Client().post(public_url(name, league)).status_code == 405
    press(client, settings_page, "Withdraw")
    set_league_public(owner=league.owner, league=league, public=True)
    assert Client().get(public_url("league", league)).status_code == 404


def test_history_links_to_reels_only_while_they_are_shared(client):
    league = make_league()
    final = play(league).fixtures[-1]
    next_season(league)
    names = ("league-history", "league-records", "league-rivalry")
    assert final.reel_link in client.get(url("league-history", league)).text
    assert all("/reels/" in client.get(url(name, league)).text for name in names)
    Game.objects.update(reel_link=None)
    assert not any("/reels/" in client.get(url(name, league)).text for name in names)


def test_players_text_stays_text(client):
    plan = small_plan()
    clubs = tuple(replace(club, nickname=f"<i>{club.nickname}", city='"&<i>') for club in plan.clubs)
    league = make_league(replace(plan, clubs=clubs), name="<i>League", scope=Scope(team="OTT"))
    play(league, "playoffs")
    for address in (*(url(name, league, now=1) for name in (*READABLE, "league-settings", "delete-league")), "/"):
        text = client.get(address).text
        assert ("<i>" in text, "&lt;i&gt;" in text) == (False, True), address


@pytest.mark.parametrize("query", [{"season": 9}, {"team": "nobody"}, {"team": "\0"}])
def test_an_unknown_season_or_team_is_not_found(client, query):
    assert client.get(url("league-team", make_league(), **query)).status_code == 404


def test_two_eras_of_one_team_are_told_apart(client):
    text = words(client.get(url("league-playoffs", make_league(knockout_of_champions(16)))))
    assert "1984 49ers" in text
    assert "1989 49ers" in text

from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from django.db import connection
from django.urls import reverse

from games.models import League
from games.season.plan import Scope
from games.services.leagues import real_schedule
from hmf.accounts.models import User
from tests.factories import TeamFactory
from tests.league_factories import make_real_league, nflverse_file, play, state_of, type_in
from tests.views.leagues.pages import press, url, words

pytestmark = pytest.mark.django_db


@pytest.fixture
def nflverse(settings, tmp_path):
    """A server on loopback that answers with its `body`, or with a 404, and counts its `requests`."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests += 1
            self.send_response(200 if server.body else 404)
            self.send_header("Content-Length", str(len(server.body)))
            self.end_headers()
            self.wfile.write(server.body)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.body, server.requests = b"", 0
        settings.HMF_DATA_DIR, settings.HMF_SCHEDULE_URL = tmp_path, f"http://127.0.0.1:{server.server_port}/games.csv"
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def start(client, **fields):
    page = client.get(reverse("leagues"))
    return press(client, page, "Start the season", **{"year": 2024, "download": "on", "ties": "on", **fields})


def latest():
    return state_of(League.objects.latest("created_at"))


def build(client, button="Start the league", **fields):
    return press(client, client.get(reverse("new-league")), button, **fields)


@pytest.mark.django_db(transaction=True)
def test_the_real_schedule_is_downloaded_once_and_outside_any_transaction(client, nflverse, monkeypatch):
    fetch, in_transaction = real_schedule.fetch, []

    def watched_fetch(*arguments, **options):
        in_transaction.append(connection.in_atomic_block)
        fetch(*arguments, **options)

    monkeypatch.setattr(real_schedule, "fetch", watched_fetch)
    nflverse.body = nflverse_file(2024, 18)
    start(client)
    page = start(client, team="DET")
    assert (nflverse.requests, in_transaction, latest().season.source) == (1, [False], "download")
    assert "In reality" not in words(page)
    assert words(press(client, page, "Play at once")).count("In reality:") == 1


def test_a_failed_download_says_so_and_goes_on(client, nflverse):
    assert "error 404. This season has a generated schedule instead." in words(start(client))
    assert (latest().season.source, len(latest().fixtures)) == ("generated", 272)


def test_nothing_is_downloaded_unless_it_is_asked_for_and_exists(client, nflverse):
    start(client, year=1985)
    start(client, download="")
    assert (nflverse.requests, League.objects.count()) == (0, 2)


def test_offline_a_take_over_is_refused_with_the_reason(client):
    page = start(client, take_over_week=5)
    assert (page.status_code, League.objects.count()) == (422, 0)
    assert "set to stay offline" in words(page)


def test_the_season_in_progress_can_be_taken_over_and_refreshed(client, nflverse):
    nflverse.body = nflverse_file(2026, 4)
    assert "2026 season · Week 5" in words(start(client, year=2026, take_over_week=5))
    league = League.objects.get()
    before = type_in(league, latest().unplayed[0], (3, 6))
    nflverse.body = nflverse_file(2026, 5)
    page = press(client, client.get(url("league-settings", league)), "Refresh")
    after = latest()
    assert f"{len(after.in_week(5))} new or changed" in words(page)
    assert (after.matchups, after.clubs) == (before.matchups, before.clubs)
    assert {fixture.real_score for fixture in after.in_week(5)} == {(20, 10)}


def test_a_double_click_makes_one_league(client):
    page = client.get(reverse("leagues"))
    for _ in range(2):
        press(client, page, "Start the knockout", size=8)
    assert (League.objects.count(), latest().season.stage) == (1, "Quarterfinal")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"year": 1969}, "valid choice"),
        ({"year": 1975, "team": "SEA"}, "not in 1975"),
        ({"others": "automatic"}, "Pick the team"),
        ({"first_week": 5, "last_week": 2}, "cannot come before"),
        ({"first_week": 30}, "from week 1 to 18"),
    ],
)
def test_a_refused_start_keeps_what_was_typed_and_makes_no_guest(client, hosted, fields, cause):
    page = start(client, name="Kept name", **fields)
    assert (page.status_code, User.objects.count()) == (422, 0)
    assert cause in words(page)
    assert 'value="Kept name"' in page.text


def test_a_league_of_ones_own_from_typed_and_picked_teams(client):
    TeamFactory(club__nickname="Pike", club__city="Lakeside")
    page = build(client, "Add", roster="North:\n1985 Bears\n2006 Bears\nSouth:\nMesa Scorpions 3-13", pick="pike")
    roster = page.context["form"]["roster"].value()
    assert roster.endswith("\nLakeside Pike (mine)\n")
    assert "Mesa Scorpions 3-13 new team Lakeside Pike 8-8 recognised 4 teams, 6 games each" in words(page)
    assert not League.objects.exists()
    page = build(client, roster=roster, games=4, playoff_teams=3, team="CHI85")
    assert "Next for the 1985 Bears" in words(page)
    assert (len(latest().fixtures), latest().layout.playoff_teams) == (8, 3)


def test_a_bad_roster_or_pick_is_explained(client):
    page = build(client, roster="Otters\nOtters")
    assert (page.status_code, "already on line 1" in words(page)) == (422, True)
    assert "No team matches" in words(build(client, "Add", pick="Nobody"))


@pytest.mark.parametrize(("ratings", "code"), [("real", "TEN"), ("replay", "HOU"), ("same", "HOU")])
def test_the_next_season_takes_its_ratings_as_chosen(client, ratings, code):
    league = make_real_league(1996, scope=Scope(team="HOU", last_week=1, playoffs=False))
    first = play(league)
    form = client.get(url("league-next", league))
    for _ in range(2):
        press(client, form, ratings=ratings, team="TEN")
    second = state_of(league)
    assert (second.season.number, second.season.year, second.season.scope.team) == (2, 1997, code)
    records = {"real": "13-3", "replay": str(first.standings.teams["SF"].record), "same": "12-4"}
    assert (second.clubs["SF"].record, second.season.real) == (records[ratings], ratings == "real")

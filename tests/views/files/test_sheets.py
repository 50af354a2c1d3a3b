from io import BytesIO
from pathlib import Path

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from openpyxl import Workbook

from games.models import League, Team
from games.nfl.teams import real_season
from games.readers import SIZE_LIMIT
from games.readers.typed_league import knockout_of_champions
from games.selectors.leagues.lookup import latest_season
from hmf.accounts.models import User
from tests.factories import UserFactory
from tests.league_factories import make_league, make_real_league, play, state_of
from tests.readers.saving import TEMPLATES
from tests.shared_files import shared_file
from tests.views.files.uploads import CFL, confirm, preview

pytestmark = pytest.mark.django_db

RIVER_RATINGS = "team,wins,losses\nRiverton Otters,1,15\nHerons,15,1\nMesa Scorpions,8,8\n"


def only_season():
    return state_of(League.objects.get())


def records(state):
    return {club.nickname: club.record for club in state.season.clubs}


def sample(name):
    return shared_file(f"nfl/samples/{name}").read_bytes()


def test_a_preview_says_what_was_understood_and_saves_nothing(client, hosted):
    with CaptureQueriesContext(connection) as queries:
        page = preview(client, text=CFL)
    assert not [query for query in queries if "games_" in query["sql"]]
    assert not User.objects.exists()
    for shown in ("Read as: plain schedule", "<dd>4 <small>4 new", "Games</dt><dd>6", "Weeks</dt><dd>3"):
        assert shown in page.text
    assert "Row 1: a title or note" in page.text
    assert "does not say which year" in page.text
    assert page.context["preview"].take_over_weeks == [(2, "Week 2"), (3, "Week 3")]


def test_new_teams_are_rated_by_their_scores_and_can_be_taken_over(client):
    response = confirm(client, preview(client, CFL, year=1999), take_over_week=2, team="CAL")
    state = only_season()
    assert response.url == state.season.league.get_absolute_url()
    assert records(state) == {"Stampeders": "2-0", "Alouettes": "0-2", "Argonauts": "0-1-1", "Blue Bombers": "1-0-1"}
    assert [fixture.score for fixture in state.fixtures] == [(30, 20), (10, 10), None, None, None, None]
    assert state.fixtures[2].real_score == (21, 3)
    season = state.season
    assert (season.year, season.real, season.source, season.scope.team) == (1999, False, "file", "CAL")


def test_the_same_schedule_sent_twice_makes_one_league_however_it_was_saved(client):
    book, saved = Workbook(), BytesIO()
    for line in CFL.splitlines():
        book.active.append(line.split(","))
    book.save(saved)
    for content in (CFL, CFL, CFL.replace(",", ";").encode("cp1252"), CFL.encode("utf-16"), saved.getvalue()):
        assert confirm(client, preview(client, content)).status_code == 302
    assert "You already made this league" in client.get(League.objects.get().get_absolute_url()).text
    confirm(client, preview(client, CFL), name="Another")
    assert League.objects.count() == 2


@pytest.mark.parametrize(("name", "rows"), [("schedule", [(1, "GB", "CHI"), (1, "DET", "MIN")]), ("standings", None)])
def test_each_template_downloads_and_makes_a_league(client, name, rows):
    assert f"/static/sheets/{name}-template.csv" in client.get(reverse("files")).text
    page = preview(client, TEMPLATES[name])
    confirm(client, page)
    confirm(client, page)
    state = only_season()
    if rows:
        assert [(each.week, each.away, each.home) for each in state.in_week(1)] == rows
    else:
        assert records(state) == {"Bears": "11-5", "Packers": "8-7-1", "Cowboys": "10-6", "Eagles": "6-10"}
        assert (len(state.fixtures), state.season.source) == (32, "generated")


def test_a_ratings_file_rates_the_schedule_that_it_comes_with(client):
    page = preview(client, CFL, ratings="team,w,l\nAlouettes,12,6\nCalgary,3,15\nOttawa Redblacks,9,9\n")
    assert "rates 2 of the 4 teams" in page.text
    assert "not in the schedule: Ottawa Redblacks." in page.text
    confirm(client, page)
    assert records(only_season()) == {
        "Stampeders": "3-15",
        "Alouettes": "12-6",
        "Argonauts": "0-1-1",
        "Blue Bombers": "1-0-1",
    }


def test_standings_can_be_kept_as_teams_once(client):
    page = preview(client, RIVER_RATINGS)
    for _ in range(2):
        confirm(client, page, "Add to my teams")
    assert sorted(team.club.record for team in Team.objects.all()) == ["1-15", "15-1", "8-8"]
    assert not League.objects.exists()


def test_ratings_apply_to_a_season_only_until_it_starts(client):
    league = make_league()
    page, season = preview(client, RIVER_RATINGS), latest_season(league).pk
    assert "River League: 2 of its 4 teams" in page.text
    confirm(client, page, "Use these ratings", season=season)
    state = state_of(league)
    assert records(state) == {"Otters": "1-15", "Herons": "15-1", "Badgers": "10-6", "Foxes": "9-7"}
    meeting = next(each for each in state.fixtures if {each.away, each.home} == {"OTT", "HER"})
    assert (meeting.setup.edge, meeting.setup.home_favored) == ("heavy", meeting.home == "HER")
    play(league, "week")
    late = confirm(client, page, "Use these ratings", season=season)
    assert (late.status_code, "This season has started" in late.text) == (422, True)
    assert "Use these ratings" not in preview(client, RIVER_RATINGS).text


def test_ratings_follow_a_franchise_and_never_guess_between_two_eras(client):
    old, champions = make_real_league(1990), make_league(knockout_of_champions(60))
    page = preview(client, "team,wins,losses\nTennessee Titans,2,3\nNew England Patriots,4,5\n")
    assert [season.league for season, _ in page.context["to_rate"]] == [old]
    confirm(client, page, "Use these ratings", season=latest_season(old).pk)
    assert records(state_of(old))["Oilers"] == "2-3"
    assert confirm(client, page, "Use these ratings", season=latest_season(champions).pk).status_code == 422


def test_another_players_league_cannot_be_rated(client):
    make_league()
    theirs = make_league(owner=UserFactory())
    response = confirm(client, preview(client, RIVER_RATINGS), "Use these ratings", season=latest_season(theirs).pk)
    assert response.status_code == 404


@pytest.mark.parametrize(
    ("sent", "message"),
    [
        ({}, "Choose a file, or paste a table."),
        ({"file": CFL, "text": CFL}, "not both"),
        ({"file": b""}, "The file is empty."),
        ({"text": "week,away,home\n1,Bears,Bears"}, "Row 2: &quot;Chicago Bears&quot; cannot play itself."),
        ({"text": CFL, "year": "soon"}, "The year: Enter a whole number."),
        ({"text": CFL, "ratings": CFL}, "The ratings file: This is a schedule."),
        ({"text": CFL, "ratings": RIVER_RATINGS}, "None of this file&#x27;s teams"),
        ({"text": RIVER_RATINGS, "ratings": RIVER_RATINGS}, "already standings"),
        ({"text": "week,away,home\n" + "\n" * 100_001 + "1"}, "limit of 100,000 rows"),
    ],
)
def test_a_bad_upload_says_why_and_keeps_what_was_pasted(client, sent, message):
    page = preview(client, **sent)
    assert (page.status_code, message in page.text, sent.get("text", "") in page.text) == (422, True, True)


def test_an_oversized_upload_is_refused_with_the_limit(client):
    assert "limit of 20 MB" in preview(client, bytes(SIZE_LIMIT + 1)).text
    for route, limit in (("import-preview", 20), ("import-export", 500)):
        unread = client.post(reverse(route), {}, CONTENT_LENGTH=str(10**9))
        assert (unread.status_code, f"limit of {limit} MB" in unread.text) == (413, True)


@pytest.mark.parametrize("route", ["import-preview", "import-export"])
def test_uploads_need_the_csrf_token(route):
    assert Client(enforce_csrf_checks=True).post(reverse(route), {"text": CFL}).status_code == 403


@pytest.mark.parametrize(
    "wrong", [{"file-kept": "altered"}, {"name": ""}, {"take_over_week": 9}, {"team": "KC"}, {"others": "automatic"}]
)
def test_a_bad_confirmation_makes_no_league_and_no_guest(client, hosted, wrong):
    response = confirm(client, preview(client, CFL), **wrong)
    assert response.status_code == 422
    assert ("Start the league" in response.text) == ("file-kept" not in wrong)
    assert not User.objects.exists()


def test_names_stay_text(client):
    page = preview(client, "week,away,home\n1,<i>Otters</i>,<b>Herons</b>\n")
    assert "<i>" not in page.text
    assert "&lt;i&gt;Otters" in page.text


@pytest.mark.parametrize(
    ("name", "year", "games"),
    [("fixturedownload_nfl_2021.csv", 2021, 272), ("pfr_schedule_2022.csv", 2022, 271)],
)
def test_a_played_sample_gives_that_years_real_ranks_and_seeds(client, name, year, games):
    page = preview(client, sample(name))
    confirm(client, page, take_over_week=19)
    state = only_season()
    assert (state.season.year, state.season.real, sum(each.played for each in state.fixtures)) == (year, True, games)
    assert {code: (row.division_rank, row.seed) for code, row in state.standings.teams.items()} == {
        code: (team.division_rank, team.seed) for code, team in real_season(year).items()
    }
    assert (state.season.stage, len(state.unplayed)) == ("Wild Card", 6)
    assert state.clubs == {code: team.club for code, team in real_season(year).items()}


def test_the_unplayed_sample_is_rated_by_the_year_before(client):
    page = preview(client, sample("pfr_schedule_2026_unplayed.csv"))
    assert "Take over" not in page.text
    confirm(client, page)
    state = only_season()
    assert (state.season.year, state.season.real, len(state.unplayed), state.weeks[-1]) == (2026, True, 272, 18)
    assert records(state) == {team.club.nickname: team.club.record for team in real_season(2025).values()}


@pytest.mark.parametrize(
    ("name", "teams"), [("pfr_standings_2022_paste.txt", 32), ("pfr_standings_2022_afc_playoffteams.csv", 7)]
)
def test_a_standings_sample_gives_the_real_records(client, name, teams):
    confirm(client, preview(client, text=sample(name).decode()))
    state = only_season()
    assert (state.season.year, len(state.clubs), state.season.layout.games) == (2022, teams, 17)
    assert all(club == real_season(2022)[code].club for code, club in state.clubs.items())
    assert play(state.season.league, "week").fixtures[0].played


def test_every_sample_has_a_test_here():
    source = Path(__file__).read_text(encoding="utf-8")
    assert all(path.name in source for path in shared_file("nfl/samples").iterdir())


def test_nflverses_file_asks_for_a_year_and_can_be_taken_over_in_the_playoffs(client):
    content = shared_file("nfl/games.csv").read_bytes()
    assert "Choose one." in preview(client, content).text
    confirm(client, preview(client, content, year=2007), take_over_week=21)
    assert [{each.away, each.home} for each in only_season().unplayed] == [{"NYG", "NE"}]

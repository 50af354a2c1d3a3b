import csv
import re

import pytest
from django.urls import reverse
from msgspec.structs import replace

from games.readers import read_file
from games.readers.typed_league import knockout_of_champions
from games.season.plan import Scope
from games.services.leagues.create import start_next_season
from games.services.leagues.manage import set_league_public
from tests.factories import UserFactory
from tests.league_factories import acting_on, make_league, make_real_league, play, small_plan
from tests.readers.saving import divisions_of
from tests.views.leagues.pages import words

pytestmark = pytest.mark.django_db

PAGES = ("league-standings-csv", "league-schedule-csv", "league-results-csv", "league-yearbook")


def sheet(client, league, name, query=""):
    return client.get(reverse(f"league-{name}-csv", args=[league.pk]) + query).content


def rows(content, delimiter=","):
    return list(csv.reader(content.decode("utf-8-sig").splitlines(), delimiter=delimiter))


def outline(game, name=str):
    return game.week, name(game.away), name(game.home), game.away_score, game.home_score, game.neutral, game.playoff


def named(*nicknames):
    plan = small_plan(len(nicknames))
    return replace(
        plan,
        clubs=tuple(replace(club, city="", nickname=name) for club, name in zip(plan.clubs, nicknames, strict=True)),
    )


def test_a_real_season_reads_back_with_its_teams_divisions_results_and_records(client):
    league = make_real_league(1985, scope=Scope(last_week=3))
    state = play(league)
    reading = read_file(sheet(client, league, "results"))
    assert (reading.season, reading.layout, reading.new_teams, reading.skipped) == (1985, state.layout, (), ())
    assert list(map(outline, reading.games)) == list(map(outline, state.fixtures))
    standings = read_file(sheet(client, league, "standings"))
    divisions = divisions_of(standings)
    assert {code: (club.wins, club.losses, club.ties, divisions[code]) for code, club in standings.teams.items()} == {
        code: (row.wins, row.losses, row.ties, row.division) for code, row in state.standings.teams.items()
    }


def test_the_schedule_has_every_game_and_the_results_only_those_played(client):
    league = make_league()
    play(league, "week")
    assert [game.played for game in read_file(sheet(client, league, "schedule")).games] == [True] * 2 + [False] * 4
    assert [row[9] for row in rows(sheet(client, league, "results"))] == ["how played", "at once", "at once"]


@pytest.mark.parametrize(
    "make",
    [
        lambda: named("=1+1", "+SUM(A1)", "-2", "@cmd", "a;=1+1", 'q",=1', "\uff1d1+2", "Zoë; 東京"),
        lambda: named("Bye", "None", "TBD", "Otters", "otters", "x" * 40, "Total", "Postponed"),
        lambda: knockout_of_champions(32),
    ],
)
def test_any_names_are_safe_in_a_spreadsheet_and_read_back_as_distinct_teams(client, make):
    league = make_league(make())
    state = play(league)
    for name in ("standings", "schedule", "results"):
        for delimiter in ",;":
            cells = [cell for row in rows(sheet(client, league, name), delimiter) for cell in row]
            assert not [
                cell for cell in cells if re.match(r"\s*[-=+@\uff1d]", cell) and not re.fullmatch(r"-\d+", cell)
            ]
    reading = read_file(sheet(client, league, "results"))
    assert len(reading.teams) == len(read_file(sheet(client, league, "standings")).teams) == len(state.clubs)
    assert [outline(game, bool) for game in reading.games] == [outline(game, bool) for game in state.fixtures]


def test_the_yearbook_has_the_whole_season_even_once_it_is_past(client):
    league = make_league(named("<i>Otters", "Herons", "Badgers", "Foxes"))
    state = play(league)
    start_next_season(**acting_on(league), version=state.season.version, plan=small_plan(), scope=Scope())
    address = reverse("league-yearbook", args=[league.pk])
    page = client.get(address + "?season=1").text
    for part in ("Season 1 champions", "Standings</h2>", 'class="bracket"', "Offense: yards", "&lt;i&gt;Otters"):
        assert part in page
    assert "<i>" not in page
    assert all(fixture.reel_link in page for fixture in state.fixtures)
    assert "results.csv?season=1" in client.get(league.get_absolute_url() + "?season=1").text
    assert len(rows(sheet(client, league, "results", "?season=1"))) == 8
    assert "No game has been played yet" in client.get(address).text


@pytest.mark.parametrize("page", PAGES)
def test_strangers_get_them_only_at_the_public_address(client, hosted, page):
    league = make_league(owner=UserFactory())
    play(league)
    set_league_public(owner=league.owner, league=league, public=True)
    league.refresh_from_db()
    public = reverse(f"public-{page}", args=[league.public_link])
    assert client.get(reverse(page, args=[league.pk])).status_code == 404
    response = client.get(public)
    assert (response.status_code, "Otters" in response.text, league.pk in response.text) == (200, True, False)
    set_league_public(owner=league.owner, league=league, public=False)
    assert client.get(public).status_code == 404


def test_one_teams_season_ranks_nobody_and_its_yearbook_has_the_teams_record(client):
    league = make_league(scope=Scope(team="HER", others="left-out"))
    record = play(league).standings.teams["HER"].record
    headings, *lines = rows(sheet(client, league, "standings"))
    (line,) = (dict(zip(headings, line, strict=True)) for line in lines)
    assert "Herons" in line["team"]
    assert [text for heading, text in line.items() if "rank" in heading] == [""]
    yearbook = words(client.get(reverse("league-yearbook", args=[league.pk])))
    assert f"Herons went {record}" in yearbook

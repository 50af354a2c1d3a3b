import csv
import re
from collections import Counter
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from msgspec.structs import replace

from games.display.leagues.players import TABLES
from games.models import Game, League, PlayerCareer
from games.nfl.plans import real_plan
from games.nfl.teams import real_season
from games.readers.typed_league import distinct, own_plan
from games.season.history.totals import STREAK
from games.season.plan import Scope
from games.selectors.leagues.history import history_so_far
from games.selectors.leagues.players import career_so_far, player_book_so_far
from games.services.leagues.manage import set_league_public
from games.services.leagues.players.roster_changes import make_up_rosters
from games.services.leagues.rebuild import rebuild_league
from games.telling.stored.figures import player_lines
from tests.league_factories import (
    acting_on,
    make_league,
    make_real_league,
    move_player,
    next_season,
    play,
    small_plan,
    state_of,
    type_in,
    watch,
    with_real_scores,
)
from tests.views.leagues.pages import public_url, url, words

pytestmark = pytest.mark.django_db


@pytest.fixture
def league():
    made = make_league(small_plan(games=6))
    make_up_rosters(**acting_on(made))
    return made


def from_the_reels(state, figure):
    """Each named man's regular season, added up without the league's help."""
    totals = Counter()
    for fixture in state.fixtures:
        for line in player_lines(fixture.game.story) if fixture.game_id and not fixture.playoff else ():
            if line.player:
                totals[line.player.name] += getattr(line.figures, figure)
    return +totals


def table_of(client, league, **query):
    rows = client.get(url("league-players", league, **query)).context["rows"]
    return [
        (man["name"], *(float(value.replace(",", "").replace("–", "0")) for value, _ in man["cells"]))
        for _, man in rows
    ]


def sheet(client, league, name):
    content = client.get(reverse(f"league-{name}-csv", args=[league.pk])).content
    return list(csv.DictReader(content.decode("utf-8-sig").splitlines()))


def first_passer(state, team):
    return next(player for player in state.roster(team) if player.position == "QB")


def test_the_full_tables_agree_with_the_reels_and_sort_by_any_column(client, league):
    state = play(league)
    for key, table in TABLES.items():
        if key != "longest":
            listed = table_of(client, league, table=key)
            named = Counter({row[0]: row[1] for row in listed if row[0] != "Unnamed players"})
            assert +named == from_the_reels(state, table.keys[0]) != {}
            assert [row[1] for row in listed] == sorted((row[1] for row in listed), reverse=True)
    by_interceptions = [
        row[2] for row in table_of(client, league, table="defense", sort="interceptions", order="reverse")
    ]
    assert by_interceptions == sorted(by_interceptions)
    surnames = [row[0].split()[1].casefold() for row in table_of(client, league, table="passing", sort="name")]
    assert surnames == sorted(surnames)
    assert client.get(url("league-players", league, table="x", sort="y", games="z")).status_code == 200


@pytest.mark.slow
def test_records_are_the_best_of_all_seasons_and_lead_to_their_reels(client, league):
    seasons = [from_the_reels(play(league), "points")]
    for _ in range(2):
        next_season(league, small_plan(games=6))
        seasons.append(from_the_reels(play(league), "points"))
    league.refresh_from_db()
    book = player_book_so_far(league, state_of(league))
    best_seasons = sorted((points for season in seasons for points in season.values()), reverse=True)
    assert [mark.value for mark in book["season"]["points"]] == best_seasons[:5]
    careers = sum(seasons, Counter())
    assert [(mark.value, careers[mark.name]) for mark in book["career"]["points"]] == [
        (points, points) for _, points in careers.most_common(5)
    ]
    for span in ("game", "season", "career"):
        for marks in client.get(url("league-player-records", league, span=span)).context["book"].values():
            mark, _, link = marks[0]
            story = league.owner.games.get(reel_link=link).story
            assert mark.name in [person.name for person in story.players]
    before = list(PlayerCareer.objects.order_by("player").values()), league.history
    rebuild_league(league=league)
    assert (list(PlayerCareer.objects.order_by("player").values()), League.objects.get().history) == before


def test_a_career_goes_on_through_a_trade_in_the_same_number_of_queries(client, league):
    for _ in range(3):
        state = play(league, "week")
    passer = first_passer(state, "OTT")
    move_player(league, passer.id, "OTT", "HER")
    assert passer.id in {player.id for player in state_of(league).roster("HER")}
    page, totals, queries = url("league-player", league, player=passer.id), Counter(), set()
    for _ in range(3):
        totals += from_the_reels(play(league), "passing_touchdowns")
        next_season(league, small_plan(games=6))
        with CaptureQueriesContext(connection) as captured:
            client.get(page)
        queries.add(len(captured))
    career = career_so_far(league, state_of(league), passer.id)
    assert [(stint.season, stint.nickname) for stint in career[:3]] == [(1, "Otters"), (1, "Herons"), (2, "Herons")]
    assert sum(stint.totals.passing_touchdowns for stint in career) == totals[passer.name]
    assert len(queries) == 1
    log = client.get(f"{page}&season=1")
    assert {row["team"].name for row in log.context["games"]} == {"Otters", "Herons"}
    assert all(row["link"] in log.text for row in log.context["games"])


@pytest.mark.slow
def test_a_real_player_keeps_his_career_when_he_really_changed_teams(client):
    two_weeks = Scope(last_week=2, playoffs=False)
    league = make_league(real_plan(2019, Random(1)), scope=two_weeks)
    brady = next(player for player in play(league).roster("NE") if player.name == "Tom Brady")
    next_season(league, real_plan(2020, Random(1)), two_weeks)
    career = career_so_far(league, play(league), brady.id)
    assert [(stint.label, stint.nickname) for stint in career] == [("2019", "Patriots"), ("2020", "Buccaneers")]


def test_one_man_in_two_eras_is_two_players(client):
    clubs = distinct([real_season(year)["CHI"].club for year in (1984, 1985)])
    layout = small_plan(teams=2, games=4).layout
    layout = replace(layout, divisions=(replace(layout.divisions[0], teams=tuple(club.code for club in clubs)),))
    league = make_league(own_plan(clubs, layout, Random(1)))
    play(league)
    assert [row[0] for row in table_of(client, league, table="longest")].count("Walter Payton") == 2


def test_awards_are_given_once_the_regular_season_is_over(client, league):
    play(league, "week")
    assert "If the season ended now" in words(client.get(url("league-awards", league)))
    assert {row["week"] for row in sheet(client, league, "awards")} == {"Week 1"}
    state = play(league)
    awards = {row["award"]: row["name"] for row in sheet(client, league, "awards") if not row["week"]}
    assert len(awards) == 5
    assert awards["Final most valuable player"] in [person.name for person in state.fixtures[-1].game.story.players]
    winner = next(each.player for each in state.appearances if each.line.name == awards["Most valuable player"])
    assert "Most valuable player Season 1" in words(client.get(url("league-player", league, player=winner)))


def test_the_spreadsheets_and_the_yearbook_have_the_players(client, league):
    state = play(league)
    rows = [row for row in sheet(client, league, "players") if row["games"] == "season"]
    assert sum(int(row["points"]) for row in rows) == sum(row.points_for for row in state.standings.teams.values())
    assert len({row["name"] for row in sheet(client, league, "rosters")}) == 64
    assert {row["span"] for row in sheet(client, league, "records")} == {"team", "game", "season", "career"}
    yearbook = words(client.get(url("league-yearbook", league)))
    for part in ("Most valuable player", "Passing yards Full table", "Players of the week", "Best season:", "Print"):
        assert part in yearbook


def test_the_shared_pages_link_only_to_shared_pages(client, league):
    passer = first_passer(play(league), "OTT")
    set_league_public(owner=league.owner, league=league, public=True)
    league.refresh_from_db()
    for name in ("players", "awards", "player-records", "player", "roster", "rosters"):
        page = client.get(public_url(f"league-{name}", league, player=passer.id))
        assert (page.status_code, "/player/?" in page.text, league.pk in page.text) == (200, True, False), name
    assert client.get(public_url("league-player", league, player="nobody")).status_code == 404


def test_cards_show_records_as_they_stood_that_week_and_the_stakes_before_kickoff(client):
    league = make_league(small_plan(teams=2, games=5, playoff_teams=0))
    for fixture in state_of(league).fixtures[:2]:
        state = type_in(league, fixture, (9, 0) if fixture.away == "OTT" else (0, 9))
    assert re.search(r"Otters 1-0 9", words(client.get(url("league", league, week=1))))
    assert "A win clinches the league title for the Otters." in words(client.get(url("league", league)))
    page = words(client.get(watch(league, state.fixtures[2]).get_absolute_url()))
    for part in (
        "Otters (2-0)",
        "Herons (0-2)",
        "A win clinches the league title",
        "Last meeting: Otters 9, Herons 0 (Week 2)",
    ):
        assert part in page
    assert "12-4" not in page


def test_real_results_that_stand_count_for_scores_as_for_streaks(client):
    league = make_league(with_real_scores(small_plan()), scope=Scope(take_over_week=3))
    book = history_so_far(league, state_of(league)).record_book
    assert (book["Biggest win"][0].value, bool(book[STREAK])) == (10, True)
    assert "Real result" in words(client.get(url("league-records", league)))


def test_best_and_worst_seasons_are_whole_ones(client):
    league = make_league(small_plan(teams=2, games=2, playoff_teams=0))
    for fixture in state_of(league).fixtures:
        assert not history_so_far(league, state_of(league)).best_seasons
        type_in(league, fixture, (9, 0) if fixture.away == "OTT" else (0, 9))
    page = words(client.get(url("league-records", league)))
    assert "Best seasons 2-0 Otters 18 points for, 0 against" in page
    assert "Worst seasons 0-2 Herons" in page


def test_one_teams_season_ranks_nobody_and_its_yearbook_has_its_record(client):
    league = make_league(scope=Scope(team="OTT", others="left-out"))
    record = play(league).standings.teams["OTT"].record
    assert [(row["code"], row["division rank"]) for row in sheet(client, league, "standings")] == [("OTT", "")]
    assert f"The Otters went {record}" in words(client.get(url("league-yearbook", league)))


def test_a_rate_needs_enough_plays_to_lead(client, league):
    state = play(league)
    games = state.layout.games
    rows = table_of(client, league, table="rushing", sort="yards_a_carry")
    qualified = [row[2] >= 6.25 * games for row in rows]
    assert qualified == sorted(qualified, reverse=True)
    assert (qualified[0], qualified[-1]) == (True, False)


def test_a_table_that_mixes_old_games_with_new_ones_says_so(client, league):
    notice, pages = "count only their highlights", ("league-players", "league-leaders", "league-records")
    old = play(league, "week").fixtures[0].game
    assert not any(notice in words(client.get(url(page, league))) for page in pages)
    Game.objects.filter(pk=old.pk).update(story=replace(old.story, box=None))
    rebuild_league(league=league)
    play(league)
    assert all(notice in words(client.get(url(page, league))) for page in pages)
    next_season(league)
    play(league, "week")
    assert [notice in words(client.get(url(page, league))) for page in pages] == [False, False, True]


def test_a_replays_players_stand_beside_their_real_year(client):
    league = make_real_league(1984, scope=Scope(team="MIA", others="left-out"))
    play(league)
    tables = client.get(url("league-reality", league)).context["real_players"]
    marino = next(row for row in tables["Passing yards"] if row.name == "Dan Marino")
    assert marino.about == pytest.approx(5084, rel=0.03)

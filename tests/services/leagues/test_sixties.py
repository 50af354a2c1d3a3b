"""The two leagues of the 1960s, and each year's own standings."""

from random import Random

import pytest
from django.urls import reverse
from msgspec.structs import replace

from games.models import Season
from games.nfl.plans import real_plan
from games.nfl.sequels import next_real_year
from games.nfl.teams import real_layout, real_season, team_seasons
from games.season.clinch import marks
from games.season.forecast import forecast
from games.season.plan import BY_THE_BOOK, TRUE_TO_LIFE, Scope
from games.season.standings import rank
from games.selectors.leagues.briefings import Briefer
from tests.archive.world import empty_the_site, exported, imported
from tests.league_factories import make_league, make_real_league, play, state_of
from tests.nfl.test_real_standings import downloaded
from tests.views.leagues.pages import url, words

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("year", "rounds"),
    [
        (1960, ["League Championship", "Final"]),
        (1967, ["Conference Championship", "League Championship", "Super Bowl"]),
        (1969, ["Divisional", "League Championship", "Super Bowl"]),
    ],
)
def test_the_leagues_meet_only_in_the_final(client, player, year, rounds):
    league = make_real_league(year)
    state = play(league)
    leagues = [
        {state.layout.division_of(code).conference for code in (game.away, game.home)} for game in state.fixtures
    ]
    assert [len(each) for each in leagues] == [1] * (len(leagues) - 1) + [2]
    assert all(row.record.games == state.clubs[code].games for code, row in state.standings.teams.items())
    assert [each.name for each in state.bracket.rounds][-len(rounds) :] == rounds
    assert ("never played" in words(client.get(url("league-playoffs", league)))) == (year < 1966)
    file = exported(player)
    empty_the_site()
    imported(player, file)
    assert exported(player) == file


def test_a_tied_division_is_played_off():
    games = [game for game in downloaded(1965) if not game.playoff]
    found = marks(real_layout(1965), games, toss_seed=0)
    assert (found["GB"].letter, found["BAL"].letter, found["CHI"].letter, found["CLE"].letter) == ("x", "x", "e", "y")
    outlooks = forecast(real_layout(1965), games, odds=lambda *game: (0.5, 0.5, 0), seasons=400, seed=1)
    assert [each.division for each in outlooks if each.team in ("GB", "BAL")] == pytest.approx([0.5, 0.5], abs=0.1)


@pytest.mark.parametrize("year", [1963, 1965, 1968, 1969])
def test_a_take_over_at_the_playoffs_has_the_real_teams_to_play(year):
    plan = real_plan(year, Random(1), downloaded(year))
    first = min(game.week for game in plan.matchups if game.playoff)
    league = make_league(plan, scope=Scope(take_over_week=first))
    assert {code for code, row in state_of(league).standings.teams.items() if row.seed} == {
        code for code, team in real_season(year).items() if team.finish
    }
    assert play(league).champion


def test_only_the_afls_own_games_have_two_point_tries():
    chiefs, raiders, packers = (team_seasons()[f"1966-{code}"].club for code in ("KC", "OAK", "GB"))
    pairs = ((raiders, chiefs), (packers, chiefs), (chiefs, packers))
    setups = [TRUE_TO_LIFE.setup(*pair, sheet=1, neutral=False, playoff=False) for pair in pairs]
    assert [setup.two_points for setup in setups] == [True, False, False]


def test_the_next_real_year_runs_through_the_merger():
    for year in range(1960, 1971):
        assert next_real_year([team.club for team in real_season(year).values()], year) == year + 1


def test_a_season_that_release_2_began_keeps_its_steps():
    games = downloaded(1977)
    begun = replace(real_layout(1977), year=None, rivals_apart=False)
    assert BY_THE_BOOK.layout(begun, 1977) == begun
    assert BY_THE_BOOK.layout(real_layout(1977), 1977).rivals_apart
    seeds = [rank(layout, games, toss_seed=0).teams["CHI"].seed for layout in (begun, real_layout(1977))]
    assert seeds == [None, 4]


def test_a_starter_whom_the_table_lacks_plays():
    state = state_of(make_real_league(2026, scope=Scope(last_week=1, playoffs=False)))
    fixture = state.fixtures[0]
    fixture.home_quarterback = "Zeb Newcomer"
    lineup = Briefer(state).briefing(fixture).lineups[1]
    assert [player.name for player in lineup.roster if player.id == lineup.starter] == ["Zeb Newcomer"]


def test_a_role_with_no_names_has_no_column(client):
    league = make_real_league(1975, scope=Scope(last_week=2, playoffs=False))
    play(league)
    page = client.get(url("league-players", league, table="defense"))
    assert "Sacks" not in [column["heading"] for column in page.context["columns"]]


def test_the_knockout_can_be_of_teams_that_won_no_title(client):
    client.post(reverse("new-knockout"), {"size": 8, "any_team": "on"})
    assert "2007 New England Patriots" in [club.title for club in Season.objects.get().clubs]

from random import Random

import pytest
from msgspec.structs import replace

from games.engine import Setup
from games.errors import InputError, StaleVersionError
from games.models import Fixture, Game, League, Season
from games.nfl.plans import real_plan
from games.nfl.teams import real_layout, real_season, real_years
from games.readers import read_file
from games.season.league import Matchup
from games.season.plan import HouseRules, Scope
from games.season.playoffs.pairing import field_sizes
from games.season.standings import Record
from games.services.leagues.create import start_next_season
from games.services.leagues.manage import delete_league, set_rules_and_ratings
from games.services.leagues.real_results import update_real_results
from games.services.leagues.real_schedule import plan_real_year
from tests.factories import UserFactory
from tests.league_factories import (
    acting_on,
    make_league,
    make_real_league,
    next_season,
    play,
    small_plan,
    state_of,
    type_in,
    watch,
    with_real_scores,
)
from tests.shared_files import shared_file

pytestmark = pytest.mark.django_db
QUICK_YEARS = (1970, 1982)


def first_year_of_each_shape():
    """The other years differ only in their teams and scores, which tests/nfl checks for every year."""
    years = {}
    for year in real_years():
        layout = real_layout(year)
        sizes = sorted(len(division.teams) for division in layout.divisions)
        years.setdefault((*sizes, layout.games, layout.playoff_teams), year)
    return list(years.values())


SHAPES = first_year_of_each_shape()


@pytest.mark.parametrize(
    "year", [year if year in QUICK_YEARS else pytest.param(year, marks=pytest.mark.slow) for year in SHAPES]
)
def test_each_shape_of_real_season_plays_through_to_a_champion(year):
    state = play(make_real_league(year))
    playoffs = [fixture for fixture in state.fixtures if fixture.playoff]
    assert state.season.finished
    for_a_division = [fixture for fixture in playoffs if state.week_name(fixture.week) == "Division Playoff"]
    assert len(playoffs) - len(for_a_division) == sum(field_sizes(state.layout)) - 1
    final = playoffs[-1]
    assert final.neutral
    assert state.season.champion == (final.home if final.home_score > final.away_score else final.away)
    assert Game.objects.filter(reel_link__isnull=False).count() == len(state.fixtures)


def test_fixtures_have_sheets_in_rotation_and_edges_from_the_ratings():
    fixtures = state_of(make_league(small_plan(teams=8, games=7))).fixtures
    assert [fixture.setup.sheet for fixture in fixtures[:6]] == [1, 2, 3, 4, 1, 2]
    best_and_worst = next(each for each in fixtures if {each.away, each.home} == {"OTT", "YAK"})
    assert (best_and_worst.setup.edge, best_and_worst.setup.home_favored) == ("heavy", best_and_worst.home == "OTT")


def test_the_same_import_key_makes_one_league_for_each_owner():
    first = make_league(import_key="abc")
    assert make_league(import_key="abc") == first
    assert make_league(import_key="abc", owner=UserFactory()) != first
    assert make_league() != make_league()


def test_a_range_of_weeks_leaves_the_others_out_and_can_end_without_playoffs():
    state = play(make_league(small_plan(games=6), scope=Scope(first_week=2, last_week=3, playoffs=False)))
    assert state.weeks == [2, 3]
    assert state.standings.teams[state.season.champion].league_rank == 1


def test_one_team_alone_has_only_its_games_and_no_champion():
    state = play(make_league(scope=Scope(team="HER", others="left-out")))
    assert [fixture.involves("HER") for fixture in state.fixtures] == [True] * 3
    assert (state.season.finished, state.season.champion) == (True, "")


def test_real_results_stand_before_the_week_of_a_take_over():
    state = state_of(make_league(with_real_scores(small_plan()), scope=Scope(take_over_week=3)))
    assert [(fixture.how, fixture.score) for fixture in state.fixtures] == [("real", (20, 10))] * 4 + [("", None)] * 2
    assert (state.season.stage, state.started, Game.objects.count()) == ("Week 3", False, 0)


@pytest.mark.slow
@pytest.mark.parametrize("year", [*(year for year in SHAPES if year >= 1999), 2001, 2022, 2026])
def test_a_real_schedule_can_be_taken_over_at_its_end(year, settings, tmp_path):
    """2001 had a week put off, 2022 a game called off, and 2026 has no results."""
    settings.HMF_DATA_DIR = tmp_path
    (tmp_path / "games.csv").symlink_to(shared_file("nfl/games.csv"))
    plan, notice = plan_real_year(year, Random(), download=True)
    played = max((game.week for game in plan.matchups if game.played and not game.playoff), default=0)
    state = state_of(make_league(plan, scope=Scope(take_over_week=played + 1)))
    assert (notice, state.season.stage) == ("", "Wild Card" if year in real_years() else "Week 1")
    if played:
        records = {code: str(row.record) for code, row in state.standings.teams.items()}
        assert records == {code: team.club.record for code, team in real_season(year).items()}


def test_taking_over_at_the_real_final():
    games = read_file(shared_file("nfl/games.csv").read_bytes(), season=2024).games
    state = state_of(make_league(real_plan(2024, Random(), games), scope=Scope(take_over_week=22)))
    [final] = state.unplayed
    assert dict(zip((final.away, final.home), final.real_score, strict=True)) == {"KC": 22, "PHI": 40}


@pytest.mark.parametrize(
    ("plan", "scope", "cause"),
    [
        (small_plan(), Scope(team="XXX"), "Pick one of this season's teams"),
        (small_plan(), Scope(others="automatic"), "Pick one of this season's teams"),
        (small_plan(), Scope(first_week=9), "from week 1 to 3"),
        (small_plan(), Scope(take_over_week=2), "needs real results"),
        (with_real_scores(small_plan(), 1), Scope(take_over_week=3), "latest week to take over from is 2"),
        (with_real_scores(small_plan()), Scope(take_over_week=3, last_week=2), "none of those weeks"),
        (small_plan(games=0), Scope(playoffs=False), "no games"),
        (small_plan(games=0, playoff_teams=1), Scope(), "no games"),
        (replace(small_plan(), matchups=(Matchup(week=1, away="OTT", home="HER"),) * 3), Scope(), "3 times in week 1"),
        (replace(small_plan(), clubs=small_plan().clubs[:3]), Scope(), "exactly one division"),
    ],
)
def test_what_makes_no_season_is_refused_and_saves_nothing(plan, scope, cause):
    with pytest.raises(InputError, match=cause):
        make_league(plan, scope=scope)
    assert not League.objects.exists()


def test_rules_and_ratings_change_only_before_the_first_game():
    league = make_league()
    change = {
        "rules": HouseRules(Setup(ties=False, chaos=True)),
        "records": {"FOX": Record(20, 0, 0), "OTT": Record(0, 9, 0)},
    }
    set_rules_and_ratings(**acting_on(league), **change)
    fixture = next(each for each in state_of(league).fixtures if {each.away, each.home} == {"OTT", "FOX"})
    sheet = watch(league, fixture).scoresheet
    assert (sheet.setup.edge, sheet.setup.ties, sheet.setup.chaos, fixture.setup.home_favored) == (
        "heavy",
        False,
        True,
        fixture.home == "FOX",
    )
    with pytest.raises(InputError, match="has started"):
        set_rules_and_ratings(**acting_on(league), **change)


def test_new_real_results_leave_played_games_alone():
    league = make_league(with_real_scores(small_plan(), 1))
    type_in(league, state_of(league).in_week(2)[0], (3, 7))
    assert update_real_results(**acting_on(league), games=with_real_scores(small_plan(), 2).matchups) == 2
    assert [(each.score, each.real_score) for each in state_of(league).in_week(2)] == [
        ((3, 7), (20, 10)),
        (None, (20, 10)),
    ]


def test_the_next_season_starts_once_and_closes_the_last():
    league = make_league(rules=HouseRules(Setup(chaos=True)))
    with pytest.raises(InputError, match="Finish this season"):
        next_season(league)
    first = play(league)
    again = {**acting_on(league), "version": first.season.version, "plan": small_plan(), "scope": Scope()}
    second = start_next_season(**again)
    with pytest.raises(StaleVersionError):
        start_next_season(**again)
    with pytest.raises(InputError, match="history now"):
        set_rules_and_ratings(owner=league.owner, season_id=first.season.pk, rules=HouseRules(), records={})
    assert (second.number, second.rules.base.chaos, Season.objects.count()) == (2, True, 2)


def test_deleting_a_league_or_its_owner_takes_its_games_and_no_others():
    doomed, kept = make_league(), make_league(owner=UserFactory())
    play(doomed)
    games = len(play(kept).fixtures)
    delete_league(owner=doomed.owner, league=kept)
    delete_league(owner=doomed.owner, league=doomed)
    assert (list(League.objects.all()), Game.objects.count(), Fixture.objects.count()) == ([kept], games, games)
    kept.owner.delete()
    assert (League.objects.count(), Game.objects.count(), Fixture.objects.count()) == (0, 0, 0)

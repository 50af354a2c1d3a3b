"""Taking a season over in its playoffs, whose real bracket is not the one that we would draw."""

from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from games.engine.club import Club
from games.engine.odds import Chances
from games.errors import InputError
from games.models import Fixture
from games.nfl.plans import current_week, real_plan
from games.readers import read_file
from games.readers.plans import file_plan
from games.season.clinch import marks
from games.season.forecast import forecast
from games.season.plan import TRUE_TO_LIFE, Plan, Scope
from games.season.playoffs.bracket import draw
from games.season.standings import rank
from games.services.leagues.manage import set_rules_and_ratings
from games.services.leagues.restore import restore_real_results
from games.services.leagues.take_back import take_back
from tests.archive.world import empty_the_site, exported, imported
from tests.league_factories import acting_on, make_league, play, state_of, type_in, with_real_scores
from tests.season.small_leagues import games, league

pytestmark = pytest.mark.django_db

CASES = Path(__file__).parents[2] / "data" / "cases"
SEASON = "A>B A>C B>C B>D C>D C>E D>E E>F"  # eight weeks that leave them in the order A, B, C, D, E, F


def taken_over(*rounds, week, teams="ABCDEF", places=4):
    layout = league(teams, places=places)
    playoffs = [
        replace(game, week=number) for number, text in enumerate(rounds, 9) for game in games(text, playoff=True)
    ]
    clubs = tuple(Club(code=code, nickname=f"{code}s") for code in layout.teams)
    plan = Plan(clubs=clubs, layout=layout, matchups=(*games(SEASON), *playoffs), source="file")
    return make_league(plan, scope=Scope(take_over_week=week))


def to_play(state):
    return [fixture.away + fixture.home for fixture in state.unplayed]


@pytest.mark.parametrize(
    ("case", "finalists"),
    [
        ("take-over-in-playoffs.csv", {"Foxes", "Otters"}),
        ("six-team-playoff.csv", {"BC Lions", "Winnipeg Blue Bombers"}),
    ],
)
def test_a_file_s_own_finalists_meet(case, finalists):
    plan = file_plan(read_file((CASES / case).read_bytes()), Random(1))
    state = state_of(make_league(plan, scope=Scope(take_over_week=plan.matchups[-1].week)))
    (final,) = state.unplayed
    assert {state.clubs[final.away].name, state.clubs[final.home].name} == finalists
    assert [each.how for each in state.fixtures[:-1]] == [Fixture.How.REAL] * (len(plan.matchups) - 1)
    assert state.season.stage == "Final"


def test_the_real_field_has_the_seeds_the_marks_and_the_forecast():
    state = state_of(taken_over("F>B C>A", "F>C", week=9))
    assert to_play(state) == ["FB", "CA"]
    assert [state.standings.teams[code].seed for code in "ABCDEF"] == [1, 2, 3, None, None, 4]
    found = marks(state.layout, state.matchups, toss_seed=0)
    assert (found["F"].playoffs, found["D"].eliminated) == (True, True)
    outlooks = forecast(state.layout, state.matchups, odds=lambda *_: Chances(1, 0, 0), seasons=5, seed=1)
    assert [outlook.team for outlook in outlooks if outlook.title] == ["F"]


def test_later_rounds_are_the_real_ones_for_as_long_as_the_real_winners_win():
    rounds = ("F>C E>D", "F>B E>A", "E>F")  # nobody was reseeded
    for scores, semifinals in (([(7, 0), (7, 0)], ["FB", "EA"]), ([(7, 0), (0, 7)], ["FA", "DB"])):
        made = taken_over(*rounds, week=9)
        for fixture, score in zip(state_of(made).unplayed, scores, strict=True):
            state = type_in(made, fixture, score)
        assert (to_play(state), state.season.stage) == (semifinals, "Semifinal")


def test_while_the_real_playoffs_are_under_way_the_best_of_the_rest_have_byes():
    state = state_of(taken_over("F>C E>D", week=10, places=6))
    assert to_play(state) == ["FA", "EB"]


@pytest.mark.parametrize(
    ("rounds", "teams"),
    [
        (("D>C", "D>B", "D>A"), "ABCDEF"),  # a ladder
        (("D>A C>B", "A>B D>C"), "ABCDEF"),  # a game for third place
        (("D>A E>B", "D>E"), "ABC | DEF"),  # across the conferences
    ],
)
@pytest.mark.parametrize("rounds_standing", [0, 1])
def test_a_bracket_of_any_shape_is_played_to_a_champion_and_exported(player, rounds, teams, rounds_standing):
    made = taken_over(*rounds, week=9 + rounds_standing, teams=teams)
    assert to_play(state_of(made))[-1] == rounds[rounds_standing][-3:].replace(">", "")
    state = play(made)
    assert state.champion
    assert state.week_name(state.week) == "Final"
    file = exported(player)
    empty_the_site()
    imported(player, file)
    assert state_of(made).bracket == state.bracket


def test_playoffs_that_are_no_knockout_are_refused_with_the_reason():
    with pytest.raises(InputError, match=r"not a plain knockout, since B plays .* again after a loss"):
        taken_over("A>B C>D", "C>B", "A>C", week=10)


def test_new_house_rules_keep_the_bracket():
    made = taken_over("F>B C>A", "F>C", week=10)
    set_rules_and_ratings(**acting_on(made), rules=TRUE_TO_LIFE, records={})
    (final,) = state_of(made).unplayed
    assert (final.away, final.home, final.setup.marks is None) == ("F", "C", False)


def test_taking_back_a_regular_game_gives_the_real_bracket_up():
    made = taken_over("F>B C>A", "F>C", week=9)
    state = state_of(made)
    take_back(**acting_on(made), version=state.season.version, fixture_id=state.fixtures[0].pk)
    assert to_play(type_in(made, state.fixtures[0], (7, 0))) == ["DA", "CB"]


def test_restoring_the_last_real_result_brings_the_real_bracket_back():
    taken = taken_over("F>A E>B", "F>E", week=9)
    before = state_of(taken)
    game = before.fixtures[0]
    take_back(**acting_on(taken), version=before.season.version, fixture_id=game.pk)
    assert state_of(taken).season.scope.real_bracket is None
    restore_real_results(**acting_on(taken), version=state_of(taken).season.version, week=game.week)
    after = state_of(taken)
    assert (after.season.scope, to_play(after)) == (before.season.scope, to_play(before))


@pytest.fixture(scope="module")
def playoffs_by_the_seeds():
    """A 2024 season in which the visitors win every game, with its playoffs."""
    plan = with_real_scores(real_plan(2024, Random(1)))
    seeding, playoffs = rank(plan.layout, plan.matchups, toss_seed=0).seeding, []
    while due := draw(seeding, playoffs, last_week=18).next_games:
        playoffs += [replace(game, away_score=20, home_score=10) for game in due]
    return plan, playoffs


@pytest.mark.parametrize("listed", range(1, 13))
@pytest.mark.parametrize("last_is_played", [True, False])
def test_a_partly_listed_round_is_filled_out(playoffs_by_the_seeds, listed, last_is_played):
    plan, playoffs = playoffs_by_the_seeds
    *earlier, last = playoffs[:listed]
    last = last if last_is_played else replace(last, away_score=None, home_score=None)
    plan = replace(plan, matchups=(*plan.matchups, *earlier, last))
    state = state_of(make_league(plan, scope=Scope(take_over_week=current_week(plan.layout, plan.matchups, Scope()))))
    assert [(each.name, len(each.pairings)) for each in state.bracket.rounds] == [
        ("Wild Card", 6),
        ("Divisional", 4),
        ("Conference Championship", 2),
        ("Super Bowl", 1),
    ]
    assert {game.home for game in playoffs if game.week == last.week} == {
        each.home for each in state.in_week(last.week)
    }

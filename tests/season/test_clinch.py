from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict

from games.nfl.teams import real_layout
from games.season.clinch import Marks, legend_for, marks
from games.season.playoffs.bracket import draw
from games.season.standings import rank
from tests.nfl.real_games import YEARS, real_games
from tests.season.small_leagues import games, league, random_season, scored, unplay


def letters(layout, text):
    return {team: mark.letter for team, mark in marks(layout, games(text), toss_seed=0).items() if mark.letter}


def held(found):
    return {(team, name) for team, mark in found.items() for name, holds in asdict(mark).items() if holds}


def outcome(layout, matchups, toss_seed):
    """What the standings and the bracket make of a finished season."""
    standings = rank(layout, matchups, toss_seed=toss_seed)
    rounds = draw(standings.seeding, [], last_week=0).rounds
    champions_only = len(layout.conferences) > 1 and all(len(seeds) < 2 for seeds in standings.seeding.seeds.values())
    resting = {place.team for place in rounds[0].byes} if rounds and not champions_only else set()
    return {
        team: Marks(
            top_seed=row.seed == 1,
            bye=team in resting,
            division=row.division_rank == 1,
            playoffs=row.seed is not None,
            eliminated=row.seed is None and layout.playoff_teams > 0,
        )
        for team, row in standings.teams.items()
    }


def check_against_every_ending(seed, left):
    layout, matchups = random_season(seed)
    matchups = unplay(matchups, left)
    claimed = held(marks(layout, matchups, toss_seed=0))
    played, to_come = matchups[:-left], matchups[-left:]
    for toss_seed, scores in enumerate(product([(9, 0), (0, 9), (1, 1)], repeat=len(to_come))):
        ending = played + [scored(game, *score) for game, score in zip(to_come, scores, strict=True)]
        assert claimed <= held(outcome(layout, ending, toss_seed))


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.integers(), st.integers(1, 3))
def test_no_ending_proves_a_mark_wrong(seed, left):
    check_against_every_ending(seed, left)


@pytest.mark.slow
def test_no_ending_proves_a_mark_wrong_in_many_more_leagues():
    for seed in range(400):
        check_against_every_ending(seed, seed % 5 + 1)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.integers())
def test_marks_are_exact_once_the_season_is_over(seed):
    layout, matchups = random_season(seed)
    assert marks(layout, matchups, toss_seed=seed) == outcome(layout, matchups, seed)


def test_a_lead_that_can_only_be_matched_is_safe_with_the_tiebreaker():
    layout = league("AB | WX", places=1)
    assert letters(layout, "A>B B>W A>W A@X B@X W@X W@X W@X") == {"A": "*", "B": "e"}
    assert letters(layout, "B>A W>B A>W A>W X>B A@X B@X W@X W@X W@X W@X") == {}


def test_a_tie_that_points_would_decide_is_left_open():
    assert letters(league("AB | WX", places=1), "A>W:90-0 W>B A@X B@X W@X W@X") == {}


def test_a_game_left_unplayed_does_not_count_once_the_playoffs_are_drawn():
    found = marks(league("ABC"), games("A>C A>B B>C C@B C@A") + games("B@A", playoff=True), toss_seed=0)
    assert [legend_for(league("ABC"))[mark.letter] for mark in found.values()] == [
        "Clinched the top seed",
        "Clinched a playoff place",
        "Out of the playoff race",
    ]


def test_real_seasons_get_most_of_their_marks_a_week_early():
    early = final = 0
    for year in YEARS:
        layout, matchups = real_layout(year), [game for game in real_games(year) if not game.playoff]
        truth = held(outcome(layout, matchups, 0))
        claims = [held(marks(layout, unplay(matchups, left), toss_seed=0)) for left in (48, 32, 16)]
        assert all(claimed <= truth for claimed in claims)
        early, final = early + len(claims[-1]), final + len(truth)
    assert early > 0.65 * final

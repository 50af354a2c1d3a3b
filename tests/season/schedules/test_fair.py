from collections import Counter
from itertools import combinations, count, islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.errors import InputError
from games.season.league import Division, Layout
from games.season.schedules import GAME_LIMIT, fair_schedule


def layout_of(sizes, games):
    codes = (f"T{number}" for number in count())
    return Layout(tuple(Division(f"D{i}", "", tuple(islice(codes, size))) for i, size in enumerate(sizes)), games, 0)


def meetings(schedule):
    return Counter(frozenset((game.away, game.home)) for game in schedule)


@settings(derandomize=True, deadline=None, max_examples=80)
@given(
    st.lists(st.integers(1, 9) | st.integers(1, 64), min_size=1, max_size=10).filter(lambda s: 2 <= sum(s) <= 64),
    st.integers(1, 18) | st.integers(1, GAME_LIMIT),
    st.integers(0, 99),
)
def test_nobody_plays_twice_in_a_week_and_no_game_is_dropped(sizes, games, seed):
    layout = layout_of(sizes, games)
    schedule = fair_schedule(layout, Random(seed))
    appearances = [(game.week, team) for game in schedule for team in (game.away, game.home)]
    assert len(set(appearances)) == len(appearances)
    home, away = Counter(game.home for game in schedule), Counter(game.away for game in schedule)
    short = sum(sizes) * games % 2
    played = sorted(home[team] + away[team] for team in layout.teams)
    assert played == [games - 1] * short + [games] * (sum(sizes) - short)
    assert all(abs(home[team] - away[team]) <= 1 for team in layout.teams)
    weeks = {game.week for game in schedule}
    assert weeks == set(range(1, len(weeks) + 1))
    assert len(weeks) <= games * 3 / 2 + 1


@pytest.mark.parametrize(
    ("sizes", "games"),
    [([4, 4], 6), ([4, 4], 10), ([4, 4], 14), ([3, 3, 3], 8), ([5, 4], 16), ([4] * 16, 17), ([5, 5, 6, 5, 5, 5], 16)],
)
def test_rivals_meet_home_and_away_and_the_others_evenly(sizes, games):
    layout = layout_of(sizes, games)
    schedule = fair_schedule(layout, Random(3))
    venues = Counter((game.away, game.home) for game in schedule)
    others = dict.fromkeys(map(frozenset, combinations(layout.teams, 2)), 0) | meetings(schedule)
    for division in layout.divisions:
        for a, b in combinations(division.teams, 2):
            assert venues[a, b] == venues[b, a] == 1
            del others[frozenset((a, b))]
    assert max(others.values()) - min(others.values()) <= 1


@pytest.mark.parametrize(
    ("teams", "games", "times", "weeks"),
    [(2, 7, 7, 7), (3, 4, 2, 6), (8, 7, 1, 7), (9, 16, 2, 18), (20, 38, 2, 38), (64, 63, 1, 63)],
)
def test_a_round_robin_is_exact_and_takes_the_fewest_weeks(teams, games, times, weeks):
    schedule = fair_schedule(layout_of([teams], games), Random(4))
    assert list(meetings(schedule).values()) == [times] * (teams * (teams - 1) // 2)
    assert schedule[-1].week == weeks


def test_rivals_meet_once_where_twice_does_not_fit():
    layout = layout_of([6, 6], 8)
    met = meetings(fair_schedule(layout, Random(1)))
    assert set(met.values()) == {1}
    assert all(frozenset(pair) in met for division in layout.divisions for pair in combinations(division.teams, 2))


def test_a_knockout_has_no_schedule():
    assert fair_schedule(layout_of([8], 0), Random(1)) == []


@pytest.mark.parametrize(
    ("layout", "message"),
    [
        (layout_of([1], 4), "2 to 64 teams, not 1"),
        (layout_of([65], 4), "2 to 64 teams, not 65"),
        (layout_of([4], 65), "up to 64 games"),
        (Layout((Division("", "", ("A", "B", "B")),), 2, 0), "B is in the league more than once"),
    ],
)
def test_impossible_leagues_are_refused(layout, message):
    with pytest.raises(InputError, match=message):
        fair_schedule(layout, Random(1))

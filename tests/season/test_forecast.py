from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games.errors import InputError
from games.nfl.teams import real_layout
from games.season.clinch import marks
from games.season.endings import AWAY_WIN, HOME_WIN, TIE, Endings
from games.season.forecast import TeamOutlook, finish_of, forecast
from games.season.playoffs.pairing import byes, field_sizes
from games.season.standings import coin, rank
from games.season.tally import group
from tests.nfl.real_games import real_games
from tests.season.small_leagues import games, league, random_season, scored, unplay

SCORES = {AWAY_WIN: (1, 0), HOME_WIN: (0, 1), TIE: (0, 0)}


def usual(*_):
    return 0.4, 0.5, 0.1


def by_team(layout, matchups, odds=usual, seasons=200, seed=1, **options):
    return {each.team: each for each in forecast(layout, matchups, odds=odds, seasons=seasons, seed=seed, **options)}


def check_drawn_endings_against_the_standings(layout, matchups, seasons):
    """Returns how many endings could be compared: those whose standings did not come down to points."""
    groups, left = group(layout), [game for game in matchups if not game.played]
    endings = Endings(groups, matchups, [usual()] * len(left))
    outcomes = endings.draw(np.random.default_rng(0), seasons)
    compared = 0
    for drawn, tally in zip(outcomes, endings.tallies(outcomes), strict=True):
        ending = [scored(game, *SCORES[outcome]) for game, outcome in zip(left, drawn, strict=True)]
        standings = rank(layout, matchups + ending, toss_seed=0)
        rows = [standings.teams[code] for code in layout.teams]
        finish = finish_of(layout, field_sizes(layout), tally, [coin(0, code) for code in layout.teams])
        assert finish.wins == [row.wins for row in rows]
        steps = {each.step for row in rows for each in row.division_tiebreaks + row.conference_tiebreaks}
        if not any("points" in step or "touchdowns" in step for step in steps):
            compared += 1
            seeds = [tuple(layout.teams[team] for team in field) for field in finish.fields]
            assert seeds == list(standings.seeding.seeds.values())
            assert sorted(finish.division_winners) == [team for team, row in enumerate(rows) if row.division_rank == 1]
    return compared


def test_drawn_real_seasons_are_seeded_as_the_standings_seed_them():
    matchups = unplay([game for game in real_games(2024) if not game.playoff], 200)
    assert check_drawn_endings_against_the_standings(real_layout(2024), matchups, 100) > 90


def test_drawn_invented_seasons_are_seeded_as_the_standings_seed_them():
    seasons = (random_season(seed) for seed in range(60))
    compared = sum(check_drawn_endings_against_the_standings(layout, unplay(all_, 9), 5) for layout, all_ in seasons)
    assert compared > 200


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(), st.integers(0, 12))
def test_chances_add_up_and_agree_with_the_clinch_marks(seed, left):
    layout, matchups = random_season(seed)
    matchups = unplay(matchups, left)
    outlooks = by_team(layout, matchups, seasons=20)
    sizes = field_sizes(layout)
    totals = [
        sum(getattr(each, name) for each in outlooks.values()) for name in ("playoffs", "division", "bye", "title")
    ]
    assert totals == pytest.approx([sum(sizes), len(layout.divisions), sum(byes(sizes)), int(any(sizes))])
    for team, mark in marks(layout, matchups, toss_seed=0).items():
        outlook = outlooks[team]
        assert mark.playoffs <= outlook.playoffs <= (not mark.eliminated)
        assert mark.division <= outlook.division
        assert mark.bye <= outlook.bye <= outlook.playoffs >= outlook.title


def test_chances_match_those_worked_out_by_hand():
    # A leads with 0.2 + 0.2 / 2, and then hosts the final. The host wins that 0.6 / 0.8 of the time.
    outlook = by_team(league("AB"), games("A@B"), lambda *_: (0.2, 0.6, 0.2), seasons=10_000)["A"]
    expected = (0.2, 0.3, 0.3 * 0.75 + 0.7 * 0.25)
    assert (outlook.wins, outlook.division, outlook.title) == pytest.approx(expected, abs=0.015)


def test_the_seed_fixes_the_forecast():
    runs = [by_team(league("ABC"), games("A@B B@C C@A"), seed=seed) for seed in (1, 1, -1)]
    assert runs[0] == runs[1] != runs[2]


def test_odds_are_asked_once_and_only_for_games_that_come_up():
    asked = Counter()

    def hosts_win(*game):
        asked[game] += 1
        return 0, 1, 0

    matchups = games("A>B A>C A>D C@B D@B D@C")
    matchups[3] = replace(matchups[3], neutral=True)
    assert by_team(league("ABCD", places=4), matchups, hosts_win)["A"] == TeamOutlook("A", 3, 1, 1, 0, 1)
    regular = [("C", "B", True, False, 3), ("D", "B", False, False, 4), ("D", "C", False, False, 5)]
    playoffs = [("D", "A", False, True, 0), ("C", "B", False, True, 1), ("B", "A", True, True, 0)]
    assert asked == Counter(regular + playoffs)


def test_played_playoff_games_stand_in_a_knockout():
    outlooks = by_team(league("ABCD", places=4, games=0), games("D>A C@B", playoff=True))
    assert outlooks["A"].title == 0
    assert all(0.1 < outlooks[team].title < 0.6 for team in "BCD")


def test_a_finished_regular_season_keeps_its_points_tiebreaks_and_its_coin():
    assert by_team(league("AB | WX", places=1), games("A>W:30-0 B>X"))["A"].playoffs == 1
    layout, matchups = league("AB", places=1), games("A=B")
    for toss_seed in range(4):
        first = next(iter(rank(layout, matchups, toss_seed=toss_seed).teams))
        assert by_team(layout, matchups, toss_seed=toss_seed)[first].title == 1


def test_progress_counts_every_season():
    steps = []
    by_team(league("AB"), games("A@B"), seasons=601, progress=steps.append)
    assert sum(steps) == 601
    assert len(steps) > 1


@pytest.mark.parametrize(
    ("matchups", "options", "message"),
    [
        (games("A@B"), {"seasons": 0}, "at least one season"),
        (games("A@B"), {"odds": lambda *_: (0, 0, 1)}, "allow no result"),
        (games("A@B"), {"odds": lambda *_: (float("nan"), 1, 0)}, "allow no result"),
        (games("A>B") + games("A>Z", playoff=True), {}, "has no place"),
    ],
)
def test_bad_input_is_named(matchups, options, message):
    with pytest.raises(InputError, match=message):
        by_team(league("AB"), matchups, **options)

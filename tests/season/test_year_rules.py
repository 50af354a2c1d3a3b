from fractions import Fraction
from itertools import product
from operator import attrgetter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games.engine.club import Club
from games.engine.odds import Chances
from games.engine.setup import Setup
from games.engine.year_rules import rules_of
from games.nfl.teams import real_season
from games.season.clinch import marks
from games.season.forecast import forecast
from games.season.plan import BY_THE_BOOK, TRUE_TO_LIFE, HouseRules
from games.season.playoffs.bracket import draw
from games.season.standings import rank
from tests.season.small_leagues import games, league, random_season, scored, unplay
from tests.season.test_clinch import held, outcome


@pytest.mark.parametrize(
    ("years", "rules"),
    [
        ((1969, 1970, 1971), ("none", "sudden", False, True, True)),
        ((1972, 1973), ("none", "sudden", False, False, True)),
        ((1974, 1981, 1983, 1989), ("sudden", "sudden", False, False, True)),
        ((1982, 1990, 1993), ("sudden", "sudden", False, False, False)),
        ((1994, 2009), ("sudden", "sudden", True, False, False)),
        ((2010, 2011), ("sudden", "modified", True, False, False)),
        ((2012, 2021), ("modified", "modified", True, False, False)),
        ((2022, 2024), ("modified", "both", True, False, False)),
        ((2025, 2100, None), ("both", "both", True, False, False)),
    ],
)
def test_each_year_has_its_rules(years, rules):
    fields = attrgetter("overtime", "playoff_overtime", "two_points", "ties_left_out", "rivals_apart")
    assert {fields(rules_of(year)) for year in years} == {rules}


def club(year, code):
    return real_season(year)[code].club


def setup_of(rules, away, home, playoff=False):
    return rules.setup(away, home, sheet=1, neutral=False, playoff=playoff)


def test_teams_of_two_eras_play_under_the_home_team_s_year():
    bears, patriots, dolphins = club(1985, "CHI"), club(2007, "NE"), club(1972, "MIA")
    assert setup_of(TRUE_TO_LIFE, bears, patriots) == Setup(marks=(5, 0))
    assert not setup_of(TRUE_TO_LIFE, patriots, bears).two_points
    assert setup_of(TRUE_TO_LIFE, patriots, dolphins).overtime == "none"
    assert setup_of(TRUE_TO_LIFE, patriots, dolphins, playoff=True).overtime == "sudden"
    assert setup_of(TRUE_TO_LIFE, dolphins, Club(code="OTT", nickname="Otters")).overtime == "both"


def test_each_part_can_be_had_alone():
    away, home = club(1972, "NE"), club(1972, "MIA")
    assert setup_of(BY_THE_BOOK, away, home) == Setup(edge="heavy")
    assert setup_of(HouseRules(year_rules=True), away, home) == Setup(edge="heavy", overtime="none", two_points=False)
    assert setup_of(HouseRules(matchup=True), away, home) == Setup(marks=setup_of(TRUE_TO_LIFE, away, home).marks)
    assert HouseRules(matchup=True).layout(league("AB"), 1970) == league("AB")


# A is 2-0-2 and B is 4-1: .750 against .800 today, but 1.000 against .800 with ties left out.
WITH_TIES = "A>W A>X A=W A=X B>W B>W B>X B>X W>B"


@pytest.mark.parametrize(("year", "first", "percentage"), [(1971, "A", Fraction(1)), (1972, "B", Fraction(3, 4))])
def test_ties_are_left_out_of_the_percentage_until_1971(year, first, percentage):
    layout = TRUE_TO_LIFE.layout(league("AB | WX", places=1), year)
    rows = rank(layout, games(WITH_TIES), toss_seed=0).teams
    assert (rows[first].division_rank, rows["A"].percentage) == (1, percentage)
    unfinished = games(f"{WITH_TIES} W@X")
    assert marks(layout, unfinished, toss_seed=0)[first].division
    outlooks = forecast(layout, unfinished, odds=lambda *_: Chances(0.4, 0.4, 0.2), seasons=20, seed=1)
    assert {outlook.team: outlook.division for outlook in outlooks}[first] == 1


@pytest.mark.slow
@settings(max_examples=200)
@given(st.integers(), st.integers(1, 3))
def test_with_ties_left_out_no_ending_proves_a_mark_wrong(seed, left):
    layout, matchups = random_season(seed, most_teams=6)
    layout, matchups = replace(layout, ties_left_out=True), unplay(matchups, left)
    claimed = held(marks(layout, matchups, toss_seed=0))
    played, to_come = matchups[:-left], matchups[-left:]
    for toss_seed, scores in enumerate(product([(9, 0), (0, 9), (1, 1)], repeat=len(to_come))):
        ending = played + [scored(game, *score) for game, score in zip(to_come, scores, strict=True)]
        assert claimed <= held(outcome(layout, ending, toss_seed))


# The seeds are A, C and E as division winners, and then B, which is of A's division.
WILD_CARD_RIVAL = "A>Z A>Z A>Z C>Z C>Z C>Z Z>C E>Z E>Z Z>E B>Z Z>B Z>D Z>F"


@pytest.mark.parametrize(("year", "meetings"), [(1989, {"EA", "BC"}), (1990, {"BA", "EC"})])
def test_division_rivals_are_kept_apart_in_the_divisional_round_until_1989(year, meetings):
    layout, season = TRUE_TO_LIFE.layout(league("AB CD EF | Z", places=4), year), games(WILD_CARD_RIVAL)
    seeding = rank(layout, season, toss_seed=0).seeding
    assert {game.away + game.home for game in draw(seeding, [], last_week=14).next_games} == meetings

    asked = set()

    def visitors_win(away, home, *_):
        asked.add(away + home)
        return Chances(1, 0, 0)

    forecast(layout, season, odds=visitors_win, seasons=5, seed=1)
    assert meetings | {"BE"} <= asked
    assert len(asked) == 4

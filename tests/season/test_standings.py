from fractions import Fraction
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.errors import InputError
from games.nfl.teams import real_layout
from games.season.league import Matchup
from games.season.standings import Tiebreak, coin, explain, rank
from games.season.tally import percentage
from games.season.tiebreakers import Tiebreaker
from tests.season.small_leagues import games, league, random_season, unplay


def codes(table):
    return "".join(row.team for row in table.rows)


def test_a_row_counts_only_played_regular_games():
    matchups = games("B>A:7-3 A=C W>A:20-0 A>B:14-13 C>A:3-6 A@W") + games("W>A", playoff=True)
    row = rank(league("AB C | W"), reversed(matchups), toss_seed=0).teams["A"]
    assert (str(row.record), row.percentage, row.streak) == ("2-2-1", Fraction(1, 2), "W2")
    assert (row.points_for, row.points_against, row.net_points) == (33, 53, -20)
    records = (row.division_record, row.conference_record, row.home_record, row.away_record)
    assert [str(record) for record in records] == ["1-1", "2-1-1", "1-2", "1-0-1"]
    assert (row.division, row.conference) == ("AB", "Conference 1")


@pytest.mark.parametrize(
    ("text", "shown"), [("A>B", "1.000"), ("B>A", ".000"), ("A>B " * 9 + "B>A " * 7, ".563"), ("A@B", "–")]
)
def test_percentage_text(text, shown):
    assert rank(league("AB"), games(text), toss_seed=0).teams["A"].percentage_text == shown


def test_percentages_compare_as_fractions_do():
    records = [
        (halves, played) for played in (*range(1, 40), 998_000, 998_001) for halves in range(played - 1, played + 9)
    ]
    for one, other in combinations(records, 2):
        exact = one[0] * other[1] - other[0] * one[1]
        assert (percentage(*one) > percentage(*other), percentage(*one) == percentage(*other)) == (exact > 0, not exact)


def test_a_team_without_games_stands_between_winners_and_losers():
    standings = rank(league("ABC"), games("C>A"), toss_seed=0)
    assert codes(standings.divisions[0]) == "CBA"
    assert (standings.teams["B"].streak, standings.teams["B"].percentage) == ("", None)


def test_nothing_is_explained_before_the_first_game():
    rows = rank(real_layout(2024), [], toss_seed=0).teams.values()
    assert not any(row.division_tiebreaks or row.conference_tiebreaks for row in rows)


@pytest.mark.parametrize(
    ("options", "order", "seeds"),
    [
        ({"places": 3}, "ACBD", "ACB"),
        ({"places": 2, "by_record_alone": True}, "ABCD", "AB"),
        ({"places": 1}, "ACBD", "A"),
        ({"places": 7}, "ACBD", "ACBD"),
        ({"places": 0}, "ACBD", ""),
    ],
)
def test_seeds(options, order, seeds):
    standings = rank(league("AB CD", **options), games("A>B A>C A>D B>C B>D C>D"), toss_seed=0)
    assert codes(standings.conferences[0]) == order
    assert standings.seeding.seeds == {"Conference 1": tuple(seeds)}
    assert "".join(standings.teams) == "ABCD"


def test_a_knockout_is_seeded_as_listed():
    seeding = rank(league("DB CA | ZY", places=4, games=0), [], toss_seed=5).seeding
    assert seeding.seeds == {"Conference 1": tuple("DBCA"), "Conference 2": tuple("ZY")}
    assert seeding.by_record == tuple("DBCAZY")


def test_a_season_in_which_every_game_is_tied_goes_to_the_coin():
    layout = real_layout(2024)
    matchups = [
        Matchup(week=1, away=away, home=home, away_score=7, home_score=7, away_touchdowns=1, home_touchdowns=1)
        for away, home in combinations(layout.teams, 2)
    ]
    standings = rank(layout, matchups, toss_seed=3)
    for table in standings.divisions:
        order = sorted((row.team for row in table.rows), key=lambda team: -coin(3, team))
        assert [row.team for row in table.rows] == order
        assert table.rows[0].division_tiebreaks == (Tiebreak(Tiebreaker.COIN, tuple(order[1:])),)
    assert sum(row.seed is not None for row in standings.teams.values()) == 14


@pytest.mark.parametrize(("toss_seed", "order"), [(3, "NYJ NE BUF MIA"), (4, "NYJ BUF NE MIA")])
def test_a_seasons_coin_falls_as_it_did_in_earlier_releases(toss_seed, order):
    """Only the seed is stored, so another coin would change the standings of saved seasons."""
    assert sorted(["BUF", "MIA", "NE", "NYJ"], key=lambda team: -coin(toss_seed, team)) == order.split()


def test_words_list_several_teams():
    names = {"A": "Jets", "B": "Bills", "C": "Colts"}
    assert explain([Tiebreak(Tiebreaker.COIN, ("A", "B", "C"))], names) == (
        "Ahead of the Jets, the Bills and the Colts on a coin toss"
    )
    assert explain([], names) == ""


def test_a_tiebreak_note_names_each_team_and_each_step_once():
    tiebreaks = [
        Tiebreak(Tiebreaker.DIVISION_GAMES, ("B",)),
        Tiebreak(Tiebreaker.CONFERENCE_GAMES, ("C",)),
        Tiebreak(Tiebreaker.DIVISION_ORDER, ("B", "C")),
        Tiebreak(Tiebreaker.CONFERENCE_GAMES, ("D",)),
    ]
    assert explain(tiebreaks, {"B": "Bills", "C": "Colts", "D": "Dolphins"}) == (
        "Ahead of the Bills on division record, and of the Colts and the Dolphins on conference record"
    )


@pytest.mark.parametrize(
    ("shape", "text", "message"),
    [("AB", "A>Z", "Z has a game in week 1 but"), ("AB", "A>A", "A cannot play itself"), ("AB CA", "", "A is in the")],
)
def test_bad_input_is_named(shape, text, message):
    with pytest.raises(InputError, match=message):
        rank(league(shape), games(text), toss_seed=0)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(), st.sampled_from([6, 16, 64]), st.integers(0, 40))
def test_any_league_at_any_point_is_ranked_consistently(seed, most_teams, left):
    layout, matchups = random_season(seed, most_teams)
    matchups = unplay(matchups, left)
    standings = rank(layout, matchups, toss_seed=seed)
    assert sorted(standings.teams) == sorted(layout.teams)
    for conference in standings.conferences:
        assert [row.conference_rank for row in conference.rows] == list(range(1, len(conference.rows) + 1))
    for division in standings.divisions:
        assert [row.division_rank for row in division.rows] == list(range(1, len(division.rows) + 1))
        assert list(division.rows) == sorted(division.rows, key=lambda row: row.conference_rank)
        for above, below in combinations(division.rows, 2):
            if above.percentage is not None and below.percentage is not None:
                assert above.percentage >= below.percentage
                explained = any(below.team in tiebreak.over for tiebreak in above.division_tiebreaks)
                assert explained == (above.percentage == below.percentage)
    assert rank(layout, Random(seed).sample(matchups, len(matchups)), toss_seed=seed) == standings


@pytest.mark.parametrize("seed", range(5))
def test_other_teams_results_do_not_reorder_those_that_have_not_played(seed):
    layout = league("AB CD | WX YZ")
    before, after = (rank(layout, games(text), toss_seed=seed).teams for text in ("", "A>B"))
    assert [team for team in after if team in "CDWXYZ"] == [team for team in before if team in "CDWXYZ"]

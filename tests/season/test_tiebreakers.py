import pytest

from games.season.standings import Tiebreak, coin, explain, rank
from games.season.tiebreakers import Tiebreaker, procedure_of
from tests.season.small_leagues import games, league

SWAP = str.maketrans("AB", "BA")

# In each of these A and B finish level, and the step puts A first.
EITHER_COLUMN = {
    Tiebreaker.HEAD_TO_HEAD: "A>B E>A A>F B>F B>G F>E",
    Tiebreaker.CONFERENCE_GAMES: "A>E W>A A>F G>B B>X B>H",
    Tiebreaker.VICTORY: "A>E B>F:50-0 E>W",
    Tiebreaker.SCHEDULE: "A>E A>E W>A B>F:50-0 B>F X>B W>Y Z>X",
    Tiebreaker.CONFERENCE_POINTS_RANK: "A>E:20-4 B>F:18-1 W>G:30-19",
    Tiebreaker.LEAGUE_POINTS_RANK: "A>E:20-10 B>F:14-1 W>X:17-15",
    Tiebreaker.NET_POINTS: "A>W:30-10:1-1 B>X:24-7:3-0",
    Tiebreaker.NET_TOUCHDOWNS: "A>E:21-0:3-0 B>F:21-0:2-0",
}
WITHIN = EITHER_COLUMN | {
    Tiebreaker.DIVISION_GAMES: "A>C E>A A>F C>B B>E B>F",
    Tiebreaker.COMMON_GAMES: "A>E F>A G>A A>W A>W E>B B>H B>H B>H X>B",
    Tiebreaker.COMMON_NET_POINTS: "A>E:30-10 A>W:40-15 B>E:34-17 B>X:33-1",
}
ACROSS = EITHER_COLUMN | {
    Tiebreaker.COMMON_GAMES: "A>W A>W A>X A>X Y>A B>W B>W B>X X>B B>Z",
    Tiebreaker.CONFERENCE_NET_POINTS: "A>E:30-10 A>W:40-15 B>F:34-17 B>X:33-1",
}


def test_every_step_has_a_case():
    assert set(WITHIN) == {step for step, _ in procedure_of(None, False)}
    assert {*ACROSS, Tiebreaker.SWEEP} == {step for step, _ in procedure_of(None, True)}


@pytest.mark.parametrize("step", WITHIN, ids=lambda step: step.name)
def test_each_step_within_a_division(step):
    for first, second, text in (("A", "B", WITHIN[step]), ("B", "A", WITHIN[step].translate(SWAP))):
        row = rank(league("ABC EFGH | WXYZ"), games(text), toss_seed=0).teams[first]
        assert (row.division_rank, row.division_tiebreaks) == (1, (Tiebreak(step, (second,)),))


@pytest.mark.parametrize("step", ACROSS, ids=lambda step: step.name)
def test_each_step_across_divisions(step):
    for first, second, text in (("A", "B", ACROSS[step]), ("B", "A", ACROSS[step].translate(SWAP))):
        row = rank(league("A B EFGH | WXYZ"), games(text), toss_seed=0).teams[first]
        assert row.conference_tiebreaks == (Tiebreak(step, (second,)),)


def test_three_common_games_are_too_few_across_divisions():
    row = rank(league("A B | WXYZ"), games("A>W A>W A>X Y>A B>W B>W X>B B>Z Z>Y Z>Y"), toss_seed=0).teams["B"]
    assert row.conference_tiebreaks == (Tiebreak(Tiebreaker.VICTORY, ("A",)),)


@pytest.mark.parametrize("shape", ["AB | WX", "A B | WX"])
def test_unknown_touchdowns_leave_it_to_a_coin_that_follows_the_seed(shape):
    winners = set()
    for seed in range(8):
        first, second = rank(league(shape), games("A>W:21-0:3-0 B>X:21-0"), toss_seed=seed).conferences[0].rows
        assert (first.division_tiebreaks or first.conference_tiebreaks) == (Tiebreak(Tiebreaker.COIN, (second.team,)),)
        assert coin(seed, first.team) > coin(seed, second.team)
        winners.add(first.team)
    assert winners == {"A", "B"}


def test_the_coin_never_changes():
    assert coin(7, "KC") == 0x748F66351D819E99


def conference_order(shape, text):
    return rank(league(shape), games(text), toss_seed=0).conferences[0].rows


def test_a_team_that_beat_both_the_others_goes_first():
    rows = conference_order("A B C | WX", "A>B A>C W>A W>A B>W B>W X>B C>X C>X X>C")
    assert (rows[0].team, rows[0].conference_tiebreaks) == ("A", (Tiebreak(Tiebreaker.SWEEP, ("B", "C")),))


def test_a_team_that_lost_to_both_the_others_drops_out():
    rows = conference_order("A B C | WXY", "A>C B>C C>W C>W X>A Y>B X>Y")
    assert rows[2].team == "C"
    assert rows[0].conference_tiebreaks[0] == Tiebreak(Tiebreaker.SWEEP, ("C",))


def test_beating_one_of_two_is_no_sweep():
    rows = conference_order("A B C | WX", "A>B W>A B>W C>X X>C")
    assert [row.team for row in rows] == ["A", "C", "B"]
    assert rows[0].conference_tiebreaks == (Tiebreak(Tiebreaker.CONFERENCE_GAMES, ("C", "B")),)


def test_those_left_by_a_step_start_again_from_head_to_head():
    # Each beat one of the others. C has the worst division record. Going on would favour B, who beat W.
    rows = conference_order("ABCD | WX", "A>B B>C C>A A>D B>D D>C W>A B>W A>X X>B C>W C>X")
    assert [row.team for row in rows[:3]] == ["A", "B", "C"]
    assert explain(rows[0].division_tiebreaks, {"B": "Bills", "C": "Colts"}) == (
        "Ahead of the Colts on division record, and of the Bills on head-to-head record"
    )


def test_one_team_is_placed_and_the_others_start_again():
    # C has a better record than B among the three, but B won their own series.
    rows = conference_order("ABC | W", "A>B A>B A>B B>C A>C C>A W>A W>A W>A B>W B>W B>W W>B C>W C>W C>W W>C W>C")
    assert [(row.team, str(row.record)) for row in rows] == [("A", "4-4"), ("B", "4-4"), ("C", "4-4")]


def test_only_the_best_of_a_division_meets_other_divisions():
    # B beat C, but is behind A in their division, and C beat A.
    rows = conference_order("PAB QC | W", "P>W Q>W A>B B>C C>A")
    assert [row.team for row in rows[2:]] == ["C", "A", "B"]
    assert rows[2].conference_tiebreaks == (Tiebreak(Tiebreaker.HEAD_TO_HEAD, ("A",)),)
    assert rows[3].conference_tiebreaks == (Tiebreak(Tiebreaker.DIVISION_ORDER, ("B",)),)

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.errors import InputError
from games.nfl.teams import real_layout
from games.season.league import Matchup
from games.season.playoffs.bracket import BracketPlace, Seeding, draw, round_names
from games.season.standings import rank
from tests.season.small_leagues import games, league, random_season, scored

NFL = Seeding({"AFC": tuple("ABCDEFG"), "NFC": tuple("TUVWXYZ")})


def after(seeding, text=""):
    return draw(seeding, games(text, playoff=True), last_week=18)


def pairs(bracket):
    return " ".join(f"{game.away}@{game.home}" for game in bracket.next_games)


def test_the_first_round_rests_the_top_seeds():
    bracket = after(NFL)
    assert pairs(bracket) == "G@B F@C E@D Z@U Y@V X@W"
    assert bracket.next_games[0] == Matchup(week=19, away="G", home="B", playoff=True)
    assert [(each.week, len(each.pairings)) for each in bracket.rounds] == [(19, 6), (20, 4), (21, 2), (22, 1)]
    assert [each.byes for each in bracket.rounds] == [(BracketPlace("A", 1), BracketPlace("T", 1)), (), (), ()]


def test_future_rounds_show_only_what_is_certain():
    bracket = after(NFL, "G>B C>F D>E Z@U Y@V X>W")
    assert [(each.conference, each.away, each.home) for each in bracket.rounds[1].pairings] == [
        ("AFC", BracketPlace("G", 7), BracketPlace("A", 1)),
        ("AFC", BracketPlace("D", 4), BracketPlace("C", 3)),
        ("NFC", None, BracketPlace("T", 1)),
        ("NFC", None, None),
    ]
    assert (bracket.next_games, bracket.champion) == ((), None)


def test_a_game_missing_from_its_round_is_offered_again():
    assert pairs(after(NFL, "G>B D>E Z@U Y@V X>W")) == "F@C"


def test_three_champions_are_seeded_by_record_and_only_the_final_is_neutral():
    seeding = Seeding({"1": ("A", "B"), "2": ("C", "D"), "3": ("E", "F")}, by_record=tuple("CEABDF"))
    semifinal = after(seeding, "B>A C>D E>F")
    assert (pairs(semifinal), semifinal.next_games[0].neutral) == ("B@E", False)
    assert semifinal.rounds[1].byes == (BracketPlace("C", 1),)
    final = after(seeding, "B>A C>D E>F B>E")
    assert final.next_games == (Matchup(week=21, away="B", home="C", neutral=True, playoff=True),)
    assert after(seeding, "B>A C>D E>F B>E B>C").champion == "B"


def test_a_small_conference_starts_late():
    seeding = Seeding({"big": tuple("ABCD"), "small": tuple("YZ")})
    assert pairs(after(seeding)) == "D@A C@B"
    assert pairs(after(seeding, "D>A C>B")) == "D@C Z@Y"


def test_a_knockout_takes_its_seeds_directly():
    bracket = draw(Seeding({"": tuple("ABCDE")}), [], last_week=0)
    assert bracket.next_games == (Matchup(week=1, away="E", home="D", playoff=True),)


@pytest.mark.parametrize(("teams", "champion"), [((), None), (("A",), "A")])
def test_fewer_than_two_teams_play_no_round(teams, champion):
    bracket = after(Seeding({"": teams}))
    assert (bracket.rounds, bracket.champion) == ((), champion)


@pytest.mark.parametrize(
    ("layout", "names"),
    [
        (real_layout(2024), "Wild Card, Divisional, Conference Championship, Super Bowl"),
        (real_layout(1970), "Divisional, Conference Championship, Super Bowl"),
        (league("ABCDEFGHI", places=16), "Round of 16, Quarterfinal, Semifinal, Final"),
        (league("AB | CD | EF", places=1), "Semifinal, Final"),
        (league("AB | CD", places=0), ""),
        (
            league("ABCDEFGHI | Z", places=9),
            "Conference Round of 16, Conference Quarterfinal, Conference Semifinal, Conference Championship, Final",
        ),
    ],
)
def test_round_names(layout, names):
    assert ", ".join(round_names(layout)) == names


@pytest.mark.parametrize(
    ("text", "message"), [("G=B", "cannot end in a tie"), ("A>B", "A at B has no place"), ("G>B G>B", "has no place")]
)
def test_impossible_playoff_games_are_refused(text, message):
    with pytest.raises(InputError, match=message):
        after(NFL, text)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers())
def test_any_league_plays_down_to_one_unbeaten_team(seed):
    layout, matchups = random_season(seed, most_teams=24)
    seeding, random = rank(layout, matchups, toss_seed=0).seeding, Random(seed)
    alive = {team for teams in seeding.seeds.values() for team in teams}
    names = round_names(layout)
    for week, name in enumerate(names, 10):
        bracket = draw(seeding, matchups, last_week=9)
        assert (bracket.champion, bracket.rounds[week - 10].name) == (None, name)
        assert bracket.next_games
        playing = [team for game in bracket.next_games for team in (game.away, game.home)]
        assert sorted(playing + [place.team for place in bracket.rounds[week - 10].byes]) == sorted(alive)
        for game in bracket.next_games:
            assert (game.week, game.neutral) == (week, name == "Final")
            loser = random.choice([game.away, game.home])
            alive.remove(loser)
            matchups.append(scored(game, int(loser == game.home), int(loser == game.away)))
    bracket = draw(seeding, matchups, last_week=9)
    assert ({bracket.champion}, bracket.next_games) == (alive or {None}, ())

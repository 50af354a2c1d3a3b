"""Small files in the shapes that people bring, each of which is easily misread."""

import pytest

from games.display.leagues.badges import badges
from games.readers import Choices, SkippedRow, open_table, read_file, read_table
from games.season.league import Matchup
from tests.readers.saving import CASES, outlines, records

SPREADSPOKE = ["1: DET 13 at CHI 20", "1: MIN 28 vs GB 7"]
WEEK_ONE = ["1: Otters 17 at Herons 24", "1: Miners 20 at Foxes 3"]
WEEK_TWO = ["2: Herons 13 at Miners 10", "2: Foxes 6 at Otters 9"]
GAMES = {
    "abroad-unmarked": ["4: MIN 10 at PIT 30"],
    "all-star-game": [
        *("1: GB 10 at CHI 20", "1: MIN 27 at DET 13", "2: DET 14 at GB 30", "2: CHI 21 at MIN 17"),
        "3 playoff: MIN 16 at CHI 24",
    ],
    "grid-on-its-side": [
        *("1: DET at CHI", "1: MIN at GB", "2: CHI at GB", "2: DET at MIN", "3: MIN at CHI", "3: GB at DET")
    ],
    "long-headings": ["1: Wolves 21 at Cranes 17", "1: Rams 9 at Storks 30"],
    "placeholders": [
        *("1: Otters at Herons", "1: Foxes at Miners", "2: Herons at Foxes", "2: Miners at Otters"),
        *("3: Otters at Foxes", "3: Herons at Miners"),
    ],
    "stage-in-words": [
        *("1: Herons 21 at Otters 10", "1: Miners 17 at Foxes 14", "2: Herons 24 at Foxes 20"),
        *("2: Otters 6 at Miners 9", "3 playoff: Miners 30 at Herons 27"),
    ],
    "week-given-once": ["1: Otters at Herons", "1: Foxes at Miners", "2: Herons at Foxes", "2: Miners at Otters"],
    "at-column-named": ["1: GB 21 at CHI 13", "1: DET 20 at MIN 27", "2: DET 30 at GB 10", "2: CHI 19 at MIN 6"],
    "finals-then-cup": [
        *WEEK_ONE,
        *("2 playoff: Otters 10 at Herons 21", "2 playoff: Foxes 9 at Miners 12", "3 playoff: Miners 14 vs Herons 28"),
    ],
    "grid": ["1: DET at CHI", "1: MIN at GB", "2: CHI at MIN", "2: GB at DET", "3: GB at CHI", "3: DET at MIN"],
    "no-week-dates-only": ["1: DET 13 at CHI 20", "1: MIN 28 at GB 7", "2: GB 10 at DET 14", "2: CHI 6 at MIN 3"],
    "postponed-but-played": [*WEEK_ONE, *WEEK_TWO],
    "row-per-team": ["1: Herons 17 at Otters 24"],
    "score1-score2": ["1: Herons 13 at Otters 20", "1: Foxes 28 at Miners 7"],
    "spreadspoke": SPREADSPOKE,
    "spreadspoke-renamed-as-told": SPREADSPOKE,
    "take-over-in-playoffs": [
        *WEEK_ONE,
        *WEEK_TWO,
        *("3 playoff: Foxes 21 at Herons 20", "3 playoff: Otters 14 at Miners 7", "4 playoff: Foxes 3 at Otters 10"),
    ],
    "two-games-in-a-week": ["1: Otters 17 at Herons 24", "1: Miners 20 at Herons 3"],
    "type-pre-post": [
        *("1: DET 20 at CHI 10", "1: MIN 21 at GB 24", "2: CHI 6 at MIN 17", "2: GB 27 at DET 13"),
        "3 playoff: DET 35 at GB 7",
    ],
    "unplayed-as-0-0": [*WEEK_ONE, "2: Herons at Miners", "2: Foxes at Otters"],
    "winner-and-points": ["1: DET 23 at CHI 9", "1: MIN 14 at GB 31"],
}
BILLS, DOLPHINS, JETS, PATRIOTS = "Buffalo Bills", "Miami Dolphins", "New York Jets", "New England Patriots"
RECORDS = {
    "index-then-nfl-team": {"Chicago Bears": "9-7", "Detroit Lions": "7-9"},
    "lined-up-with-spaces": {"Chicago Bears": "10-6", "Detroit Lions": "9-7", "Green Bay Packers": "4-11-1"},
    "markdown-table": {BILLS: "11-6", DOLPHINS: "9-8"},
    "records-partly-dates": {BILLS: "2-0", DOLPHINS: "1-1", JETS: "0-2"},
    "records-turned-to-dates": {BILLS: "11-5", DOLPHINS: "9-7", JETS: "7-9", PATRIOTS: "4-12"},
    "seed-before-name": {BILLS: "12-5", DOLPHINS: "10-7", JETS: "6-11", PATRIOTS: "5-12"},
}


def test_every_case_has_its_result_here():
    assert set(CASES) == {*GAMES, *RECORDS, "college-names", "six-team-playoff"}


@pytest.mark.parametrize("name", GAMES)
def test_games(name):
    assert outlines(read_file(CASES[name])) == GAMES[name]


@pytest.mark.parametrize("name", RECORDS)
def test_records(name):
    reading = read_file(CASES[name])
    assert (records(reading), reading.new_teams, reading.warnings) == (RECORDS[name], (), ())
    assert [each.name for each in reading.layout.divisions] == ["AFC East" if name == "seed-before-name" else "League"]


@pytest.mark.parametrize(
    ("name", "season"), [("spreadspoke", 1985), ("spreadspoke-renamed-as-told", 1985), ("index-then-nfl-team", 2004)]
)
def test_seasons(name, season):
    assert read_file(CASES[name]).season == season


@pytest.mark.parametrize(
    ("name", "places"),
    [("six-team-playoff", 6), ("take-over-in-playoffs", 4), ("finals-then-cup", 4), ("placeholders", 4)],
)
def test_the_playoffs_are_the_size_of_the_files(name, places):
    assert read_file(CASES[name]).layout.playoff_teams == places


def test_playoffs_that_have_only_begun_leave_room_for_the_byes():
    first_round = CASES["six-team-playoff"].partition(b"Semifinal")[0]
    assert read_file(first_round).layout.playoff_teams == 6


def test_what_was_decided_for_the_player_is_said():
    assert "marked as postponed, but has a score" in read_file(CASES["postponed-but-played"]).warnings[0]
    assert read_file(CASES["type-pre-post"]).skipped == (SkippedRow(2, "an exhibition game"),)


def test_two_games_in_a_week_go_by_date():
    headings, first, second = CASES["two-games-in-a-week"].splitlines()
    assert outlines(read_file(b"\n".join([headings, second, first]))) == GAMES["two-games-in-a-week"]


def test_a_game_abroad_is_neutral_where_the_real_schedule_is_at_hand():
    real = {2025: [Matchup(week=4, away="MIN", home="PIT", neutral=True)]}
    reading = read_table(open_table(CASES["abroad-unmarked"], Choices()), real_games=real.get)
    assert outlines(reading) == ["4: MIN 10 vs PIT 30"]
    assert "marks no neutral sites" in read_file(CASES["abroad-unmarked"]).warnings[0]


def test_colleges_keep_their_whole_names():
    shown = badges(read_file(CASES["college-names"]).teams.values())
    assert {"Middle Tennessee", "Air Force"} < {badge.name for badge in shown.values()}
    assert all(badge.name == club.name for club, badge in shown.items())

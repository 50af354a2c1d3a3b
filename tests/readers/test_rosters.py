from random import Random

import pytest

from games.errors import InputError
from games.readers import Choices, open_table
from games.readers.players import roster_columns
from games.readers.players.rosters import read_roster
from games.season.players.roster_lines import roster_from
from tests.readers.saving import ROSTERS, WAYS, rows_of

USUAL = {
    ("Sam Lee", "QB", "passer"),
    ("Sam Lee", "QB", "rusher"),
    ("Zoë St. Clair", "RB", "rusher"),
    ("Zoë St. Clair", "RB", "receiver"),
    ("Al Dunn Jr.", "WR", "receiver"),
}


def opened(data):
    return open_table(data, Choices(), roster_columns.ROSTERS)


def read(text):
    return read_roster(opened(text.encode()))


def shares(text, role):
    roster = roster_from(read(text).lines, (), Random(1))
    return [(player.name, each.plays, each.scores) for player in roster for each in player.shares if each.role == role]


@pytest.mark.parametrize(
    "text",
    [
        "Sam Lee\tQB\nZoë St. Clair\tRB\nAl Dunn Jr.\tWR",
        "QB,Sam Lee\r\n\r\nHB,Zoë St. Clair\r\nwr1,Al Dunn Jr.\r\n",
        "QB Sam Lee\nZoë St. Clair (RB)\nAl Dunn Jr. - WR",
        "1. Sam Lee, QB\n2) Zoë St. Clair, RB\n3. Al Dunn, Jr., WR",
        "• QB Sam Lee\n- Zoë St. Clair — RB\n* Al Dunn Jr. WR",
        "12 Sam Lee QB\nRB #34 Zoë St. Clair\nWR - Al Dunn Jr. #80",
        "Sam Lee, #12, QB\n#34 Zoë St. Clair, RB\nAl Dunn Jr. (#80), WR",
        "Name\tPOS\tAge\nSam Lee12\tQB\t30\nZoë St. Clair #34\tRB\t24\nAl Dunn Jr.80\tWR\t22",
        "12;Sam Lee;Quarterback\n#34;Zoë St. Clair;running back\n80;Al Dunn Jr.;Wide receiver",
        "The Otters\n\nNo.\tPlayer\tAge\tPos\n12\tSam Lee*\t30\tQB\n34\tZoë St. Clair*+\t24\tRB\n80\tAl Dunn Jr.\t\tWR",
        "pos,first name,last name\nQB,Sam,Lee\nRB,Zoë,St. Clair\npos,first name,last name\nWR,Al,Dunn Jr.",
        'Name,Position\n"Lee, Sam",QB\n"St. Clair, Zoë",RB\nAl Dunn Jr.,WR',
        "Name            Pos\nSam Lee         QB\nZoë St. Clair   RB\nAl Dunn Jr.     WR",
        "Spieler;Pos\nSam Lee;QB\nZoë St. Clair;RB\nAl Dunn Jr.;WR",
        "| Name | Pos |\n|---|---|\n| Sam Lee | QB |\n| Zoë St. Clair | RB |\n| Al Dunn Jr. | WR |",
    ],
)
def test_one_roster_however_it_is_laid_out(text):
    assert {(line.name, line.position, line.role) for line in read(text).lines} == USUAL


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (("24", "12"), (24, 12)),
        (("66%", "34 %"), (66, 34)),
        (("0,75", "0,25"), (75, 25)),
        (("24.0", "1.2E+01"), (24, 12)),
        (("20000", "10000"), (9999, 5000)),
        (("24", ""), (24, 24)),
        (("", ""), (12, 9)),
    ],
)
def test_shares_as_people_write_them(given, expected):
    found = shares(f"Ray Otto\tRB\t{given[0]}\nMax Dunn\tRB\t{given[1]}", "rusher")
    assert found == [("Ray Otto", expected[0], expected[0]), ("Max Dunn", expected[1], expected[1])]


def test_spaces_alone_can_set_shares_apart():
    assert shares("Ray Otto RB 24 25\nRB Max Dunn 12", "rusher") == [("Ray Otto", 24, 25), ("Max Dunn", 12, 12)]


def test_either_apostrophe_names_the_same_man():
    before = roster_from(read("Al O'Day, WR").lines, (), Random(1))
    after = roster_from(read("Al O\u2019Day, WR\nAl O'Day, KR").lines, before, Random(2))
    assert [player.id for player in after] == [before[0].id]


def test_without_shares_the_first_passer_starts_and_a_back_catches_less_than_a_receiver():
    text = "Sam Lee, QB\nJo Park, QB\nRay Otto, RB\nAl Dunn, WR"
    assert [plays > 0 for _, plays, _ in shares(text, "passer")] == [True, False]
    assert shares(text, "receiver") == [("Ray Otto", 3, 3), ("Al Dunn", 12, 12)]


def test_a_first_passer_with_no_share_is_not_benched_by_one_who_has_one():
    assert shares("Sam Lee,QB\nJo Park,QB,6", "passer") == [("Sam Lee", 6, 6), ("Jo Park", 6, 6)]


def test_rows_of_our_own_table_are_read_with_their_roles_and_scores():
    text = "season,team,role,player,name,position,plays,scores\n1985,CHI,rusher,548,Walter Payton,RB,24,25\n"
    assert (shares(text, "rusher"), shares(text, "receiver")) == ([("Walter Payton", 24, 25)], [])


def test_what_is_left_out_is_told():
    table = opened(b"Name,Pos,College\nSam Lee,QB,State\nBo Big,LT,Tech\nCy Blank,,\nsam lee,QB,\nTotal,,")
    assert [each.row for each in read_roster(table).skipped] == [3, 4, 5, 6]
    assert [column.heading for column in table.outline.unused] == ["College"]


@pytest.mark.parametrize("headings", ["", "Name,Pos\n"])
def test_an_unknown_position_costs_only_its_row(headings):
    reading = read(f"{headings}Sam Lee,QB\nAl Keeper,Goalie")
    assert {line.name for line in reading.lines} == {"Sam Lee"}
    assert '"Goalie" is not a position' in reading.skipped[0].reason


CASES = {  # some roles of each, as (name, plays, scores)
    "roster-weight": {
        "passer": [("Ivo Marsh", 12, 12), ("Pell Okoro", 0, 0)],
        "rusher": [("Ivo Marsh", 2, 2), ("Tad Brisco", 12, 12), ("Hugo Stanek", 9, 9)],
    },
    "roster-stat-table": {
        "rusher": [("Tad Brisco", 240, 9), ("Len Ashby", 2, 0), ("Milo Crane", 3, 1)],
        "receiver": [("Tad Brisco", 31, 1), ("Len Ashby", 98, 12), ("Milo Crane", 4, 0), ("Oren Pike", 55, 6)],
    },
    "roster-alphabetical": {
        "passer": [("Yan Yardley", 12, 12), ("Abe Acker", 0, 0)],
        "receiver": [("Zed Zamora", 12, 12), ("Ben Birch", 9, 9)],
    },
    "roster-game-positions": {"sacker": [("Rex Dolan", 12, 12), ("Abe Quill", 9, 9), ("Sol Petrie", 6, 6)]},
    "roster-headings": {"passer": [("Ivo Marsh", 12, 12)], "receiver": [("Tad Brisco", 3, 3), ("Len Ashby", 12, 12)]},
    "roster-man-twice": {
        "rusher": [("Ivo Marsh", 2, 2), ("Tad Brisco", 12, 12), ("Milo Crane", 9, 9)],
        "returner": [("Milo Crane", 12, 12)],
    },
}


@pytest.mark.parametrize("name", CASES)
def test_rosters_as_people_bring_them(name):
    assert {role: shares(ROSTERS[name], role) for role in CASES[name]} == CASES[name]


@pytest.mark.parametrize("way", [way for way in WAYS if not way.startswith(("dates", "columns reversed"))])
def test_every_way_of_saving_a_roster_reads_the_same(way):
    text = ROSTERS["roster-stat-table"]
    saved = read_roster(opened(WAYS[way](rows_of(text.encode()))))
    assert repr(saved.lines).casefold() == repr(read(text).lines).casefold()


def test_a_passing_table_gives_neither_runs_nor_a_defense():
    text = "Player,Pos,Cmp,Att,TD,Int,Sk\nJo Park,QB,9,20,1,2,3\nSam Lee,QB,300,480,30,9,31\nAl Dunn,WR,1,1,1,0,0"
    assert shares(text, "passer") == [("Jo Park", 20, 20), ("Sam Lee", 480, 480)]
    assert (shares(text, "sacker"), shares(text, "receiver")) == ([], [("Al Dunn", 12, 12)])


def test_a_class_is_no_season_and_a_rating_no_count():
    text = "Name,Pos,Year,OVR,CAR\nMax Dunn,RB,Fr.,70,90\nRay Otto,RB,Sr.,88,80\nRex Dolan,LB,Jr.,90,40"
    assert shares(text, "rusher") == [("Ray Otto", 12, 12), ("Max Dunn", 9, 9)]


def test_one_column_of_touchdowns_between_two_counts_is_pointed_out():
    assert 'read as "Rushing touchdowns"' in read("Name,Pos,Att,TD,Rec\nRay Otto,RB,200,9,30").warnings[0]


def test_a_starter_who_is_only_a_guess_is_pointed_out():
    assert '"Ivo Marsh", the first' in read(ROSTERS["roster-weight"]).warnings[0]
    assert read(ROSTERS["roster-alphabetical"]).warnings == ()
    assert shares("Jo Park, QB2\nSam Lee, QB1", "passer") == [("Sam Lee", 12, 12), ("Jo Park", 0, 0)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Sam Lee\nRay Otto", "No players were found"),
        ("Pos,Share\nQB,3", 'no "name" column'),
        ("Name,Pos\nSam Lee,Goalie", 'Row 2 was skipped: "Goalie" is not a position'),
        ("Sam Lee,QB,many", '"many" is not a position, a role or a share'),
        ("Name,Pos,Share\nSam Lee,QB,-3", "0 or more"),
        ("Sam Lee\tQB\t1,234", "thousands or a fraction"),
        ("Sam Lee,QB,1,2,3", "more than two numbers"),
        (f"{'x' * 41},QB", "limit of 40"),
        ("Team,Name,Pos\nCHI,Sam Lee,QB\nGB,Jo Park,QB", "several teams"),
        ("Sam Lee,QB,0", "Every passer has a share of 0"),
        ("\n".join(f"Man {number},WR" for number in range(121)), "120 players"),
        ("Sam Lee,QB\n" * 1001, "1,000 rows"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        roster_from(read(text).lines, (), Random(1))

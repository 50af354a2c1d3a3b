"""Invented rows in the shapes of the common sources, and the ways in which files mark parts of a season."""

import pytest

from games.readers import Choices, Form, open_table, read_file
from games.readers.plans import rated_clubs
from tests.readers.saving import as_workbook, outlines, records, rows_of


def read(text, **options):
    return read_file(text.encode(), **options)


SCHEDULES = {
    "FiveThirtyEight's later file": (
        """date,season,neutral,playoff,team1,team2,elo1_pre,elo2_pre,qb1,qb2,score1,score2
1980-09-07,1980,0,,IND,TEN,1500.1,1490.2,Al Ames,Bo Best,20,13
1980-09-15,1980,0,,TEN,IND,1500.1,1490.2,Bo Best,Al Ames,7,7
1981-01-04,1980,0,c,TEN,IND,1500.1,1490.2,Bo Best,Al Ames,3,6""",
        ["1: HOU 13 at BAL 20", "2: BAL 7 at HOU 7", "3 playoff: BAL 6 at HOU 3"],
    ),
    "spreadspoke with playoffs": (
        """schedule_date,schedule_season,schedule_week,schedule_playoff,team_home,score_home,score_away,team_away,\
team_favorite_id,spread_favorite,stadium,stadium_neutral,weather_detail
9/8/1985,1985,1,FALSE,Chicago Bears,20,13,Miami Dolphins,CHI,-3,Orange Bowl,FALSE,DOME
1/26/1986,1985,Superbowl,TRUE,Miami Dolphins,10,46,Chicago Bears,PICK,0,Rose Bowl,TRUE,""",
        ["1: MIA 13 at CHI 20", "2 playoff: CHI 46 vs MIA 10"],
    ),
    "nflscrapR, whose POST means that a game is over": (
        """type,game_id,home_team,away_team,week,season,state_of_game,game_url,home_score,away_score
reg,2019090500,CHI,GB,1,2019,POST,http://example.com/1.json,3,10
reg,2019091500,GB,CHI,2,2019,PRE,http://example.com/2.json,0,0""",
        ["1: GB 10 at CHI 3", "2: CHI at GB"],
    ),
    "TidyTuesday": (
        """year,week,home_team,away_team,winner,tie,day,date,time,pts_win,pts_loss,yds_win,home_team_name,home_team_city
2002,1,Chicago Bears,Detroit Lions,Detroit Lions,Chicago Bears,Sun,September 8,1:02PM,34,34,300,Bears,Chicago
2002,2,Chicago Bears,Detroit Lions,Detroit Lions,NA,Sun,September 15,1:02PM,9,3,300,Bears,Chicago
2002,SuperBowl,Detroit Lions,Chicago Bears,Detroit Lions,NA,Sun,January 26,6:26PM,21,7,300,Lions,Detroit""",
        ["1: DET 34 at CHI 34", "2: DET 9 at CHI 3", "3 playoff: CHI 7 vs DET 21"],
    ),
    "a team's game log": (
        """Team,Week,Date,,,Opp,Tm,Opp
CHI,1,2019-09-05,L,,Green Bay Packers,3,10
CHI,2,2019-09-15,W,@,Green Bay Packers,16,14
CHI,3,,,,Bye Week,,
GB,1,2019-09-05,W,@,Chicago Bears,10,3
GB,2,2019-09-15,L,,Chicago Bears,14,16""",
        ["1: GB 10 at CHI 3", "2: CHI 16 at GB 14"],
    ),
    "a row for each team, with results in words": (
        "week,team,opponent,result\n1,Otters,at Herons,L 24–17\n2,Otters,vs. Herons,W 9–3 (OT)",
        ["1: Otters 17 at Herons 24", "2: Herons 3 at Otters 9"],
    ),
    "a grid with byes": (
        "\tWeek 1\tWeek 2\tWeek 3\nCHI\tDET\tBYE\t@GB\nDET\t@CHI\tGB\t\nGB\tBYE\t@DET\tCHI",
        ["1: DET at CHI", "2: GB at DET", "3: CHI at GB"],
    ),
    "columns lined up with spaces, some of them empty": (
        "Week  Winner         At  Loser   Pts  Pts\n1     Alder Otters       Herons   24   17\n"
        "2     Alder Otters   @   Herons    9    3",
        ["1: Herons 17 at Otters 24", "2: Otters 9 at Herons 3"],
    ),
    "a grid on its side, under a title": (
        "Our league\nWeek,Otters,Herons\n1,Herons,at Otters\n2,at Herons,Otters",
        ["1: Herons at Otters", "2: Otters at Herons"],
    ),
    "weeks under a heading that we do not know": (
        "slate,date,away,home\nPre-Season A,2031-06-07,Otters,Herons\nWeek 1,2031-06-21,Herons,Otters\n"
        "League Playoffs Semifinal,2031-06-28,Otters,Herons",
        ["1: Herons at Otters", "2 playoff: Otters at Herons"],
    ),
    "a bracket alone, whose final is not set": (
        "round,away,home\nSemifinal,Ants,Bees\nSemifinal,Cats,Dogs\nFinal,Winner SF1,Winner SF2",
        ["1 playoff: Ants at Bees", "1 playoff: Cats at Dogs"],
    ),
    "Markdown": (
        "| Week | Away | Home |\n|:--|--:|---|\n| 1 | **[Otters](https://example.com/a_(b))** | _Herons_ |",
        ["1: Otters at Herons"],
    ),
    "weeks as titles": (
        "away,home\nWeek 1\nOtters,Herons\nWeek 2\nHerons,Otters\nChampionship\nOtters,Herons",
        ["1: Otters at Herons", "2: Herons at Otters", "3 playoff: Otters at Herons"],
    ),
    "a spring league with dates alone": (
        "date,away,home\n2023-02-18,Otters,Herons\n2023-02-21,Foxes,Otters\n2023-03-08,Herons,Foxes",
        ["1: Otters at Herons", "1: Foxes at Otters", "2: Herons at Foxes"],
    ),
    "scores headed Home and Away": (
        "week,Home Team,Away Team,Home,Away\n1,Herons,Otters,24,17",
        ["1: Otters 17 at Herons 24"],
    ),
    "a winner, a loser and a host": (
        "week,winner,loser,home team,winner score,loser score\n1,Otters,Herons,Herons,9,3",
        ["1: Otters 9 at Herons 3"],
    ),
    "columns and a title that only sound important": (
        "Playoffs\nweek,away,home,away score,home score,winner,preseason\n1,Otters,Herons,7,3,OTT,12",
        ["1: Otters 7 at Herons 3"],
    ),
    "a row of totals": (
        "season,week,away,home,away pts,home pts\n1985,1,Otters,Herons,,\n3970,2,,,0,0",
        ["1: Otters at Herons"],
    ),
    "playoffs that all have one name": (
        "week,away,home,away score,home score\n1,Ants,Bees,1,2\n"
        "Playoffs,Eels,Dogs,3,0\nPlayoffs,Cats,Bees,7,0\nPlayoffs,Eels,Ants,0,6\nPlayoffs,Cats,Ants,2,0",
        [
            *("1: Ants 1 at Bees 2", "2 playoff: Eels 3 at Dogs 0", "3 playoff: Cats 7 at Bees 0"),
            *("3 playoff: Eels 0 at Ants 6", "4 playoff: Cats 2 at Ants 0"),
        ],
    ),
}


@pytest.mark.parametrize(("text", "games"), SCHEDULES.values(), ids=SCHEDULES)
def test_schedules(text, games):
    reading = read(text)
    assert outlines(reading) == games
    expected = ("marks no neutral sites", "put into 3 rounds", "they come from the dates", "so it was turned")
    assert all(any(part in warning for part in expected) for warning in reading.warnings)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "week,away,home,{}\n1,Otters,Foxes,{}\n1,Otters,Herons,{}\n2,Herons,Otters,{}".format(*marks.split(","))
            for marks in (
                "game type,PRE,REG,POST",
                "season_type,1,2,3",
                "seasonType,preseason,regular,postseason",
                "kind,Exhibition,League,Playoff",
                "round,Pre-Season,Regular Season,Semi-final",
                "notes,Exhibition game,Rain,Wild Card",
            )
        ),
        "week,away,home,preseason,playoff\n1,Otters,Foxes,TRUE,\n1,Otters,Herons,,\n2,Herons,Otters,,TRUE",
        "week,away,home\nP1,Otters,Foxes\nREG1,Otters,Herons\nPOST1,Herons,Otters",
        "week,away,home\nPreseason Week 1,Otters,Foxes\nWeek 1,Otters,Herons\nRound of 16,Herons,Otters",
        "week,away,home\nPreseason\n1,Otters,Foxes\nRegular season\n1,Otters,Herons\nPlayoffs\n2,Herons,Otters",
    ],
)
def test_exhibitions_and_playoffs_however_they_are_marked(text):
    assert outlines(read(text)) == ["1: Otters at Herons", "2 playoff: Herons at Otters"]


FIGURES = "W\tL\tT\tPCT\tHOME\tAWAY\tDIV\tCONF\tPF\tPA\tDIFF\tSTRK"
BILLS = "12\t5\t0\t.706\t7-2\t5-3\t5-1\t9-3\t400\t300\t+100\tW2"
JETS = "6\t10\t1\t.382\t3-5\t3-5-1\t2-4\t5-7\t280\t340\t-60\tL1"
STANDINGS = {
    "ESPN, pasted": f"American Football Conference\nAFC East\nz --\nBUF\nBuffalo Bills\ne --NYJNew York Jets\n"
    f"{FIGURES}\n{BILLS}\n{JETS}\nGlossary",
    "ESPN, as a table": f"AFC East\t{FIGURES}\nz --BUFBuffalo Bills\t{BILLS}\nNYJNew York Jets\t{JETS}",
    "NFL.com, pasted": f"AFC East\t{FIGURES}\nBuffalo Bills\nxz\n{BILLS}\n \nNew York Jets\n\t{JETS}",
    "NFL.com, as a table": f"\tAFC East\t{FIGURES}\n0\tBuffalo Bills xz Bills\t{BILLS}\n1\tNew York Jets Jets\t{JETS}",
    "Wikipedia's division": f"AFC East\nviewtalkedit\t{FIGURES}\n(2) Buffalo Bills\t{BILLS}\nNew York Jets\t{JETS}",
    "Wikipedia's conference": f"#\tTeam\tDivision\t{FIGURES}\nDivision leaders\n"
    f"2[a]\tBuffalo Bills\tAFC East\t{BILLS}\n"
    f"Did not qualify for the postseason\n11\tNew York Jets[b]\tAFC East\t{JETS}\nTiebreakers[c]",
}


@pytest.mark.parametrize("text", STANDINGS.values(), ids=STANDINGS)
def test_standings(text):
    reading = read(text)
    assert records(reading) == {"Buffalo Bills": "12-5", "New York Jets": "6-10-1"}
    assert ([each.name.upper() for each in reading.layout.divisions], reading.warnings) == (["AFC EAST"], ())
    assert [(club.points_for, club.points_against) for club in rated_clubs(reading)] == [(400, 300), (280, 340)]
    assert {club.league_scoring for club in rated_clubs(reading)} == {(1320, 34)}


def test_tidytuesdays_standings_name_a_team_in_two_columns():
    reading = read(
        "team,team_name,year,wins,loss,points_for,points_against,playoffs,sb_winner\n"
        "New York,Jets,2000,9,7,321,321,No Playoffs,No Superbowl\n"
        "New York,Giants,2000,12,4,328,246,Playoffs,No Superbowl"
    )
    assert (reading.season, records(reading)) == (2000, {"New York Jets": "9-7", "New York Giants": "12-4"})


def test_a_division_in_a_merged_cell_holds_for_the_rows_beside_it():
    reading = read("division,team,w,l\nEast,Ants,1,0\n,Bees,0,1\nWest,Cats,1,0\n,Dogs,0,1")
    assert [(each.name, len(each.teams)) for each in reading.layout.divisions] == [("East", 2), ("West", 2)]
    assert "read as the one above" in reading.warnings[0]


@pytest.mark.parametrize("points", ["1400", "1,400", "1.400", "1 400"])
def test_points_may_have_a_separator_of_thousands(points):
    reading = read(f"team;w;l;pf;pa\nAnts;30;9;{points};900\nBees;9;30;900;{points}")
    assert [club.points_for for club in reading.teams.values()] == [1400, 900]


def test_a_new_team_without_results_is_rated_8_8():
    assert [club.record for club in rated_clubs(read("week,away,home\n1,Otters,Herons"))] == ["8-8", "8-8"]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", ["Montréal Alouettes", "Düsseldorf Panther", "Málaga Corsarios", "Søllerød Gold Diggers"]),
        ("cp1252", ["Lee’s Summit Otters", "Wilkes–Barre Herons"]),
        ("mac_roman", ["Montréal Alouettes", "Otters"]),
        ("mac_roman", ["Düsseldorf Panther", "Köln Crocodiles", "Peñasco Otters"]),
        ("cp1250", ["Łódź Wilki", "Wrocław Panthers"]),
        ("cp1250", ["Přerov Mammoths", "Plzeň Patriots", "České Budějovice"]),
        ("cp1250", ["Győr Sharks", "Újbuda Rebels"]),
        ("cp932", ["東京ガスクリエイターズ", "富士通フロンティアーズ", "オービックシーガルズ"]),
    ],
)
def test_an_encoding_is_guessed_and_the_guess_is_pointed_out(encoding, names):
    data = "\n".join(["team,wins,losses", *(f"{name},1,1" for name in names)]).encode(encoding)
    reading = read_file(data)
    assert set(records(reading)) == set(names)
    assert f'is a guess. If "{names[0]}" looks wrong' in reading.warnings[0]


def test_a_chosen_encoding_takes_the_place_of_the_guess():
    reading = read_file("team,w,l\nČakovec,1,1\nOtters,1,1".encode("cp1250"), choices=Choices(encoding="cp1250"))
    assert (set(records(reading)), reading.warnings) == ({"Čakovec", "Otters"}, ())


def test_a_workbooks_sheet_can_be_chosen():
    book = as_workbook(rows_of(b"week,away,home\n1,KC,LV"), [["Notes"]], rows_of(b"team,w,l\nKC,1,0\nLV,0,1"))
    assert open_table(book, Choices()).outline.sheets == ("Sheet1", "Sheet2", "Sheet3")
    reading = read_file(book, choices=Choices(sheet="Sheet3"))
    assert (reading.form, reading.warnings) == (Form.PLAIN_STANDINGS, ())

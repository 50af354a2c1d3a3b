from datetime import date

import pytest
from msgspec import convert, to_builtins
from msgspec.structs import replace

from games.nfl.teams import real_season
from games.readers import Form, Reading, SkippedRow, read_file
from games.season.league import Division, Layout, Matchup
from tests.readers.saving import SAMPLES, TEMPLATES, WAYS, as_workbook, rows_of, standing

GAMES_OF_2010 = (
    Matchup(week=1, away="SD", home="OAK", away_score=20, home_score=23),
    Matchup(week=1, away="STL", home="NYJ", away_score=10, home_score=10),
    Matchup(week=2, away="OAK", home="STL", away_score=7, home_score=31, neutral=True),
    Matchup(week=2, away="NYJ", home="SD", away_score=28, home_score=0),
    Matchup(week=3, away="NYJ", home="STL", neutral=True, playoff=True),
)


def read(text, **options):
    return read_file(text.encode(), **options)


def undated(reading):
    return replace(reading, games=tuple(replace(game, date=None) for game in reading.games))


@pytest.mark.parametrize(("name", "form"), [("nflverse", Form.NFLVERSE), ("fixturedownload", Form.FIXTUREDOWNLOAD)])
def test_schedules_by_home_and_away(name, form):
    reading = undated(read_file(SAMPLES[name]))
    assert (reading.form, reading.season, reading.weeks, reading.games) == (form, 2010, 2, GAMES_OF_2010)
    assert reading.teams == {code: real_season(2010)[code].club for code in ("NYJ", "OAK", "SD", "STL")}
    assert reading.new_teams == reading.warnings == reading.skipped == ()


def test_results_by_winner_and_loser():
    reading = undated(read_file(SAMPLES["pfr_played"]))
    first, tie, abroad, late, final = GAMES_OF_2010
    assert (reading.form, reading.season) == (Form.PFR_PLAYED, 2010)
    assert reading.games[:4] == (first, tie, replace(abroad, neutral=False), late)
    assert reading.games[4:] == (replace(final, away_score=17, home_score=13),)
    assert reading.skipped == (SkippedRow(6, "not a game"),)


def test_an_unplayed_schedule_is_dated_by_its_weekdays_and_has_the_latest_teams():
    reading = read_file(SAMPLES["pfr_unplayed"])
    assert (reading.form, reading.season, len(reading.games)) == (Form.PFR_UNPLAYED, 2026, 4)
    assert reading.games[0] == Matchup(week=1, away="MIA", home="DEN", date=date(2026, 9, 13))
    assert reading.teams["MIA"] == real_season(2025)["MIA"].club
    assert reading.skipped == (SkippedRow(2, "an exhibition game"),)


def test_standings_with_marks_division_rows_and_no_ties():
    reading = read_file(SAMPLES["pfr_standings"], season=2010)
    assert (reading.form, reading.games) == (Form.PFR_STANDINGS, ())
    assert [standing(reading, code) for code in ("NYJ", "SF")] == [("12-4", "AFC East"), ("2-14", "NFC West")]
    assert (reading.teams["SF"].title, reading.teams["SF"].record) == ("2010 San Francisco 49ers", "2-14")
    divisions = (Division("AFC East", "AFC", ("MIA", "NYJ")), Division("NFC West", "NFC", ("SEA", "SF")))
    assert reading.layout == Layout(divisions, 16, 2)


def test_a_plain_schedule_of_another_league():
    reading = read_file(SAMPLES["plain_schedule"])
    assert (reading.form, reading.season) == (Form.PLAIN_SCHEDULE, None)
    assert reading.layout == Layout((Division("League", "League", reading.new_teams),), 2, 2)
    assert reading.games[0] == Matchup(week=1, away="MON", home="WIN", away_score=21, home_score=30)
    assert reading.games[2] == Matchup(week=2, away="WIN", home="LIO", neutral=True)


def test_plain_standings():
    reading = read_file(SAMPLES["plain_standings"])
    assert (reading.form, reading.new_teams) == (Form.PLAIN_STANDINGS, ("QUE",))
    assert [standing(reading, code) for code in ("GB", "QUE")] == [("8-7-1", "NFC North"), ("6-10", "AFC West")]


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", SAMPLES)
def test_every_way_of_saving_reads_the_same(name, way):
    def content(data):
        text = repr(replace(undated(read_file(data)), skipped=(), warnings=()))
        return text.casefold() if way.endswith("case") else text

    assert content(WAYS[way](rows_of(SAMPLES[name]))) == content(SAMPLES[name])


@pytest.mark.parametrize("name", SAMPLES)
def test_a_reading_can_be_stored(name):
    reading = read_file(SAMPLES[name])
    assert convert(to_builtins(reading), Reading) == reading


def test_the_templates_read_cleanly():
    schedule, standings = read(TEMPLATES["schedule"]), read(TEMPLATES["standings"])
    assert (len(schedule.games), schedule.weeks, len(standings.teams)) == (6, 3, 4)
    assert schedule.warnings == schedule.skipped == standings.warnings == standings.skipped == ()


def test_rows_that_are_not_games_are_listed():
    reading = read(
        "Our season\nweek,away,home,status\n1,KC,DEN,\n1,CHI,BYE,\nWeek 2\n2,DEN,KC,Cancelled\nFinal,TBD,TBD,\n"
    )
    assert len(reading.games) == 1
    assert [(row.row, row.reason) for row in reading.skipped] == [
        (1, "a title or note"),
        (4, "a bye"),
        (5, "not a game"),
        (6, "the game was called off"),
        (7, "its teams are not known yet"),
    ]


def test_weeks_start_at_one_and_run_on_through_the_playoffs():
    reading = read("week,away,home\nGrey Cup,A,B\n0,A,B\nWeek 3,B,A\nDivision Final,A,C\nDivision Semi-Final,A,D\n")
    weeks = [(game.week, game.home, game.playoff, game.neutral) for game in reading.games]
    assert weeks == [
        (1, "B", False, False),
        (4, "A", False, False),
        (5, "D", True, False),
        (6, "C", True, False),
        (7, "B", True, True),
    ]
    assert "week 0" in reading.warnings[0]


@pytest.mark.parametrize("text", ["week,away,home,score\n1,KC,DEN,3-24\n", "week,home,away,score\n1,DEN,KC,24:3 OT\n"])
def test_one_score_column_follows_the_order_of_the_teams(text):
    assert read(text).games == (Matchup(week=1, away="KC", home="DEN", away_score=3, home_score=24),)


def test_standings_headed_by_their_divisions():
    reading = read("East,W,L\nAnts,3,1\nBees,1,3\nWest,W,L,T\nCats,1,2,1\nDogs,2,1,1\nTotal,7,7,2\n")
    assert {each.name: [reading.teams[code].ties for code in each.teams] for each in reading.layout.divisions} == {
        "East": [0, 0],
        "West": [1, 1],
    }
    assert reading.skipped == (SkippedRow(7, "not a team"),)


def test_a_record_in_one_cell():
    assert standing(read("team,record\nKC,9-6-1\nDEN,4-12\n"), "KC") == ("9-6-1", "League")


def test_a_schedule_may_place_its_teams():
    reading = read("week,away,home,away conference,home conference\n1,A,B,Big,Small\n2,C,A,Small,\n")
    assert reading.layout.divisions == (Division("Big", "Big", ("A",)), Division("Small", "Small", ("B", "C")))


def test_a_workbooks_unread_table_is_pointed_out():
    reading = read_file(as_workbook(rows_of(SAMPLES["nflverse"]), rows_of(SAMPLES["plain_standings"])))
    assert reading.warnings == ('The sheet "Sheet1" was read, and "Sheet2" was not.',)


@pytest.mark.parametrize(
    ("dates", "season"),
    [
        (["9/20/70", "1/3/71"], 1970),
        (["2023-02-18", "2023-04-01"], 2023),  # a spring league
        (["12 septembre 2010", "2 janvier 2011"], 2010),
        (["September 9", "January 3"], None),
    ],
)
def test_the_season_comes_from_the_first_weeks_date(dates, season):
    assert read("week,date,away,home\n1,{},KC,DEN\n2,{},DEN,KC\n".format(*dates)).season == season


def test_january_belongs_to_the_year_before():
    assert read("week,date,away,home\n17,2023-01-01,KC,DEN\n").season == 2022


@pytest.mark.parametrize("column", ["season,2020,2021,2021", "date,2020-09-13,2021-09-12,2022-01-09"])
def test_one_season_is_picked_from_several(column):
    text = "week,away,home,{}\n1,KC,DEN,{}\n1,DEN,KC,{}\n18,KC,LV,{}\n".format(*column.split(","))
    assert [game.home for game in read(text, season=2021).games] == ["KC", "LV"]

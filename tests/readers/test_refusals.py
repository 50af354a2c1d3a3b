import gzip
import io
import zipfile
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import convert, to_builtins

from games.errors import InputError
from games.readers import ROW_LIMIT, SIZE_LIMIT, Reading, read_file
from games.season.plan import WEEKLY_LIMIT
from tests.readers.saving import CASES, SAMPLES, as_csv, as_workbook, rows_of

SCHEDULE = "week,away,home,away score,home score,neutral\n1,KC,DEN\n"
STANDINGS = "team,wins,losses,division\nKC,9,7,West\n"
WORKBOOK = as_workbook(rows_of(SAMPLES["nflverse"]))
SHEET = "xl/worksheets/sheet1.xml"
STYLES = "xl/styles.xml"


def zipped(name):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(name, SCHEDULE)
    return file.getvalue()


def repacked(change, name=SHEET):
    """The workbook with one of its parts changed."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(WORKBOOK)) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part), compresslevel=1)
    return file.getvalue()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SCHEDULE + "2,KC,Chiefs", 'Row 3: "Kansas City Chiefs" cannot play itself'),
        (SCHEDULE + "\n1,LV,KC", 'Row 4: "Kansas City Chiefs" plays twice in week 1, here and in row 2'),
        (SCHEDULE + "2,KC,", 'Row 3: "KC" has no opponent'),
        (SCHEDULE + "1,GB,CHI\n,KC,LV", "Row 4: the game has no week"),
        (SCHEDULE + "soon,KC,LV", 'Row 3: the week must be .* not "soon"'),
        (SCHEDULE + "151,KC,LV", "Row 3: .* limit of 150 weeks"),
        (SCHEDULE + "2,KC,LV,7", "Row 3: only one of the two teams has a score"),
        (SCHEDULE + "2,KC,LV,7,-3", 'Row 3: a score must be a whole number from 0 to 999, not "-3"'),
        (SCHEDULE + "2,KC,LV,7,3.5", 'Row 3: .* not "3.5"'),
        (SCHEDULE + "2,KC,LV,,,maybe", 'Row 3: neutral must be yes or no, not "maybe"'),
        (SCHEDULE + "Final,KC,LV,7,7", "Row 3: a playoff game cannot end in a tie"),
        (SCHEDULE + '2,KC,LV,,,"no\n3,LV,KC\n', "Row 3: a quotation mark is never closed"),
        (SCHEDULE + STANDINGS, "Row 3: the file has both a schedule and standings"),
        (SCHEDULE + "".join(f"{week},KC,LV\n" for week in range(2, 66)), "65 games in this file, and the limit is 64"),
        ("week,away,home\n1,Miami, Ohio,Akron", "Row 2: there are more cells than headings"),
        ("week,away,home,result\n1,KC,LV,10-Mar", 'Row 2: the score must be two numbers, .* not "10-Mar"'),
        ("week,winner,loser\n1,KC,LV", "Row 2: nothing says who was at home"),
        ("week,winner,,loser,pts,pts\n1,KC,@,LV,3,7", "Row 2: the winner has 3 points and the loser 7"),
        ("week,date,away,home\n18,09/01/2022,KC,LV", "Row 2: .* day or its month first. Give the season's year"),
        ("season,week,away,home\n1999,1,KC,SD\n2026,1,KC,LV", "2 seasons, from 1999 to 2026. Choose one"),
        ("season,week,away,home\nlast,1,KC,SD", 'Row 2: the season must be a year, not "last"'),
        (STANDINGS + "LV,,7,West", "Row 3: the cell for wins is empty"),
        (STANDINGS + "LV,1000,7,West", "Row 3: wins must be a whole number from 0 to 999"),
        (STANDINGS + "LV\nDEN,1,1,West", 'Row 3: "LV" has no wins and losses'),
        (STANDINGS + "Denver Broncos", 'Row 3: "Denver Broncos" has no wins and losses'),
        (STANDINGS + ",3,4,West", "Row 3: the record has no team"),
        (STANDINGS + "DEN,1,1,West\nLV,3,4", 'Row 4: "Las Vegas Raiders" has no division'),
        (STANDINGS, "only one team"),
        ("Title\naway,home\nKC,LV\n", "no column of weeks and none of dates"),
        ("Title\nweek,away,place\n1,KC,LV\n", 'Row 2: there is a column for "Away team", but none for "Home team"'),
        ("team,wins,home,road\nKC,3,2-0,1-1\n", 'Row 1: these standings have no column for "Losses"'),
        ("Week,Date,Opponent,Result\n1,May 1,at Bears,W 7-3\n", "one team's schedule, and no column names that team"),
        ("week,team,opponent\n1,KC,LV\n", "Nothing says who was at home"),
        ("week,winner,stadium,loser\n1,KC,Arrowhead,LV", "Row 2: nothing says who was at home"),
        ("date,away,home\nSeptember 9,KC,LV\n", "has no year. Give the season's year"),
        ("date,away,home\n2020-09-13,KC,LV\nsoon,LV,KC\n", 'Row 3: the weeks must come from the dates, and "soon"'),
        ("type,week,away,home\npre,1,KC,LV\n", "Every game in the file is an exhibition"),
        ("team,record\nKC,6-Oct\nLV,4-12\n", "Row 2: .* A spreadsheet has turned it into a date"),
        ("week away home\n1 KC LV\n", "only one column"),
        ('{"format":"highlight-maker-football","version":2}', 'an export .* under "Import an export"'),
        ('[{"week": 1}]', "This is JSON"),
        ("https://example.com/games.csv\n", "web address"),
        ("1,KC,DEN\n", "No row of column headings"),
        ("week,away,home\n", "no games"),
        ("team,wins,losses\n", "no teams"),
        (" \n", "empty"),
        ("<html><table></table></html>", "web page"),
    ],
    ids=lambda text: text[-30:],
)
def test_the_message_names_the_row_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read_file(text.encode())


@pytest.mark.parametrize("name", ["nflverse", "pfr_played"])
def test_a_season_that_the_file_contradicts_is_refused(name):
    with pytest.raises(InputError, match="nothing from 2011: it holds the 2010 season"):
        read_file(SAMPLES[name], season=2011)


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "old xls workbook"),
        (lambda: b"%PDF-1.7", "PDF"),
        (lambda: gzip.compress(SAMPLES["nflverse"]), "not a CSV, TSV or xlsx file"),
        (lambda: gzip.compress(b'{"format":"highlight-maker-football"}'), "Import an export"),
        (lambda: b'{"format":"highlight-maker-football"' + bytes(SIZE_LIMIT), "Import an export"),
        (lambda: zipped("content.xml"), "OpenDocument"),
        (lambda: zipped("games.csv"), "zip file, not a workbook"),
        (lambda: repacked(lambda xml: xml.replace(b"<c ", b"<c/>" * 3_000_000 + b"<c ", 1)), "16,384 columns"),
        (lambda: repacked(lambda xml: xml.replace(b"<c ", b"<c>" + b"<v/>" * 70_000 + b"</c><c ", 1)), "columns"),
        (lambda: repacked(lambda xml: xml.replace(b"<xf ", b"<xf/>" * 200_000 + b"<xf ", 1), STYLES), "too many"),
        (lambda: repacked(lambda xml: xml.replace(b"<v>", b"<v>" + b"1" * 2**20, 1)), "far too long"),
        pytest.param(
            lambda: repacked(
                lambda xml: xml.replace(b"<row ", (b"<row>" + b"<c/>" * 9000 + b"</row>") * 250 + b"<row ", 1)
            ),
            "limit of 2,000,000 cells",
            marks=pytest.mark.slow,
        ),
        (lambda: bytes(range(256)), "not a CSV, TSV or xlsx file"),
        (lambda: WORKBOOK[:-100], "damaged workbook"),
        (lambda: repacked(lambda xml: xml[:-200]), "damaged workbook"),
        (lambda: repacked(lambda xml: b'<!DOCTYPE x [<!ENTITY a "b">]>' + xml), "damaged workbook"),
        (lambda: b"x" * (SIZE_LIMIT + 1), "limit of 20 MB"),
        (lambda: SCHEDULE.encode() + b"1,KC,DEN\n" * 12_999, '13,000 games in one season, .* add a column "season"'),
        (lambda: SCHEDULE.encode() + b"x\n" * (ROW_LIMIT - 1), "limit of 100,000 rows"),
        (lambda: repacked(lambda xml: xml + b" " * 101 * 2**20), "limit of 100 MB"),
        (lambda: repacked(lambda xml: xml.replace(b"<row ", b"<row/>" * 20_000 + b"<row ")), "limit of 100,000 rows"),
        (lambda: repacked(lambda xml: xml.replace(b'<row r="6"', b'<row r="999999999"')), "limit of 100,000 rows"),
    ],
)
def test_other_kinds_of_file_and_oversized_ones_are_refused(make, message):
    with pytest.raises(InputError, match=message):
        read_file(make())


def test_a_file_at_the_row_limit_is_read():
    assert len(read_file(SCHEDULE.encode() + b"\n" * (ROW_LIMIT - 2)).games) == 1


def check_result_or_clear_error(data, season=None):
    try:
        reading = read_file(data, season=season)
    except InputError as error:
        message = str(error)
    else:
        assert convert(to_builtins(reading), Reading) == reading  # every club is within its limits
        assert sorted(reading.layout.teams) == sorted(reading.teams)
        appearances = [(game.week, team) for game in reading.games for team in (game.away, game.home)]
        assert max(Counter(appearances).values(), default=0) <= WEEKLY_LIMIT
        assert all(week > 0 and team in reading.teams for week, team in appearances)
        return
    assert len(message.splitlines()) == 1
    assert len(message) < 300


quick = settings(derandomize=True, deadline=None, max_examples=200)
CELLS = st.one_of(
    st.text(st.characters(codec="utf-8"), max_size=45),
    st.text("0123456789-/:.,eE ²٣", max_size=14),
    st.sampled_from(sorted({cell for data in SAMPLES.values() for row in rows_of(data) for cell in row})),
    st.sampled_from(["9" * 5000, "9" * 5000 + "-1", "1e9", "nan", "inf", "*", "New York", "0", "0000-01-01"]),
)


@quick
@given(
    st.sampled_from([*SAMPLES.values(), *CASES.values()]),
    st.lists(st.tuples(st.integers(0, 99), st.integers(0, 99), CELLS), min_size=1, max_size=4),
    st.none() | st.sampled_from([-1, 1, 1969, 2010, 2026, 10_000]),
)
def test_changed_cells_never_crash(data, changes, season):
    rows = rows_of(data)
    for row, column, cell in changes:
        cells = rows[row % len(rows)]
        cells[column % len(cells)] = cell
    check_result_or_clear_error(as_csv(rows), season)


@quick
@given(st.sampled_from([b"", WORKBOOK, *SAMPLES.values()]), st.integers(0, 9999), st.integers(0, 40), st.binary())
def test_changed_bytes_never_crash(data, start, length, junk):
    start %= len(data) + 1
    check_result_or_clear_error(data[:start] + junk + data[start + length :])

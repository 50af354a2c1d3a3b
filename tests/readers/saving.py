"""Our small samples, and the ways in which people save such files."""

import csv
import io
import re
from datetime import datetime
from pathlib import Path

from openpyxl import Workbook

DATA = Path(__file__).parents[1] / "data"
SAMPLES = {path.stem: path.read_bytes() for path in sorted((DATA / "samples").iterdir())}
CASES = {path.stem: path.read_bytes() for path in sorted((DATA / "cases").iterdir())}  # shapes that are easily misread
ROSTERS = {path.stem: path.read_text() for path in sorted((DATA / "rosters").iterdir())}
TEMPLATES = {
    name: (DATA.parents[1] / "static" / "sheets" / f"{name}-template.csv").read_text()
    for name in ("schedule", "standings")
}


def outlines(reading):
    """Each game in a line, as "2 playoff: Otters 7 at Herons 3". NFL teams go by their codes."""

    def side(code, score):
        name = reading.teams[code].nickname if code in reading.new_teams else code
        return name if score is None else f"{name} {score}"

    return [
        f"{game.week}{' playoff' if game.playoff else ''}: {side(game.away, game.away_score)} "
        f"{'vs' if game.neutral else 'at'} {side(game.home, game.home_score)}"
        for game in reading.games
    ]


def records(reading):
    return {club.name: club.record for club in reading.teams.values()}


def divisions_of(reading):
    return {code: division.name for division in reading.layout.divisions for code in division.teams}


def standing(reading, code):
    return reading.teams[code].record, divisions_of(reading)[code]


def rows_of(data):
    return list(csv.reader(io.StringIO(data.decode())))


def as_text(rows, separator=",", newline="\n", **options):
    file = io.StringIO()
    csv.writer(file, delimiter=separator, lineterminator=newline, **options).writerows(rows)
    return file.getvalue()


def as_csv(rows):
    return as_text(rows).encode()


def as_workbook(*sheets):
    book = Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Sheet{number}")
        for row in rows:
            sheet.append([int(cell) if cell.isdigit() else as_date(cell) or cell or None for cell in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def as_date(cell):
    if re.fullmatch(r"\d{4}-\d\d-\d\d", cell):
        return datetime.fromisoformat(cell)
    return datetime.strptime(cell, "%d/%m/%Y %H:%M") if re.fullmatch(r"[\d/]{10} [\d:]{5}", cell) else None


def each_cell(change):
    return lambda rows: as_csv([[change(cell) for cell in row] for row in rows])


def dates_as(spell):
    return each_cell(lambda cell: spell(as_date(cell)) if as_date(cell) else cell)


WAYS = {
    "semicolons": lambda rows: as_text(rows, ";").encode(),
    "semicolons, declared": lambda rows: f"sep=;\n{as_text(rows, ';')}".encode(),
    "tabs": lambda rows: as_text(rows, "\t").encode(),
    "all quoted": lambda rows: as_text(rows, quoting=csv.QUOTE_ALL).encode(),
    "BOM": lambda rows: as_text(rows).encode("utf-8-sig"),
    "UTF-16": lambda rows: as_text(rows, "\t", "\r\n").encode("utf-16"),
    "UTF-16 without a mark": lambda rows: as_text(rows).encode("utf-16-be"),
    "Windows-1252": lambda rows: as_text(rows).encode("cp1252"),
    "CRLF": lambda rows: as_text(rows, newline="\r\n").encode(),
    "CR": lambda rows: as_text(rows, newline="\r").encode(),
    "upper case": each_cell(str.upper),
    "lower case": each_cell(str.lower),
    "stray spaces": each_cell(lambda cell: f"  {cell.replace(' ', '  ')} "),
    "no-break and zero-width spaces": each_cell(lambda cell: cell.replace(" ", "\xa0") + "\u200b"),
    "full-width letters": each_cell(lambda cell: re.sub("[a-z]", lambda m: chr(ord(m[0]) + 0xFEE0), cell)),
    "decimals": each_cell(lambda cell: f"{cell}.0" if cell.isdigit() else cell),
    "exponents": each_cell(lambda cell: f"{int(cell):.3E}" if cell.isdigit() else cell),
    "empty rows": lambda rows: as_csv([each for row in rows for each in ([], row, [""] * len(row))]),
    "title": lambda rows: as_csv([["My league, 1999; a copy"], [], ["Printed", "2031-05-01"], *rows]),
    "footer": lambda rows: as_csv([*rows, [], ["Copied from the web"]]),
    "repeated headers": lambda rows: as_csv([*rows[:3], rows[0], *rows[3:], rows[0]]),
    "extra column": lambda rows: as_csv([[*rows[0], "mine"], *([*row, "seen"] for row in rows[1:])]),
    "columns reversed": lambda rows: as_csv([row[::-1] for row in rows]),
    "xlsx": as_workbook,
    "xlsx after a cover sheet": lambda rows: as_workbook([["About"]], [["Title"], [], *rows]),
    "dates as serial numbers": dates_as(lambda day: str((day - datetime(1899, 12, 30)).days)),
    **{
        f"dates as {pattern}": dates_as(lambda day, pattern=pattern: day.strftime(pattern))
        for pattern in ("%m/%d/%Y", "%m/%d/%y", "%d.%m.%Y", "%d-%b-%y", "%A, %B %d, %Y", "%Y%m%d", "%Y-%m-%dT%H:%MZ")
    },
}

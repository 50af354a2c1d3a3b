"""Schedules and standings from players' own files: CSV, TSV, xlsx or pasted text."""

from msgspec.structs import replace

from games.errors import InputError
from games.season.readers import schedule, standings
from games.season.readers.layouts import choose_layout, file_divisions
from games.season.readers.limits import ROW_LIMIT, SIZE_LIMIT, check_size
from games.season.readers.reading import Form, Reading, SkippedRow, TeamRecord
from games.season.readers.seasons import SeveralSeasonsError, choose_season, split_seasons
from games.season.readers.sheet import Notes, Row, Sheet, read_sheet
from games.season.readers.teams import Mention, recognise
from games.season.readers.templates import SCHEDULE_TEMPLATE, STANDINGS_TEMPLATE

__all__ = [
    "ROW_LIMIT",
    "SCHEDULE_TEMPLATE",
    "SIZE_LIMIT",
    "STANDINGS_TEMPLATE",
    "Form",
    "Reading",
    "SeveralSeasonsError",
    "SkippedRow",
    "TeamRecord",
    "check_size",
    "read_file",
    "read_seasons",
]


def read_file(data: bytes, *, season: int | None = None) -> Reading:
    """Read one season. `season` picks it from a file of several, or gives the year where the file does not."""
    if season is not None and not 1 <= season <= 9999:
        raise InputError(f"The season must be a year, not {season}.")
    sheet = read_sheet(data)
    return _read(sheet, *choose_season(split_seasons(sheet.rows, insist=season is None), season))


def read_seasons(data: bytes) -> list[Reading]:
    """Read every season that a file holds, in its order."""
    sheet = read_sheet(data)
    return [_read(sheet, season, rows) for season, rows in split_seasons(sheet.rows, insist=True).items()]


def _read(sheet: Sheet, season: int | None, rows: list[Row]) -> Reading:
    read = _read_standings if sheet.header.form.is_standings else _read_schedule
    return read(sheet.header.form, rows, season, Notes(warnings=list(sheet.warnings)))


def _read_schedule(form: Form, rows: list[Row], season: int | None, notes: Notes) -> Reading:
    entries = schedule.read_entries(rows, notes)
    teams = recognise(schedule.mentions(entries), season, notes)
    games = schedule.matchups(entries, teams)
    divisions = file_divisions(teams, schedule.placings(entries, teams))
    return Reading(
        form=form,
        season=season,
        teams=teams.by_code,
        new_teams=teams.new,
        layout=choose_layout(teams, divisions, schedule.season_length(games), season),
        games=games,
        skipped=tuple(notes.skipped),
        warnings=tuple(notes.warnings),
    )


def _read_standings(form: Form, rows: list[Row], season: int | None, notes: Notes) -> Reading:
    listed = standings.read_lines(rows, notes)
    season = season or standings.season_of_records(listed)
    teams = recognise([Mention(line.placing.row, line.name) for line in listed], season, notes)
    lines = standings.by_team(listed, teams)
    divisions = file_divisions(teams, {code: line.placing for code, line in lines.items()})
    division_of = {code: division.name for division in divisions for code in division.teams}
    records = tuple(TeamRecord(code, *line.record, division_of.get(code, "")) for code, line in lines.items())
    clubs = teams.by_code
    for each in records:
        clubs[each.team] = replace(clubs[each.team], season=season, wins=each.wins, losses=each.losses, ties=each.ties)
    return Reading(
        form=form,
        season=season,
        teams=clubs,
        new_teams=teams.new,
        layout=choose_layout(teams, divisions, max(sum(line.record) for line in listed), season),
        records=records,
        skipped=tuple(notes.skipped),
        warnings=tuple(notes.warnings),
    )

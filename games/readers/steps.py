"""The steps from a table to a season, in their order."""

from msgspec.structs import replace

from games.errors import InputError
from games.readers.cells.reading import Choices, DoubtError, Form, Reading
from games.readers.cells.sheet import FileRow, Notes
from games.readers.clubs.teams import Mention, recognise, season_of_names
from games.readers.fixtures import playoffs, schedule, standings
from games.readers.fixtures.doubts import doubt_divisions, doubt_games
from games.readers.fixtures.entries import read_entries
from games.readers.fixtures.layouts import choose_layout, file_divisions, real_layout_of
from games.readers.fixtures.leftovers import check_leftovers
from games.readers.fixtures.rows import label_rows, with_merged_cells
from games.readers.fixtures.seasons import choose_season, split_seasons
from games.readers.fixtures.sites import RealGames, with_real_sites
from games.readers.sources.table import FileTable, open_table

_NO_CHOICES = Choices()


def read_file(data: bytes, *, season: int | None = None, choices: Choices = _NO_CHOICES) -> Reading:
    return read_table(open_table(data, choices), season=season)


def read_table(table: FileTable, *, season: int | None = None, real_games: RealGames | None = None) -> Reading:
    """Read one season. `season` picks it from a file of several, or gives the year where the file does not."""
    if season is not None and not 1 <= season <= 9999:
        raise InputError(f"The season must be a year, not {season}.")
    seasons = split_seasons(label_rows(table), insist=season is None)
    return with_real_sites(_read(table, *choose_season(seasons, season)), real_games)


def _read(table: FileTable, season: int | None, rows: list[FileRow]) -> Reading:
    form, choices = table.header.form, table.choices
    headers = [table.header, *(row.header for row in rows if row.is_header)]
    guesses = dict.fromkeys(guess for header in headers for guess in header.guesses)
    notes = Notes(warnings=[*table.warnings, *guesses])
    check_leftovers(rows, notes, chosen=bool(choices.fields))
    _stop_at_doubts(notes, choices)  # cells pushed out of their row would be the cause of whatever failed next
    read = _read_standings if form.is_standings else _read_schedule
    reading = read(form, with_merged_cells(rows, notes), season, notes)
    doubt_divisions(reading.layout.divisions, notes)
    _stop_at_doubts(notes, choices)
    skipped = sorted(notes.skipped, key=lambda each: each.row)
    return replace(reading, skipped=tuple(skipped), warnings=(*notes.doubts, *notes.warnings))


def _stop_at_doubts(notes: Notes, choices: Choices) -> None:
    if notes.doubts and not choices.despite_doubts:
        raise DoubtError(notes.doubts[0])


def _read_schedule(form: Form, rows: list[FileRow], season: int | None, notes: Notes) -> Reading:
    entries, waiting = read_entries(rows, season, notes)
    mentions = schedule.mentions(entries)
    season = season or season_of_names(mentions)
    teams = recognise(mentions, season, notes)
    entries = schedule.with_codes(entries, teams)
    if form in (Form.BY_TEAM, Form.GRID):
        entries = schedule.without_mirrors(entries, notes)
    divisions = file_divisions(teams, schedule.placings(entries))
    real = real_layout_of(teams, divisions, season)
    if season:
        entries = playoffs.with_unmarked_playoffs(entries, real, notes)
    entries = playoffs.in_rounds(entries, teams, notes)
    doubt_games(entries, notes)
    schedule.check_weeks(entries, teams, notes)
    games = schedule.matchups(entries)
    layout = choose_layout(teams, divisions, schedule.season_length(games), season)
    if waiting and not real:
        layout = playoffs.with_room_for(layout, waiting + sum(game.playoff for game in games))
    else:
        layout = playoffs.with_playoff_size(layout, entries, games, real=real is not None)
    return Reading(
        form=form,
        season=season,
        teams=teams.by_code,
        new_teams=teams.new,
        other_years=teams.other_years,
        layout=layout,
        games=games,
    )


def _read_standings(form: Form, rows: list[FileRow], season: int | None, notes: Notes) -> Reading:
    listed = standings.read_lines(rows, notes)
    mentions = [Mention(line.placing.row, line.name) for line in listed]
    season = season or season_of_names(mentions) or standings.season_of_records(listed)
    teams = recognise(mentions, season, notes)
    lines = standings.by_team(listed, teams)
    divisions = file_divisions(teams, {code: line.placing for code, line in lines.items()})
    clubs = {code: lines[code].applied_to(club) for code, club in teams.by_code.items()}
    for code in clubs.keys() - set(teams.other_years):
        clubs[code] = replace(clubs[code], season=season)
    return Reading(
        form=form,
        season=season,
        teams=clubs,
        new_teams=teams.new,
        other_years=teams.other_years,
        layout=choose_layout(teams, divisions, max(sum(line.record) for line in listed), season),
    )

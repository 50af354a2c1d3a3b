"""Reading a schedule, standings or a roster for a command."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from games.errors import InputError
from games.management.base import warn
from games.readers import SIZE_LIMIT, Choices, DoubtError, Reading, SkippedRow, open_table, read_table
from games.readers.sources.table import GAMES, FileTable, Subject
from games.readers.sources.text import ENCODINGS
from games.services.leagues.real_schedule import kept_games
from games.words import listed

_NAMED = 12


def add_table_flags(parser: CommandParser) -> None:
    """For `open_file`."""
    parser.add_argument("--sheet", default="", metavar="NAME", help="which sheet of a workbook to read")
    parser.add_argument("--encoding", default="", choices=ENCODINGS, metavar="NAME", help="such as cp1250 or mac_roman")


def add_file_flags(parser: CommandParser) -> None:
    """For `read_schedule`."""
    add_table_flags(parser)
    parser.add_argument("--despite-doubts", action="store_true", help="read a file whose results look unlikely")


def check_no_file_flags(options: dict[str, Any]) -> None:
    """`hmf odds` has a --sheet too, so one that is given with no file may have been meant as a scoresheet."""
    for name in ("sheet", "encoding", "despite_doubts"):
        if options[name]:
            raise InputError(f"--{name.replace('_', '-')} says how to read a file, so it needs --schedule FILE.")


def read_schedule(name: str, season: int | None, options: dict[str, Any]) -> Reading:
    table = open_file(name, options, GAMES)
    try:
        reading = read_table(table, season=season, real_games=kept_games)
    except DoubtError as error:
        raise InputError(f"{error} To go on all the same, add --despite-doubts.") from error
    warn_of_reading(table, reading.warnings, reading.skipped)
    return reading


def open_file(name: str, options: dict[str, Any], subject: Subject) -> FileTable:
    if not name:
        raise InputError("The name of the file is empty.")
    despite_doubts = options.get("despite_doubts", False)
    choices = Choices(sheet=options["sheet"], encoding=options["encoding"], despite_doubts=despite_doubts)
    with Path(name).open("rb") as file:
        table = open_table(file.read(SIZE_LIMIT + 1), choices, subject)
    if choices.sheet and not table.outline.sheets:
        warn("--sheet was not used, since this file is not a workbook.")
    return table


def warn_of_reading(table: FileTable, warnings: tuple[str, ...], skipped: tuple[SkippedRow, ...]) -> None:
    """What the reader chose on the user's behalf, and what it left out, goes to standard error."""
    for warning in warnings:
        warn(warning)
    if table.outline.encoding and not table.choices.encoding:
        warn(f"--encoding takes {listed(list(ENCODINGS), last=' or ')}.")
    if unused := table.outline.unused:
        warn(f"Not used: {_first_few([column.name for column in unused])}.")
    _warn_of_skipped(skipped)


def _first_few(names: list[str]) -> str:
    return listed([*names[:_NAMED], f"{len(names) - _NAMED} more"] if names[_NAMED + 1 :] else names)


def _warn_of_skipped(skipped: tuple[SkippedRow, ...]) -> None:
    by_reason = defaultdict(list)
    for each in skipped:
        by_reason[each.reason].append(str(each.row))
    for reason, rows in by_reason.items():
        warn(f"Skipped {'rows' if rows[1:] else 'row'} {_first_few(rows)}: {reason}.")

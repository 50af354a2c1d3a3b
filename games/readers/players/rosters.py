"""One team's roster: a table of any shape, or a player typed on each line."""

import re
from collections.abc import Iterator

from msgspec import Struct

from games.engine.club import NAME_LIMIT
from games.errors import InputError
from games.readers.cells.columns import Header, check_no_repeats
from games.readers.cells.reading import RowError, SkippedRow, quoted
from games.readers.cells.sheet import clean
from games.readers.players.positions import is_known, position_of, roles_of
from games.readers.players.shares import FIGURES, ListedPlayer, roster_lines
from games.readers.players.typed_players import NUMBER, typed_fields
from games.readers.sources.table import FileTable
from games.season.players.roster_lines import RosterLine

ROW_LIMIT = 1000

_THOUSANDS_OR_FRACTION = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_SURNAME_FIRST = re.compile(r"([^,]+), ?(?!(?:Jr|Sr|II|III|IV)\b)([^,]+)")
_SHIRT_RUN_ON = re.compile(r"(.+ \D*[^\d\s#])(?: ?#)?\d{1,2}")  # as ESPN's rosters paste
_TOTAL = re.compile(r"((team|opp|opponents?|grand) )?(totals?|sum|average):?|team|opponents?", re.IGNORECASE)
_PLACE = re.compile(r"\d+")  # on a depth chart, as in "2", "2nd" and "WR2"


class RosterReading(Struct, frozen=True):
    lines: list[RosterLine]
    skipped: tuple[SkippedRow, ...]
    warnings: tuple[str, ...]


def read_roster(table: FileTable) -> RosterReading:
    _check_columns(table.header)
    players: dict[object, ListedPlayer] = {}
    skipped, teams = [], set()
    for number, fields in _rows(table):
        if reason := _reason_to_skip(fields):
            skipped.append(SkippedRow(number, reason))
            continue
        player = _player(number, fields)
        if players.setdefault((player.name.casefold(), player.roles), player) is not player:
            skipped.append(SkippedRow(number, f"{quoted(player.name)} is already listed in that role"))
        teams.add((fields.get("team", ""), fields.get("season", "")))
    if any(len(set(column) - {""}) > 1 for column in zip(*teams, strict=True)):
        raise InputError("These rows are of several teams or seasons. Paste one team's at a time.")
    if not players:
        why = f" Row {skipped[-1].row} was skipped: {skipped[-1].reason}." if skipped else ""
        raise InputError(f'No players were found. Give each a line with a name and a position, as "Sam Lee, QB".{why}')
    listed = list(players.values())
    warnings = (*table.warnings, *table.header.guesses, *_passer_warnings(listed))
    return RosterReading(roster_lines(listed), tuple(skipped), warnings)


def _check_columns(header: Header) -> None:
    check_no_repeats(header.fields)
    if not header.columns.keys() & {"name", "last", "typed"}:
        raise InputError('These headings have no "name" column.')


def _rows(table: FileTable) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row's cells by their meanings, without headings, comments and empty rows."""
    headings: list[str] = []
    for number, raw in enumerate(table.rows, 1):
        if number > ROW_LIMIT:
            raise InputError(f"A roster can have {ROW_LIMIT:,} rows, and this has more.")
        cells = [clean(cell) for cell in raw]
        if number <= table.outline.heading_row:
            headings = cells
        elif cells != headings and re.search(r"\w", "".join(cells)) and not cells[0].startswith("# "):
            if headings and not table.choices.fields and cells[len(headings) :] and cells[len(headings)]:
                raise RowError(number, "there are more cells than headings. Put a name with a comma in quotes.")
            yield number, _fields(number, cells, table.header)


def _fields(number: int, cells: list[str], header: Header) -> dict[str, str]:
    meanings = [*header.fields, *["typed" if "typed" in header.fields else ""] * len(cells)]
    filled = [(field, cell) for field, cell in zip(meanings, cells, strict=False) if field and cell]
    fields = dict(filled)
    if "typed" in fields:
        fields = typed_fields(number, [cell for field, cell in filled if field == "typed"]) | fields
    if "name" not in fields:
        fields["name"] = f"{fields.get('first', '')} {fields.get('last', '')}".strip()
    return fields


def _reason_to_skip(fields: dict[str, str]) -> str:
    name, given = fields["name"], fields.get("role") or fields.get("position", "")
    if not name or _TOTAL.fullmatch(name):
        return "it names no player"
    if roles_of(fields) or (not given and fields.keys() & {"carries", "catches", "returns"}):
        return ""
    if not given:
        return f"{quoted(name)} has no position"
    if is_known(given) or is_known(fields.get("position", "")):
        return f"{quoted(name)} is a lineman, and the calls name none"
    return f"{quoted(given)} is not a position that we know, such as QB, WR or LB"


def _player(number: int, fields: dict[str, str]) -> ListedPlayer:
    slot = fields.get("role") or fields.get("position", "")
    place = _PLACE.search(fields.get("depth") or slot)
    return ListedPlayer(
        name=_name(number, fields["name"]),
        position=position_of(fields.get("position", "")) or position_of(slot),
        roles=roles_of(fields),
        depth=int(place[0][:3]) if place else None,
        figures={field: _figure(number, text) for field, text in fields.items() if field in FIGURES},
    )


def _name(number: int, text: str) -> str:
    name = text.strip("*+ ")  # Pro-Football-Reference marks its all-stars so
    if len(name) <= 2 * NAME_LIMIT and (numbered := _SHIRT_RUN_ON.fullmatch(name)):
        name = numbered[1]
    if turned := _SURNAME_FIRST.fullmatch(name):
        name = f"{turned[2]} {turned[1]}"
    if not any(letter.isalnum() for letter in name) or NUMBER.fullmatch(name):
        raise RowError(number, f"{quoted(text)} is not a name.")
    if len(name) > NAME_LIMIT:
        raise RowError(number, f"{quoted(name)} is longer than the limit of {NAME_LIMIT} characters.")
    return name


def _figure(number: int, text: str) -> float:
    if len(text) > NAME_LIMIT or not NUMBER.fullmatch(text):
        raise RowError(number, f"a share or a count must be a number of 0 or more, not {quoted(text)}.")
    if _THOUSANDS_OR_FRACTION.fullmatch(text):
        raise RowError(number, f"{quoted(text)} could be thousands or a fraction. Write a whole number.")
    return float(text.rstrip("% ").replace(",", "."))


def _passer_warnings(players: list[ListedPlayer]) -> Iterator[str]:
    passers = [player for player in players if player.main_role == "passer"]
    is_ranked = any(player.depth or player.figures.keys() & {"starts", "attempts", "plays"} for player in passers)
    if len(passers) > 1 and not is_ranked:
        yield f"Nothing says which passer starts, so it is {quoted(passers[0].name)}, the first in the list."

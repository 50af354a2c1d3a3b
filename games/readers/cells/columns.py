"""A row of column headings with the meaning of each, and the form of file that those make."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from games.errors import InputError
from games.readers.cells.fields import LABELS, heading_key
from games.readers.cells.reading import Form, column_letter
from games.words import listed

_PAIRS = (("away", "home"), ("winner", "loser"), ("team", "opponent"))
_SOURCES = {  # the headings by which the files that name both teams' sides are known
    Form.NFLVERSE: {"gametype", "season", "awayteam"},
    Form.FIVETHIRTYEIGHT: {"date", "season", "neutral", "playoff", "team1", "team2"},
    Form.SPREADSPOKE: {"scheduleseason", "stadiumneutral"},
    Form.NFLSCRAPR: {"stateofgame", "gameid"},
    Form.TIDYTUESDAY: {"winner", "ptswin", "ptsloss"},
    Form.PFR_UNPLAYED: {"vistm"},
    Form.FIXTUREDOWNLOAD: {"roundnumber"},
    Form.OUR_SCHEDULE: {"howplayed", "roundname"},
}


class Header(Struct, frozen=True):
    form: Form
    headings: tuple[str, ...]
    fields: tuple[str, ...]  # one for each column, and empty for one that is not used
    columns: dict[str, int]  # the same, by field
    pair: tuple[str, str]  # the fields that name a game's two teams
    guesses: tuple[str, ...] = ()  # what the player should know about how the fields were chosen

    @property
    def title(self) -> str:
        """What heads the column of teams in standings, which may be a division's name."""
        return self.headings[self.columns["team"]] if self.form.is_standings else ""


NO_HEADER = Header(Form.UNKNOWN, (), (), {}, ("team", "opponent"))  # that of a title or a note


def make_header(headings: Sequence[str], fields: Sequence[str], guesses: Sequence[str] = ()) -> Header:
    columns = {field: index for index, field in enumerate(fields) if field}
    form = form_of(columns, {heading_key(heading) for heading in headings})
    pair = _pair(columns) or ("team", "opponent")
    return Header(form, tuple(headings), tuple(fields), columns, pair, tuple(guesses))


def form_of(fields: Collection[str], keys: set[str]) -> Form:
    if any(field in fields for field in ("name", "last", "position", "role", "typed")):
        return Form.ROSTER
    match _pair(fields):
        case ("away", "home"):
            return next((form for form, known in _SOURCES.items() if known <= keys), Form.PLAIN_SCHEDULE)
        case ("winner", "loser"):
            return Form.PFR_PLAYED
        case ("team", "opponent"):
            return Form.BY_TEAM
    if "team" in fields and "grid_week" in fields:
        return Form.GRID
    if "team" in fields and ("record" in fields or ("wins" in fields and "losses" in fields)):
        return Form.PFR_STANDINGS if "tm" in keys else Form.PLAIN_STANDINGS
    return Form.UNKNOWN


def check_no_repeats(fields: Sequence[str]) -> None:
    for field in fields:
        letters = [column_letter(index) for index, each in enumerate(fields) if each == field]
        if field and field not in ("grid_week", "typed") and len(letters) > 1:
            raise InputError(f'Columns {listed(letters)} are marked alike, as "{LABELS[field]}". Only one can be.')


def what_is_missing(header: Header) -> str:
    """Why these columns make no schedule and no standings. Empty where they come close to neither."""
    has = header.columns.keys()
    if "opponent" in has:
        return "this is one team's schedule, and no column names that team."
    for first, second in _PAIRS[:2]:
        for one, other in ((first, second), (second, first)):
            if one in has:
                return f'there is a column for "{LABELS[one]}", but none for "{LABELS[other]}".'
    for needed in (("team", "wins", "losses"), ("team", "record")):
        missing = [field for field in needed if field not in has]
        if len(missing) == 1 and has & {"wins", "losses", "record"}:
            return f'these standings have no column for "{LABELS[missing[0]]}".'
    if has & {"week", "date"}:
        return "no columns were found for the away team and the home team."
    return ""


def _pair(fields: Collection[str]) -> tuple[str, str] | None:
    return next((pair for pair in _PAIRS if pair[0] in fields and pair[1] in fields), None)

"""What was understood from a file, and what a player can say about how to read it."""

from enum import StrEnum

from msgspec import Struct

from games.engine.club import Club
from games.errors import InputError
from games.season.league import Layout, Matchup


class Form(StrEnum):
    NFLVERSE = "nflverse schedule"
    FIVETHIRTYEIGHT = "FiveThirtyEight results"
    SPREADSPOKE = "spreadspoke results"
    NFLSCRAPR = "nflscrapR schedule"
    TIDYTUESDAY = "TidyTuesday results"
    PFR_PLAYED = "Pro-Football-Reference results"
    PFR_UNPLAYED = "Pro-Football-Reference schedule"
    PFR_STANDINGS = "Pro-Football-Reference standings"
    FIXTUREDOWNLOAD = "fixturedownload schedule"
    OUR_SCHEDULE = "a league's own schedule"
    BY_TEAM = "a row for each team and game"
    GRID = "a grid of teams and weeks"
    PLAIN_SCHEDULE = "plain schedule"
    PLAIN_STANDINGS = "plain standings"
    ROSTER = "roster"
    UNKNOWN = "unknown"  # never a reading's: its columns make neither a schedule nor standings

    @property
    def is_standings(self) -> bool:
        return self in (Form.PFR_STANDINGS, Form.PLAIN_STANDINGS)


class Choices(Struct, frozen=True, kw_only=True):
    """A player's corrections. Whatever is left empty is worked out from the file."""

    sheet: str = ""
    encoding: str = ""
    heading_row: int | None = None  # 0 where the table has no headings
    fields: tuple[str, ...] = ()  # the meaning of every column, in order
    despite_doubts: bool = False


class Column(Struct, frozen=True):
    index: int
    heading: str
    field: str  # empty where it is not used
    examples: tuple[str, ...]

    @property
    def letter(self) -> str:
        return column_letter(self.index)

    @property
    def name(self) -> str:
        return column_name(self.index, self.heading)


class Outline(Struct, frozen=True, kw_only=True):
    """How a file was opened. It is known even where the rows then make no sense, so that it can be corrected."""

    columns: tuple[Column, ...] = ()
    heading_row: int = 0
    sheets: tuple[str, ...] = ()  # only in a workbook
    sheet: str = ""
    encoding: str = ""  # only where it had to be guessed, or was chosen

    @property
    def unused(self) -> list[Column]:
        return [column for column in self.columns if not column.field and (column.heading or column.examples)]


class SkippedRow(Struct, frozen=True):
    row: int  # as a spreadsheet numbers it
    reason: str


class Reading(Struct, frozen=True, kw_only=True):
    form: Form
    season: int | None  # None where neither the caller nor the file says
    teams: dict[str, Club]  # by code; read from standings, each carries the file's record
    new_teams: tuple[str, ...]  # the codes that were made up for unknown names
    other_years: tuple[str, ...] = ()  # the codes of real teams that the file names with a year of their own
    layout: Layout
    games: tuple[Matchup, ...] = ()  # in order of weeks; none in standings
    skipped: tuple[SkippedRow, ...] = ()
    warnings: tuple[str, ...] = ()  # choices made for the player, such as a name taken as a new team

    @property
    def weeks(self) -> int:
        """The last week of the regular season."""
        return max((game.week for game in self.games if not game.playoff), default=0)


class RowError(InputError):
    def __init__(self, row: int, cause: str) -> None:
        super().__init__(f"Row {row}: {cause}")


class DoubtError(InputError):
    """The file can be read, but the result is so unlikely that the player must first say that it is right."""


def quoted(text: str) -> str:
    """A cell as a message shows it."""
    return f'"{text}"' if len(text) <= 50 else f'"{text[:47]}..."'


def column_letter(index: int) -> str:
    """As a spreadsheet shows it: A to Z, and then AA."""
    first, last = divmod(index, 26)
    return (column_letter(first - 1) if first else "") + chr(ord("A") + last)


def column_name(index: int, heading: str) -> str:
    name = f"column {column_letter(index)}"
    return f"{name} ({quoted(heading)})" if heading else name

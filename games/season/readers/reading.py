"""What was understood from a file."""

from enum import StrEnum

from msgspec import Struct

from games.engine.club import Club
from games.errors import InputError
from games.season.league import Layout, Matchup


class Form(StrEnum):
    NFLVERSE = "nflverse schedule"
    PFR_PLAYED = "Pro-Football-Reference results"
    PFR_UNPLAYED = "Pro-Football-Reference schedule"
    PFR_STANDINGS = "Pro-Football-Reference standings"
    FIXTUREDOWNLOAD = "fixturedownload schedule"
    PLAIN_SCHEDULE = "plain schedule"
    PLAIN_STANDINGS = "plain standings"

    @property
    def is_standings(self) -> bool:
        return self in (Form.PFR_STANDINGS, Form.PLAIN_STANDINGS)


class TeamRecord(Struct, frozen=True):
    team: str
    wins: int
    losses: int
    ties: int
    division: str  # empty where the file has none


class SkippedRow(Struct, frozen=True):
    row: int  # as a spreadsheet numbers it
    reason: str


class Reading(Struct, frozen=True, kw_only=True):
    form: Form
    season: int | None  # None where neither the caller nor the file says
    teams: dict[str, Club]  # by code; read from standings, each carries the file's record
    new_teams: tuple[str, ...]  # the codes that were made up for unknown names
    layout: Layout
    games: tuple[Matchup, ...] = ()  # in order of weeks; none in standings
    records: tuple[TeamRecord, ...] = ()  # only in standings
    skipped: tuple[SkippedRow, ...]
    warnings: tuple[str, ...]  # choices made for the reader that they should see, such as a name taken as a new team

    @property
    def weeks(self) -> int:
        """The last week of the regular season."""
        return max((game.week for game in self.games if not game.playoff), default=0)


class RowError(InputError):
    def __init__(self, row: int, cause: str) -> None:
        super().__init__(f"Row {row}: {cause}")


def quoted(text: str) -> str:
    """A cell as a message shows it."""
    return f'"{text}"' if len(text) <= 50 else f'"{text[:47]}..."'

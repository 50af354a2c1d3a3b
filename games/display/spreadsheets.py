"""A season as CSV. A spreadsheet runs nothing in it, and our own readers read it back."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from io import StringIO

from games.engine.club import NAME_LIMIT
from games.models import Fixture
from games.season.readers.sheet import clean
from games.selectors.leagues.state import SeasonState

Row = Sequence[str | int | float | None]

# Where lists are separated by semicolons, a spreadsheet starts a new cell at each one, even inside quotation marks.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[-=+@\uff0d\uff1d\uff0b\uff20])")
_NOT_A_TEAM = re.compile(r"|bye|tb[adc]|cancell?ed|postponed|no contest|totals?|sum|average", re.IGNORECASE)
_HOW = {Fixture.How.WATCHED: "watched", Fixture.How.AT_ONCE: "at once", Fixture.How.TYPED: "typed in"}


def as_csv(rows: Iterable[Row]) -> bytes:
    """With a byte-order mark, without which Excel misreads accents."""
    text = StringIO()
    csv.writer(text).writerows(
        [_FORMULA.sub(r"\1'", cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def standings_rows(state: SeasonState) -> Iterator[Row]:
    """Records are split into columns of numbers, since a spreadsheet takes "4-2" for a date."""
    names, year = _names(state), _year(state)
    yield (
        *("season", "team", "code", "conference", "division", "wins", "losses", "ties", "percentage", "points for"),
        *("points against", "net points", "division wins", "division losses", "division ties", "conference wins"),
        *("conference losses", "conference ties", "streak", "division rank", "seed"),
    )
    for row in (row for table in state.standings.divisions for row in table.rows):
        division, conference = row.division_record, row.conference_record
        yield (
            *(year, names[row.team], row.team, row.conference, row.division, row.wins, row.losses),
            *(row.ties, None if row.percentage is None else float(row.percentage_text), row.points_for),
            *(row.points_against, row.net_points, division.wins, division.losses, division.ties, conference.wins),
            *(conference.losses, conference.ties, row.streak, row.division_rank, row.seed),
        )


def schedule_rows(state: SeasonState) -> Iterator[Row]:
    return _game_rows(state, state.fixtures)


def results_rows(state: SeasonState) -> Iterator[Row]:
    return _game_rows(state, [fixture for fixture in state.fixtures if fixture.played])


SHEETS: dict[str, Callable[[SeasonState], Iterator[Row]]] = {
    "standings": standings_rows,
    "schedule": schedule_rows,
    "results": results_rows,
}


def _game_rows(state: SeasonState, fixtures: list[Fixture]) -> Iterator[Row]:
    names, year, rows = _names(state), _year(state), state.standings.teams
    yield (
        *("season", "week", "away", "home", "away score", "home score", "neutral", "playoff", "round name"),
        *("how played", "away division", "away conference", "home division", "home conference"),
    )
    for game in fixtures:
        away, home = rows[game.away], rows[game.home]
        yield (
            *(year, game.week, names[game.away], names[game.home], game.away_score, game.home_score),
            *("yes" * game.neutral, "yes" * game.playoff, state.week_name(game.week) * game.playoff),
            *(_HOW.get(Fixture.How(game.how), game.how), away.division, away.conference, home.division),
            home.conference,
        )


def _year(state: SeasonState) -> int | None:
    """A league with no year of its own goes by its teams', if they agree."""
    years = {club.season for club in state.season.clubs if club.season}
    return state.season.year or (years.pop() if len(years) == 1 else None)


def _names(state: SeasonState) -> dict[str, str]:
    """A name for each team that tells it from the others, and that a reader takes for a team's."""
    names: dict[str, str] = {}
    for code, club in state.clubs.items():
        full = club.name if club.season == _year(state) else club.title
        taken = {clean(name).casefold() for name in names.values()}
        options = (full, club.nickname, f"{club.nickname[: NAME_LIMIT - len(code) - 3]} ({code})")
        fit = (
            name
            for name in options
            if len(read := clean(name)) <= NAME_LIMIT
            and read.casefold() not in taken
            and not _NOT_A_TEAM.fullmatch(read)
        )
        names[code] = next(fit, f"Team {len(names) + 1}")
    return names

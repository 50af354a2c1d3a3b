"""A season as CSV. A spreadsheet runs nothing in it, and our own readers read it back."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from io import StringIO

from games.display.leagues import entries
from games.display.leagues.team_tables import UNITS
from games.engine.club import NAME_LIMIT
from games.models import Fixture
from games.readers.cells.sheet import clean
from games.season.history.players import games_that_count
from games.season.history.team_totals import HEADINGS, team_totals
from games.selectors.leagues.history import history_so_far
from games.selectors.leagues.lookup import latest_season
from games.selectors.leagues.players import player_book_so_far
from games.selectors.leagues.state import SeasonState, season_state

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
    """Records are split into columns of numbers, since a spreadsheet takes "4-2" for a date.

    One team's season has that team alone, with no rank: the others have played only against it.
    """
    names, year, scope = _names(state), _year(state), state.season.scope
    yield (
        *("season", "team", "code", "conference", "division", "wins", "losses", "ties", "percentage", "points for"),
        *("points against", "net points", "division wins", "division losses", "division ties", "conference wins"),
        *("conference losses", "conference ties", "streak", "division rank", "seed"),
    )
    for row in (row for table in state.standings.divisions for row in table.rows):
        if scope.alone and row.team != scope.team:
            continue
        division, conference = row.division_record, row.conference_record
        yield (
            *(year, names[row.team], row.team, row.conference, row.division, row.wins, row.losses),
            *(row.ties, None if row.percentage is None else float(row.percentage_text), row.points_for),
            *(row.points_against, row.net_points, division.wins, division.losses, division.ties, conference.wins),
            *(conference.losses, conference.ties, row.streak, None if scope.alone else row.division_rank, row.seed),
        )


def schedule_rows(state: SeasonState) -> Iterator[Row]:
    return _game_rows(state, state.fixtures)


def results_rows(state: SeasonState) -> Iterator[Row]:
    return _game_rows(state, [fixture for fixture in state.fixtures if fixture.played])


def players_rows(state: SeasonState) -> Iterator[Row]:
    """The games that count for a season, and then any playoffs after them."""
    parts = {
        "season": games_that_count(state.appearances),
        "playoffs": [each for each in state.appearances if not each.counts],
    }
    found = ({"games": part} | entry for part, games in parts.items() for entry in entries.player_entries(state, games))
    return _entry_rows(("games", *entries.PLAYER_FIELDS), found)


def teams_rows(state: SeasonState) -> Iterator[Row]:
    """Yards, first downs and points are for each game."""
    yield ("team", "unit", *(heading.lower() for heading in HEADINGS))
    for unit in UNITS:
        for each in team_totals(state.results, unit):
            yield (each.team, unit, *(each.figures.get(heading) for heading in HEADINGS))


def awards_rows(state: SeasonState) -> Iterator[Row]:
    return _entry_rows(entries.AWARD_FIELDS, entries.award_entries(state))


def rosters_rows(state: SeasonState) -> Iterator[Row]:
    return _entry_rows(entries.ROSTER_FIELDS, entries.roster_entries(state))


def records_rows(state: SeasonState) -> Iterator[Row]:
    """The league's record book as it stands today, whichever season asks."""
    league = state.season.league
    latest = season_state(latest_season(league))
    found = entries.record_entries(history_so_far(league, latest), player_book_so_far(league, latest))
    return _entry_rows(entries.RECORD_FIELDS, found)


SHEETS: dict[str, Callable[[SeasonState], Iterator[Row]]] = {
    "standings": standings_rows,
    "schedule": schedule_rows,
    "results": results_rows,
    "players": players_rows,
    "teams": teams_rows,
    "awards": awards_rows,
    "rosters": rosters_rows,
    "records": records_rows,
}


def _entry_rows(fields: Sequence[str], found: Iterable[entries.Entry]) -> Iterator[Row]:
    yield [field.replace("_", " ") for field in fields]
    yield from ([entry[field] for field in fields] for entry in found)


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
            *(_yes(game.neutral), _yes(game.playoff), state.week_name(game.week) if game.playoff else ""),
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


def _yes(holds: bool) -> str:
    return "yes" if holds else ""

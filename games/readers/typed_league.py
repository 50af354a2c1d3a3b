"""A league of the player's own, from lines of text: headings that end in a colon, and teams under them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from games.engine.club import NAME_LIMIT, Club
from games.engine.inputs import quoted
from games.errors import InputError
from games.nfl.teams import team_seasons
from games.readers.clubs.new_clubs import distinct, in_free_colours, new_clubs
from games.readers.fixtures.layouts import SINGLE_TABLE
from games.season.league import Division, Layout
from games.season.plan import Plan
from games.season.playoffs.pairing import field_sizes
from games.season.ratings import with_record
from games.season.schedules import TEAM_LIMIT, fair_schedule, usual_games
from games.season.standings import Record

_RECORD = re.compile(r"(.*?)[\s,]+\(?(\d{1,3})[-–](\d{1,3})(?:[-–](\d{1,3}))?\)?")
_QUOTED = re.compile(r'["“](.+)["”]')
_CONFERENCE = re.compile(r".*\bconference|[an]fc", re.IGNORECASE)


class TypedTeam(Struct, frozen=True):
    """How one line was understood."""

    club: Club
    found: Club | None  # the real or own team that the line names, as `find` gave it
    conference: str
    division: str

    @property
    def invented(self) -> bool:
        return self.found is None


class _Line(Struct, frozen=True):
    number: int
    name: str
    record: Record | None
    conference: str
    division: str


def read_league(text: str, find: Callable[[str], Club]) -> list[TypedTeam]:
    """`find` gives the real or own team that a name means, or raises InputError. A name in quotes is always new."""
    lines = list(_team_lines(text))
    if not 2 <= len(lines) <= TEAM_LIMIT:
        raise InputError(f"A league has 2 to {TEAM_LIMIT} teams, one on each line. This has {len(lines)}.")
    known = [_known(line.name, find) for line in lines]
    names = [_unquoted(line.name) for line in lines]
    seen: dict[object, int] = {}
    for line, name, club in zip(lines, names, known, strict=True):
        if not club:
            _check_name(line.number, name)
        if (first := seen.setdefault(club or name.casefold(), line.number)) != line.number:
            raise InputError(f"Line {line.number}: {club.title if club else name} is already on line {first}.")
    made = new_clubs([name for name, club in zip(names, known, strict=True) if not club])
    clubs = distinct([club or replace(made[name], wins=8, losses=8) for name, club in zip(names, known, strict=True)])
    return [
        TypedTeam(with_record(club, line.record) if line.record else club, found, line.conference, line.division)
        for line, club, found in zip(lines, clubs, known, strict=True)
    ]


def read_team(text: str, find: Callable[[str], Club], *, others: Sequence[Club]) -> Club:
    """One more line for a league. A new team's colours are kept apart from the `others`'."""
    line = next(_team_lines(text), None)
    if line is None:
        raise InputError(f"{quoted(text)} is a heading. Give a team's name, without the colon.")
    club = _known(line.name, find)
    if club is None:
        _check_name(line.number, name := _unquoted(line.name))
        club = new_clubs([*(other.name for other in others), name])[name]
        club = replace(in_free_colours(club, others), wins=8, losses=8)
    return with_record(club, line.record) if line.record else club


def typed_layout(entries: Sequence[TypedTeam], games: int | None, playoff_teams: int | None) -> Layout:
    """Left open, a season has the usual length, and about half reach the playoffs."""
    members: dict[tuple[str, str], list[str]] = {}
    for entry in entries:
        members.setdefault((entry.division, entry.conference), []).append(entry.club.code)
    divisions = tuple(Division(name, conference, tuple(teams)) for (name, conference), teams in members.items())
    sizes = Counter(entry.conference for entry in entries)
    if games is None:
        games = usual_games(len(entries))
    if playoff_teams is None:
        half = max(min(sizes.values()) // 2, 2 if len(sizes) == 1 else 1)
        playoff_teams = half if games else max(sizes.values())
    if playoff_teams > max(sizes.values()):
        where = "the league" if len(sizes) == 1 else "the largest conference"
        raise InputError(f"{playoff_teams} playoff places are too many: {where} has {max(sizes.values())} teams.")
    layout = Layout(divisions, games, playoff_teams)
    if not games and sum(field_sizes(layout)) < 2:
        raise InputError("With no regular season, at least two teams must be in the playoffs.")
    return layout


def own_plan(clubs: Sequence[Club], layout: Layout, rng: Random, year: int | None = None) -> Plan:
    clubs = tuple(with_year(club, year) for club in clubs)
    return Plan(clubs=clubs, layout=layout, matchups=tuple(fair_schedule(layout, rng)), year=year)


def with_year(club: Club, year: int | None) -> Club:
    """A team with no year of its own takes its league's, and so plays under that year's rules."""
    return replace(club, season=club.season or year)


def best_teams(*, champions_only: bool = True) -> list[Club]:
    """By record, and then by how far each outscored its opponents."""
    teams = [team for team in team_seasons().values() if team.finish == "champion" or not champions_only]
    teams.sort(key=lambda team: (team.club.strength, team.points_for / team.points_against), reverse=True)
    return [team.club for team in teams]


def knockout_of_champions(size: int, *, champions_only: bool = True) -> Plan:
    clubs = distinct(best_teams(champions_only=champions_only)[:size])
    name = "Champions" if champions_only else "All-time best"
    layout = Layout((Division(name, name, tuple(club.code for club in clubs)),), 0, len(clubs))
    return Plan(clubs=clubs, layout=layout, matchups=())


def _team_lines(text: str) -> Iterator[_Line]:
    """A heading is a conference if it says so or another heading follows it, and otherwise a division."""
    rows = [(number, row) for number, raw in enumerate(text.splitlines(), 1) if (row := " ".join(raw.split()))]
    conference = division = SINGLE_TABLE
    for (number, row), (_, following) in zip(rows, [*rows[1:], (0, "")], strict=False):
        if not row.endswith(":"):
            match = _RECORD.fullmatch(row)
            record = Record(int(match[2]), int(match[3]), int(match[4] or 0)) if match else None
            yield _Line(number, match[1] if match else row, record, conference, division)
            continue
        _check_name(number, name := row[:-1].strip())
        if following.endswith(":") or _CONFERENCE.fullmatch(name):
            conference = division = name
        elif conference == SINGLE_TABLE or name.casefold().startswith(conference.casefold()):
            division = name
        else:
            division = f"{re.sub(r'(?i) conference$', '', conference)} {name}"


def _unquoted(name: str) -> str:
    match = _QUOTED.fullmatch(name)
    return match[1].strip() if match else name


def _known(name: str, find: Callable[[str], Club]) -> Club | None:
    try:
        return None if _QUOTED.fullmatch(name) else find(name)
    except InputError:
        return None


def _check_name(number: int, name: str) -> None:
    if not name:
        raise InputError(f"Line {number} needs a name.")
    if len(name) > NAME_LIMIT:
        raise InputError(f"Line {number}: {quoted(name)} is longer than the limit of {NAME_LIMIT} characters.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise InputError(f"Line {number}: a name cannot hold control characters.")

"""A league of the player's own, from lines of text: headings that end in a colon, and teams under them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from games.engine.club import CODE_LIMIT, NAME_LIMIT, Club
from games.engine.inputs import quoted
from games.errors import InputError
from games.season.league import Division, Layout
from games.season.pairing import field_sizes
from games.season.plan import Plan, with_franchises
from games.season.readers.layouts import SINGLE_TABLE
from games.season.readers.new_clubs import new_clubs
from games.season.records import team_seasons
from games.season.schedules import TEAM_LIMIT, fair_schedule, usual_games

_RECORD = re.compile(r"(.*?)[\s,]+\(?(\d{1,3})[-–](\d{1,3})(?:[-–](\d{1,3}))?\)?")
_QUOTED = re.compile(r'["“](.+)["”]')
_CONFERENCE = re.compile(r".*\bconference|[an]fc", re.IGNORECASE)


class Entry(Struct, frozen=True):
    """How one line was understood."""

    club: Club
    invented: bool
    conference: str
    division: str


class _Line(Struct, frozen=True):
    number: int
    name: str
    record: dict[str, int]
    conference: str
    division: str


def read_roster(text: str, find: Callable[[str], Club]) -> list[Entry]:
    """`find` gives the real or own team that a name means, or raises InputError. A name in quotes is always new."""
    lines = list(_team_lines(text))
    if not 2 <= len(lines) <= TEAM_LIMIT:
        raise InputError(f"A league has 2 to {TEAM_LIMIT} teams, one on each line. This has {len(lines)}.")
    known = [_known(line.name, find) for line in lines]
    names = [match[1].strip() if (match := _QUOTED.fullmatch(line.name)) else line.name for line in lines]
    seen: dict[object, int] = {}
    for line, name, club in zip(lines, names, known, strict=True):
        if not club:
            _check_name(line.number, name)
        if (first := seen.setdefault(club or name.casefold(), line.number)) != line.number:
            raise InputError(f"Line {line.number}: {club.title if club else name} is already on line {first}.")
    made = new_clubs([name for name, club in zip(names, known, strict=True) if not club])
    clubs = distinct([club or replace(made[name], wins=8, losses=8) for name, club in zip(names, known, strict=True)])
    return [
        Entry(replace(club, **line.record), found is None, line.conference, line.division)
        for line, club, found in zip(lines, clubs, known, strict=True)
    ]


def roster_layout(entries: Sequence[Entry], games: int | None, playoff_teams: int | None) -> Layout:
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


def own_plan(clubs: Sequence[Club], layout: Layout, rng: Random) -> Plan:
    return Plan(clubs=tuple(clubs), layout=layout, matchups=tuple(fair_schedule(layout, rng)))


def champions() -> list[Club]:
    """Every real champion, by record and then by how far it outscored its opponents."""
    teams = [team for team in team_seasons().values() if team.finish == "champion"]
    teams.sort(key=lambda team: (team.club.strength, team.points_for / team.points_against), reverse=True)
    return [team.club for team in teams]


def knockout_of_champions(size: int) -> Plan:
    clubs = distinct(champions()[:size])
    layout = Layout((Division("Champions", "Champions", tuple(club.code for club in clubs)),), 0, len(clubs))
    return Plan(clubs=clubs, layout=layout, matchups=())


def distinct(clubs: Sequence[Club]) -> tuple[Club, ...]:
    """Clubs that share a code, as two eras of one team do, each get another: CHI85 and CHI06."""
    counts = Counter(club.code for club in clubs)
    taken, result = set(counts), []
    for club in clubs:
        if counts[club.code] > 1:
            club = replace(club, code=next(code for code in _other_codes(club) if code not in taken))
            taken.add(club.code)
        result.append(club)
    return with_franchises(result)


def _other_codes(club: Club) -> Iterator[str]:
    stem = club.code[: CODE_LIMIT - 2]
    if club.season:
        yield f"{stem}{club.season % 100:02}"
    yield from (f"{stem}{number}" for number in count(1))


def _team_lines(text: str) -> Iterator[_Line]:
    """A heading is a conference if it says so or another heading follows it, and otherwise a division."""
    rows = [(number, row) for number, raw in enumerate(text.splitlines(), 1) if (row := " ".join(raw.split()))]
    conference = division = SINGLE_TABLE
    for (number, row), (_, following) in zip(rows, [*rows[1:], (0, "")], strict=False):
        if not row.endswith(":"):
            match = _RECORD.fullmatch(row)
            counts = [int(part or 0) for part in match.groups()[1:]] if match else []
            record = dict(zip(("wins", "losses", "ties"), counts, strict=False))
            yield _Line(number, match[1] if match else row, record, conference, division)
            continue
        _check_name(number, name := row[:-1].strip())
        if following.endswith(":") or _CONFERENCE.fullmatch(name):
            conference = division = name
        elif conference == SINGLE_TABLE or name.casefold().startswith(conference.casefold()):
            division = name
        else:
            division = f"{re.sub(r'(?i) conference$', '', conference)} {name}"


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

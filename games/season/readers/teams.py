"""Deciding which team each name in a file is."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from games.engine.club import NAME_LIMIT, Club
from games.errors import InputError
from games.season.readers.new_clubs import new_clubs
from games.season.readers.reading import RowError, quoted
from games.season.readers.real_names import Match, match_name, nearest_club
from games.season.readers.sheet import Notes
from games.season.records import nearest_on_record, real_years
from games.season.schedules import TEAM_LIMIT


class Mention(Struct, frozen=True):
    row: int
    name: str


class Teams(Struct, frozen=True):
    by_name: dict[str, Club]  # in lower case
    new: tuple[str, ...]  # codes

    def named(self, name: str) -> Club:
        return self.by_name[name.casefold()]

    @property
    def by_code(self) -> dict[str, Club]:
        return dict(sorted({club.code: club for club in self.by_name.values()}.items()))


def teams_year(season: int | None) -> int | None:
    """The real season whose teams a file's names are compared with. There is none before 1970."""
    years = real_years()
    return years[-1] if season is None else nearest_on_record(season) if season >= years[0] else None


def recognise(mentions: Sequence[Mention], season: int | None, notes: Notes) -> Teams:
    first: dict[str, Mention] = {}
    for mention in mentions:
        if len(mention.name) > NAME_LIMIT:
            raise RowError(mention.row, f"{quoted(mention.name)} is longer than the limit of {NAME_LIMIT} characters.")
        first.setdefault(mention.name.casefold(), mention)
    year = teams_year(season)
    matches = {name: match for name in first if year and (match := match_name(name, year))}
    is_nfl = _is_nfl(matches, len(first))
    real = _nfl_clubs(first, matches, season, notes) if is_nfl else _guests(first, matches, notes)
    unknown = {name: mention for name, mention in first.items() if name not in real}
    size = len(set(real.values())) + len(unknown)
    if size > TEAM_LIMIT:
        raise InputError(f"The file has {size:,} teams, and the limit is {TEAM_LIMIT}.")
    if year and is_nfl:
        _check_spelling(mentions, unknown, real, year, notes)
    made = new_clubs([mention.name for mention in unknown.values()])
    codes = tuple(sorted(club.code for club in made.values()))
    return Teams(real | {name.casefold(): club for name, club in made.items()}, codes)


def _is_nfl(matches: dict[str, Match], names: int) -> bool:
    """Most names must be the NFL's. Exactly half will do, unless they are all cities, as colleges' names are."""
    if 2 * len(matches) == names:
        return any(name != club.city.casefold() for name, match in matches.items() for club in match.clubs)
    return 2 * len(matches) > names


def _nfl_clubs(
    first: dict[str, Mention], matches: dict[str, Match], season: int | None, notes: Notes
) -> dict[str, Club]:
    clubs = {}
    named_in_full = {match.clubs for match in matches.values() if match.in_full and not match.other_era}
    for name, match in matches.items():
        row, shown = first[name].row, quoted(first[name].name)
        if match.other_era and match.in_full and match.clubs in named_in_full:
            continue  # the Oilers beside the Titans are a team of their own
        if match.other_era and season is None:
            raise RowError(row, f"{shown} is not a team of {real_years()[-1]}. Give the season's year.")
        if len(match.clubs) > 1:
            choices = " or the ".join(sorted(club.name for club in match.clubs))
            raise RowError(row, f"{shown} could be the {choices}. Write the full name.")
        if match.clubs:
            clubs[name] = match.clubs[0]
            if match.other_era:
                notes.warnings.append(f"Row {row}: {shown} was read as the {clubs[name].title}.")
    return clubs


def _guests(first: dict[str, Mention], matches: dict[str, Match], notes: Notes) -> dict[str, Club]:
    """In another league's file, "Miami" and "Lions" are its own. Only a full name is an NFL team."""
    clubs = {name: match.clubs[0] for name, match in matches.items() if match.in_full and not match.other_era}
    if namesakes := sorted(quoted(first[name].name) for name, match in matches.items() if not match.in_full):
        notes.warnings.append(
            f"This does not look like an NFL file, so these are new teams too: {', '.join(namesakes)}. "
            "For an NFL team, write its city and nickname."
        )
    return clubs


def _check_spelling(
    mentions: Sequence[Mention], unknown: dict[str, Mention], real: dict[str, Club], year: int, notes: Notes
) -> None:
    """A rare near miss of a team in the file is a slip. Any other stranger may be meant, and is pointed out."""
    times = Counter(real.get(name := mention.name.casefold(), name) for mention in mentions)
    for name, mention in unknown.items():
        near = nearest_club(name, year)
        hint = f" Did you mean the {near.name}?" if near else ""
        cause = f"{quoted(mention.name)} is not an NFL team of {year}"
        if near and times[near] > times[name]:
            raise RowError(mention.row, f"{cause}.{hint}")
        notes.warnings.append(f"Row {mention.row}: {cause}, so it is a new team.{hint}")

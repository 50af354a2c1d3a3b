"""Deciding which team each name in a file is."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from games.engine.club import NAME_LIMIT, Club
from games.errors import InputError
from games.nfl.teams import nearest_on_record, real_years
from games.readers.cells.marks import plain_name
from games.readers.cells.reading import RowError, quoted
from games.readers.cells.real_names import Match, folded, match_dated_name, match_name, nearest_club
from games.readers.cells.sheet import Notes
from games.readers.clubs.near_misses import near_misses
from games.readers.clubs.new_clubs import distinct, new_clubs
from games.season.schedules import TEAM_LIMIT

_MOST_SPELLINGS = 30 * TEAM_LIMIT  # a team may have another rank before its name each week


class Mention(Struct, frozen=True):
    row: int
    name: str
    week: Hashable = None  # None in standings


class Teams(Struct, frozen=True):
    by_name: dict[str, Club]  # as the file writes each
    new: tuple[str, ...]  # codes
    other_years: tuple[str, ...]  # the codes of real teams that are named with a year other than the season's

    @property
    def by_code(self) -> dict[str, Club]:
        return dict(sorted({club.code: club for club in self.by_name.values()}.items()))


def teams_year(season: int | None) -> int | None:
    """The real season whose teams a file's names are compared with. There is none before 1960."""
    years = real_years()
    if season is None:
        return years[-1]
    return nearest_on_record(season) if season >= years[0] else None


def season_of_names(mentions: Sequence[Mention]) -> int | None:
    """The year, where every name gives the same one."""
    years = set()
    for name in {mention.name for mention in mentions}:
        if not (match := match_dated_name(plain_name(name))):
            return None
        years.add(match.own_year)
    return years.pop() if len(years) == 1 else None


def recognise(mentions: Sequence[Mention], season: int | None, notes: Notes) -> Teams:
    plain = _plain_names(mentions)
    mentions = [replace(mention, name=plain[mention.name]) for mention in mentions]
    first = _first_mentions(mentions)
    year = teams_year(season)
    matches = {name: match for name in first if (match := _match(name, year))}
    is_nfl = _is_nfl(matches, len(first))
    real = _nfl_clubs(first, matches, season, notes) if is_nfl else _guests(first, matches, notes)
    unknown = {name: mention for name, mention in first.items() if name not in real}
    size = len(set(real.values())) + len(unknown)
    if size > TEAM_LIMIT:
        raise InputError(f"The file has {size:,} teams, and the limit is {TEAM_LIMIT}.")
    if year and is_nfl:
        _check_spelling(mentions, unknown, real, year, notes)
    _note_near_misses(mentions, unknown, notes)
    made = new_clubs([mention.name for mention in unknown.values()])
    clubs = _with_own_codes(real) | {folded(name): club for name, club in made.items()}
    return Teams(
        by_name={written: clubs[folded(name)] for written, name in plain.items()},
        new=tuple(sorted(club.code for club in made.values())),
        other_years=tuple(sorted({clubs[name].code for name in real if matches[name].own_year not in (None, season)})),
    )


def _plain_names(mentions: Sequence[Mention]) -> dict[str, str]:
    """Each name without its marks, unless those are all that tell two new teams apart, as in "United (2)"."""
    names = dict.fromkeys(mention.name for mention in mentions)
    if len(names) > _MOST_SPELLINGS:
        raise InputError(f"The file has {len(names):,} teams, and the limit is {TEAM_LIMIT}.")
    plain = {name: plain_name(name) for name in names}
    together: dict[object, set[str]] = defaultdict(set)
    for mention in mentions:
        together[mention.week, plain[mention.name]].add(mention.name)
    for written in together.values():
        if len(written) > 1 and not match_name(plain[min(written)], real_years()[-1]):
            plain |= {name: name for name in written}
    return plain


def _first_mentions(mentions: Sequence[Mention]) -> dict[str, Mention]:
    first: dict[str, Mention] = {}
    for mention in mentions:
        if len(mention.name) > NAME_LIMIT:
            raise RowError(mention.row, f"{quoted(mention.name)} is longer than the limit of {NAME_LIMIT} characters.")
        first.setdefault(folded(mention.name), mention)
    return first


def _match(name: str, year: int | None) -> Match | None:
    return match_dated_name(name) or (match_name(name, year) if year else None)


def _with_own_codes(real: dict[str, Club]) -> dict[str, Club]:
    clubs = sorted(set(real.values()), key=lambda club: club.title)
    if len({club.code for club in clubs}) == len(clubs):
        return real
    recoded = dict(zip(clubs, distinct(clubs), strict=True))
    return {name: recoded[club] for name, club in real.items()}


def _note_near_misses(mentions: Sequence[Mention], unknown: dict[str, Mention], notes: Notes) -> None:
    appearances = ((name, mention.week) for mention in mentions if (name := folded(mention.name)) in unknown)
    for rarer, commoner in near_misses(appearances):
        notes.warnings.append(
            f"Row {unknown[rarer].row}: {quoted(unknown[rarer].name)} and {quoted(unknown[commoner].name)} were read "
            "as two teams. If they are one, spell them alike."
        )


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
        if match.other_era and season is None and not match.own_year:
            raise RowError(row, f"{shown} is not a team of {real_years()[-1]}. Give the season's year.")
        if len(match.clubs) > 1:
            choices = " or the ".join(sorted(club.name for club in match.clubs))
            raise RowError(row, f"{shown} could be the {choices}. Write the full name.")
        if match.clubs:
            clubs[name] = match.clubs[0]
            if match.other_era and len(name) > 3:  # some sources keep one code through every move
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
    times = Counter(real.get(name := folded(mention.name), name) for mention in mentions)
    for name, mention in unknown.items():
        near = nearest_club(name, year)
        hint = f" Did you mean the {near.name}?" if near else ""
        cause = f"{quoted(mention.name)} is not an NFL team of {year}"
        if near and times[near] > times[name]:
            raise RowError(mention.row, f"{cause}.{hint}")
        notes.warnings.append(f"Row {mention.row}: {cause}, so it is a new team.{hint}")

"""Games from the rows of a schedule."""

import re
from collections import Counter

from msgspec import Struct

from games.errors import InputError
from games.season.league import SCORE_LIMIT, Matchup
from games.season.readers.columns import Header
from games.season.readers.layouts import Placing
from games.season.readers.reading import Form, RowError, quoted
from games.season.readers.sheet import Notes, Row
from games.season.readers.teams import Mention, Teams
from games.season.readers.values import DASH, is_yes, whole_number
from games.season.readers.weeks import Week, is_exhibition, is_neutral_final, read_week, running_numbers, week_number
from games.season.schedules import GAME_LIMIT

_SIDES = ("away", "home")
_POLL_RANK = re.compile(r"^\(\d\d?\) ")  # as in "(1) Georgia"
_UNDECIDED = re.compile(r"tb[adc]|to be (announced|decided|determined|confirmed)", re.IGNORECASE)
_CALLED_OFF = re.compile(r"cancell?ed|postponed|no contest", re.IGNORECASE)
_BOTH_SCORES = re.compile(rf"(\d+){DASH}(\d+)(?: ?\(?\d?OT\)?)?", re.IGNORECASE)
_ABROAD = re.compile(
    r"wembley|tottenham|twickenham|azteca|banorte|allianz arena|deutsche bank|frankfurt|olympiastadion|corinthians"
    r"|maracan|croke park|bernab|melbourne cricket|stade de france",
    re.IGNORECASE,
)


class Entry(Struct, frozen=True):
    """A game whose teams are still only names."""

    row: Row
    week: Week
    names: tuple[str, ...]  # away, then home
    scores: tuple[int, ...]  # the same, or empty
    neutral: bool


def read_entries(rows: list[Row], notes: Notes) -> list[Entry]:
    entries = []
    for row in rows:
        if row.header is None:
            notes.skip(row, "a title or note")
        elif reason := _reason_to_skip(row):
            notes.skip(row, reason)
        elif not row.is_header:
            entries.append(_entry(row, row.header))
    if not entries:
        raise InputError("The file has headings but no games.")
    if any(entry.week == Week(False, 0, 0) for entry in entries):
        notes.warnings.append("The file has a week 0, so every week's number was raised by one.")
    return entries


def mentions(entries: list[Entry]) -> list[Mention]:
    return [Mention(entry.row.number, name) for entry in entries for name in entry.names]


def placings(entries: list[Entry], teams: Teams) -> dict[str, Placing]:
    """The divisions in optional columns such as "home division". One row is enough to place a team."""
    found: dict[str, Placing] = {}
    for entry in entries:
        for side, name in zip(_SIDES, entry.names, strict=True):
            code, row = teams.named(name).code, entry.row
            if code not in found or not (found[code].division or found[code].conference):
                found[code] = Placing(row.number, row.get(f"{side}_division"), row.get(f"{side}_conference"))
    return found


def matchups(entries: list[Entry], teams: Teams) -> tuple[Matchup, ...]:
    numbers = running_numbers({entry.week for entry in entries})
    busy: dict[tuple[Week, str], int] = {}
    games = []
    for entry in entries:
        row, week = entry.row.number, numbers[entry.week]
        away, home = map(teams.named, entry.names)
        if away == home:
            raise RowError(row, f"{quoted(home.name)} cannot play itself.")
        for club in (away, home):
            if (earlier := busy.setdefault((entry.week, club.code), row)) != row:
                when = quoted(entry.row.get("week")) if entry.week.round else f"week {entry.week.number}"
                raise RowError(row, f"{quoted(club.name)} plays twice in {when}, here and in row {earlier}.")
        away_score, home_score = entry.scores or (None, None)
        games.append(
            Matchup(
                week=week,
                away=away.code,
                home=home.code,
                neutral=entry.neutral,
                playoff=entry.week.playoff,
                away_score=away_score,
                home_score=home_score,
            )
        )
    return tuple(sorted(games, key=lambda game: game.week))


def season_length(games: tuple[Matchup, ...]) -> int:
    counts = Counter(team for game in games if not game.playoff for team in (game.away, game.home))
    if (length := max(counts.values(), default=0)) > GAME_LIMIT:
        raise InputError(f"A team has {length} games in this file, and the limit is {GAME_LIMIT}.")
    return length


def _reason_to_skip(row: Row) -> str | None:
    names = [row.get(side) for side in _SIDES]
    if row.is_header:
        return None
    if row.lone_text or not any(names) or (not all(names) and week_number(row) is None):
        return "not a game"
    if is_exhibition(row):
        return "an exhibition game"
    if any(name.casefold() == "bye" for name in names):
        return "a bye"
    if any(map(_UNDECIDED.fullmatch, names)):
        return "its teams are not known yet"
    if any(map(_CALLED_OFF.fullmatch, (*row.cells.values(), *row.unnamed))):
        return "the game was called off"
    return None


def _entry(row: Row, header: Header) -> Entry:
    names = tuple(_POLL_RANK.sub("", row.get(side)) for side in _SIDES)
    if not all(names):
        raise RowError(row.number, f"{quoted(max(names))} has no opponent.")
    week, scores = read_week(row), _scores(row, header)
    if week.playoff and len(set(scores)) == 1:
        raise RowError(row.number, "a playoff game cannot end in a tie.")
    marks = {cell.casefold() for cell in (*row.unnamed, row.get("location"))}
    neutral = is_yes(row, "neutral") or bool(marks & {"n", "neutral"})
    if "neutral" not in header.columns:
        abroad = header.form is Form.FIXTUREDOWNLOAD and bool(_ABROAD.search(row.get("location")))
        neutral = neutral or abroad or is_neutral_final(row)
    if header.form is Form.PFR_PLAYED:
        _check_winner(row, header, scores)
        if not marks & {"@", "at", "n"}:  # the winner was at home
            names, scores = names[::-1], scores[::-1]
    return Entry(row, week, names, scores, neutral)


def _check_winner(row: Row, header: Header, scores: tuple[int, ...]) -> None:
    if not header.unnamed and "location" not in header.columns:
        raise RowError(row.number, 'nothing says who was at home. Keep the column of "@" between winner and loser.')
    if scores and scores[0] < scores[1]:
        raise RowError(row.number, f"the winner has {scores[0]} points and the loser {scores[1]}.")


def _scores(row: Row, header: Header) -> tuple[int, ...]:
    texts = [row.get(f"{side}_score") for side in _SIDES]
    if both := row.get("score"):
        if not (match := _BOTH_SCORES.fullmatch(both)):
            raise RowError(row.number, f'the score must be two numbers, as in "24 - 17", not {quoted(both)}.')
        home_first = header.form is Form.FIXTUREDOWNLOAD or header.columns["home"] < header.columns["away"]
        texts = [match[2], match[1]] if home_first else [match[1], match[2]]
    if any(texts) and not all(texts):
        raise RowError(row.number, "only one of the two teams has a score.")
    return tuple(whole_number(row, text, "a score", SCORE_LIMIT) for text in texts if text)

"""Choosing a meaning for each column of a roster."""

import re
from collections.abc import Sequence

from games.readers.cells.column_guess import ColumnGuess
from games.readers.cells.columns import Header, make_header
from games.readers.cells.fields import LABELS, ROSTER_FIELDS, heading_key, known_key
from games.readers.cells.reading import column_name
from games.readers.cells.sheet import clean
from games.readers.cells.values import as_whole
from games.readers.players.positions import position_of
from games.readers.sources.table import Subject

_RATINGS = ("overall", "ovr", "overallrating")
_HEADINGS = {  # where a table has two for one meaning, the earlier is used
    "name": "name fullname playername displayname player names players",
    "first": "first firstname givenname",
    "last": "last lastname surname familyname",
    "position": "position pos",
    "role": "role job depthposition depthchartposition slot",
    "plays": "plays share shares playshare shareofplays plays% share% %",
    "scores": "scores scoreshare shareofscores scores%",
    "team": "team tm",
    "season": "season year",
    "depth": "depth depthteam depthorder depthchartorder posrank string",
    "starts": " ".join(["gs starts gamesstarted started", *_RATINGS]),
    "attempts": "passatt passingatt passattempts passingattempts",
    "carries": "carries car rush rushes rushatt rushingatt rushattempts rushingattempts",
    "rushing_scores": "rushtd rushtds rushingtd rushingtds rushingtouchdowns",
    "catches": "rec receptions catches receivingrec tgt tgts targets",
    "receiving_scores": "rectd rectds receivingtd receivingtds receivingtouchdowns",
    "returns": "ret returns kickreturns kickoffreturns",
    "sacks": "sk sack sacks defsacks",
    "interceptions": "definterceptions int ints interceptions",
    # These two mean different things in different places, and are settled afterwards.
    "any attempts": "att attempts",
    "any touchdowns": "td tds touchdowns",
}
_MEANINGS = {key: field for field, keys in _HEADINGS.items() for key in keys.split()}
_TOUCHDOWNS_OF = {"plays": "scores", "carries": "rushing_scores", "catches": "receiving_scores"}
_COUNTS = {"attempts", "returns", "sacks", "interceptions", *_TOUCHDOWNS_OF}
_FULL_NAME = re.compile(r"\D+ \D+")


def could_be_headings(cells: Sequence[str]) -> bool:
    """One known heading will do, if it is a name's or a position's and the row is no player's."""
    fields = [_MEANINGS[key] for cell in cells if (key := known_key(cell, _MEANINGS))]
    if fields in (["name"], ["position"]):
        return sum(map(bool, cells)) > 1 and not any(map(position_of, cells))
    return len(fields) > 1 and not {"name", "last", "position", "role"}.isdisjoint(fields)


def guess_header(headings: Sequence[str], below: Sequence[Sequence[str]]) -> Header:
    if not any(headings):
        return make_header(headings, ["typed"] * len(headings))
    guess = ColumnGuess([clean(heading) for heading in headings], below, _MEANINGS)
    guess.by_headings()
    guess.drop("any attempts", "any touchdowns")
    if not guess.has("role"):
        guess.give("position", [index for index in guess.unused() if guess.mostly(index, position_of)])
    if not guess.has("last"):
        guess.give("name", [index for index in guess.unused() if guess.mostly(index, _FULL_NAME.fullmatch)])
    if not guess.mostly(guess.column("season"), lambda cell: (as_whole(cell) or 0) > 1800):
        guess.drop("season")  # a college's "Year" is a class
    if guess.headed(*_RATINGS):
        guess.drop(*_COUNTS - {"plays"})  # a video game's "CAR" and "RET" are ratings too
    else:
        _settle_figures(guess, below)
    return make_header(guess.headings, guess.fields, guess.notes)


def _settle_figures(guess: ColumnGuess, below: Sequence[Sequence[str]]) -> None:
    """A column "Att" counts passes if it is mostly the passers'. "TD" goes with the nearest count on its left."""
    count = "plays"
    for index, heading in enumerate(guess.headings):
        field = _MEANINGS.get(heading_key(heading), guess.fields[index])
        if field == "any attempts":
            field = "attempts" if _is_mostly_passers(index, guess.column("position"), below) else "carries"
            guess.give(field, [index])
        elif field == "any touchdowns" and count in _TOUCHDOWNS_OF:
            guess.give(_TOUCHDOWNS_OF[count], [index])
        if field in _COUNTS:
            count = field
    touchdowns = guess.headed("td", "tds", "touchdowns")
    if len(touchdowns) == 1 and guess.has("carries", "catches") and (field := guess.fields[touchdowns[0]]):
        column = column_name(touchdowns[0], guess.headings[touchdowns[0]])
        guess.notes.append(f'Nothing says which touchdowns are in {column}, so it was read as "{LABELS[field]}".')


def _is_mostly_passers(index: int, positions: int | None, below: Sequence[Sequence[str]]) -> bool:
    passers = others = 0
    for cells in below:
        if positions is None or len(cells) <= max(index, positions):
            continue
        position, figure = position_of(cells[positions]), as_whole(clean(cells[index])) or 0
        if position == "QB":
            passers += figure
        elif position:  # and so not a row of totals
            others += figure
    return passers > others


ROSTERS = Subject(ROSTER_FIELDS, could_be_headings, guess_header)

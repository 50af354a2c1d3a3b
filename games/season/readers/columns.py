"""Recognising a row of column headings, and with it the form of the file."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from msgspec import Struct

from games.season.readers.reading import Form

_SIDES = {
    "away": "away visitor visitors visiting vis road",
    "home": "home host",
    "winner": "winner winnertie winning",
    "loser": "loser losertie losing",
}
_OF_A_SIDE = {
    "": ",team,tm,teamname",
    "_score": "score,points,pts,teamscore",
    "_division": "division",
    "_conference": "conference",
}
_OTHERS = {
    "season": "season year",
    "week": "week wk roundnumber weeknumber weekno weeknum gameweek matchday round",
    "date": "date gameday gamedate startdate",
    "weekday": "day",
    "stage": "gametype seasontype stage",
    "status": "status notes",
    "playoff": "playoff playoffs postseason",
    "neutral": "neutral neutralsite neutralfield",
    "location": "location site venue",
    "score": "score result finalscore final pts points pts1 score1",
    "winner_score": "ptsw",
    "loser_score": "ptsl",
    "team": "team tm teamname teams club school name",
    "wins": "wins w won win",
    "losses": "losses l lost loss",
    "ties": "ties t tied tie draws drawn d",
    "record": "record wl wlt",
    "division": "division div",
    "conference": "conference conf",
}
_FIELDS = {heading: field for field, headings in _OTHERS.items() for heading in headings.split()} | {
    word + ending: side + part
    for side, words in _SIDES.items()
    for word in words.split()
    for part, endings in _OF_A_SIDE.items()
    for ending in endings.split(",")
}
_PREFERENCE = {heading: place for place, heading in enumerate(_FIELDS)}
_NOT_IN_A_HEADING = re.compile(r"[^\w%]|_")
_UNNAMED = re.compile(r"|at|unnamed\d+|column\d+")  # the last two are what pandas and Excel put in a blank heading


class Header(Struct, frozen=True):
    """In results by winner and loser, `away` is the winner's column and `home` the loser's."""

    form: Form
    columns: dict[str, int]
    unnamed: tuple[int, ...]
    width: int
    title: str = ""  # a division's name, where that heads the column of teams


def heading_key(cell: str) -> str:
    return _NOT_IN_A_HEADING.sub("", normalize("NFKC", cell[:40]).casefold())


def is_heading(cell: str) -> bool:
    return heading_key(cell) in _FIELDS


def read_header(cells: Sequence[str]) -> Header | None:
    keys = [heading_key(cell) for cell in cells]
    columns: dict[str, int] = {}
    for _, index in sorted((_PREFERENCE[key], index) for index, key in enumerate(keys) if key in _FIELDS):
        columns.setdefault(_FIELDS[keys[index]], index)
    unnamed = tuple(index for index, key in enumerate(keys) if _UNNAMED.fullmatch(key))
    if "week" in columns and ({"away", "home"} <= columns.keys() or {"winner", "loser"} <= columns.keys()):
        form = _schedule_form(keys, columns)
        return Header(form, _schedule_columns(form, keys, columns), unnamed, len(cells))
    if {"wins", "losses"} <= columns.keys() or {"team", "record"} <= columns.keys():
        return _standings_header(cells, keys, columns)
    return None


def missing_headings(cells: Sequence[str]) -> str | None:
    """What a row that is nearly a header lacks."""
    fields = {_FIELDS.get(heading_key(cell)) for cell in cells}
    for needed in (("week", "away", "home"), ("week", "winner", "loser"), ("team", "wins", "losses")):
        if len(missing := [field for field in needed if field not in fields]) == 1:
            return missing[0]
    return None


def _schedule_form(keys: list[str], columns: dict[str, int]) -> Form:
    if not {"away", "home"} <= columns.keys():
        return Form.PFR_PLAYED
    if {"gametype", "season", "awayteam"} <= set(keys):
        return Form.NFLVERSE
    if "vistm" in keys:
        return Form.PFR_UNPLAYED
    return Form.FIXTUREDOWNLOAD if "roundnumber" in keys else Form.PLAIN_SCHEDULE


def _schedule_columns(form: Form, keys: list[str], columns: dict[str, int]) -> dict[str, int]:
    if form is Form.PFR_PLAYED:
        columns = {field.replace("winner", "away").replace("loser", "home"): at for field, at in columns.items()}
    if keys.count("date") == 2:  # Pro-Football-Reference's second one holds a link, or says that a game was called off
        columns = columns | {"other_date": keys.index("date", keys.index("date") + 1)}
    scores = [index for index, key in enumerate(keys) if _FIELDS.get(key) == "score"]
    alike = [index for index in scores if keys[index].rstrip("1") == keys[scores[0]]]
    if len(alike) == 2:  # two columns of the same name follow the order of the teams
        sides = sorted(("away", "home"), key=columns.__getitem__)
        columns = {f"{side}_score": index for side, index in zip(sides, alike, strict=True)} | columns
    unwanted = {"team", "score"} if {"away_score", "home_score"} & columns.keys() else {"team"}
    return {field: index for field, index in columns.items() if field not in unwanted}


def _standings_header(cells: Sequence[str], keys: list[str], columns: dict[str, int]) -> Header | None:
    title = ""
    if "team" not in columns:
        if 0 in columns.values() or min(columns["wins"], columns["losses"]) != 1:
            return None
        columns, title = columns | {"team": 0}, cells[0]
    wanted = ("season", "team", "wins", "losses", "ties", "record", "division", "conference")
    form = Form.PFR_STANDINGS if "tm" in keys else Form.PLAIN_STANDINGS
    return Header(form, {field: columns[field] for field in wanted if field in columns}, (), len(cells), title)

"""What a column can mean, and the headings that say so."""

import re
from functools import lru_cache
from unicodedata import normalize

FIELDS = {  # each meaning as the preview names it, in the groups in which it offers them
    "When": {
        "week": "Week or playoff round",
        "date": "Date",
        "season": "Season",
        "weekday": "Day of the week",
    },
    "Away and home": {
        "away": "Away team",
        "home": "Home team",
        "away_score": "Away score",
        "home_score": "Home score",
        "score": "Both scores, as in 24-17",
        "margin": "Home score less away score",
    },
    "Winner and loser": {
        "winner": "Winner",
        "loser": "Loser",
        "winner_score": "Winner's score",
        "loser_score": "Loser's score",
    },
    "Team and opponent": {
        "team": "Team",
        "opponent": "Opponent",
        "team_score": "Team's score",
        "opponent_score": "Opponent's score",
        "outcome": "Won or lost, as in W 24-17",
        "grid_week": "Opponent in this column's week",
    },
    "About a game": {
        "venue": "Home or away mark, as in @",
        "at_home": "At home, yes or no",
        "neutral": "Neutral site, yes or no",
        "location": "Stadium",
        "playoff": "Playoff game, yes or no",
        "exhibition": "Exhibition, yes or no",
        "stage": "Preseason, season or playoffs",
        "status": "Status, as in Final",
        "notes": "Notes",
        "away_division": "Away team's division",
        "home_division": "Home team's division",
        "away_conference": "Away team's conference",
        "home_conference": "Home team's conference",
        "away_quarterback": "Away quarterback",
        "home_quarterback": "Home quarterback",
    },
    "Standings": {
        "nickname": "Rest of the team's name",
        "wins": "Wins",
        "losses": "Losses",
        "ties": "Ties",
        "record": "Record, as in 9-6-1",
        "percentage": "Winning percentage",
        "games": "Games played",
        "points_for": "Points for",
        "points_against": "Points against",
        "division": "Division",
        "conference": "Conference",
    },
}
ROSTER_FIELDS = {
    "The player": {
        "name": "Name",
        "first": "First name",
        "last": "Last name",
        "position": "Position",
        "role": "Role, or slot on the depth chart",
        "typed": "Name, position or share, by its look",
        "team": "Team",
        "season": "Season",
    },
    "Who plays most": {
        "depth": "Depth: 1 for a starter",
        "starts": "Starts, or an overall rating",
        "plays": "Share of the plays",
        "scores": "Share of the scores",
    },
    "Statistics": {
        "attempts": "Pass attempts",
        "carries": "Carries",
        "rushing_scores": "Rushing touchdowns",
        "catches": "Catches",
        "receiving_scores": "Receiving touchdowns",
        "returns": "Returns",
        "sacks": "Sacks made",
        "interceptions": "Interceptions made",
    },
}
LABELS = {field: label for group in (FIELDS | ROSTER_FIELDS).values() for field, label in group.items()}
SIDES = ("away", "home")

_SIDE_WORDS = {
    "away": "away visitor visitors visiting vis road guest",
    "home": "home host",
    "winner": "winner winnertie winning",
    "loser": "loser losertie losing",
    "opponent": "opponent opp opponents vs versus",
}
_PARTS_OF_A_SIDE = {
    "": ",team,tm,teamname,name,abbr",
    "_score": "score,points,pts,teamscore,teampoints,final,finalscore",
    "_division": "division,div",
    "_conference": "conference,conf",
    "_quarterback": "qbname,qb,quarterback",
}
_HEADINGS = {  # where a file has two for one meaning, the earlier is used
    "season": "season year scheduleseason seasonyear yr",
    "week": "week wk roundnumber weeknumber weekno weeknum gameweek matchday round scheduleweek rd",
    "date": "date gameday gamedate startdate scheduledate datetime",
    "weekday": "day weekday",
    "stage": "gametype seasontype stage phase",
    "status": "status stateofgame gamestatus completed played",
    "notes": "notes note comment comments remarks",
    "playoff": "playoff playoffs postseason scheduleplayoff isplayoff playoffgame",
    "exhibition": "exhibition preseason",
    "neutral": "neutral neutralsite neutralfield stadiumneutral isneutral neutralvenue",
    "location": "location site venue stadium",
    "venue": "homeaway homeroad ha homeoraway gamelocation",
    "at_home": "ishome athome homegame",
    "score": "score result finalscore final pts points pts1 score1",
    "winner_score": "ptsw ptswin",
    "loser_score": "ptsl ptsloss",
    "team": "team tm teamname teams club school name nflteam",
    "team_score": "teamscore scoreoff teampoints teampts scored",
    "opponent_score": "scoredef allowed",
    "outcome": "outcome",
    "wins": "wins w won win",
    "losses": "losses l lost loss",
    "ties": "ties t tied tie draws drawn d",
    "record": "record wl wlt overall",
    "percentage": "pct wl% win% percentage winpct",
    "games": "gp gamesplayed",
    "points_for": "pf pointsfor ptsfor for f",
    "points_against": "pa pointsagainst ptsagainst against a",
    "division": "division div",
    "conference": "conference conf",
}
_NOT_IN_A_HEADING = re.compile(r"\[\w{1,6}\]|[^\w%]|_")
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+|[^\W_a-zA-Z]+|%")
_FILLERS = {"name", "full", "display", "short", "label", "game", "player", "total"}  # these add nothing to a heading
_UNNAMED = re.compile(r"|at|unnamed\d+|column\d+")  # the last two are what pandas and Excel put in a blank heading


def _meanings() -> dict[str, str]:
    """A side's word may stand first or last, as in "home score" and "score home"."""
    meanings = {key: field for field, keys in _HEADINGS.items() for key in keys.split()}
    for side, words in _SIDE_WORDS.items():
        for part, endings in _PARTS_OF_A_SIDE.items():
            if side + part in LABELS:
                for word in words.split():
                    for ending in endings.split(","):
                        meanings[word + ending] = meanings[ending + word] = side + part
    return meanings


MEANINGS = _meanings()  # by a heading's key, in order of preference


def heading_key(cell: str) -> str:
    return _key(cell[:40])


def known_key(cell: str, meanings: dict[str, str]) -> str:
    """The key under which a heading is known, if need be without its filler: "week_name" is "week". Or nothing."""
    for key in (heading_key(cell), _bare_key(cell[:40])):
        if key in meanings:
            return key
    return ""


def is_heading(cell: str) -> bool:
    return bool(known_key(cell, MEANINGS))


def is_unnamed(heading: str) -> bool:
    return bool(_UNNAMED.fullmatch(heading_key(heading)))


@lru_cache(maxsize=4096)
def _bare_key(text: str) -> str:
    words = [word.casefold() for word in _WORD.findall(text)]
    key = "".join(word for word in words if word not in _FILLERS)
    return key if len(key) > 2 else ""  # "Game A" is not "A"


@lru_cache(maxsize=4096)
def _key(text: str) -> str:
    return _NOT_IN_A_HEADING.sub("", normalize("NFKC", text).casefold())

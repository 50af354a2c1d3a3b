"""The words in which files say where, when and whether a game was played."""

import re
from typing import Literal

Stage = Literal["exhibition", "regular", "playoff", ""]

DASH = r" ?[-–−:\N{EM DASH}] ?"
YES = {"yes", "y", "true", "t", "1", "1.0", "x", "neutral", "playoff", "playoffs"}
NO = {"", "no", "n", "false", "f", "0", "0.0", "home"}
AWAY_MARKS = {"@", "at", "a", "away", "road", "r"}
HOME_MARKS = {"", "vs", "vs.", "v", "v.", "h", "home"}
NEUTRAL_MARKS = {"n", "neutral"}


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


RECORD = _words(rf"(\d+){DASH}(\d+)(?:{DASH}(\d+))?")
BOTH_SCORES = _words(rf"(\d+){DASH}(\d+)(?: ?\(?\d?OT\)?)?")
OUTCOME = _words(rf"(w(?:in|on)?|l(?:oss|ost)?|t(?:ied?)?|d(?:raw)?)(?:,? ?{BOTH_SCORES.pattern})?")
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
DATE = _words(rf"(\w+,? )?({_MONTH}[ /-]\d\d?\b|\d\d?[ ./-]+{_MONTH}(?![a-z])|\d{{1,4}}[/.-]\d\d?[/.-]\d+).*")
MANGLED = _words(rf"{DATE.pattern}|\d\d?/\d\d?|[34]\d{{4}}")  # what a spreadsheet makes of "5-1"

CALLED_OFF = _words(r"(status_)?(cancell?ed|no contest|abandoned)")
POSTPONED = _words(r"(status_)?(postponed|ppd\.?)")
NOT_OVER = _words(r"(status_)?(scheduled|upcoming|not (started|played)|unplayed|pre(view|-?game)?|in.?progress|live)")
OVER = _words(r"(status_)?(final.{0,6}|f(/\d?ot)?|ft|completed?|played|finished|box ?score|recap)")

_EXHIBITION = _words(
    r"pre[ _-]*(season|week|\d|$)|ps? ?\d$|hof|hall of fame|exhibition|friendly|scrimmage|pro([ _-]?bowl|$)|all.?star"
)
_REGULAR = _words(r"reg|rs?$|season$|league|non-? ?(conf|div)|inter-? ?(conf|div)")
_ROUNDS = [  # in the order in which they are played; a name belongs to the first that fits
    _words(r"wild|^wc$|first round|round of \d|^post(?!pone)|^po$|^play-?offs?( ?(game|week|round)? ?\d*)$|^w$"),
    _words(r"quarter|^qf$"),
    _words(r"semi|^sf$"),
    _words(r"^div|^d$"),
    _words(r"conf|^con$|^[an]fc |^c$"),
    _words(r"final|champ|bowl|cup|^sb$|^s$"),
]
LAST_ROUND = len(_ROUNDS)
ABROAD = _words(  # the stadiums of the NFL's games in other countries
    r"wembley|tottenham|twickenham|azteca|banorte|allianz arena|deutsche bank|frankfurt|olympiastadion|corinthians"
    r"|maracan|croke park|bernab|melbourne cricket|stade de france"
)
NEUTRAL_FINAL = _words(r"super ?bowl|^sb$|grey cup")
# All that a title or a note says, where it names a part of the season and can mean nothing else.
PART_OF_SEASON = _words(
    r"(\d{4} )?(nfl |[an]fc )?(pre[ _-]?season|exhibition|friendly|scrimmage|reg(ular)?([ _]season)?|post[ _-]?season"
    r"|play-?offs?|wild ?-?card|divisional (round|playoffs?)|(quarter|semi)-? ?finals?|conference championships?"
    r"|championship|super ?bowl( [ivxl\d]+)?|grey cup)( (games?|round|weekend|schedule|results|week \d+))?:?"
)


def round_of(name: str) -> int:
    """The place of a playoff round among the usual ones, or 0 for a name that is no round's."""
    return next((place for place, pattern in enumerate(_ROUNDS, 1) if pattern.search(name)), 0)


def stage_of(name: str) -> Stage:
    name = re.sub(r"(?i)^(\d{4} )?(nfl )?", "", name).rstrip(":")
    if _EXHIBITION.match(name):
        return "exhibition"
    if round_of(name) == LAST_ROUND or re.search(r"(?i)play-?off|final", name):
        return "playoff"
    if _REGULAR.match(name):
        return "regular"
    return "playoff" if round_of(name) else ""


def is_status(text: str) -> bool:
    return any(pattern.fullmatch(text) for pattern in (OVER, NOT_OVER, POSTPONED, CALLED_OFF))

"""House rules and the rules of a year, in words."""

from games.engine.setup import Overtime, Setup
from games.engine.year_rules import rules_of
from games.season.plan import HouseRules
from games.words import listed

_OVERTIMES: dict[Overtime, str] = {
    "none": "no overtime",
    "sudden": "sudden-death overtime",
    "modified": "overtime in which an opening field goal can be answered",
    "both": "overtime in which an opening field goal or touchdown drive can be answered",
}
_ANSWERS: dict[Overtime, str] = {
    "modified": "A field goal on overtime's first line is answered on its second.",
    "both": "A field goal or an offensive touchdown on overtime's first line is answered on its second.",
}


def choice_name(rules: HouseRules) -> str:
    if rules.matchup and rules.year_rules:
        return "True to life"
    if rules.matchup:
        return "The matchup scoresheet, under the book's rules"
    return "The printed scoresheet" if rules.year_rules else "By the book"


def game_rules_text(setup: Setup, year: int | None) -> str:
    """For a single game under the rules of its home team's year."""
    text = f"{_whose(year)}: {_OVERTIMES[setup.overtime]}, and {_tries(setup.two_points)}."
    if setup.overtime == "none" and not setup.ties:
        text += " Unless you allow a tie, a level game still goes to sudden death, as a playoff game did."
    return text


def rules_in_force(setup: Setup) -> str:
    """For a scoresheet: where overtime or the try differs from the book's. Empty if neither does."""
    sentences = []
    if setup.overtime in _ANSWERS:
        sentences += [
            _ANSWERS[setup.overtime],
            "The answering team goes for it on fourth down unless a kick would tie.",
        ]
    elif not setup.has_overtime:
        sentences.append("No overtime: a level game is a tie.")
    if not setup.two_points:
        sentences.append("No two-point tries, so a team down by 8 reads the chart for 9 or more.")
    return " ".join(sentences)


def table_rules(setup: Setup) -> str:
    """All that players at a table must know beyond the printed lines."""
    sentences = [rules_in_force(setup)]
    if setup.has_overtime:
        sentences.append(f"{'Any other' if setup.overtime in _ANSWERS else 'The first'} score in overtime wins.")
        sentences.append("A tie after one overtime stands." if setup.ties else "Repeat overtime until a team wins.")
    return " ".join(filter(None, sentences))


def season_rules_text(year: int | None) -> str:
    rules = rules_of(year)
    parts = [_OVERTIMES[rules.overtime], "two-point tries only in the AFL" if rules.afl else _tries(rules.two_points)]
    if rules.ties_left_out:
        parts.append("ties left out of the percentage")
    if rules.rivals_apart and not rules.afl:
        parts.append("division rivals kept apart in the divisional round")
    text = f"{_whose(year)}: {listed(parts, last=', and ')}."
    if rules.playoff_overtime != rules.overtime:
        text += f" The playoffs have {_OVERTIMES[rules.playoff_overtime]}."
    return text


def _whose(year: int | None) -> str:
    return f"The rules of {year}" if year else "Today's rules"


def _tries(two_points: bool) -> str:
    return "two-point tries" if two_points else "no two-point tries"

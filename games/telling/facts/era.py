"""A game is told as its year played it: with its reviews or none, and kicks of its length. No result changes."""

import re
from functools import cache

from msgspec.structs import replace

from games.engine.charts import Row
from games.engine.club import Club
from games.engine.tables import read_table
from games.engine.year_rules import YearRules, rules_of
from games.telling.facts.luck import Luck
from games.telling.facts.moment import Moment
from games.telling.stored.briefing import Briefing

_CHALLENGES = r"challeng|red flag"
_NEVER_SAID = {
    "none": re.compile(rf"{_CHALLENGES}|review|replay|booth|monitor|upstairs|slow motion|buzzer", re.IGNORECASE),
    "booth": re.compile(_CHALLENGES, re.IGNORECASE),
}
_LONG_KICK, _SHORTER_KICKS = 50, (44, 49)
END_LINE = 10  # the charts measure a kick to posts this far behind the goal line


def era_of(home: Club, briefing: Briefing) -> YearRules:
    """A game that release 2.0 began goes on as it was told, in today's words."""
    return rules_of(home.season if briefing.edition >= 3 else None)


def in_its_time(moment: Moment, era: YearRules, luck: Luck) -> Moment:
    row = moment.row
    if era.reviews in _NEVER_SAID:
        row = with_its_reviews(row, era.reviews)
    if row.play == "field_goal" and row.yards and era.long_kicks < 1:
        shortest, longest = row.yards
        if longest - END_LINE + era.posts >= _LONG_KICK and luck.random() >= era.long_kicks:
            row = _shortened(row, min(shortest, _SHORTER_KICKS[0]))
    return moment if row is moment.row else replace(moment, row=row)


@cache
def with_its_reviews(row: Row, reviews: str) -> Row:
    never_said = _NEVER_SAID.get(reviews)
    if never_said is None or not any(map(never_said.search, (row.label, *row.calls))):
        return row
    conferring = read_table("announcer/conferring.toml").get(row.label, {})
    kept = [call for call in row.calls if not never_said.search(call)]
    return replace(row, label=conferring.get("label", row.label), calls=(*kept, *conferring.get("calls", ())))


@cache
def _shortened(row: Row, shortest: int) -> Row:
    calls = tuple(call for call in row.calls if "midfield" not in call)
    return replace(row, yards=(shortest, _SHORTER_KICKS[1]), calls=calls)

"""Players' figures as tables and as words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from games.season.history.player_records import Stint
from games.season.history.players import PlayerSeason
from games.telling.stored.totals import FIGURES, STORED_FIGURES, Figure, Totals
from games.words import counted

LEADERS = 5
UNNAMED = "Unnamed players"


@dataclass(frozen=True)
class LeaderTable:
    """It lists everyone with something in one of its columns, by the first."""

    name: str
    keys: tuple[str, ...]

    @property
    def figures(self) -> list[Figure]:
        return [FIGURES[key] for key in self.keys]

    def lists(self, man: PlayerSeason) -> bool:
        return any(getattr(man.totals, key) for key in self.keys)


TABLES = {
    "passing": LeaderTable("Passing", ("passing_touchdowns", "interceptions_thrown", "longest_pass")),
    "rushing": LeaderTable("Rushing", ("rushing_touchdowns", "longest_run")),
    "receiving": LeaderTable("Receiving", ("receiving_touchdowns", "longest_catch")),
    "scoring": LeaderTable("Scoring", ("points", "touchdowns", "return_touchdowns", "field_goals")),
    "kicking": LeaderTable("Kicking", ("field_goals", "missed_field_goals", "longest_field_goal")),
    "defense": LeaderTable("Defense", ("sacks", "interceptions", "defensive_touchdowns")),
    "longest": LeaderTable("Longest plays", ("longest_play", "longest_run", "longest_catch", "longest_return")),
}
# The figures that have a short list of their own, each with the table that holds it in full.
HEADLINE_FIGURES = {
    "passing_touchdowns": "passing",
    "rushing_touchdowns": "rushing",
    "receiving_touchdowns": "receiving",
    "points": "scoring",
    "field_goals": "kicking",
    "sacks": "defense",
    "interceptions": "defense",
    "longest_play": "longest",
}
_DEEDS = {
    "passing_touchdowns": "passing touchdown",
    "rushing_touchdowns": "rushing touchdown",
    "receiving_touchdowns": "receiving touchdown",
    "return_touchdowns": "return touchdown",
    "field_goals": "field goal",
    "sacks": "sack",
    "interceptions": "interception",
    "defensive_touchdowns": "defensive touchdown",
}


def ranked(men: Iterable[PlayerSeason], key: str) -> list[PlayerSeason]:
    """The most first. A team's unnamed men come after anyone with as many."""
    return sorted(men, key=lambda man: (-getattr(man.totals, key), not man.player, man.name, man.club.code))


def leading(men: Iterable[PlayerSeason], key: str) -> list[PlayerSeason]:
    return ranked((man for man in men if man.player and getattr(man.totals, key)), key)[:LEADERS]


def places(values: Sequence[int]) -> list[int]:
    """For values in order, where equals share a place: 1, 2, 2, 4."""
    first: dict[int, int] = {}
    return [first.setdefault(value, place) for place, value in enumerate(values, 1)]


def figures_with_something(totals: Totals) -> list[Figure]:
    return [figure for figure in STORED_FIGURES if getattr(totals, figure.key)]


def deeds(totals: Totals) -> str:
    """As in "2 rushing touchdowns, 1 receiving touchdown"."""
    done = [counted(count, noun) for key, noun in _DEEDS.items() if (count := getattr(totals, key))]
    if not done and totals.longest_play:
        return f"a play of {counted(totals.longest_play, 'yard')}"
    return ", ".join(done)


def honours(career: Iterable[Stint]) -> dict[str, list[str]]:
    """The seasons in which he won each award."""
    found: dict[str, list[str]] = {}
    for stint in career:
        for title in stint.awards:
            found.setdefault(title, []).append(stint.label)
    return found

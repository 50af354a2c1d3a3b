"""Players' figures as tables and as words."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from games.season.history.player_records import Stint
from games.season.history.players import Appearance, PlayerSeason
from games.telling.stored.totals import FIGURES, Figure, Totals
from games.words import counted

LEADERS = 5
UNNAMED = "Unnamed players"


@dataclass(frozen=True)
class LeaderTable:
    """It lists everyone who has something in one of its columns, by the first."""

    name: str
    keys: tuple[str, ...]

    def figures(self, men: Sequence[PlayerSeason]) -> list[Figure]:
        """None for the yards that an old season lacks, or for a role that has no names, as sacks before 1980."""
        named = [man for man in men if man.player] or men
        return [FIGURES[key] for key in self.keys if any(getattr(man.totals, key) for man in named)]


TABLES = {
    "passing": LeaderTable(
        "Passing",
        (
            *("passing_yards", "completions", "pass_attempts", "completion_rate"),
            *("passing_touchdowns", "interceptions_thrown", "passer_rating", "longest_pass"),
        ),
    ),
    "rushing": LeaderTable(
        "Rushing", ("rushing_yards", "carries", "yards_a_carry", "rushing_touchdowns", "longest_run")
    ),
    "receiving": LeaderTable(
        "Receiving", ("receiving_yards", "catches", "yards_a_catch", "receiving_touchdowns", "longest_catch")
    ),
    "scoring": LeaderTable("Scoring", ("points", "touchdowns", "return_touchdowns", "field_goals")),
    "kicking": LeaderTable("Kicking", ("field_goals", "missed_field_goals", "longest_field_goal")),
    "defense": LeaderTable("Defense", ("sacks", "interceptions", "defensive_touchdowns")),
    "longest": LeaderTable("Longest plays", ("longest_play", "longest_run", "longest_catch", "longest_return")),
}
YARDS = ("passing_yards", "rushing_yards", "receiving_yards")
# The figures that have a short list of their own, each with the table that holds it in full.
HEADLINE_FIGURES = {
    "passing_yards": "passing",
    "rushing_yards": "rushing",
    "receiving_yards": "receiving",
    "sacks": "defense",
    "passing_touchdowns": "passing",
    "rushing_touchdowns": "rushing",
    "receiving_touchdowns": "receiving",
    "interceptions": "defense",
    "passer_rating": "passing",
    "yards_a_carry": "rushing",
    "catches": "receiving",
    "points": "scoring",
    "field_goals": "kicking",
    "longest_play": "longest",
}
_DEEDS = {
    "passing_yards": "passing yard",
    "passing_touchdowns": "passing touchdown",
    "rushing_yards": "rushing yard",
    "rushing_touchdowns": "rushing touchdown",
    "receiving_yards": "receiving yard",
    "receiving_touchdowns": "receiving touchdown",
    "return_touchdowns": "return touchdown",
    "field_goals": "field goal",
    "sacks": "sack",
    "interceptions": "interception",
    "defensive_touchdowns": "defensive touchdown",
}
_SIDELINE = 0.15  # of a player's yards. Fewer than that, gained in another way, are not worth telling.


def ranked(men: Iterable[PlayerSeason], key: str, games: Mapping[str, int]) -> list[PlayerSeason]:
    """The most first, and by a rate those with enough plays first. `games` is from `whole_games`.

    A team's unnamed players come after anyone with as many.
    """

    def order(man: PlayerSeason) -> tuple[bool, float, bool, str, str]:
        return not qualifies(man, key, games), -getattr(man.totals, key), not man.player, man.name, man.club.code

    return sorted(men, key=order)


def leading(men: Iterable[PlayerSeason], key: str, games: Mapping[str, int]) -> list[PlayerSeason]:
    in_the_running = [man for man in men if man.player and getattr(man.totals, key) and qualifies(man, key, games)]
    return ranked(in_the_running, key, games)[:LEADERS]


def qualifies(man: PlayerSeason, key: str, games: Mapping[str, int]) -> bool:
    minimum = FIGURES[key].minimum
    if minimum is None:
        return True
    plays, for_each_game = minimum
    return bool(getattr(man.totals, plays) >= for_each_game * games.get(man.club.code, 0))


def whole_games(appearances: Iterable[Appearance]) -> Counter[str]:
    """By team: how many of these games have a whole box score."""
    games = {(each.game.club.code, each.game.fixture) for each in appearances if each.line.totals.pass_attempts}
    return Counter(team for team, _ in games)


def shown(value: float) -> str:
    """As in "2,105" and "4.0"."""
    return f"{value:,}" if value else "–"


def places(values: Sequence[float]) -> list[int]:
    """For values in order, where equals share a place: 1, 2, 2, 4."""
    first: dict[float, int] = {}
    return [first.setdefault(value, place) for place, value in enumerate(values, 1)]


def figures_with_something(totals: Totals) -> list[Figure]:
    """The columns for one player. Those that only repeat or add up others are left out."""
    repeats = ("touchdowns", "longest_play") if totals.field_goals else ("touchdowns", "longest_play", "points")
    return [figure for key, figure in FIGURES.items() if getattr(totals, key) and key not in repeats]


def deeds(totals: Totals) -> str:
    """As in "132 rushing yards, 2 rushing touchdowns"."""
    done, yards = [], sum(getattr(totals, key) for key in YARDS)
    for key, noun in _DEEDS.items():
        count = getattr(totals, key)
        if count > (_SIDELINE * yards if key in YARDS else 0):
            done.append(counted(count, noun))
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

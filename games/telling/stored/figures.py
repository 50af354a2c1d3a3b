"""Each player's figures in one game, added up from its credits. They count highlights, and not every snap."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import astuple, replace

from games.engine.flow import POINTS
from games.engine.setup import AWAY, HOME, Side
from games.telling.stored.story import Credit, Feat, Person, Story
from games.telling.stored.totals import Totals


class Figures(Totals, frozen=True):
    """A league's totals, and the counts that only one game's box score shows. It is never stored."""

    completions: int = 0
    runs: int = 0
    catches: int = 0
    returns: int = 0  # of kicks and punts
    punts: int = 0
    extra_points: int = 0
    missed_extra_points: int = 0
    two_points: int = 0
    safeties: int = 0

    @property
    def totals(self) -> Totals:
        return Totals(*astuple(self)[: len(Totals.__struct_fields__)])


class PlayerLine(Struct, frozen=True):
    side: Side
    player: Person | None  # None for all of a team's unnamed men together
    figures: Figures


# For each feat: the figures that it adds one to, the one that its yards may be the longest of, and its points.
_COUNTED: dict[Feat, tuple[tuple[str, ...], str, int]] = {
    "pass": (("completions",), "longest_pass", 0),
    "pass_td": (("completions", "passing_touchdowns"), "longest_pass", 0),
    "picked": (("interceptions_thrown",), "", 0),
    "run": (("runs",), "longest_run", 0),
    "run_td": (("runs", "rushing_touchdowns"), "longest_run", POINTS["touchdown"]),
    "catch": (("catches",), "longest_catch", 0),
    "catch_td": (("catches", "receiving_touchdowns"), "longest_catch", POINTS["touchdown"]),
    "return": (("returns",), "longest_return", 0),
    "return_td": (("returns", "return_touchdowns"), "longest_return", POINTS["touchdown"]),
    "punt": (("punts",), "", 0),
    "fg": (("field_goals",), "longest_field_goal", POINTS["field_goal"]),
    "fg_miss": (("missed_field_goals",), "", 0),
    "xp": (("extra_points",), "", POINTS["extra_point"]),
    "xp_miss": (("missed_extra_points",), "", 0),
    "two": (("two_points",), "", POINTS["two_points"]),
    "sack": (("sacks",), "", 0),
    "pick": (("interceptions",), "longest_return", 0),
    "defense_td": (("defensive_touchdowns",), "longest_return", POINTS["touchdown"]),
    "safety": (("safeties",), "", POINTS["safety"]),
}


def figures_of(credits: Iterable[Credit]) -> Figures:
    counts: dict[str, int] = defaultdict(int)
    for credit in credits:
        names, longest, points = _COUNTED[credit.feat]
        for name in names:
            counts[name] += 1
        if longest:
            counts[longest] = max(counts[longest], credit.yards)
        counts["points"] += points
    return _with_merit(Figures(**counts))


def _with_merit(game: Figures) -> Figures:
    long_plays = game.longest_pass // 2 + game.longest_run + game.longest_catch + game.longest_return
    good = 60 * game.touchdowns + 42 * game.passing_touchdowns + 24 * game.field_goals + 15 * game.two_points
    good += 35 * game.interceptions + 22 * game.sacks + 20 * game.safeties
    good += 4 * game.completions + 8 * (game.runs + game.catches + game.returns) + long_plays // 5
    bad = 20 * game.interceptions_thrown + 12 * game.missed_field_goals + 6 * game.missed_extra_points
    return replace(game, merit=good - bad)


# A game's lines are wanted twice, for its recap and then for its box score.
_figures_of_one_man = lru_cache(maxsize=256)(figures_of)


def player_lines(story: Story) -> list[PlayerLine]:
    """A line for everybody who has a credit. A story of release 1.0 has no credits, and gives one for each team."""
    by_player: dict[tuple[Side, str], list[Credit]] = {}
    for beat in story.beats:
        for credit in beat.credits:
            by_player.setdefault((credit.side, credit.player), []).append(credit)
    if not by_player:
        return [PlayerLine(side, None, _with_merit(_from_tallies(story, side))) for side in (AWAY, HOME)]
    people = {(person.side, person.id): person for person in story.players}
    return [PlayerLine(who[0], people.get(who), _figures_of_one_man(tuple(his))) for who, his in by_player.items()]


def player_of_the_game(lines: Iterable[PlayerLine], score: tuple[int, int]) -> PlayerLine | None:
    """The named man with the most merit."""
    best, most = None, 0
    for line in lines:
        merit = weighed(line.figures.merit, lost=score[line.side] < score[1 - line.side])
        if line.player and merit > most:
            best, most = line, merit
    return best


def weighed(merit: int, *, lost: bool) -> int:
    """A man on the losing team needs twice as much merit as one on the winning team."""
    return merit if lost else 2 * merit


def _from_tallies(story: Story, side: Side) -> Figures:
    tally = story.tallies[side]
    kinds = Counter(points.kind for beat in story.beats for points in beat.points if points.side == side)
    return Figures(
        passing_touchdowns=tally.passing_touchdowns,
        receiving_touchdowns=tally.passing_touchdowns,
        rushing_touchdowns=tally.rushing_touchdowns,
        return_touchdowns=tally.return_touchdowns,
        defensive_touchdowns=tally.defensive_touchdowns,
        field_goals=tally.field_goals,
        extra_points=kinds["extra_point"],
        two_points=kinds["two_points"],
        safeties=kinds["safety"],
        sacks=tally.sacks,
        points=story.score[side],
    )

"""Each player's figures in one game: his credits in the highlights, and his plays between them."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import astuple, replace

from games.engine.flow import POINTS
from games.engine.setup import AWAY, HOME, Side
from games.telling.stored.box import PlayKind, Plays
from games.telling.stored.story import Credit, Feat, Person, Story
from games.telling.stored.totals import Totals


class Figures(Totals, frozen=True):
    """A league's totals, and the counts that only one game's box score shows. It is never stored."""

    returns: int = 0  # of kicks and punts
    punts: int = 0
    extra_points: int = 0
    missed_extra_points: int = 0
    two_points: int = 0
    safeties: int = 0

    def totals(self, *, whole_game: bool) -> Totals:
        """Highlights alone would add a few long plays to a league's yards and rates, so theirs are left out."""
        fields = Totals.__struct_fields__
        return Totals(*astuple(self)[: len(fields) if whole_game else fields.index("completions")])


class PlayerLine(Struct, frozen=True):
    side: Side
    player: Person | None  # None for all of a team's unnamed players together
    figures: Figures


class _Counted(Struct, frozen=True):
    """The figures that one play goes to."""

    counts: tuple[str, ...]
    yards: str = ""
    longest: str = ""
    points: int = 0


_TOUCHDOWN = POINTS["touchdown"]
_COUNTED: dict[Feat | PlayKind, _Counted] = {
    "pass": _Counted(("pass_attempts", "completions"), "passing_yards", "longest_pass"),
    "pass_td": _Counted(("pass_attempts", "completions", "passing_touchdowns"), "passing_yards", "longest_pass"),
    "incomplete": _Counted(("pass_attempts",)),
    "picked": _Counted(("pass_attempts", "interceptions_thrown")),
    "run": _Counted(("carries",), "rushing_yards", "longest_run"),
    "run_td": _Counted(("carries", "rushing_touchdowns"), "rushing_yards", "longest_run", _TOUCHDOWN),
    "catch": _Counted(("catches",), "receiving_yards", "longest_catch"),
    "catch_td": _Counted(("catches", "receiving_touchdowns"), "receiving_yards", "longest_catch", _TOUCHDOWN),
    "return": _Counted(("returns",), longest="longest_return"),
    "return_td": _Counted(("returns", "return_touchdowns"), longest="longest_return", points=_TOUCHDOWN),
    "punt": _Counted(("punts",)),
    "fg": _Counted(("field_goals",), longest="longest_field_goal", points=POINTS["field_goal"]),
    "fg_miss": _Counted(("missed_field_goals",)),
    "xp": _Counted(("extra_points",), points=POINTS["extra_point"]),
    "xp_miss": _Counted(("missed_extra_points",)),
    "two": _Counted(("two_points",), points=POINTS["two_points"]),
    "sack": _Counted(("sacks",)),
    "pick": _Counted(("interceptions",), longest="longest_return"),
    "defense_td": _Counted(("defensive_touchdowns",), longest="longest_return", points=_TOUCHDOWN),
    "safety": _Counted(("safeties",), points=POINTS["safety"]),
}


def figures_of(plays: Iterable[Credit | Plays]) -> Figures:
    """With no merit."""
    figures: dict[str, int] = defaultdict(int)
    for each in plays:
        if isinstance(each, Credit):
            counted, count, longest = _COUNTED[each.feat], 1, each.yards
        else:
            counted, count, longest = _COUNTED[each.kind], each.count, each.longest
        for name in counted.counts:
            figures[name] += count
        if counted.yards:
            figures[counted.yards] += each.yards
        if counted.longest and longest > figures[counted.longest]:
            figures[counted.longest] = longest
        figures["points"] += counted.points
    return Figures(**figures)


def _merit(game: Figures) -> int:
    """In yards from scrimmage. The best passers' seasons and the best backs' come out about level."""
    good = game.rushing_yards + game.receiving_yards + 45 * (game.rushing_touchdowns + game.receiving_touchdowns)
    good += 9 * game.passing_yards // 20 + 40 * game.passing_touchdowns + 15 * game.two_points
    good += 80 * game.return_touchdowns + 70 * game.defensive_touchdowns + game.longest_return // 3
    good += 55 * game.interceptions + 40 * game.sacks + 30 * game.safeties + 28 * game.field_goals
    bad = 40 * game.interceptions_thrown + 20 * game.missed_field_goals + 8 * game.missed_extra_points
    return good - bad


def _merit_in_highlights(game: Figures) -> int:
    """For a game with no whole box score, whose player of the game stays who he was."""
    long_plays = game.longest_pass // 2 + game.longest_run + game.longest_catch + game.longest_return
    good = 60 * game.touchdowns + 42 * game.passing_touchdowns + 24 * game.field_goals + 15 * game.two_points
    good += 35 * game.interceptions + 22 * game.sacks + 20 * game.safeties
    good += 4 * game.completions + 8 * (game.carries + game.catches + game.returns) + long_plays // 5
    bad = 20 * game.interceptions_thrown + 12 * game.missed_field_goals + 6 * game.missed_extra_points
    return good - bad


def player_lines(story: Story) -> list[PlayerLine]:
    """A line for everybody who did anything. A story of release 1.0 has no credits, and gives one for each team."""
    by_player: dict[tuple[Side, str], list[Credit | Plays]] = defaultdict(list)
    for beat in story.beats:
        for credit in beat.credits:
            by_player[credit.side, credit.player].append(credit)
    for plays in story.box.plays if story.box else ():
        by_player[plays.side, plays.player].append(plays)
    figures = {who: figures_of(his) for who, his in by_player.items()}
    if not figures:
        figures = {(side, ""): _from_tallies(story, side) for side in (AWAY, HOME)}
    merit = _merit if story.box else _merit_in_highlights
    people = {(person.side, person.id): person for person in story.players}
    return [PlayerLine(who[0], people.get(who), replace(his, merit=merit(his))) for who, his in figures.items()]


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

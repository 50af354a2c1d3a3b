"""Sharing a team's snaps among its players, so that with the highlights each comes to his share and his gain."""

import math
from collections.abc import Iterator

from games.telling.box.crews import Crew, OnField, crew_of
from games.telling.box.draws import Draws
from games.telling.box.shown import Gains, Shown
from games.telling.box.volume import Rest
from games.telling.stored.box import PlayKind

# A longer play would have been a highlight.
LONGEST_RUN, LONGEST_CATCH = 39, 49
# All that a player gets between the highlights, once a call has shut him down.
POOR_RUN, FEW_CATCHES = 2.9, 3

_USAGE = {"run": 0.06, "catch": 0.012}  # how much a player's part varies from game to game, beyond the deal's luck
_PLAY_VARIANCE = {"run": 0.55, "catch": 0.42}  # of one play's gain, as a part of its mean squared
_RUN_START = 2  # a run is measured from this far behind the line, so that it can lose yards
_LEAST_KEPT = 0.25  # of his share, however much the highlights usually give him


def share_offense(team: Shown, rest: Rest, seconds: int, draws: Draws) -> None:
    """Injuries cut the game into spells, and each spell's snaps go to those who were playing."""
    squad = team.squad
    spells = [*team.injuries, (seconds, OnField(squad.passer, squad.out))]
    start = 0.0
    for until, on_field in spells:
        end = until / seconds

        def part(count: int, start: float = start, end: float = end) -> int:
            return round(count * end) - round(count * start)

        passer = on_field.passer_id
        team.give("incomplete", passer, part(rest.incomplete))
        team.give("picked", passer, part(rest.picked))
        for player, count, yards, longest in _gains(team, "catch", on_field, rest, part(rest.completions), draws):
            team.give("catch", player, count, yards, longest)
            team.give("pass", passer, count, yards, longest)
        for player, count, yards, longest in _gains(team, "run", on_field, rest, part(rest.carries), draws):
            team.give("run", player, count, yards, longest)
        start = end


def share_defense(team: Shown, kind: PlayKind, count: int, shown: int, draws: Draws) -> None:
    """Its sacks or its interceptions. The highlights name a player when they can, so the unnamed catch up here."""
    if not count:
        return
    squad = team.squad
    crew = crew_of(squad.roster, kind, OnField(None, frozenset()), 1)
    weights = crew.plays
    if len(crew.ids) > 1 and not crew.ids[-1]:
        unnamed = min(0.9, weights[-1] * (count + shown) / count)
        weights = [*weights[:-1], unnamed / (1 - unnamed) * (1 - weights[-1])]
    for player in draws.choices(crew.ids, weights, k=count):
        team.give(kind, player, 1)


def _gains(
    team: Shown, kind: PlayKind, on_field: OnField, rest: Rest, plays: int, draws: Draws
) -> Iterator[tuple[str, int, int, int]]:
    """Each player's id, plays, yards and longest, for so many of the team's runs or catches."""
    crew = crew_of(team.squad.roster, kind, on_field, team.squad.style.run_gain)
    if kind == "run":
        usual = _left_for_each(crew, team.runs, rest.carries, rest.rushing_yards)
    else:
        usual = _left_for_each(crew, team.catches, rest.completions, rest.passing_yards)
    total = sum(count for count, _ in usual)
    usage = _USAGE[kind] * total
    counts = draws.deal(plays, [draws.gammavariate(count / usage, 1) + 1e-9 for count, _ in usual])
    if kind == "catch" and team.shut_down:
        _throw_elsewhere(team, crew, counts, draws)
    for player, count, (_, gain) in zip(crew.ids, counts, usual, strict=True):
        if count:
            yards = _yards(kind, count, gain, draws)
            if kind == "run" and (kind, player) in team.shut_down:
                yards = min(yards, int(count * POOR_RUN * draws.uniform(0.75, 1)))
            yield player, count, yards, _longest(kind, count, yards, draws)


def _left_for_each(crew: Crew, shown: Gains, plays: int, yards: float) -> list[tuple[float, float]]:
    """Each player's plays and gain between the highlights, after what such highlights usually give him."""
    left_plays, left_yards = [], []
    for of_plays, of_scores, of_yards in zip(crew.plays, crew.scores, crew.yards, strict=True):
        his_plays = of_plays * (plays + shown.touchdowns) - of_scores * shown.touchdowns
        his_shown = of_scores * shown.touchdown_yards + of_plays * (shown.yards - shown.touchdown_yards)
        his_yards = of_yards * (yards + shown.yards) - his_shown
        left_plays.append(max(his_plays, _LEAST_KEPT * of_plays * plays))
        left_yards.append(max(his_yards, _LEAST_KEPT * of_yards * yards))
    scale = (yards / sum(left_yards)) / (plays / sum(left_plays))
    return [(count, scale * gained / count) for count, gained in zip(left_plays, left_yards, strict=True)]


def _throw_elsewhere(team: Shown, crew: Crew, counts: list[int], draws: Draws) -> None:
    covered = [("catch", player) in team.shut_down for player in crew.ids]
    open_parts = [0 if is_covered else part for is_covered, part in zip(covered, crew.plays, strict=True)]
    if not any(open_parts):
        return
    for place, is_covered in enumerate(covered):
        if is_covered and counts[place] > FEW_CATCHES:
            for other, more in enumerate(draws.deal(counts[place] - FEW_CATCHES, open_parts)):
                counts[other] += more
            counts[place] = FEW_CATCHES


def _yards(kind: PlayKind, count: int, gain: float, draws: Draws) -> int:
    start, most = (_RUN_START, LONGEST_RUN) if kind == "run" else (0, LONGEST_CATCH)
    each = (gain + start) * draws.about_one(_PLAY_VARIANCE[kind] / count) - start
    return round(min(count * each, most * math.pow(count, 0.75)))


def _longest(kind: PlayKind, count: int, yards: int, draws: Draws) -> int:
    """The longest of so many plays grows with the root of their number, over the range that a game has."""
    if count == 1:
        return yards
    least = -(-yards // count)
    likely = round(yards / count * math.pow(count, 0.4) * draws.uniform(0.75, 1.35))
    most = min(LONGEST_RUN, yards + count) if kind == "run" else min(LONGEST_CATCH, yards)
    if likely > most:
        likely = draws.between(most - abs(most) // 4, most)
    return max(least, likely)

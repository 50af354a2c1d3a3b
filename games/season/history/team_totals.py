"""What each team's offense has done in a season, and what its defense has allowed."""

from collections import defaultdict
from collections.abc import Callable
from statistics import fmean
from typing import Literal

from msgspec import Struct

from games.season.history.results import Outing, SeasonResults
from games.telling.stored.box import TeamFigures
from games.telling.stored.story import TeamStats

Unit = Literal["offense", "defense"]
Figures = dict[str, float]  # by heading. A figure that none of the team's games has is left out.

YARDS = "Yards"
_FOR_EACH_GAME: dict[str, Callable[[TeamFigures], int]] = {
    YARDS: lambda game: game.total_yards,
    "Passing": lambda game: game.net_passing_yards,
    "Rushing": lambda game: game.rushing_yards,
    "First downs": lambda game: game.first_downs,
}
_IN_ALL: dict[str, Callable[[TeamFigures], int]] = {
    "Sacks": lambda game: game.sacks_taken,
    "Turnovers": lambda game: game.turnovers,
}
_SCORES: dict[str, Callable[[TeamStats], int]] = {
    "TD": lambda tally: tally.touchdowns,
    "Pass TD": lambda tally: tally.passing_touchdowns,
    "Rush TD": lambda tally: tally.rushing_touchdowns,
    "FG": lambda tally: tally.field_goals,
}
HEADINGS = (*_FOR_EACH_GAME, "Points", *_IN_ALL, *_SCORES)


class TeamTotals(Struct, frozen=True):
    team: str
    figures: Figures


def team_totals(results: SeasonResults, unit: Unit) -> list[TeamTotals]:
    """The best first, over the regular season or the whole of a knockout. Games with only a score add nothing."""
    counted = [game for game in results.outings if not game.playoff] or results.outings
    games: dict[str, list[Outing]] = defaultdict(list)
    for game in counted:
        if game.tally:
            games[game.club.code if unit == "offense" else game.opponent.code].append(game)
    found = [TeamTotals(team, _added_up(played, results)) for team, played in sorted(games.items())]
    return ranked(found, YARDS if results.figures else "Points", unit)


def ranked(teams: list[TeamTotals], heading: str, unit: Unit) -> list[TeamTotals]:
    """A team that lacks the figure is last."""
    more_is_better = (unit == "offense") != (heading in _IN_ALL)
    known = [team for team in teams if heading in team.figures]
    known.sort(key=lambda team: team.figures[heading], reverse=more_is_better)
    return known + [team for team in teams if heading not in team.figures]


def _added_up(games: list[Outing], results: SeasonResults) -> Figures:
    figures = {"Points": round(fmean(game.scored for game in games), 1)}
    for heading, count in _SCORES.items():
        figures[heading] = sum(count(game.tally) for game in games if game.tally)
    boxes = [box for game in games if (box := results.figures.get((game.fixture, game.club.code)))]
    if boxes:
        figures |= {heading: round(fmean(map(figure, boxes)), 1) for heading, figure in _FOR_EACH_GAME.items()}
        figures |= {heading: sum(map(figure, boxes)) for heading, figure in _IN_ALL.items()}
    return figures

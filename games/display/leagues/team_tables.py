"""The teams' offenses and defenses, ranked."""

from dataclasses import dataclass

from games.display.leagues.badges import Badge
from games.display.leagues.players import LEADERS
from games.season.history.team_totals import HEADINGS, YARDS, TeamTotals, Unit, ranked, team_totals
from games.selectors.leagues.state import SeasonState
from games.words import ordinal

UNITS: tuple[Unit, ...] = ("offense", "defense")


@dataclass(frozen=True)
class TeamTable:
    headings: list[str]
    rows: list[tuple[Badge, list[float | str]]]  # the best first


def team_table(state: SeasonState, teams: dict[str, Badge], unit: Unit) -> TeamTable:
    totals = _of_whole_seasons(state, unit)
    headings = [heading for heading in HEADINGS if any(heading in team.figures for team in totals)]
    rows = [(teams[team.team], [team.figures.get(heading, "–") for heading in headings]) for team in totals]
    return TeamTable(headings, rows)


def leading_teams(state: SeasonState, unit: Unit) -> tuple[str, list[TeamTotals]]:
    """With the heading that they lead in, which is points where no game has yards."""
    heading = YARDS if state.results.figures else "Points"
    return heading, [team for team in _of_whole_seasons(state, unit) if heading in team.figures][:LEADERS]


def ranks_of(state: SeasonState, code: str) -> dict[Unit, str]:
    """As in "3rd in yards, 12th passing, 1st rushing". Empty until the team has a whole box score."""
    found: dict[Unit, str] = {}
    for unit in UNITS:
        totals = [team for team in _of_whole_seasons(state, unit) if YARDS in team.figures]
        if len(totals) > 1 and any(team.team == code for team in totals):
            places = []
            for heading, words in ((YARDS, "in yards"), ("Passing", "passing"), ("Rushing", "rushing")):
                order = [team.team for team in ranked(totals, heading, unit)]
                places.append(f"{ordinal(order.index(code) + 1)} {words}")
            found[unit] = ", ".join(places)
    return found


def _of_whole_seasons(state: SeasonState, unit: Unit) -> list[TeamTotals]:
    """In one team's season the others have played only against it."""
    alone = state.season.scope.lone_team
    return [team for team in team_totals(state.results, unit) if alone in ("", team.team)]

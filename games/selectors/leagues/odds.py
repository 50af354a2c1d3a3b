"""A season's games by their exact odds."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from games.engine.club import Club
from games.engine.odds import Chances, kickoff_outlook
from games.engine.setup import Setup, sheet_in_rotation
from games.season.plan import HouseRules
from games.selectors.leagues.state import SeasonState

if TYPE_CHECKING:  # it imports NumPy
    from games.season.forecast import Odds


def kickoff_chances(setup: Setup) -> Chances:
    return kickoff_outlook(setup).chances


def game_odds(clubs: Iterable[Club], rules: HouseRules) -> Odds:
    """For a forecast. Each game has the edge and the scoresheet that its fixture has, or would get."""
    by_code, chances_of = {club.code: club for club in clubs}, cache(kickoff_chances)

    def odds(away: str, home: str, neutral: bool, playoff: bool, index: int) -> Chances:
        sheet = sheet_in_rotation(index)
        return chances_of(rules.setup(by_code[away], by_code[home], sheet=sheet, neutral=neutral, playoff=playoff))

    return odds


def fixture_chances(state: SeasonState) -> dict[str, Chances]:
    """By fixture, for the regular season."""
    chances_of = cache(kickoff_chances)
    return {fixture.pk: chances_of(fixture.setup) for fixture in state.fixtures if not fixture.playoff}

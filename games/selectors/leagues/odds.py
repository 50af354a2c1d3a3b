"""A season's games by their exact odds. These wait for a cold setup, so no page may call them as it loads."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

from games.engine.club import Club
from games.engine.setup import Setup, rate, sheet_in_rotation
from games.season.plan import HouseRules
from games.selectors.leagues.state import SeasonState
from games.selectors.odds import kickoff_chances

if TYPE_CHECKING:  # these import NumPy
    from games.season.endings import Chances
    from games.season.forecast import Odds


def game_odds(clubs: Iterable[Club], rules: HouseRules) -> Odds:
    """For a forecast. Each game has the edge and the scoresheet that its fixture has, or would get."""
    by_code, chances_of = {club.code: club for club in clubs}, cache(_by_side)

    def odds(away: str, home: str, neutral: bool, playoff: bool, index: int) -> Chances:
        rating = rate(by_code[away], by_code[home], neutral=neutral)
        setup = rules.setup(sheet_in_rotation(index), rating.edge, playoff=playoff)
        return chances_of(setup, rating.home_favored)

    return odds


def fixture_chances(state: SeasonState) -> dict[str, Chances]:
    """By fixture, for the regular season."""
    chances_of = cache(_by_side)
    return {
        fixture.pk: chances_of(fixture.setup(state.season.rules), fixture.home_favored)
        for fixture in state.fixtures
        if not fixture.playoff
    }


def _by_side(setup: Setup, home_favored: bool) -> Chances:
    return kickoff_chances(setup).by_venue(home_favored=home_favored)

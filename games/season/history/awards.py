"""Players of the week and of the season, by the same merit that picks a player of the game."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from games.season.history.players import Appearance, PlayerSeason, by_player, games_that_count
from games.season.history.results import SeasonResults
from games.telling.stored.figures import weighed
from games.telling.stored.totals import Totals

Unit = Literal["Offense", "Defense", "Special teams"]
UNITS: tuple[Unit, ...] = ("Offense", "Defense", "Special teams")

_YARDS_FOR_A_DEED = 40
MOST_VALUABLE = "Most valuable player"
_OF_THE_YEAR: dict[Unit, str] = {
    "Offense": "Offensive player of the year",
    "Defense": "Defensive player of the year",
    "Special teams": "Special teams player of the year",
}


class Award(Struct, frozen=True):
    title: str
    winner: PlayerSeason  # with the games for which he won it


def players_of_the_week(games: Sequence[Appearance]) -> dict[str, dict[Unit, Appearance]]:
    """By the week's name. A man whose team lost needs twice the merit of one whose team did not."""
    weeks: dict[str, dict[Unit, Appearance]] = {}
    for each in games:
        if each.player and (unit := _unit(each.line.totals)):
            best = weeks.setdefault(each.game.when, {})
            if unit not in best or _in_a_game(each) > _in_a_game(best[unit]):
                best[unit] = each
    return {week: {unit: best[unit] for unit in UNITS if unit in best} for week, best in weeks.items()}


def season_awards(results: SeasonResults, games: Sequence[Appearance]) -> list[Award]:
    """As they stand. In one team's season they go to its own players."""
    men = [each for each in by_player(games_that_count(games)) if each.player and results.alone in ("", each.club.code)]
    if not men:
        return []
    most_valuable = max(men, key=_value)
    awards = [Award(MOST_VALUABLE, most_valuable)]
    for unit, title in _OF_THE_YEAR.items():
        candidates = [each for each in men if _unit(each.totals) == unit and each is not most_valuable]
        if candidates:
            awards.append(Award(title, max(candidates, key=lambda each: each.totals.merit)))
    last = results.outings[-1]
    if results.champion and last.playoff:
        stars = by_player(each for each in games if each.game.fixture == last.fixture and each.line.star)
        awards += [Award(f"{last.when} most valuable player", star) for star in stars]
    return awards


def _unit(totals: Totals) -> Unit | None:
    """The one for which he did most, if he did anything to be honoured for."""
    scores = totals.passing_touchdowns + totals.rushing_touchdowns + totals.receiving_touchdowns
    yards = totals.passing_yards + totals.rushing_yards + totals.receiving_yards
    deeds: dict[Unit, int] = {
        "Offense": 2 * scores + yards // _YARDS_FOR_A_DEED,
        "Defense": totals.sacks + totals.interceptions + 2 * totals.defensive_touchdowns,
        "Special teams": totals.field_goals + 2 * totals.return_touchdowns,
    }
    unit = max(deeds, key=deeds.__getitem__)
    return unit if deeds[unit] else None


def _in_a_game(appearance: Appearance) -> int:
    return weighed(appearance.line.totals.merit, lost=appearance.game.scored < appearance.game.allowed)


def _value(season: PlayerSeason) -> int:
    return sum(map(_in_a_game, season.games))

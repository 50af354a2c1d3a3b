"""How each team plays: a real one as it did that year, and an invented one as the year's average team."""

import csv
from collections.abc import Iterable
from functools import cache, lru_cache
from statistics import fmean

from msgspec.structs import replace

from games.engine.club import POINT, Club, PlayStyle
from games.engine.matchup import league_average
from games.engine.tables import TABLES
from games.nfl.real_players import real_key, real_roster
from games.nfl.teams import nearest_on_record, real_season, real_years, team_seasons
from games.telling.facts.style import AVERAGE, Defense, Style
from games.telling.stored.roster import Lineup, Player, plays_in

# What a chosen style makes of the league's passes and runs, and adds to passing's part of the touchdowns.
_CHOSEN: dict[PlayStyle, tuple[float, float, float]] = {
    "ground": (0.8, 1.27, -0.16),
    "balanced": (1, 1, 0),
    "air": (1.17, 0.8, 0.13),
}
_USUAL_PASSING_SCORES, _MOST_LEANING = 0.58, 0.55
_GREAT_OFFENSE = 10  # points a game above the average
_DEFENSE_COLUMNS = {
    "passes": "faces_passes",
    "runs": "faces_runs",
    "complete": "allows_complete",
    "pass_gain": "allows_pass_gain",
    "run_gain": "allows_run_gain",
    "sacks": "sacks",
    "picks": "picks",
}


def style_of(club: Club, lineup: Lineup) -> Style:
    """A year that is not on record has the styles of the last one that is."""
    year, _, code = (lineup.real or real_key(club)).partition("-")
    season = max(real_years()[0], nearest_on_record(int(year or club.season or real_years()[-1])))
    real = real_season(season).get(code)
    has_moved_on = not lineup.real and real is not None and real.club.points_for != club.points_for  # in a dynasty
    style = league_style(season) if real is None or has_moved_on else real_style(real.key)
    if any(club.shift):
        style = replace(style, points=style.points + club.shift[0] / POINT)
    if not club.style:
        return style
    league, (passes, runs, passing_scores) = league_style(season), _CHOSEN[club.style]
    return replace(
        style,
        passes=league.passes * passes,
        runs=league.runs * runs,
        passing_scores=league.passing_scores + passing_scores,
    )


@lru_cache(maxsize=256)
def real_style(key: str) -> Style:
    """Of a team-season on record, such as "1985-CHI". A rating that the table lacks is the usual one."""
    row, team, roster = _table()[key], team_seasons()[key], real_roster(key)
    passers = [(plays_in(player, "passer"), player.passing) for player in roster if player.passing]
    factors = {name: int(row[column]) / 100 for name, column in _DEFENSE_COLUMNS.items() if row[column]}
    points, allowed = team.points_for / team.club.games, team.points_against / team.club.games
    return Style(
        points=points,
        passes=float(row["passes"]),
        runs=float(row["runs"]),
        fumbles=_fumbles(team.year),
        passing_scores=_passing_scores(int(row["passing_scores"]) / 100, points),
        sacked=float(row["sacked"]) / 100 if row["sacked"] else AVERAGE.sacked,
        complete=_mean((share, rated.complete) for share, rated in passers) / 100,
        picked=_mean((share, rated.picked) for share, rated in passers) / 100,
        pass_gain=_mean((share, rated.gain) for share, rated in passers),
        run_gain=_mean((plays_in(player, "rusher"), player.run_gain) for player in roster if player.run_gain),
        defense=Defense(points=2 * allowed / float(league_average(team.club)), **factors),
    )


@lru_cache(maxsize=64)
def usual_yards(key: str) -> dict[Player, tuple[float, float, float]]:
    """Each real player's passing, rushing and receiving yards a game, by his ratings."""
    if key not in team_seasons():
        return {}
    style, roster = real_style(key), real_roster(key)
    catching = sum(plays_in(player, "receiver") * (player.catch_gain or 0) for player in roster) or 1
    found = {}
    for player in roster:
        thrown = style.passes * plays_in(player, "passer") / 100 * style.passing(player)[0]
        run = style.runs * plays_in(player, "rusher") / 100 * (player.run_gain or style.run_gain)
        caught = style.passes * style.pass_gain * plays_in(player, "receiver") * (player.catch_gain or 0) / catching
        found[player] = (thrown, run, caught)
    return found


@cache
def league_style(year: int) -> Style:
    styles = [real_style(team.key) for team in real_season(year).values()]
    figures = [name for name in Style.__struct_fields__ if name != "defense"]
    return Style(defense=Defense(), **{name: fmean(getattr(style, name) for style in styles) for name in figures})


@cache
def _table() -> dict[str, dict[str, str]]:
    with (TABLES / "teams" / "styles.csv").open(encoding="utf-8", newline="") as file:
        return {f"{row['season']}-{row['team']}": row for row in csv.DictReader(file)}


def _passing_scores(real: float, points: float) -> float:
    """The charts pay a great offense partly in field goals, so it has fewer touchdowns than it really had.

    It keeps those of its favorite kind, and gives up the others.
    """
    greatness = min(max(points - AVERAGE.points, 0), _GREAT_OFFENSE) / _GREAT_OFFENSE
    return min(0.95, real + _MOST_LEANING * greatness * (real - _USUAL_PASSING_SCORES))


def _fumbles(year: int) -> float:
    """The table has none. A team lost about one a game until 1987, and half as many by 2020."""
    return min(1.0, max(0.5, 1.0 - 0.015 * (year - 1987)))


def _mean(weighted: Iterable[tuple[int, float]]) -> float:
    weights, values = zip(*weighted, strict=True)
    return fmean(values, weights)

"""How a dynasty turns over, beside the real league.

Run as `python -m benchmarks.dynasty`. It starts from the real 2024 teams and rosters, and plays season after season.
The book makes every choice in the offseasons. Each game is rolled by the engine, but not told or stored.
A team's share of wins counts a tie as a half. The real figures are from the shipped tables.
"""

import argparse
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from random import Random
from statistics import correlation, fmean, linear_regression, pstdev

from msgspec import Struct
from msgspec.structs import replace
from tabulate import tabulate

from games.engine import Setup, play_out, start
from games.engine.setup import sheet_in_rotation
from games.nfl.plans import real_plan
from games.nfl.real_players import real_key, real_roster
from games.nfl.sequels import sequel
from games.nfl.teams import real_season, real_years
from games.season.league import Matchup
from games.season.offseason.departures import busiest, draft_order, open_offseason
from games.season.offseason.drafting import hold_draft
from games.season.offseason.signings import roster_after
from games.season.offseason.strength import rated_after
from games.season.plan import BY_THE_BOOK, TRUE_TO_LIFE, HouseRules, Plan
from games.season.playoffs.bracket import draw
from games.season.standings import Standings, rank
from games.telling.stored.roster import Role, Roster

FIRST_YEAR, DECADE = 2024, 10
ROLES: tuple[Role, ...] = ("passer", "rusher", "kicker")

Scorer = Callable[[Setup, Random], tuple[int, int]]


class Year(Struct, frozen=True):
    """Teams are under their franchises."""

    shares: dict[str, float]
    champion: str
    points: float  # a game
    rosters: Mapping[str, Roster]


def rolled(setup: Setup, rng: Random) -> tuple[int, int]:
    return setup.seated(play_out(start(setup), rng)[0].score)


def play_season(plan: Plan, rules: HouseRules, score: Scorer, rng: Random) -> tuple[Standings, list[Matchup], str]:
    """The standings, every game and the champion's code."""
    clubs, layout = {club.code: club for club in plan.clubs}, rules.layout(plan.layout, plan.year)

    def played(games: Sequence[Matchup]) -> Iterator[Matchup]:
        for place, game in enumerate(games):
            sheet = sheet_in_rotation(place)
            setup = rules.setup(
                clubs[game.away], clubs[game.home], sheet=sheet, neutral=game.neutral, playoff=game.playoff
            )
            away, home = score(setup, rng)
            yield replace(game, away_score=away, home_score=home)

    games = list(played(plan.matchups))
    standings, last_week = rank(layout, games, toss_seed=rng.getrandbits(31)), max(game.week for game in games)
    while not (bracket := draw(standings.seeding, games, last_week=last_week)).champion:
        games += played(bracket.next_games)
    return standings, games, bracket.champion


def dynasty(rules: HouseRules, seasons: int, rng: Random, score: Scorer = rolled) -> Iterator[Year]:
    plan = real_plan(FIRST_YEAR, rng)
    rosters = {club.code: real_roster(real_key(club)) for club in plan.clubs}
    for _ in range(seasons):
        standings, games, champion = play_season(plan, rules, score, rng)
        shares = {code: float(row.percentage or 0) for code, row in standings.teams.items()}
        points = fmean((game.away_score or 0) + (game.home_score or 0) for game in games if not game.playoff)
        yield Year(shares, champion, points, rosters)

        clubs = {club.code: club for club in plan.clubs}
        order = [clubs[code] for code in draft_order(clubs, standings, games, completed=clubs)]
        offseason = open_offseason(order=order, standings=standings, rosters=rosters, matchup=rules.matchup, rng=rng)
        offseason = hold_draft(offseason, rosters, rng, matchup=rules.matchup)
        rosters = {team.code: roster_after(rosters[team.code], team) for team in offseason.teams}
        rated = rated_after(plan.clubs, offseason)
        plan = sequel(clubs=rated, layout=plan.layout, year=plan.year, standings=standings, rerated=(), rng=rng)


def real_league() -> Iterator[Year]:
    for year in real_years():
        teams = {team.club.franchise: team for team in real_season(year).values()}
        clubs = {franchise: team.club for franchise, team in teams.items()}
        yield Year(
            shares={franchise: (club.wins + club.ties / 2) / club.games for franchise, club in clubs.items()},
            champion=next(franchise for franchise, team in teams.items() if team.finish == "champion"),
            points=2 * sum(team.points_for for team in teams.values()) / sum(club.games for club in clubs.values()),
            rosters={franchise: real_roster(team.key) for franchise, team in teams.items()},
        )


def year_to_year(years: Sequence[Year]) -> float:
    pairs = [
        (share, after.shares[team])
        for before, after in pairwise(years)
        for team, share in before.shares.items()
        if team in after.shares
    ]
    return correlation([before for before, _ in pairs], [after for _, after in pairs])


def deviation(years: Sequence[Year]) -> float:
    return pstdev(share for year in years for share in year.shares.values())


def champions_in_a_decade(years: Sequence[Year]) -> float:
    decades = (years[first : first + DECADE] for first in range(len(years) - DECADE + 1))
    return fmean(len({year.champion for year in decade}) for decade in decades)


def stays(years: Sequence[Year], role: Role) -> float:
    """How often a team's busiest man in this role is the same as the year before."""
    same = []
    for before, after in pairwise(years):
        for team, roster in before.rosters.items():
            old, new = busiest(roster, role), busiest(after.rosters.get(team, ()), role)
            if old and new:
                same.append(old.id == new.id)
    return fmean(same)


def summary(years: Sequence[Year]) -> dict[str, str]:
    points, quarter = [year.points for year in years], len(years) // 4
    drift = linear_regression(range(len(points)), points).slope
    return {
        "Correlation of a team's share of wins with the year before's": f"{year_to_year(years):.2f}",
        "Standard deviation of that share": f"{deviation(years):.3f}",
        "Different champions in ten years": f"{champions_in_a_decade(years):.1f}",
        **{f"A team keeps its {role}": f"{stays(years, role):.0%}" for role in ROLES},
        "Points a game, first quarter of the seasons": f"{fmean(points[:quarter]):.1f}",
        "Points a game, last quarter": f"{fmean(points[-quarter:]):.1f}",
        "Their trend in 100 seasons": f"{100 * drift:+.2f}",
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.seasons < DECADE:
        parser.error(f"It needs at least {DECADE} seasons.")
    columns = [summary(list(real_league()))]
    for rules in (BY_THE_BOOK, TRUE_TO_LIFE):
        columns.append(summary(list(dynasty(rules, options.seasons, Random(options.seed)))))
    lines = [(name, *(column[name] for column in columns)) for name in columns[0]]
    headers = (f"{options.seasons} seasons", f"Real, {real_years()[0]}-{real_years()[-1]}", "By the book", "Matchup")
    print(tabulate(lines, headers, "github", disable_numparse=True))


if __name__ == "__main__":
    main()

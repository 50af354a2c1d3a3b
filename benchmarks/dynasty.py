"""How a dynasty turns over, beside the real league, and how much a manager's choices matter.

Run as `python -m benchmarks.dynasty`. It starts from the real 2024 teams and rosters, and plays season after season.
Each game is rolled by the engine, and one in 16 is told, for its yards. A team's share of wins counts a tie as a half.
The real figures are from the shipped tables.
"""

import argparse
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from random import Random
from statistics import correlation, fmean, median, pstdev

from msgspec import Struct
from msgspec.structs import replace
from tabulate import tabulate

from benchmarks.seeded_games import narrate
from games.engine import play_out, replay, start
from games.engine.club import POINT
from games.engine.setup import sheet_in_rotation
from games.nfl.careers import class_after, with_peak
from games.nfl.plans import real_plan
from games.nfl.real_players import real_key, real_roster
from games.nfl.sequels import sequel
from games.nfl.teams import real_season, real_years
from games.season.league import Matchup
from games.season.offseason.book import book_choice, on_offer
from games.season.offseason.closing import close
from games.season.offseason.facts import KEPT, Offseason, Step, TeamOffseason
from games.season.offseason.opening import in_draft_order, open_offseason
from games.season.offseason.strength import rated_after
from games.season.offseason.turns import take_turn, until_a_players_turn
from games.season.plan import BY_THE_BOOK, TRUE_TO_LIFE, HouseRules, Plan
from games.season.players.worth import age_of, job_of, strength_in
from games.season.playoffs.bracket import draw
from games.season.standings import Standings, rank
from games.telling.stored.briefing import EDITION, Briefing
from games.telling.stored.roster import Lineup, Player, Roster, plays_in

FIRST_YEAR, DECADE, GAMES = 2024, 10, 17
TOLD = 16

Manager = Callable[[Offseason, TeamOffseason, Step, Random], list[str]]


def _first(order: Callable[[list[Player], Random], list[Player]]) -> Manager:
    def choose(offseason: Offseason, team: TeamOffseason, step: Step, rng: Random) -> list[str]:
        players = order(on_offer(offseason, team, step), rng)
        return [player.id for player in players[: KEPT if step == "keep" else 1]]

    return choose


MANAGERS: dict[str, Manager] = {
    "careful": lambda offseason, team, step, rng: book_choice(offseason, team, step, rng, misjudging=0),
    "careless": _first(lambda players, rng: rng.sample(players, len(players))),
    "always the passer": _first(lambda players, _: sorted(players, key=lambda each: job_of(each) != "passer")),
    "always the first listed": _first(lambda players, _: players),
    "always the youngest": _first(lambda players, _: sorted(players, key=age_of)),
}


class Year(Struct, frozen=True):
    """Teams are under their franchises."""

    shares: dict[str, float]
    champion: str
    points: float  # a game
    rosters: Mapping[str, Roster]
    yards: float = 0  # a team's, in a game

    def starter(self, team: str) -> Player | None:
        passers = [player for player in self.rosters.get(team, ()) if plays_in(player, "passer")]
        return max(passers, key=lambda player: plays_in(player, "passer"), default=None)


def play_season(plan: Plan, rules: HouseRules, rng: Random) -> tuple[Standings, list[Matchup], str, float]:
    """The standings, every game, the champion's code and a team's yards a game."""
    clubs, layout = {club.code: club for club in plan.clubs}, rules.layout(plan.layout, plan.year)
    yards: list[int] = []

    def played(games: Sequence[Matchup]) -> Iterator[Matchup]:
        for place, game in enumerate(games):
            away, home = clubs[game.away], clubs[game.home]
            setup = rules.setup(away, home, sheet=sheet_in_rotation(place), neutral=game.neutral, playoff=game.playoff)
            end, inputs = play_out(start(setup), rng)
            if place % TOLD == TOLD - 1:
                lineups = plan.lineups[game.away], plan.lineups[game.home]
                briefing, rosters = Briefing(lineups=lineups, edition=EDITION), [each.roster for each in lineups]
                story = narrate(
                    replay(setup, inputs), away=away, home=home, seed=place, briefing=briefing, rosters=rosters
                )
                yards.extend(team.total_yards for team in (story.box.teams if story.box else ()))
            away_score, home_score = setup.seated(end.score)
            yield replace(game, away_score=away_score, home_score=home_score)

    games = list(played(plan.matchups))
    standings, last_week = rank(layout, games, toss_seed=rng.getrandbits(31)), max(game.week for game in games)
    while not (bracket := draw(standings.seeding, games, last_week=last_week)).champion:
        games += played(bracket.next_games)
    return standings, games, bracket.champion, fmean(yards)


def dynasty(rules: HouseRules, seasons: int, rng: Random, managers: Mapping[str, Manager]) -> Iterator[Year]:
    """The book chooses for every team that has no manager."""
    plan = real_plan(FIRST_YEAR, rng)
    rosters = {club.code: tuple(map(with_peak, real_roster(real_key(club)))) for club in plan.clubs}
    for _ in range(seasons):
        plan = replace(plan, lineups={code: Lineup(roster=roster) for code, roster in rosters.items()})
        standings, games, champion, yards = play_season(plan, rules, rng)
        shares = {code: float(row.percentage or 0) for code, row in standings.teams.items()}
        points = fmean((game.away_score or 0) + (game.home_score or 0) for game in games if not game.playoff)
        yield Year(shares, champion, points, rosters, yards)

        clubs = {club.code: club for club in plan.clubs}
        teams = in_draft_order(clubs, standings, games, clubs, rules.matchup)
        rookies = class_after(plan.year, list(rosters.values()), rng)
        offseason = until_a_players_turn(open_offseason(teams, rosters, rookies, (), rng), managers, rng)
        while offseason.turns:
            code, step = next(iter(offseason.turns.items()))
            offseason = take_turn(offseason, code, managers[code](offseason, offseason.team(code), step, rng))
            offseason = until_a_players_turn(offseason, managers, rng)
        offseason = close(offseason, rng, matchup=rules.matchup)
        rosters = {team.code: team.roster for team in offseason.teams}
        rated = rated_after(plan.clubs, offseason)
        plan = sequel(clubs=rated, layout=plan.layout, year=plan.year, standings=standings, rng=rng)


def real_league() -> Iterator[Year]:
    for year in range(1970, real_years().stop):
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


def champions_in_a_decade(years: Sequence[Year]) -> float:
    decades = (years[first : first + DECADE] for first in range(len(years) - DECADE + 1))
    return fmean(len({year.champion for year in decade}) for decade in decades)


def in_their_eighth_year(years: Sequence[Year]) -> float:
    """The part of all teams whose starting passer has been so for eight years or more."""
    found = []
    for last in range(7, len(years)):
        for team in years[last].rosters:
            starters = [year.starter(team) for year in years[last - 7 : last + 1]]
            found.append(len({player and player.id for player in starters}) == 1)
    return fmean(found)


def young_starters_lost(years: Sequence[Year]) -> float:
    """The part of the starting passers under 31 who are on no roster the year after."""
    found = []
    for before, after in pairwise(years):
        playing = {player.id for roster in after.rosters.values() for player in roster}
        starters = filter(None, map(before.starter, before.rosters))
        found += [player.id not in playing for player in starters if age_of(player) < 31]
    return fmean(found)


def gain_of_the_worst(years: Sequence[Year]) -> float:
    gains = []
    for before, after in pairwise(years):
        worst = sorted(before.shares, key=before.shares.__getitem__)[: len(before.shares) // 4]
        gains += [after.shares[team] - before.shares[team] for team in worst if team in after.shares]
    return GAMES * fmean(gains)


def summary(years: Sequence[Year]) -> dict[str, str]:
    def first_and_last(figure: Callable[[Year], float]) -> str:
        quarter = len(years) // 4
        return f"{fmean(map(figure, years[:quarter])):.1f}, {fmean(map(figure, years[-quarter:])):.1f}"

    def worth(year: Year) -> float:
        return fmean(strength_in(roster).margin for roster in year.rosters.values()) / POINT

    starters = [player for year in years for player in map(year.starter, year.rosters) if player]
    return {
        "Correlation of a team's share of wins with the year before's": f"{year_to_year(years):.2f}",
        "Standard deviation of that share": f"{pstdev(each for year in years for each in year.shares.values()):.3f}",
        "Different champions in ten years": f"{champions_in_a_decade(years):.1f}",
        "Median age of a starting passer": f"{median(map(age_of, starters)):g}",
        "Teams whose passer is in his eighth straight year or later": f"{in_their_eighth_year(years):.1%}",
        "Starting passers under 31 who are gone the next year": f"{young_starters_lost(years):.1%}",
        "Wins that the worst quarter of teams gain": f"{gain_of_the_worst(years):.1f}",
        "Points a game, in the first and last quarters of the seasons": first_and_last(lambda year: year.points),
        "A team's yards a game, likewise": first_and_last(lambda year: year.yards) if years[0].yards else "",
        "A roster's worth, likewise": first_and_last(worth),
    }


def managers_wins(rules: HouseRules, seasons: int, rng: Random) -> dict[str, str]:
    """Each kind of manager has five teams of one league, and the book has the others."""
    codes = rng.sample(sorted(real_season(FIRST_YEAR)), 5 * len(MANAGERS))
    teams = {name: codes[place :: len(MANAGERS)] for place, name in enumerate(MANAGERS)}
    years = list(dynasty(rules, seasons, rng, {code: MANAGERS[name] for name in teams for code in teams[name]}))
    shares = {name: fmean(year.shares[code] for year in years for code in teams[name]) for name in teams}
    return {f"Wins a season for a manager: {name}": f"{GAMES * share:.1f}" for name, share in shares.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.seasons < DECADE:
        parser.error(f"It needs at least {DECADE} seasons.")
    columns = [summary(list(real_league()))]
    for rules in (BY_THE_BOOK, TRUE_TO_LIFE):
        rng = Random(options.seed)
        years = list(dynasty(rules, options.seasons, rng, {}))
        columns.append(summary(years) | managers_wins(rules, options.seasons, rng))
    lines = [(name, *(column.get(name, "") for column in columns)) for name in columns[-1]]
    headers = (f"{options.seasons} seasons", f"Real, 1970-{real_years()[-1]}", "By the book", "Matchup")
    print(tabulate(lines, headers, "github", disable_numparse=True))


if __name__ == "__main__":
    main()

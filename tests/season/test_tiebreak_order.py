"""Checks the order of the steps, and their restarts, against a slow and literal reading of the rules."""

from fractions import Fraction

import pytest

from games.season.standings import coin, rank
from games.season.tiebreakers import Tiebreaker, procedure_of
from tests.season.small_leagues import random_season


class Literal:
    def __init__(self, layout, matchups):
        self.teams = layout.teams
        self.division = {team: each.teams for each in layout.divisions for team in each.teams}
        home = {team: each.conference for each in layout.divisions for team in each.teams}
        self.conference = {team: [other for other in home if home[other] == home[team]] for team in home}
        self.games = {team: [] for team in home}  # opponent, scored, allowed, net touchdowns
        for game in matchups:
            net = game.away_touchdowns - game.home_touchdowns
            self.games[game.away].append((game.home, game.away_score, game.home_score, net))
            self.games[game.home].append((game.away, game.home_score, game.away_score, -net))

    def against(self, team, opponents):
        return [game for game in self.games[team] if game[0] in opponents]

    def points_rank(self, team, among):
        scored = sorted((total(self.games[other], 1) for other in among), reverse=True)
        allowed = sorted(total(self.games[other], 2) for other in among)
        return -scored.index(total(self.games[team], 1)) - allowed.index(total(self.games[team], 2))

    def steps(self, team, tied, across):
        games, among = self.games[team], self.against(team, tied)
        common = [other for other in self.teams if all(self.against(each, [other]) for each in tied)]
        in_common, in_conference = self.against(team, common), self.against(team, self.conference[team])
        middle = [
            share([game for other, won, lost, _ in games if won > lost for game in self.games[other]], empty=0),
            share([game for other, *_ in games for game in self.games[other]], empty=0),
            self.points_rank(team, self.conference[team]),
            self.points_rank(team, self.teams),
        ]
        last = [net_points(games), total(games, 3), coin(0, team)]
        if not across:
            records = (among, self.against(team, self.division[team]), in_common, in_conference)
            return [*map(share, records), *middle, net_points(in_common), *last]
        swept = len({game[0] for game in among}) == len(tied) - 1 and share(among) in (0, 1)
        enough = all(len(self.against(each, common)) >= 4 for each in tied)
        first = [share(among if swept or len(tied) == 2 else []), share(in_conference), enough and share(in_common)]
        return [*first, *middle, net_points(in_conference), *last]

    def first(self, tied, across):
        while len(tied) > 1:
            columns = zip(*(self.steps(team, tied, across) for team in tied), strict=True)
            marks = next(column for column in columns if len(set(column)) > 1)
            tied = [team for team, mark in zip(tied, marks, strict=True) if mark == max(marks)]
        return tied[0]

    def order(self, teams, across):
        teams, order = list(teams), []
        while teams:
            tied = [team for team in teams if share(self.games[team]) == max(share(self.games[each]) for each in teams)]
            if across:
                divisions = {self.division[team] for team in tied}
                tied = [min(set(tied) & set(each), key=self.order(each, False).index) for each in divisions]
            order.append(self.first(tied, across))
            teams.remove(order[-1])
        return order


def share(games, empty=Fraction(1, 2)):
    halves = sum((scored > allowed) + (scored >= allowed) for _, scored, allowed, _ in games)
    return Fraction(halves, 2 * len(games)) if games else empty


def total(games, column):
    return sum(game[column] for game in games)


def net_points(games):
    return total(games, 1) - total(games, 2)


QUICK = [*range(130), 282, 1856, 2671]  # the last few reach the rarest steps


@pytest.mark.parametrize(
    "seeds", [QUICK, pytest.param([*QUICK, *range(130, 1500)], marks=pytest.mark.slow)], ids=["quick", "many"]
)
def test_invented_seasons_are_ranked_as_the_rules_read(seeds):
    used = set()
    for seed in seeds:
        layout, matchups = random_season(seed, most_teams=12)
        standings, literal = rank(layout, matchups, toss_seed=0), Literal(layout, matchups)
        for table, division in zip(standings.divisions, layout.divisions, strict=True):
            assert [row.team for row in table.rows] == literal.order(division.teams, False)
        for table in standings.conferences:
            winners = {row.team for row in table.rows if row.division_rank == 1 and not layout.by_record_alone}
            others = {row.team for row in table.rows} - winners
            assert [row.team for row in table.rows] == literal.order(winners, True) + literal.order(others, True)
            used |= {each.step for row in table.rows for each in row.division_tiebreaks + row.conference_tiebreaks}
    assert used == {step for across in (False, True) for step, _ in procedure_of(None, across)} | {
        Tiebreaker.COIN,
        Tiebreaker.DIVISION_ORDER,
    }

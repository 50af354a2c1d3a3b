"""Every claim in a game's stakes, held against the standings and the box scores of whole seeded seasons."""

from collections import Counter
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from games.display.stakes import all_stakes
from games.models import Scoresheet
from games.nfl.plans import real_plan
from games.readers.typed_league import knockout_of_champions
from games.season.clinch import marks
from games.season.league import Division
from games.season.plan import TRUE_TO_LIFE, Scope
from games.season.schedules import fair_schedule
from games.season.standings import rank
from games.services.leagues.play import finish_fixture
from games.services.leagues.players.roster_changes import make_up_rosters
from games.services.leagues.take_back import take_back
from games.telling.stored.figures import player_lines
from games.telling.stored.stakes import MilestoneStat
from tests.league_factories import acting_on, make_league, next_season, play, small_plan, state_of, type_in, watch

pytestmark = pytest.mark.django_db

STATS = MilestoneStat.__args__
PRIZES = {"playoffs": "playoffs", "division": "division", "bye": "bye", "top_seed": "top_seed", "title": "division"}
ENDINGS = 6


def stakes_by_fixture(state):
    sheets = Scoresheet.objects.filter(game__fixture__season=state.season)
    by_game = {sheet.pk: sheet.briefing.stakes for sheet in sheets}
    return {fixture: by_game[fixture.game_id] for fixture in state.fixtures if fixture.game_id}


def margin_for(team, fixture):
    return (fixture.away_score - fixture.home_score) * (1 if fixture.away == team else -1)


def final_marks(state, games):
    return marks(state.layout, games, toss_seed=state.season.toss_seed)


def endings(state, fixture, winner, rng):
    """The regular season from this game's week on, with this winner. Its team loses out in one, and wins out in one."""
    for number in range(ENDINGS):
        games = []
        for other in (each for each in state.fixtures if not each.playoff):
            game = other.matchup
            if other.week >= fixture.week:
                score = rng.choice([(rng.randint(8, 40), 7), (7, rng.randint(8, 40)), (7, 7)])
                loser = fixture.away if winner == fixture.home else fixture.home
                if other == fixture or (number == 1 and other.involves(loser)):
                    score = (9, 0) if other.away == (winner if other == fixture else loser) else (0, 9)
                elif number == 0 and other.involves(winner):
                    score = (0, 9) if other.away == winner else (9, 0)
                game = replace(game, away_score=score[0], home_score=score[1])
            games.append(game)
        yield final_marks(state, games)


def check_form(state, fixture, team, claim, before):
    row = before.teams[team]
    assert claim.record == (row.wins, row.losses, row.ties)
    earlier = [margin_for(team, each) for each in state.fixtures if each.involves(team) and each.week < fixture.week]
    run = earlier[len(earlier) - abs(claim.streak) :]
    assert all(margin * claim.streak > 0 for margin in run)
    if rest := earlier[: len(earlier) - len(run)]:
        assert rest[-1] * claim.streak <= 0 if claim.streak else rest[-1] == 0
    later = [each for each in state.fixtures if each.involves(team) and each.week > fixture.week]
    assert claim.games_left == sum(not each.playoff for each in later)
    assert claim.seed == (row.seed if fixture.playoff else 0)
    assert bool(claim.race) == (not fixture.playoff and row.record.games > 0)
    if claim.race:
        others = [each for each in before.teams.values() if each.division == row.division and each is not row]
        levels = [0.5 if each.percentage is None else each.percentage for each in others]
        own = 0.5 if row.percentage is None else row.percentage
        assert (claim.race.place, claim.race.shared) == (1 + sum(level > own for level in levels), own in levels)
        assert claim.race.lead == min((row.wins - each.wins + each.losses - row.losses) / 2 for each in others)
        assert claim.race.division == (row.division if len(state.layout.divisions) > 1 else "")


def check_settled(state, fixture, team, claim, seen):
    """What is claimed holds in every ending tried, and what the standings would mark is claimed."""
    rng, opponent = Random(fixture.number), fixture.away if team == fixture.home else fixture.home
    now = [
        each.matchup if each.week < fixture.week else replace(each.matchup, away_score=None, home_score=None)
        for each in state.fixtures
        if not each.playoff
    ]
    shown, final = final_marks(state, now)[team], final_marks(state, state.matchups)[team]
    assert claim.eliminated == shown.eliminated <= final.eliminated
    if claim.clinched:
        assert getattr(shown, PRIZES[claim.clinched])
        assert getattr(final, PRIZES[claim.clinched])
    if claim.win_clinches:
        seen[claim.win_clinches] += 1
        assert not getattr(shown, PRIZES[claim.win_clinches])
        assert all(getattr(each[team], PRIZES[claim.win_clinches]) for each in endings(state, fixture, team, rng))
        assert margin_for(team, fixture) <= 0 or getattr(final, PRIZES[claim.win_clinches])
    if claim.loss_eliminates:
        seen["elimination"] += 1
        assert not shown.eliminated
        assert all(each[team].eliminated for each in endings(state, fixture, opponent, rng))
        assert margin_for(team, fixture) >= 0 or final.eliminated


def check_meeting(state, last, fixture, meeting):
    played = [(last, each) for each in (last.fixtures if last else ())]
    played += [(state, each) for each in state.fixtures if each.week < fixture.week]
    met = [(season, each) for season, each in played if set(each.franchises) == set(fixture.franchises)]
    assert bool(meeting) == bool(met)
    if met:
        season, game = met[-1]
        points = dict(zip(game.franchises, game.score, strict=True))
        assert meeting.score == tuple(points[franchise] for franchise in fixture.franchises)
        assert (meeting.when, meeting.playoff) == (season.week_name(game.week), game.playoff)
        assert meeting.last_season == (season is last)


def check_round(state, fixture, stakes):
    assert (stakes.when, stakes.playoff) == (state.week_name(fixture.week), fixture.playoff)
    assert stakes.final == (fixture.playoff and fixture == state.fixtures[-1])
    if stakes.next_round:
        assert stakes.next_round == state.week_name(fixture.week + 1)
    rows = state.standings.teams
    same_division = rows[fixture.away].division == rows[fixture.home].division
    assert stakes.division_game == (same_division and len(state.layout.divisions) > 1)


class Ledger:
    """Players' totals and the highest scores, added up afresh from the reels."""

    def __init__(self):
        self.seasons, self.scores = [], []

    def add(self, fixture):
        self.scores.append(fixture.score)
        for line in player_lines(fixture.game.story):
            if line.player and not fixture.playoff:
                self.seasons[-1].update({(line.player.id, stat): getattr(line.figures, stat) for stat in STATS})

    def check(self, stakes, seen):
        assert bool(stakes.records) == (len(self.seasons) > 1)
        if stakes.records:
            assert stakes.records.points == max(map(max, self.scores))
            assert stakes.records.margin == max(abs(away - home) for away, home in self.scores)
        for milestone in (each for team in stakes.teams for each in team.milestones):
            seen[milestone.span, milestone.record] += 1
            spans = self.seasons if milestone.span == "season" else [sum(self.seasons, Counter())]
            assert milestone.so_far == spans[-1][milestone.player, milestone.stat]
            assert 0 < milestone.needs <= (380 if milestone.stat.endswith("yards") else 3)
            if milestone.record:
                best = max(value for span in spans for (_, stat), value in span.items() if stat == milestone.stat)
                assert milestone.target == best + 1
            else:
                assert milestone.target % 5 == 0


def check_seasons(league, plans):
    """Play a season for each plan after the league's first, and give a count of the kinds of claim that were met."""
    seen, ledger, last = Counter(), Ledger(), None
    for plan in [None, *plans]:
        if plan:
            next_season(league, plan)
        state = play(league)
        ledger.seasons.append(Counter())
        all_of_them = stakes_by_fixture(state)
        for week in state.weeks:
            earlier = [each.matchup for each in state.fixtures if each.week < week]
            before = rank(state.layout, earlier, toss_seed=state.season.toss_seed)
            for fixture in state.in_week(week):
                stakes = all_of_them[fixture]
                check_round(state, fixture, stakes)
                check_meeting(state, last, fixture, stakes.last_meeting)
                ledger.check(stakes, seen)
                for team, claim in zip((fixture.away, fixture.home), stakes.teams, strict=True):
                    check_form(state, fixture, team, claim, before)
                    champions = last and last.clubs[last.champion].franchise
                    assert claim.champions == (state.clubs[team].franchise == champions)
                    if fixture.playoff:
                        assert (claim.win_clinches, claim.loss_eliminates, claim.milestones) == (None, False, ())
                    else:
                        check_settled(state, fixture, team, claim, seen)
                assert all(line.endswith(".") for line in all_stakes(stakes, ("Visitors", "Hosts")))
            for fixture in state.in_week(week):
                ledger.add(fixture)
        last = state
    return seen


def two_divisions():
    plan = small_plan(teams=6, games=10, playoff_teams=3)
    teams = plan.layout.teams
    divisions = (Division("North", "League", teams[::2]), Division("South", "League", teams[1::2]))
    layout = replace(plan.layout, divisions=divisions)
    return replace(plan, layout=layout, matchups=tuple(fair_schedule(layout, Random(1))))


def test_every_claim_holds_over_four_seasons_of_a_small_league():
    league = make_league(two_divisions())
    make_up_rosters(**acting_on(league))
    seen = check_seasons(league, [two_divisions()] * 3)
    assert {"playoffs", "division", "top_seed", "elimination", ("season", True), ("career", True)} <= seen.keys()


@pytest.mark.slow
@pytest.mark.parametrize("years", [(1970,), (1982,), (2023, 2024)])
def test_every_claim_holds_over_real_seasons(years):
    first, *later = (real_plan(year, Random(year)) for year in years)
    seen = check_seasons(make_league(first, rules=TRUE_TO_LIFE), later)
    assert {"playoffs", "elimination"} <= seen.keys()


def test_without_playoffs_a_win_can_clinch_the_title():
    league = make_league(small_plan(teams=2, games=3, playoff_teams=0))
    first, second, _ = state_of(league).fixtures
    type_in(league, first, (9, 0) if first.away == "OTT" else (0, 9))
    teams = watch(league, second).scoresheet.briefing.stakes.teams
    assert dict(zip((second.away, second.home), (team.win_clinches for team in teams), strict=True)) == {
        "OTT": "title",
        "HER": None,
    }


def test_win_and_in_is_said_only_if_no_other_result_can_spoil_it():
    """Every ending of every position in a small season."""
    league, claims = make_league(small_plan(teams=4, games=4, playoff_teams=2)), 0
    state = play(league)
    for fixture, stakes in stakes_by_fixture(state).items():
        for side, claim in enumerate(stakes.teams):
            if not claim.win_clinches:
                continue
            claims += 1
            known = [each.matchup for each in state.fixtures if each.week < fixture.week]
            known.append(replace(fixture.matchup, away_score=1 - side, home_score=side))
            left = [each for each in state.fixtures if each.week >= fixture.week and not each.playoff]
            left.remove(fixture)
            for scores in product([(9, 0), (0, 9), (3, 3)], repeat=len(left)):
                rest = [replace(e.matchup, away_score=a, home_score=h) for e, (a, h) in zip(left, scores, strict=True)]
                team = (fixture.away, fixture.home)[side]
                assert getattr(final_marks(state, known + rest)[team], claim.win_clinches)
    assert claims


def test_taking_back_an_earlier_result_retells_nothing():
    league = make_league()
    state = play(league, "playoffs")
    first, last = state.fixtures[0], state.fixtures[5]
    told = (last.game.story, last.game.scoresheet.briefing)
    take_back(**acting_on(league), version=state.season.version, fixture_id=first.pk)
    finish_fixture(**acting_on(league), fixture_id=first.pk)
    state = state_of(league)
    assert (state.fixtures[5].game.story, state.fixtures[5].game.scoresheet.briefing) == told
    assert [team.record for team in stakes_by_fixture(state)[first].teams] == [(0, 0, 0), (0, 0, 0)]


def test_games_that_catch_up_over_several_weeks_each_know_the_week_before():
    league = make_league(small_plan(teams=5, games=4), scope=Scope(team="OTT", others="automatic"))
    while (fixture := state_of(league).next_for_followed) and not fixture.playoff:
        finish_fixture(**acting_on(league), fixture_id=fixture.pk)
    state = state_of(league)
    for fixture, stakes in stakes_by_fixture(state).items():
        if not fixture.involves("OTT"):
            earlier = [each for each in state.fixtures if each.week < fixture.week and each.involves(fixture.away)]
            assert sum(stakes.teams[0].record) == len(earlier)


def test_nothing_is_claimed_of_teams_whose_seasons_are_not_played():
    state = play(make_league(scope=Scope(team="OTT", others="left-out")))
    for fixture, stakes in stakes_by_fixture(state).items():
        for team, claim in zip((fixture.away, fixture.home), stakes.teams, strict=True):
            assert (claim.record is not None, claim.race, claim.win_clinches) == (team == "OTT", None, None)


def test_a_knockout_has_rounds_and_seeds_but_no_records():
    found = list(stakes_by_fixture(play(make_league(knockout_of_champions(4)))).values())
    assert [(each.when, each.next_round, each.final) for each in found[1:]] == [
        ("Semifinal", "Final", False),
        ("Final", "", True),
    ]
    assert [(team.record, team.seed) for team in found[0].teams] == [(None, 4), (None, 1)]


def test_each_of_the_followed_teams_games_is_told_what_the_one_before_left_heard():
    league = make_league(scope=Scope(team="OTT"))
    play(league, "week")
    fixtures = play(league).fixtures
    next_season(league, scope=Scope(team="OTT"))
    fixtures += play(league, "week").in_week(1)
    games = [fixture.game for fixture in fixtures if fixture.involves("OTT")]
    assert [game.scoresheet.briefing.heard for game in games] == ["", *(game.story.heard for game in games[:-1])]
    assert all(game.story.heard for game in games)
    assert {each.game.scoresheet.briefing.heard for each in fixtures if not each.involves("OTT")} == {None}

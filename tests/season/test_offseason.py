from random import Random
from statistics import pstdev

import pytest
from msgspec.structs import replace

from benchmarks import dynasty
from games.engine.matchup import league_average, pace
from games.errors import InputError
from games.nfl.careers import class_after
from games.nfl.real_players import real_roster
from games.nfl.teams import real_season
from games.season.league import Matchup
from games.season.offseason.closing import close
from games.season.offseason.facts import ROUNDS, Departure
from games.season.offseason.opening import draft_order, in_draft_order, open_offseason
from games.season.offseason.strength import rated_after, strength_of, with_strength
from games.season.offseason.turns import by_the_book, take_turn, until_a_players_turn
from games.season.plan import BY_THE_BOOK, TRUE_TO_LIFE
from games.season.players.made_up import NameMaker, filled_out, open_roles
from games.season.players.worth import Strength, job_of
from games.season.standings import rank
from tests.league_factories import small_plan

PLAN = small_plan(8, 7, 4)
CLUBS = {club.code: club for club in PLAN.clubs}
CODES = list(CLUBS)


def won_by_the_earlier_team(game):
    away_wins = CODES.index(game.away) < CODES.index(game.home)
    return replace(game, away_score=20 if away_wins else 10, home_score=15)


GAMES = [won_by_the_earlier_team(game) for game in PLAN.matchups]
STANDINGS = rank(PLAN.layout, GAMES, toss_seed=1)


def opened(rosters, rng, clubs=PLAN.clubs, players=()):
    teams = in_draft_order({club.code: club for club in clubs}, STANDINGS, GAMES, CODES, matchup=True)
    return open_offseason(teams, rosters, class_after(None, list(rosters.values()), rng), players, rng)


def made_up_rosters(rng):
    maker = NameMaker(rng)
    return {code: filled_out((), maker) for code in CODES}


def test_the_worst_team_picks_first_and_the_champion_last():
    upsets = [(8, "FOX", "OTT"), (8, "BAD", "HER"), (9, "FOX", "BAD")]
    playoffs = [Matchup(week=at, away=a, home=b, playoff=True, away_score=9, home_score=3) for at, a, b in upsets]
    order = draft_order(CLUBS, STANDINGS, [*GAMES, *playoffs], completed=CODES)
    assert order == ["YAK", "WRE", "PIK", "MOO", "HER", "OTT", "BAD", "FOX"]


def test_all_choose_whom_to_keep_and_then_pick_and_sign_in_order():
    rng = Random(1)
    offseason, taken = opened(made_up_rosters(rng), rng), []
    assert offseason.turns == dict.fromkeys(CODES, "keep")
    while offseason.turns:
        code, step = next(iter(offseason.turns.items()))
        taken.append((code, step))
        offseason = by_the_book(offseason, code, rng)
    assert taken == [(code, step) for step in ("keep", *["pick"] * ROUNDS, "sign") for code in reversed(CODES)]


def test_two_of_four_are_kept_and_the_others_can_be_signed():
    offseason = opened(made_up_rosters(Random(1)), Random(1))
    free = offseason.team("OTT").free
    for chosen, reason in ((free[:3], "Choose the 2"), (free[:1], "Choose the 2"), ((free[0], "?"), "no longer")):
        with pytest.raises(InputError, match=reason):
            take_turn(offseason, "OTT", chosen)
    after = take_turn(offseason, "OTT", free[:2])
    assert {player.id for player in after.team("OTT").roster} & set(free) == set(free[:2])
    assert {each.player.id for each in after.market} == set(free[2:])


def test_an_offer_that_is_accepted_swaps_the_two_players():
    offseasons = (opened(made_up_rosters(Random(seed)), Random(seed), players=["OTT"]) for seed in range(30))
    offseason = next(each for each in offseasons if each.team("OTT").offer)
    otters = offseason.team("OTT")
    after = take_turn(offseason, "OTT", otters.free[:2], accepting=True)
    teams = {player.id: team.code for team in after.teams for player in team.roster}
    assert (teams[otters.offer.gives], teams[otters.offer.wants]) == ("OTT", otters.offer.team)


def test_departures_that_release_2_rolled_stand_and_nobody_else_goes():
    rng = Random(1)
    rosters, teams = made_up_rosters(rng), in_draft_order(CLUBS, STANDINGS, GAMES, CODES, matchup=True)
    leaving = rosters["YAK"][1]
    teams[0] = replace(teams[0], departures=(Departure(leaving, "passer", retires=True, dice="11"),))
    offseason = open_offseason(teams, rosters, class_after(None, list(rosters.values()), rng), (), rng)
    assert [each.player.id for team in offseason.teams for each in team.departures] == [leaving.id]
    assert offseason.turns == {"YAK": "pick"}


def test_the_class_after_1984_has_jerry_rice_and_one_for_invented_teams_does_not():
    real = [real_roster(team.key) for team in real_season(1984).values()]
    assert "Jerry Rice" in {player.name for player in class_after(1984, real, Random(1))}
    invented = list(made_up_rosters(Random(1)).values())
    assert not any(player.id.isdigit() for player in class_after(1984, invented, Random(1)))


def test_a_quarterback_who_only_ran_in_his_first_year_is_drafted_as_a_passer():
    rookies = class_after(1991, [real_roster(team.key) for team in real_season(1991).values()], Random(1))
    assert {job_of(player) for player in rookies if player.position == "QB"} == {"passer"}
    assert "Scott Mitchell" in {player.name for player in rookies}


@pytest.mark.parametrize("strength", [Strength(), Strength(55, -20), Strength(-70, -45), Strength(100, 120)])
def test_a_rating_keeps_a_teams_strength(strength):
    kept = strength_of(with_strength(PLAN.clubs[0], strength, (440, 10)), matchup=True)
    assert (kept.offense, kept.defense) == pytest.approx((strength.offense, strength.defense), abs=1)


@pytest.mark.parametrize("named", [99, 4, 0])
def test_years_of_offseasons_keep_whole_rosters_and_the_same_scoring(named):
    rng, clubs, retired = Random(named), PLAN.clubs, set()
    rosters = {code: roster[:named] for code, roster in made_up_rosters(rng).items()}
    for _ in range(15):
        offseason = close(until_a_players_turn(opened(rosters, rng, clubs), (), rng), rng, matchup=True)
        retired |= {each.player.id for team in offseason.teams for each in team.departures if each.retires}
        rosters = {team.code: team.roster for team in offseason.teams}
        clubs = rated_after(clubs, offseason)
        players = [player for roster in rosters.values() for player in roster]
        assert len({player.id for player in players} - retired) == len(players)
        assert not any(open_roles(roster) for roster in rosters.values())
        assert {league_average(club) for club in clubs} == {44}
        assert float(sum(map(pace, clubs)) / len(clubs)) == pytest.approx(22, abs=0.2)
    assert retired


@pytest.mark.slow
@pytest.mark.parametrize("rules", [BY_THE_BOOK, TRUE_TO_LIFE])
def test_a_short_dynasty_turns_over_about_as_the_real_league_does(rules):
    """The bounds are wide for so few seasons. `benchmarks.dynasty` has the close figures."""
    years = list(dynasty.dynasty(rules, 15, Random(1), {}))
    assert 0.25 < dynasty.year_to_year(years) < 0.55
    assert 0.16 < pstdev(share for year in years for share in year.shares.values()) < 0.23
    assert dynasty.young_starters_lost(years) < 0.05
    assert dynasty.gain_of_the_worst(years) > 1.5

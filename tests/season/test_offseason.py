from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from msgspec.structs import replace

from benchmarks import dynasty
from games.engine.matchup import league_average, pace
from games.season.league import Matchup
from games.season.offseason.announcer import OffseasonAnnouncer, phrases
from games.season.offseason.charts import PICKS, OffseasonChart
from games.season.offseason.choices import book_choices, need_of, pick_chart
from games.season.offseason.departures import draft_order, open_offseason
from games.season.offseason.drafting import hold_draft
from games.season.offseason.facts import Strength
from games.season.offseason.signings import roster_after
from games.season.offseason.strength import rated_after, strength_of, with_strength
from games.season.plan import BY_THE_BOOK, TRUE_TO_LIFE
from games.season.players.made_up import NameMaker, filled_out, open_roles
from games.season.standings import rank
from games.telling.script.wording import parse
from tests.league_factories import small_plan
from tests.telling import games as told

PLAN = small_plan(8, 7, 4)
CLUBS = {club.code: club for club in PLAN.clubs}
CODES = list(CLUBS)


def won_by_the_earlier_team(game):
    away_wins = CODES.index(game.away) < CODES.index(game.home)
    return replace(game, away_score=20 if away_wins else 10, home_score=15)


GAMES = [won_by_the_earlier_team(game) for game in PLAN.matchups]
STANDINGS = rank(PLAN.layout, GAMES, toss_seed=1)


def rolled(rosters, rng, clubs=PLAN.clubs):
    opened = open_offseason(order=clubs[::-1], standings=STANDINGS, rosters=rosters, matchup=True, rng=rng)
    return hold_draft(opened, rosters, rng, matchup=True)


def made_up_rosters(rng):
    maker = NameMaker(rng)
    return {code: filled_out((), maker) for code in CODES}


def test_the_worst_team_picks_first_and_the_champion_last():
    upsets = [(8, "FOX", "OTT"), (8, "BAD", "HER"), (9, "FOX", "BAD")]
    playoffs = [Matchup(week=at, away=a, home=b, playoff=True, away_score=9, home_score=3) for at, a, b in upsets]
    order = draft_order(CLUBS, STANDINGS, [*GAMES, *playoffs], completed=CODES)
    assert order == ["YAK", "WRE", "PIK", "MOO", "HER", "OTT", "BAD", "FOX"]


@pytest.mark.parametrize("dice", [1, 2])
def test_the_odds_shown_are_those_of_the_dice(dice):
    chart, rng = OffseasonChart(PICKS["gamble"], bonus=2, dice=dice), Random(1)
    counts = Counter(chart.roll(rng)[1] for _ in range(3000))
    assert sum(chart.odds.values()) == 1
    assert chart.odds[10] == Fraction(11 if dice == 2 else 6, 36)
    assert {points: count / 3000 for points, count in counts.items()} == pytest.approx(chart.odds, abs=0.03)


def test_an_early_pick_and_a_pick_for_need_are_worth_more():
    offseason = rolled(made_up_rosters(Random(1)), Random(1))
    first, last = offseason.teams[0], offseason.teams[-1]
    bonuses = [pick_chart(offseason, team, need_of(team), "safe").bonus for team in (first, last)]
    assert bonuses == [4, 1]
    assert (book_choices(first).risk, book_choices(first).coaching) == ("gamble", "replace")
    assert (book_choices(last).risk, book_choices(last).coaching) == ("safe", "keep")


@pytest.mark.parametrize("strength", [Strength(), Strength(55, -20), Strength(-70, -45), Strength(100, 120)])
def test_a_rating_keeps_a_teams_strength(strength):
    kept = strength_of(with_strength(PLAN.clubs[0], strength, (440, 10)), matchup=True)
    assert (kept.offense, kept.defense) == pytest.approx((strength.offense, strength.defense), abs=1)


@pytest.mark.parametrize("start", ["made up", "no names", "four names"])
def test_years_of_offseasons_keep_whole_rosters_and_the_same_scoring(start):
    rng, clubs = Random(start), PLAN.clubs
    rosters = made_up_rosters(rng) if start == "made up" else dict.fromkeys(CODES, ())
    if start == "four names":
        rosters = {code: told.ROSTERS[told.club("", code, f"Q {code}", f"R {code}")] for code in CODES}
    retired = set()
    for year in range(15):
        offseason = rolled(rosters, rng, clubs)
        retired |= {
            each.player.id for team in offseason.teams for each in team.departures if each.retires and each.player
        }
        rosters = {team.code: roster_after(rosters[team.code], team) for team in offseason.teams}
        clubs = rated_after(clubs, offseason)
        men = [player for roster in rosters.values() for player in roster]
        assert len({player.id for player in men} - retired) == len({player.name for player in men}) == len(men)
        assert all(not open_roles(roster) and len(roster) <= 18 for roster in rosters.values())
        assert all(team.arrivals[0].player in rosters[team.code] for team in offseason.teams)
        assert {league_average(club) for club in clubs} == {44}
        assert float(sum(map(pace, clubs)) / len(clubs)) == pytest.approx(22, abs=0.2)
        announcer = OffseasonAnnouncer(offseason, {code: club.nickname for code, club in CLUBS.items()}, year)
        for team in offseason.teams:
            calls = [*announcer.departures(team), announcer.pick(team), *announcer.signings(team)]
            for text in (announcer.verdict(team), *(call.text for call in calls)):
                assert text[0].isupper()
                assert not any(fault in text for fault in ("{", "  ", " .", " ,")), text


def test_every_wording_has_only_blanks_that_its_kind_is_given():
    about_a_man = {"name", "team", "position"}
    given = {
        **dict.fromkeys(("retires", "moves_on", "newcomer", "new_coach"), about_a_man),
        **dict.fromkeys(("star_pick", "solid_pick", "slow_pick"), about_a_man | {"place"}),
        "veteran": about_a_man | {"other"},
        "opening": {"season"},
        "award": {"award", "name", "team"},
        "vacancy": {"team", "position"},
        "on_the_clock": {"team", "unit"},
    }
    for kind, wordings in phrases()["news"].items():
        assert all(parse(wording).placeholders <= given.get(kind, {"team"}) for wording in wordings), kind


@pytest.mark.slow
@pytest.mark.parametrize("rules", [BY_THE_BOOK, TRUE_TO_LIFE])
def test_a_short_dynasty_turns_over_about_as_the_real_league_does(rules):
    """The bounds are wide for so few seasons. `benchmarks.dynasty` has the close figures."""
    years = list(dynasty.dynasty(rules, 15, Random(1)))
    assert 0.25 < dynasty.year_to_year(years) < 0.55
    assert 0.16 < dynasty.deviation(years) < 0.23
    stays = [dynasty.stays(years, role) for role in dynasty.ROLES]
    assert stays == pytest.approx([0.62, 0.5, 0.71], abs=0.07)

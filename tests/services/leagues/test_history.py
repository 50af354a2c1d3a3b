from collections import Counter
from random import Random

import pytest

from games.models import Fixture, League, Season
from games.nfl.plans import real_plan
from games.season.history.team_totals import team_totals
from games.season.history.totals import STREAK, History
from games.season.plan import Scope
from games.season.standings import Record
from games.selectors.leagues.history import history_so_far
from games.services.leagues.rebuild import rebuild_league
from tests.league_factories import make_league, next_season, play, small_plan, state_of, type_in

pytestmark = pytest.mark.django_db


def history_of(league):
    return history_so_far(League.objects.get(pk=league.pk), state_of(league))


def otters_win(league, games, score=(30, 10)):
    for _ in range(games):
        fixture = state_of(league).unplayed[0]
        type_in(league, fixture, score if fixture.away == "OTT" else score[::-1])


def test_totals_and_streaks_run_on_across_seasons():
    plan = small_plan(teams=2, games=2)
    league = make_league(plan)
    otters_win(league, 3)
    next_season(league, plan)
    otters_win(league, 1, (52, 3))
    otters_win(league, 1, (6, 9))
    history = history_of(league)
    otters, book = history.careers["OTT"], history.record_book
    assert (otters.seasons, otters.titles, otters.playoffs) == (2, 1, 2)
    assert (otters.record, otters.playoff_record) == (Record(3, 1, 0), Record(1, 0, 0))
    assert (otters.versus, history.careers["HER"].versus) == ({"HER": Record(4, 1, 0)}, {"OTT": Record(1, 4, 0)})
    assert [(mark.value, mark.game.club.code) for mark in book[STREAK]] == [(4, "OTT"), (1, "HER")]
    assert [(mark.value, mark.season) for mark in book["Biggest win"]] == [(49, 2), (20, 1), (20, 1), (20, 1), (3, 2)]
    assert [mark.value for mark in book["Most points by both teams"]] == [55, 40, 40, 40, 15]
    assert book["Biggest comeback"] == ()
    assert team_totals(state_of(league).results, "offense") == []


def test_leaders_and_comebacks_come_from_the_reels():
    league = make_league(small_plan(games=12))
    state = play(league)
    sacks, comebacks = Counter(), []
    for fixture in state.fixtures:
        for side, code in enumerate((fixture.away, fixture.home)):
            tally = fixture.game.story.tallies[side]
            sacks[code] += fixture.game.story.box.teams[1 - side].sacks_taken * (not fixture.playoff)
            comebacks.append(tally.largest_deficit * (fixture.score[side] > fixture.score[1 - side]))
    offenses, defenses = team_totals(state.results, "offense"), team_totals(state.results, "defense")
    assert {each.team: each.figures["Sacks"] for each in defenses} == sacks
    gained, allowed = ([each.figures["Yards"] for each in unit] for unit in (offenses, defenses))
    assert (gained, allowed) == (sorted(gained, reverse=True), sorted(allowed))
    assert history_of(league).record_book["Biggest comeback"][0].value == max(comebacks)


def test_a_franchise_is_followed_through_moves_and_new_names():
    opening_week = Scope(last_week=1, playoffs=False)
    league = make_league(real_plan(1996, Random(1)), scope=opening_week)
    for year in (1997, 1998, 1999):
        play(league)
        next_season(league, real_plan(year, Random(1)), opening_week)
    careers = history_of(league).careers
    assert [(era.name, era.first, era.last) for era in careers["TEN"].eras] == [
        ("Houston Oilers", "1996", "1996"),
        ("Tennessee Oilers", "1997", "1998"),
        ("Tennessee Titans", "1999", "1999"),
    ]
    assert careers["CLE"].seasons == 1


def test_everything_derived_can_be_rebuilt():
    league = make_league()
    for _ in range(2):
        play(league)
        next_season(league)
    play(league, "week")

    def stored():
        return [list(model.objects.order_by("pk").values()) for model in (League, Season, Fixture)]

    before = stored()
    League.objects.update(history=History())
    Season.objects.update(stage="?", champion="?", summary=None)
    Fixture.objects.update(digest=None, away_franchise="", home_franchise="")
    rebuild_league(league=league)
    assert stored() == before

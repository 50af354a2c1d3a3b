from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Barrier

import pytest
from django.db import IntegrityError, connection, transaction

from games.engine import Setup, replay
from games.engine.inputs import throw
from games.errors import InputError, StaleVersionError
from games.models import Fixture, Game, Scoresheet
from games.season.plan import HouseRules, Scope
from games.services.leagues import play as playing
from games.services.leagues.season_edit import SeasonEdit
from games.services.leagues.take_back import take_back, take_back_week
from games.services.play import act
from tests.factories import UserFactory
from tests.league_factories import acting_on, make_league, play, roll, small_plan, state_of, type_in, watch

pytestmark = pytest.mark.django_db
DICE = Random(6)


def undo(league, fixture):
    take_back(**acting_on(league), version=state_of(league).season.version, fixture_id=fixture.pk)
    return state_of(league)


def finish_with_own_dice(game):
    while not game.finished:
        state = replay(game.scoresheet.setup, game.scoresheet.inputs).state
        game = roll(game, state.choices[0]) if state.choices else roll(game, "dice", throw(state, DICE))
    return game


def test_each_stretch_stops_where_it_says():
    league = make_league(small_plan(teams=5, games=4, playoff_teams=4))
    assert play(league, "week").season.stage == "Week 2"
    assert play(league, "playoffs").season.stage == "Semifinal"
    assert play(league, "week").season.stage == "Final"
    assert play(league, "end").season.finished
    with pytest.raises(InputError, match="nothing left"):
        play(league)


def test_up_to_my_next_game_passes_a_bye():
    plan = small_plan(teams=5, games=4)
    [resting] = set(plan.layout.teams) - {team for game in plan.matchups[:2] for team in (game.away, game.home)}
    state = play(make_league(plan, scope=Scope(team=resting)), "my-game")
    assert (state.week, state.next_for_followed.week, len(state.unplayed)) == (2, 2, 8)


def test_watched_typed_and_automatic_results_mix_through_to_the_final():
    league = make_league(small_plan(teams=6, games=3, playoff_teams=6))
    while unplayed := state_of(league).unplayed:
        fixture = unplayed[0]
        if fixture.number % 3 == 0:
            roll(watch(league, fixture), "end")
        elif fixture.number % 3 == 1:
            type_in(league, fixture, (21, 24))
        else:
            playing.finish_fixture(**acting_on(league), fixture_id=fixture.pk)
    state = state_of(league)
    assert state.season.champion
    assert {fixture.how for fixture in state.fixtures if fixture.playoff} == {"watched", "typed", "at-once"}
    for fixture in state.fixtures:
        typed = fixture.how == "typed"
        assert (fixture.reel_link is None) == (fixture.matchup.home_touchdowns is None) == typed
        if not typed:
            sheet = fixture.game.scoresheet
            final = replay(sheet.setup, sheet.inputs).final
            assert fixture.score == (final[::-1] if fixture.setup.home_favored else final)


def test_a_playoff_game_never_ties():
    league = make_league(small_plan(games=0, playoff_teams=4))
    fixture = state_of(league).fixtures[0]
    with pytest.raises(InputError, match="cannot end in a tie"):
        type_in(league, fixture, (7, 7))
    with pytest.raises(IntegrityError), transaction.atomic():
        Fixture.objects.filter(pk=fixture.pk).update(how="typed", away_score=7, home_score=7)
    play(league)
    assert [sheet.setup.ties for sheet in Scoresheet.objects.all()] == [False] * 3


def test_a_typed_tie_follows_the_house_rule():
    usual, strict = make_league(), make_league(rules=HouseRules(Setup(ties=False)))
    assert type_in(usual, state_of(usual).fixtures[0], (7, 7)).fixtures[0].score == (7, 7)
    with pytest.raises(InputError, match="allow no ties"):
        type_in(strict, state_of(strict).fixtures[0], (7, 7))


def test_a_result_is_never_overwritten():
    league = make_league()
    fixture = play(league, "week").fixtures[0]
    with pytest.raises(InputError, match="already has a result"):
        type_in(league, fixture, (99, 0))
    with pytest.raises(InputError, match="already has a result"):
        playing.finish_fixture(**acting_on(league), fixture_id=fixture.pk)
    assert state_of(league).fixtures[0].score == fixture.score


def test_a_half_watched_game_is_finished_from_where_it_stands():
    league = make_league()
    fixture = state_of(league).fixtures[0]
    game = roll(watch(league, fixture), "highlight")
    assert watch(league, fixture) == game
    assert play(league, "week").fixtures[0].game == game
    assert Scoresheet.objects.get(game=game).inputs[: len(game.scoresheet.inputs)] == game.scoresheet.inputs
    with pytest.raises(StaleVersionError):
        act(owner=league.owner, pk=game.pk, version=game.scoresheet.version, action="roll")


def test_the_other_games_keep_pace_with_the_followed_team():
    league = make_league(scope=Scope(team="OTT", others="automatic"))
    for stage in ("Week 2", "Week 3", "Final"):
        state = type_in(league, state_of(league).next_for_followed, (14, 10))
        assert state.season.stage == stage
    assert [fixture.playoff for fixture in state.unplayed] == [True]


@pytest.mark.django_db(transaction=True)
def test_play_the_week_from_two_tabs_at_once_plays_one_week():
    league = make_league()
    arguments, together = acting_on(league), Barrier(2)

    def send(_):
        try:
            together.wait()
            playing.play_on(**arguments, version=0, stretch="week")
            return "played"
        except StaleVersionError:
            return "stale"
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(send, range(2))) == ["played", "stale"]
    assert (state_of(league).season.stage, Game.objects.count()) == ("Week 2", 2)


def test_a_failure_halfway_saves_nothing(monkeypatch):
    league = make_league()
    game = watch(league, state_of(league).fixtures[0])
    record = SeasonEdit.record

    def fail_late(edit, fixture, *rest):
        record(edit, fixture, *rest)
        if fixture.week == 3 or rest[0] == "watched":
            raise OSError("The disk is full")

    monkeypatch.setattr(SeasonEdit, "record", fail_late)
    for attempt in (lambda: play(league), lambda: roll(game, "end")):
        with pytest.raises(OSError, match="full"):
            attempt()
    assert not state_of(league).any_played
    assert [(each.finished, each.scoresheet.inputs) for each in Game.objects.all()] == [(False, ())]


def test_another_player_cannot_play_a_season():
    season = state_of(make_league()).season
    with pytest.raises(InputError, match="deleted"):
        playing.play_on(owner=UserFactory(), season_id=season.pk, version=0, stretch="end")


def test_a_result_can_be_taken_back_until_a_later_round_has_begun():
    league = make_league(small_plan(playoff_teams=4))
    opener = play(league, "playoffs").fixtures[0]
    state = undo(league, opener)
    assert (state.season.stage, len(state.fixtures), Game.objects.count()) == ("Week 1", 6, 5)
    semifinal = play(league, "week").unplayed[0]
    watch(league, semifinal)
    with pytest.raises(InputError, match=r"later round \(Semifinal\)"):
        undo(league, opener)
    final = play(league).fixtures[-1]
    with pytest.raises(InputError, match=r"later round \(Final\)"):
        undo(league, semifinal)
    assert (undo(league, final).season.champion, undo(league, semifinal).season.stage) == ("", "Semifinal")


def test_a_whole_week_can_be_taken_back():
    league = make_league()
    version = play(league, "playoffs").season.version
    take_back_week(**acting_on(league), version=version, week=2)
    assert [fixture.week for fixture in state_of(league).unplayed] == [2, 2]
    with pytest.raises(InputError, match="no result"):
        take_back_week(**acting_on(league), version=version + 1, week=2)


def test_undoing_the_last_roll_follows_the_take_back_rule():
    league = make_league(small_plan(games=0, playoff_teams=3))
    game = finish_with_own_dice(watch(league, state_of(league).fixtures[0]))
    assert state_of(league).season.stage == "Final"
    game = roll(game, "undo")
    assert [(fixture.played, fixture.game) for fixture in state_of(league).fixtures] == [(False, game)]
    game = finish_with_own_dice(game)
    play(league)
    with pytest.raises(InputError, match="later round"):
        roll(game, "undo")
    assert Game.objects.get(pk=game.pk).finished

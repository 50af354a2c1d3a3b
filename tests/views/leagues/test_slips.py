"""Typed scores, playing on and sharing: nothing of the player's goes without a question."""

import pytest
from django.db import connection
from django.urls import reverse

from games.errors import StaleVersionError
from games.models import Fixture, Game, League, Scoresheet
from games.season.plan import Scope
from games.selectors.leagues.lookup import latest_season
from games.services.leagues.manage import set_league_public
from games.services.leagues.play import play_on
from games.views.leagues import visit
from tests.league_factories import acting_on, make_league, next_season, play, roll, small_plan, state_of, type_in, watch
from tests.views.leagues.pages import press, public_url, url, words

pytestmark = pytest.mark.django_db


def boxes(fixtures, *scores):
    return {
        f"{side}-{fixture.pk}": points
        for fixture, score in zip(fixtures, scores, strict=False)
        for side, points in zip(("away", "home"), score, strict=True)
    }


def test_a_weeks_scores_go_in_with_one_save_and_twice_does_no_harm(client):
    league = make_league(small_plan(teams=8))
    page = client.get(url("league-score", league))
    typed = boxes(state_of(league).fixtures, (" 17", "20"), ("0", "3"), ("", ""), ("7", "7"))
    for _ in range(2):
        assert "Saved 3 scores." in words(press(client, page, "Save", **typed))
    assert [fixture.score for fixture in state_of(league).in_week(1)] == [(17, 20), (0, 3), None, (7, 7)]


@pytest.mark.parametrize("score", [("", "3"), ("-1", "3"), ("7", "1000"), ("7.5", "3"), ("٣", "1")])
def test_one_bad_score_saves_none_and_loses_none(client, score):
    league = make_league()
    typed = boxes(state_of(league).fixtures, ("41", "42"), score)
    page = press(client, client.get(url("league-score", league)), "Save", **typed)
    assert (page.status_code, state_of(league).any_played) == (422, False)
    assert "whole number from 0 to 999" in words(page)
    assert all(f'name="{name}" value="{value}"' in page.text for name, value in typed.items())
    assert page.context["first"].typed == score


def test_a_typed_score_asks_before_it_deletes_a_game_begun_in_another_tab(client):
    league = make_league()
    page, fixture = client.get(url("league-score", league)), state_of(league).fixtures[0]
    watch(league, fixture)
    page = press(client, page, "Save", **boxes([fixture], (17, 20)))
    assert "would delete its rolls" in words(page)
    assert Game.objects.count() == 1
    page = press(client, page, "Save", replace=fixture.pk, **boxes([fixture], (17, 20)))
    assert (state_of(league).fixtures[0].score, Game.objects.count()) == ((17, 20), 0)
    press(client, page, "Take back")
    assert not state_of(league).any_played


def test_taking_back_a_game_asks_when_rolls_and_a_link_would_go(client):
    league = make_league()
    play(league, "week")
    page = press(client, client.get(url("league", league, week=1)), "Take back")
    assert "its reel's link will stop working" in words(page)
    assert Game.objects.count() == 2
    press(client, page, "Take it back")
    assert Game.objects.count() == 1


@pytest.mark.parametrize(("button", "own"), [("Play the week", 1), ("Play to the playoffs", 3), ("Play to the end", 3)])
def test_playing_on_asks_about_the_followed_teams_games(client, button, own):
    league = make_league(scope=Scope(team="BAD"))
    page = press(client, client.get(url("league", league)), button)
    assert f"The computer will play {own} game" in words(page)
    assert not state_of(league).any_played
    press(client, page, "Yes, play them")
    assert sum(each.played and each.involves("BAD") and not each.playoff for each in state_of(league).fixtures) == own


def test_playing_on_does_not_ask_about_other_teams_games(client):
    league = make_league(scope=Scope(team="BAD"))
    type_in(league, state_of(league).next_for_followed, (1, 0))
    press(client, client.get(url("league", league)), "Finish the week")
    assert state_of(league).week == 2


def test_the_whole_step_is_taken_back_with_its_half_played_game(client):
    league = make_league()
    first, second = state_of(league).in_week(1)
    type_in(league, first, (1, 0))
    game = roll(watch(league, second), "dice", "2 1")
    before = list(Fixture.objects.order_by("number").values())
    page = press(client, client.get(url("league", league)), "Play to the end")
    assert "Your half-played game" in words(page)
    page = press(client, page, "Yes, play them")
    assert "Take back the 6 games just played" in words(page)
    assert "just played" not in words(press(client, page, "Take the step back"))
    assert "already moved on" in words(press(client, page, "Take the step back"))
    assert list(Fixture.objects.order_by("number").values()) == before
    sheet, season = Scoresheet.objects.get(), latest_season(league)
    assert (sheet.inputs, sheet.undo_points, sheet.game.finished) == (game.scoresheet.inputs, (0,), False)
    assert (season.stage, season.champion) == ("Week 1", "")


def test_a_later_change_ends_the_offer_to_take_a_step_back(client):
    league = make_league()
    type_in(league, play(league, "week").unplayed[0], (1, 0))
    assert "just played" not in words(client.get(url("league", league)))


def test_a_stretch_is_played_outside_any_transaction():
    league, depths = make_league(), []
    on = acting_on(league) | {"version": latest_season(league).version}
    play_on(**on, stretch="end", progress=lambda _: depths.append(len(connection.atomic_blocks)))
    assert depths == [len(connection.atomic_blocks)] * 4


@pytest.mark.parametrize("meanwhile", ["roll", "typed score"])
def test_a_stretch_is_not_saved_over_what_was_done_while_it_was_worked_out(meanwhile):
    league = make_league()
    first, second = state_of(league).in_week(1)
    game = watch(league, first)

    def interfere(_):
        return roll(game) if meanwhile == "roll" else type_in(league, second, (1, 0))

    with pytest.raises(StaleVersionError):
        play_on(**acting_on(league), version=latest_season(league).version, stretch="week", progress=interfere)
    assert not Game.objects.get().finished
    assert [each.how for each in state_of(league).in_week(1)] == ["", "" if meanwhile == "roll" else "typed"]


def test_withdrawing_a_leagues_address_says_what_stays_open_and_offers_to_close_it(client):
    league = make_league()
    play(league)
    next_season(league)
    set_league_public(owner=league.owner, league=league, public=True)
    page = client.get(url("league-settings", league))
    assert "Withdraw the links to its reels too" in words(page)
    page = press(client, page, "Withdraw it")
    assert "one of its reels can still open that" in words(page)
    press(client, page, "Withdraw them")
    assert not Game.objects.exclude(reel_link=None).exists()


@pytest.mark.parametrize("past", [False, True])
def test_only_the_owner_reaches_a_game_whose_link_is_withdrawn(client, past):
    league = make_league()
    address = reverse("game", args=[play(league).fixtures[0].game_id])
    if past:
        next_season(league)
    Game.objects.update(reel_link=None)
    set_league_public(owner=league.owner, league=league, public=True)
    league.refresh_from_db()
    assert address in client.get(url("league", league, season=1, week=1)).text
    assert address not in client.get(public_url("league", league, season=1, week=1)).text
    assert "Give the reel a new link" in client.get(address).text


@pytest.mark.parametrize("moment", ["latest_season", "season_state"])
@pytest.mark.parametrize("name", ["league", "league-score", "league-print"])
def test_a_league_deleted_while_its_page_is_read_is_not_found(client, monkeypatch, moment, name):
    league, read = make_league(), getattr(visit, moment)
    monkeypatch.setattr(visit, moment, lambda thing: League.objects.all().delete() and read(thing))
    assert client.get(url(name, league)).status_code == 404
    assert not League.objects.exists()

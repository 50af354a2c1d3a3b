"""What a league's pages say is what happens."""

import re
from functools import partial
from math import dist
from random import Random

import pytest
from django.urls import reverse
from msgspec.structs import replace

from games.models import League
from games.nfl.plans import real_plan
from games.readers.clubs.new_clubs import new_clubs
from games.readers.typed_league import read_team
from games.season.plan import Scope
from games.season.players.roster_lines import lines_of
from games.selectors.teams import find_team
from games.services.leagues.players.roster_changes import set_roster
from games.services.leagues.real_results import update_real_results
from tests.factories import GameFactory
from tests.league_factories import (
    acting_on,
    make_league,
    make_real_league,
    move_player,
    play,
    small_plan,
    state_of,
    watch,
    with_real_scores,
)
from tests.views.leagues.pages import press, url, words

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("button", "played"), [("Save the scores", 1), ("Save, and play the computer's games", 2)])
def test_a_game_left_empty_waits_even_where_games_are_automatic(client, button, played):
    league = make_league(scope=Scope(team="OTT", others="automatic"))
    own = state_of(league).next_for_followed.pk
    press(client, client.get(url("league-score", league)), button, **{f"away-{own}": "7", f"home-{own}": "3"})
    assert sum(fixture.played for fixture in state_of(league).fixtures) == played


@pytest.mark.parametrize(
    ("away", "home", "marked"), [("7", "x", ["home"]), ("", "3", ["away"]), ("1000", "-1", ["away", "home"])]
)
def test_the_box_that_is_wrong_is_the_one_that_is_marked(client, away, home, marked):
    league = make_league()
    pk = state_of(league).fixtures[0].pk
    typed = {f"away-{pk}": away, f"home-{pk}": home}
    page = press(client, client.get(url("league-score", league)), "Save the scores", **typed).text
    assert re.findall(r'name="(away|home)-[^>]*aria-invalid', page) == marked
    assert re.findall(r'name="(away|home)-[^>]*autofocus', page) == marked[:1]


def test_five_teams_cannot_have_five_games_each(client):
    page = client.post(reverse("new-league"), {"roster": "Aces\nBees\nCats\nDogs\nElks", "games": 5, "start": ""})
    assert "5 teams cannot play 5 games each" in page.context["form"].errors["games"][0]
    assert not League.objects.exists()


def test_a_league_without_divisions_has_none_to_clinch(client):
    league = make_league(small_plan(playoff_teams=0))
    play(league)
    page = client.get(url("league-standings", league))
    assert "Clinched first place" in words(page)
    assert "Clinched the division" not in page.text


def test_a_failed_download_claims_no_schedule_when_no_league_was_made(client):
    page = words(client.post(reverse("leagues"), {"year": 2024, "download": "on", "take_over_week": 5}))
    assert "set to stay offline. Taking over needs real results" in page
    assert "generated schedule instead" not in page


@pytest.mark.parametrize("real_weeks", [1, 2])
def test_a_refresh_that_changes_no_result_leaves_the_take_back(client, real_weeks):
    league = make_league(with_real_scores(small_plan(), 1))
    play(league, "week")
    update_real_results(**acting_on(league), games=with_real_scores(small_plan(), real_weeks).matchups)
    assert "Take back the 2 games just played" in words(client.get(url("league", league)))


@pytest.fixture
def bears():
    """The schedule says that Steve Fuller started every game."""
    plan = real_plan(1985, Random(1))
    games = (replace(game, away_quarterback="Steve Fuller", home_quarterback="Steve Fuller") for game in plan.matchups)
    return make_league(replace(plan, matchups=tuple(games)), scope=Scope(team="CHI", others="left-out"))


def starter_by_the_schedule(league):
    state = state_of(league)
    fixture = state.unplayed[0]
    lineup = watch(league, fixture).scoresheet.briefing.lineups[(fixture.away, fixture.home).index("CHI")]
    return {player.id: player.name for player in state.roster("CHI")}.get(lineup.starter)


def test_a_traded_passer_is_not_benched_by_the_real_schedule(bears):
    marino = next(player for player in state_of(bears).roster("MIA") if player.name == "Dan Marino")
    move_player(bears, marino.id, "MIA", "CHI")
    assert starter_by_the_schedule(bears) is None


@pytest.mark.parametrize(("promoted", "starter"), [("Jim McMahon", None), ("Walter Payton", "Steve Fuller")])
def test_the_real_starter_starts_until_the_passers_are_edited(bears, promoted, starter):
    lines = lines_of(state_of(bears).roster("CHI"))
    first = next(line for line in lines if line.name == promoted)
    set_roster(
        **acting_on(bears), team="CHI", lines=[replace(each, plays=99) if each is first else each for each in lines]
    )
    assert not state_of(bears).lineup("CHI").real
    assert starter_by_the_schedule(bears) == starter


def test_a_team_that_joins_has_colours_of_its_own():
    others = list(new_clubs(["Mesa Owls", "Gulf Terns", "Reno Foxes"]).values())
    joined = read_team("Akron Ants", partial(find_team, {}), others=others)
    assert min(dist(bytes.fromhex(joined.primary[1:]), bytes.fromhex(each.primary[1:])) for each in others) > 60


def test_a_team_with_no_nickname_has_no_article(client):
    united, state = new_clubs(["Manchester United", "Ohio State"]).values()
    game = GameFactory(away=united, home=state, finished=True)
    page = words(client.get(reverse("reel", args=[game.reel_link])))
    assert "Manchester United" in page
    as_a_noun = r"([.,!']| (is|has|takes?|gets?|wins?|won|from|by) )"
    assert not re.search(rf"[Tt]he (Manchester United|Ohio State){as_a_noun}", page)


def test_luck_calls_real_wins_a_rate_only_where_their_scores_are_unknown(client):
    plan = with_real_scores(real_plan(1985, Random(1)))
    taken_over = make_league(plan, scope=Scope(take_over_week=16))
    generated = make_real_league(1985, scope=Scope(last_week=1))
    for league, is_a_rate in ((taken_over, False), (generated, True)):
        assert ("at the rate" in words(client.get(url("league-reality", league, now=1)))) == is_a_rate

import json

import pytest
from django.test import Client

from games.engine.matchup import power
from games.errors import InputError
from games.models import League, Season
from games.season.offseason.facts import TeamChoices
from games.season.plan import TRUE_TO_LIFE, Scope
from games.selectors.leagues.lookup import latest_season
from games.selectors.leagues.roster_sources import league_roster
from games.services.friends.members import choose_own_team
from games.services.leagues import offseason
from games.services.leagues.manage import set_league_public
from games.services.leagues.roster_changes import make_up_rosters, set_roster
from games.services.leagues.take_back import take_back
from tests.archive.test_round_trip import stored_rows
from tests.archive.world import empty_the_site, exported, imported
from tests.factories import UserFactory
from tests.friend_factories import add_manager, log_of
from tests.league_factories import acting_on, make_league, make_real_league, play, state_of, type_in
from tests.servers import Forms
from tests.site.people import signed_in
from tests.views.leagues.pages import press, public_url, url, words

BOLD = {"unit": "defense", "risk": "gamble", "coaching": "replace"}


def finished_league(**options):
    league = make_league(scope=Scope(team="OTT"), **options)
    make_up_rosters(**acting_on(league))
    play(league)
    return league


def opened(client, league):
    return press(client, client.get(url("league-next", league)), "Roll the offseason")


def team_in(league, code, number=1):
    rolled = league.seasons.get(number=number).offseason
    return rolled.teams[rolled.place_of(code)]


def test_an_offseason_leads_to_a_season_with_its_strengths_and_players(client, player):
    league = finished_league(rules=TRUE_TO_LIFE)
    page = opened(client, league)
    assert "Most valuable player" in words(page)
    assert "A gamble on defense" in words(page)
    page = press(client, page, "Roll the draft", **BOLD)
    otters = team_in(league, "OTT")
    assert otters.played == otters.choices == TeamChoices(**BOLD)
    assert otters.arrivals[0].player.name in words(page)
    assert team_in(league, "HER").choices is None
    press(client, page, "Start the season")
    state = state_of(league)
    assert (state.season.number, state.season.scope.team) == (2, "OTT")
    assert float(power(state.clubs["OTT"])) == pytest.approx(otters.strength.margin / 10, abs=0.05)
    assert {each.player for each in otters.arrivals} <= set(state.roster("OTT"))
    assert not {each.player.id for each in otters.departures} & {each.id for each in state.roster("OTT")}
    assert "followed Season 1" in words(client.get(url("league-offseason", league), follow=True))


def test_each_step_sent_twice_happens_once(client, player):
    league = finished_league()
    page = client.get(url("league-next", league))
    for button, fields in (("Roll the offseason", {}), ("Roll the draft", BOLD), ("Start the season", {})):
        following = press(client, page, button, **fields)
        once = list(league.seasons.order_by("number").values_list("offseason", "clubs", "lineups"))
        again = press(client, page, button, **fields, once="")
        assert "too late" not in words(again)
        assert list(league.seasons.order_by("number").values_list("offseason", "clubs", "lineups")) == once
        page = following
    assert len(once) == 2


def test_one_press_does_it_all_once(client, player):
    league = finished_league()
    page = client.get(url("league-next", league))
    report = press(client, page, "Do it all in one click")
    assert "The book's choices" in words(report)
    press(client, page, "Do it all in one click", once="")
    assert [season.scope.team for season in league.seasons.all()] == ["OTT", "OTT"]


def test_rolled_dice_stand_and_so_do_the_results_behind_them(client, player):
    league = finished_league()
    page = opened(client, league)
    final = state_of(league).fixtures[-1]
    with pytest.raises(InputError, match="they now stand"):
        take_back(**acting_on(league), version=latest_season(league).version, fixture_id=final.pk)
    with pytest.raises(InputError):
        type_in(league, final, (1, 0))
    with pytest.raises(InputError, match="once the next season starts"):
        set_roster(**acting_on(league), team="OTT", lines=[])
    assert "Make all three choices" in words(press(client, page, "Roll the draft", **BOLD | {"risk": "wild"}))
    assert not latest_season(league).offseason.drafted
    press(client, page, "Roll the draft", **BOLD)
    assert "too late" in words(press(client, page, "Roll the draft", **BOLD | {"risk": "safe"}))
    assert team_in(league, "OTT").played == TeamChoices(**BOLD)


def test_there_is_no_offseason_before_the_end_and_none_after_going_another_way(client, player):
    league = make_league()
    with pytest.raises(InputError, match="still under way"):
        offseason.open_offseason(**acting_on(league))
    before = play(league).clubs
    opened(client, league)
    press(client, client.get(url("league-next", league)), "Start the season", ratings="same")
    assert state_of(league).clubs == before
    assert not Season.objects.filter(offseason__isnull=False).exists()


def test_managers_choose_for_their_own_teams_and_the_book_for_the_rest(hosted, db):
    owner, friend, sleeper = UserFactory.create_batch(3)
    league = finished_league(owner=owner)
    add_manager(league, "HER", friend)
    add_manager(league, "FOX", sleeper)
    choose_own_team(owner=owner, league_id=league.pk, franchise="")
    set_league_public(owner=owner, league=league, public=True)
    league.refresh_from_db()
    commissioner, manager = signed_in(owner), signed_in(friend)
    page = opened(commissioner, league)
    assert "Your offseason choices are waiting" in words(manager.get("/leagues/"))
    theirs = manager.get(url("league-offseason", league))
    assert "Roll the draft" not in theirs.text
    assert "has chosen" in words(press(manager, theirs, "Save my choices", **BOLD))
    assert not Forms(Client().get(public_url("league-offseason", league)).text).buttons[1:]
    press(commissioner, page, "Roll the draft", **BOLD | {"risk": "safe"})
    assert team_in(league, "HER").played == TeamChoices(**BOLD)
    assert (team_in(league, "OTT").played.risk, team_in(league, "FOX").choices) == ("safe", None)
    assert log_of(league)[-1] == "The commissioner held the draft after Season 1. The book chose for the Foxes."


@pytest.mark.slow
def test_a_real_player_keeps_his_career_wherever_he_goes(client, player):
    league = make_real_league(1985, scope=Scope(last_week=1, playoffs=False))
    before = play(league)
    known = {each.id: each.name for code in before.clubs for each in league_roster(before, code)}
    report = press(client, client.get(url("league-next", league)), "Do it all in one click")
    after = state_of(league)
    men = [each for code in after.clubs for each in league_roster(after, code)]
    moved = [each for team in league.seasons.get(number=1).offseason.teams for each in team.arrivals if each.came_from]
    assert moved
    assert all(known[each.player.id] == each.player.name for each in moved)
    assert {each.player.id for each in moved} <= {each.id for each in men}
    assert (after.season.year, after.season.real) == (1986, False)
    assert "{" not in words(report)


@pytest.mark.slow
@pytest.mark.parametrize("steps", [1, 2, 3])
def test_every_stage_is_exported_and_imported(client, player, steps):
    league = finished_league()
    earlier, page = exported(player), client.get(url("league-next", league))
    for button, fields in [("Roll the offseason", {}), ("Roll the draft", BOLD), ("Start the season", {})][:steps]:
        page = press(client, page, button, **fields)
    told = words(client.get(url("league-offseason", league, season=1)))
    before, first = stored_rows(), exported(player)
    assert imported(player, earlier).added == {}
    empty_the_site()
    imported(player, first)
    assert (exported(player), stored_rows()) == (first, before)
    assert words(client.get(url("league-offseason", League.objects.get(), season=1))) == told
    empty_the_site()
    imported(player, earlier)
    assert imported(player, first).added == {"leagues": 1}


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda teams: teams.pop(), "not of its own teams"),
        (lambda teams: teams[0].update(before=[10**6, 0]), "strength is out of range"),
        (lambda teams: teams[0].update(departures=[[None, "punter", False]]), "no known job"),
        (lambda teams: teams[1].pop("played"), "draft is incomplete"),
        (lambda teams: teams[0].update(moves=[]), "draft is incomplete"),
        (lambda teams: teams[0]["arrivals"][0].__setitem__(2, "???"), "no known team"),
    ],
)
def test_a_damaged_offseason_is_refused(player, damage, complaint):
    league = make_league()
    play(league)
    offseason.hold_draft(**acting_on(league))
    document = json.loads(exported(player))
    damage(document["contents"][1]["offseason"]["teams"])
    with pytest.raises(InputError, match=complaint):
        imported(player, document)

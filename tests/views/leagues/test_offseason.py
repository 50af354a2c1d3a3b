import json
import re

import pytest
from django.test import Client

from games.engine.matchup import power
from games.errors import InputError
from games.models import League, Season
from games.season.plan import TRUE_TO_LIFE, Scope
from games.season.players.made_up import open_roles
from games.season.players.worth import age_of
from games.selectors.leagues.lookup import latest_season
from games.selectors.leagues.roster_sources import league_roster
from games.services.friends.members import choose_own_team
from games.services.leagues.manage import set_league_public
from games.services.leagues.players import offseason
from games.services.leagues.players.roster_changes import make_up_rosters, set_roster
from games.services.leagues.take_back import take_back
from tests.archive.test_round_trip import stored_rows
from tests.archive.world import empty_the_site, exported, imported
from tests.factories import UserFactory
from tests.friend_factories import add_manager, log_of
from tests.league_factories import acting_on, make_league, make_real_league, play, state_of, type_in
from tests.servers import Forms
from tests.site.people import signed_in
from tests.views.leagues.pages import press, public_url, url, words
from tests.views.leagues.test_changes import change


def finished_league(**options):
    league = make_league(scope=Scope(team="OTT"), **options)
    make_up_rosters(**acting_on(league))
    play(league)
    return league


def opened(client, league):
    return press(client, client.get(url("league-next", league)), "Begin the offseason")


def team_in(league, code, number=1):
    return league.seasons.get(number=number).offseason.team(code)


def first_choices(page):
    ids = re.findall(r'name="chosen" value="([^"]+)"', page.text)
    return ids[: 2 if "Whom do you keep?" in page.text else 1]


def take_turns(client, page, turns=4):
    for _ in range(turns):
        button = re.search(r'<button class="primary big">([^<]+)', page.text)[1]
        page = press(client, page, button, chosen=first_choices(page))
    return page


def test_an_offseason_leads_to_a_season_with_its_strengths_and_players(client, player):
    league = finished_league(rules=TRUE_TO_LIFE)
    ages = {each.id: age_of(each) for each in state_of(league).roster("OTT")}
    page = take_turns(client, opened(client, league))
    otters = team_in(league, "OTT")
    assert otters.picks == 2
    assert all(each.player.name in words(page) for each in otters.arrivals)
    press(client, page, "Start the season")
    state = state_of(league)
    assert (state.season.number, state.season.scope.team) == (2, "OTT")
    assert float(power(state.clubs["OTT"])) == pytest.approx(otters.strength.margin / 10, abs=0.05)
    assert state.roster("OTT") == otters.roster
    assert all(each.age == ages[each.id] + 1 for each in otters.roster if each.id in ages and each.position != "HC")
    assert "followed Season 1" in words(client.get(url("league-offseason", league), follow=True))


def test_each_step_sent_twice_happens_once(client, player):
    league = finished_league()
    page = client.get(url("league-next", league))
    steps = ("Begin the offseason", "Keep them", "Let the book take this turn", "Draft him", "Let the book do the rest")
    for button in (*steps, "Start the season"):
        following = press(client, page, button, chosen=first_choices(page))
        once = list(league.seasons.order_by("number").values_list("offseason", "clubs", "lineups"))
        press(client, page, button, chosen=first_choices(page), once="")
        assert list(league.seasons.order_by("number").values_list("offseason", "clubs", "lineups")) == once
        page = following
    assert len(once) == 2


def test_one_press_does_it_all_once(client, player):
    league = finished_league()
    page = client.get(url("league-next", league))
    assert "The Otters: now rated" in words(press(client, page, "Do it all in one click"))
    press(client, page, "Do it all in one click", once="")
    assert [season.scope.team for season in league.seasons.all()] == ["OTT", "OTT"]


def test_the_results_and_rosters_behind_an_offseason_stand(client, player):
    league = finished_league()
    page = opened(client, league)
    final = state_of(league).fixtures[-1]
    with pytest.raises(InputError, match="they now stand"):
        take_back(**acting_on(league), version=latest_season(league).version, fixture_id=final.pk)
    with pytest.raises(InputError):
        type_in(league, final, (1, 0))
    with pytest.raises(InputError, match="once the next season starts"):
        set_roster(**acting_on(league), team="OTT", lines=[])
    refused = press(client, page, "Keep them", chosen=team_in(league, "OTT").free[:3])
    assert "Choose the 2 whom you keep" in words(refused)
    assert refused.text.count('" checked>') == 3


@pytest.mark.parametrize("added", ["before", "during", "after"])
def test_an_expansion_team_has_players_and_the_first_pick_that_is_left(client, player, added):
    league = finished_league()
    if added != "before":
        opened(client, league)
    if added == "after":
        offseason.finish_offseason(**acting_on(league))
    change(client, league, add="Mesa Scorpions 3-13")
    code = latest_season(league).changes.clubs[-1].code
    press(client, client.get(url("league-next", league)), "Start the season", ratings="offseason")
    roster = state_of(league).roster(code)
    assert not open_roles(roster)
    if added != "after":
        first = team_in(league, code).arrivals[0]
        assert (first.pick, first.player.id in {each.id for each in roster}) == (1, True)
    assert imported(player, exported(player)).added == {}


def test_a_career_is_plotted_and_the_hall_waits_for_its_end(client, player):
    league = finished_league()
    press(client, client.get(url("league-next", league)), "Do it all in one click")
    playing = {each.id for code in play(league).clubs for each in state_of(league).roster(code)}
    careers = list(league.player_careers.all())
    busiest = max(
        state_of(league).appearances,
        key=lambda each: (each.player in {c.player for c in careers}, each.line.totals.merit),
    )
    first, second = client.get(url("league-player", league, player=busiest.player)).context["arc"]
    assert second.stint.age == first.stint.age + 1
    league.player_careers.update(fame=99)
    hall = client.get(url("league-hall", league)).context
    assert {each.player for each in hall["page"].paginator.object_list} == {each.player for each in careers} - playing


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
    assert "It is your turn in the offseason" in words(manager.get("/leagues/"))
    theirs = manager.get(url("league-offseason", league))
    assert "Let the book" not in theirs.text
    kept = first_choices(theirs)
    assert "Waiting for" in words(press(manager, theirs, "Keep them", chosen=kept))
    assert set(kept) <= {each.id for each in team_in(league, "HER").roster}
    assert not Forms(Client().get(public_url("league-offseason", league)).text).buttons[1:]
    take_turns(commissioner, page, 1)
    press(commissioner, commissioner.get(url("league-offseason", league)), "Let the book take this turn")
    assert log_of(league)[-1] == "The commissioner moved the offseason on. The book chose for the Foxes."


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
    assert {each.player.id for each in moved} & {each.id for each in men}
    assert len({each.id for each in men}) == len(men)
    assert (after.season.year, after.season.real) == (1986, False)
    assert "{" not in words(report)


@pytest.mark.slow
@pytest.mark.parametrize("steps", [1, 3, 6])
def test_every_stage_is_exported_and_imported(client, player, steps):
    league = finished_league()
    earlier, page = exported(player), client.get(url("league-next", league))
    take_turns(client, press(client, page, "Begin the offseason"), steps - 1)
    told = words(client.get(url("league-offseason", league, season=1)))
    before, first = stored_rows(), exported(player)
    assert imported(player, earlier).added == {}
    empty_the_site()
    imported(player, first)
    assert (exported(player), stored_rows()) == (first, before)
    assert words(client.get(url("league-offseason", League.objects.get(), season=1))) == told
    empty_the_site()
    imported(player, earlier)
    assert imported(player, first).updated == {"leagues": 1}


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda teams: teams.pop(), "not of its own teams"),
        (lambda teams: teams[0].update(before=[10**6, 0]), "strength is out of range"),
        (lambda teams: teams[0].update(departures=[[None, None, False]]), "no known job"),
        (lambda teams: teams[1].pop("roster"), "draft is incomplete"),
        (lambda teams: teams[0].update(free=["nobody"]), "not on his team"),
        (lambda teams: teams[0]["arrivals"][0].__setitem__(2, "???"), "no known team"),
    ],
)
def test_a_damaged_offseason_is_refused(player, damage, complaint):
    league = make_league()
    play(league)
    offseason.finish_offseason(**acting_on(league))
    document = json.loads(exported(player))
    damage(document["contents"][1]["offseason"]["teams"])
    with pytest.raises(InputError, match=complaint):
        imported(player, document)

"""Changing a league between seasons, and the history that follows each franchise through it."""

import pytest

from games.models import League
from games.nfl.teams import real_season
from games.selectors.leagues.roster_sources import league_roster
from games.services.leagues.players.roster_changes import make_up_rosters, set_colours
from tests.archive.world import empty_the_site, exported, imported
from tests.factories import UserFactory
from tests.friend_factories import add_manager
from tests.league_factories import acting_on, make_league, next_season, play, small_plan, state_of
from tests.views.every_form import click
from tests.views.leagues.pages import press, url, words


def change(client, league, teams=(), **fields):
    """Sends the page as it stands, but for these fields and those of the teams given by code."""
    page = client.get(url("league-changes", league))
    form = page.context["form"]
    data = {field.html_name: field.value() or "" for part in (form, *form.teams) for field in part}
    for team in form.teams:
        data |= {team.add_prefix(name): value for name, value in dict(teams).get(team.club.code, {}).items()}
    return press(client, page, "Save the changes", **data | fields)


def go_on(client, league, ratings="same"):
    press(client, client.get(url("league-next", league)), "Start the season", ratings=ratings)
    return state_of(league)


def own_league(client, roster, **fields):
    press(client, client.get("/leagues/new/"), "Start the league", roster=roster, games=1, **fields)
    return League.objects.latest("created_at")


@pytest.mark.parametrize("ratings", [pytest.param("same", marks=pytest.mark.slow), "offseason"])
def test_every_kind_of_change_takes_effect_and_history_follows(client, player, ratings):
    league = make_league()
    play(league)
    change(client, league, add="Mesa Scorpions 3-13")
    teams = {
        "OTT": {"city": "Lakeside", "nickname": "Loons", "primary": "#112233", "division": "North"},
        "HER": {"division": "North"},
        "FOX": {"future": "retires"},
    }
    page = change(client, league, teams, games=2, playoff_teams=3)
    assert "The Riverton Otters become the Lakeside Loons." in words(page)
    assert "Otters" in words(client.get(url("league-standings", league)))
    first = exported(player)
    empty_the_site()
    imported(player, first)
    assert exported(player) == first

    state = go_on(client, league, ratings)
    layout, loons = state.season.layout, state.clubs["OTT"]
    assert [(each.name, each.teams) for each in layout.divisions] == [
        ("North", ("OTT", "HER")),
        ("League", ("BAD", "MES")),
    ]
    assert (layout.games, layout.playoff_teams, len(state.fixtures)) == (2, 3, 4)
    assert (loons.name, loons.primary) == ("Lakeside Loons", "#112233")
    if ratings == "same":
        assert state.clubs["MES"].record == "3-13"
    play(league)
    page = client.get(url("league-team", league))
    assert "Riverton Otters, Season 1; Lakeside Loons, Season 2." in words(page)
    assert page.text.count("<title>Season ") == 2
    assert "Foxes retired" in words(client.get(url("league-history", league)))


def test_a_retired_team_comes_back_to_its_history_and_a_new_one_never_takes_it(client, player):
    league = make_league()
    play(league)
    change(client, league, {"FOX": {"future": "retires"}})
    go_on(client, league)
    play(league)
    change(client, league, add="Foxboro Hounds")
    change(client, league, add="riverton foxes")
    franchises = {club.name: club.franchise for club in go_on(client, league).clubs.values()}
    assert franchises["Riverton Foxes"] == "FOX" != franchises["Foxboro Hounds"]


def test_a_real_team_moves_on_a_year_in_a_league_with_a_starting_year(client, player):
    league = own_league(client, "1985 Bears\n1995 Browns\n1981 Raiders\nMesa Owls", starting_year=1960)
    assert play(league).season.label == "1960"
    change(client, league, {code: {"future": "moves-on"} for code in ("CHI", "CLE", "OAK")})
    state = go_on(client, league, "offseason")
    assert state.season.year == 1961
    assert {club.title for club in state.clubs.values()} == {
        *("1986 Chicago Bears", "1999 Cleveland Browns", "1982 Los Angeles Raiders", "1961 Mesa Owls")
    }
    assert state.clubs["CHI"] == real_season(1986)["CHI"].club
    assert "Walter Payton" in {player.name for player in state.roster("CHI")}
    everyone = [player.id for code in state.clubs for player in league_roster(state, code)]
    assert len(set(everyone)) == len(everyone)


@pytest.mark.parametrize(
    ("teams", "fields", "complaint"),
    [
        ({code: {"future": "retires"} for code in ("OTT", "HER", "BAD")}, {}, "2 to 64 teams, not 1"),
        ({}, {"playoff_teams": 5}, "5 playoff places are too many"),
        ({"OTT": {"nickname": "herons"}}, {}, "Two teams would be called"),
        ({}, {"add": "Riverton Otters"}, "Two teams would be called"),
        ({"OTT": {"conference": "East"}}, {}, "would be in both"),
        ({"OTT": {"primary": "red"}}, {}, "six hex digits"),
        ({"OTT": {"future": "moves-on"}}, {}, "Select a valid choice"),
        ({}, {"add": "North:"}, "is a heading"),
        ({"HER": {"future": "retires"}}, {}, "have a manager"),
    ],
)
def test_a_bad_change_is_refused_with_its_cause(client, player, teams, fields, complaint):
    league = make_league(small_plan(games=1))
    play(league)
    add_manager(league, "HER", UserFactory())
    page = change(client, league, teams, **fields)
    assert (page.status_code, state_of(league).season.changes) == (422, None)
    assert complaint in words(page)


def test_changes_can_be_withdrawn_and_a_page_left_open_adds_nothing(client, player):
    league = make_league()
    play(league)
    assert "stays as it is" in words(change(client, league))
    stale = client.get(url("league-changes", league))
    change(client, league, add="Mesa Owls")
    assert "has been changed since" in words(click(client, stale, "Add the team", add="Gulf Terns"))
    press(client, client.get(url("league-changes", league)), "Withdraw them all")
    assert state_of(league).season.changes is None


def test_colours_chosen_while_changes_wait_are_kept(client, player):
    league = make_league()
    play(league)
    change(client, league, games=2)
    set_colours(**acting_on(league), team="OTT", primary="#010203", secondary="#ffffff")
    assert go_on(client, league).clubs["OTT"].primary == "#010203"


def test_leagues_of_one_name_are_numbered_in_lists(client, player):
    for name in ("Twins", "Twins", "Only"):
        make_league(name=name)
    for address in ("/leagues/", "/files/"):
        text = words(client.get(address))
        assert ("Twins (No. 1)" in text, "Twins (No. 2)" in text, "Only (No." in text) == (True, True, False)


def with_twelve_points_of_fame(league):
    """By the manual: 5 for being most valuable player, 3 for another award and 1 for a week's."""
    names = set()
    for career in league.player_careers.all():
        titles = [title for stint in career.stints for title in stint.awards]
        most_valuable = titles.count("Most valuable player")
        weeks = sum(stint.weekly_awards for stint in career.stints)
        if 5 * most_valuable + 3 * (len(titles) - most_valuable) + weeks >= 12:
            names.add(str(career))
    return names


@pytest.mark.slow
def test_the_hall_of_fame_has_those_with_enough_honours(client, player):
    league = make_league()
    make_up_rosters(**acting_on(league))
    assert "Nobody is in the hall yet" in words(client.get(url("league-hall", league)))
    while not (worthy := with_twelve_points_of_fame(league)):
        play(league)
        next_season(league)
    page = client.get(url("league-hall", league))
    assert {man["name"] for man in page.context["members"]} == worthy
    assert "still playing" in words(page)

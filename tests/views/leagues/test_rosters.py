import json
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from msgspec.structs import replace

from games.errors import InputError
from games.models import Game, League, Season, Team
from games.nfl.plans import real_plan
from games.nfl.real_players import real_roster, roster_of
from games.readers.typed_league import knockout_of_champions
from games.season.plan import Scope
from games.season.players.made_up import open_roles
from games.selectors.lineups import team_lineup
from games.telling.stored.roster import Lineup
from tests.archive.world import empty_the_site, exported, imported
from tests.factories import UserFactory
from tests.friend_factories import add_manager
from tests.league_factories import make_league, make_real_league, next_season, play, small_plan, state_of, watch
from tests.readers.saving import ROSTERS, as_workbook, rows_of
from tests.site.people import signed_in
from tests.views.every_form import filled_in
from tests.views.leagues.pages import press, url, words

pytestmark = pytest.mark.django_db

OTTERS = {"city": "Riverton", "nickname": "Otters", "primary": "#112233", "secondary": "#ffeedd", "wins": 12}
PASTED = "Sam Lee\tQB\n<b>Ray</b> Otto\tRB\t24\nBo Big\tLT"
ONE_WEEK = Scope(last_week=1, playoffs=False)


def names(roster):
    return [player.name for player in roster]


def editor(client, league, team="OTT"):
    return client.get(url("league-edit-roster", league, team=team))


def send(client, page, button, **fields):
    """With the lines as the editor shows them, to its own address, whose query names the team."""
    address, shown = filled_in(page, button)
    return client.post(address, shown | fields, follow=True)


def preview(client, page, text):
    return send(client, page, "Preview the roster", pasted=text)


def paste(client, page, text, **fields):
    return send(client, preview(client, page, text), "Replace the roster with these", pasted=text, **fields)


def own_team(client, address="/teams/new/", **fields):
    return client.post(address, OTTERS | fields | {"then_roster": "yes"}, follow=True)


def kicked_off(client, away, home):
    client.post(reverse("new-game"), {"away": away, "home": home, "sheet": 1})
    return Game.objects.latest("created_at").scoresheet.briefing.lineups


def test_players_stay_the_same_men_in_the_editor(client):
    page = send(client, own_team(client), "Save the roster", **{"passer-0-name": "Sam Lee", "kicker-0-name": "Boots"})
    before = team_lineup(Team.objects.get()).roster
    send(client, page, "Save the roster", **{"rusher-0-name": "Ray Otto"})
    team = Team.objects.get()
    assert names(team.lineup.roster) == ["Sam Lee", "Ray Otto", "Boots"]
    assert set(before) < set(team.lineup.roster)


def saved_ids():
    return {player.name: player.id for player in Team.objects.get().lineup.roster}


def test_a_line_of_the_editor_is_one_player_and_a_blank_line_a_new_one(client):
    page = paste(client, own_team(client), "Sam Lee, QB\nMarcus Pennington, K")
    before = saved_ids()
    changes = {"passer-0-name": "Sam Lee Jr.", "kicker-0-name": "", "kicker-1-name": "Marquis Pennington"}
    send(client, page, "Save the roster", **changes)
    after = saved_ids()
    assert (set(after), after["Sam Lee Jr."]) == ({"Sam Lee Jr.", "Marquis Pennington"}, before["Sam Lee"])
    assert after["Marquis Pennington"] not in before.values()


@pytest.mark.parametrize("is_same", [True, False])
@pytest.mark.parametrize("case", ["near-namesake", "name-suffix"])
def test_a_paste_asks_about_a_name_that_is_like_an_old_one(client, case, is_same):
    first, second = ROSTERS[case].split("\n\n")
    old, new = (block.partition(",")[0] for block in (first, second))
    page = paste(client, own_team(client), first)
    before = saved_ids()
    page = paste(client, page, second)
    assert (page.status_code, f"Who is {new}?" in words(page), saved_ids()) == (422, True, before)
    answer = {f"who-is-{new}": before[old] if is_same else "new"}
    send(client, page, "Replace the roster with these", pasted=second, **answer)
    assert (saved_ids()[new] == before[old], saved_ids()["Ray Otto"]) == (is_same, before["Ray Otto"])


def test_a_roster_file_is_saved_with_its_columns_as_they_were_corrected(client):
    book = SimpleUploadedFile("roster.xlsx", as_workbook(rows_of(b"Name,Pos,Mine\nJo Park,QB,2\nSam Lee,QB,1")))
    page = send(client, own_team(client), "Preview the roster", roster=book)
    assert ("Nothing says which passer starts" in words(page), "Not used: Mine" in words(page)) == (True, True)
    columns = {f"roster-column-{index}": field for index, field in enumerate(["name", "position", "depth"])}
    send(client, page, "Replace the roster with these", **columns)
    assert {player.name: player.shares[0].plays for player in Team.objects.get().lineup.roster} == {
        "Sam Lee": 12,
        "Jo Park": 0,
    }


def test_text_that_was_changed_after_its_preview_is_previewed_before_it_is_saved(client):
    page = preview(client, own_team(client), "Sam Lee, QB")
    page = send(client, page, "Replace the roster with these", pasted="Jo Park, QB")
    assert ("changed since the preview" in words(page), Team.objects.get().lineup) == (True, None)
    send(client, page, "Replace the roster with these", pasted="Jo Park, QB")
    assert list(saved_ids()) == ["Jo Park"]


def test_an_own_teams_roster_goes_into_its_games_and_leagues_and_outlives_an_edit_of_the_team(client, player):
    page = preview(client, own_team(client), PASTED)
    assert ("Row 3: " in words(page), "<b>Ray" in page.text, Team.objects.get().lineup) == (True, False, None)
    send(client, page, "Replace the roster with these", pasted=PASTED)
    client.post(reverse("edit-team", args=[Team.objects.get().pk]), OTTERS | {"wins": 3})
    away, home = kicked_off(client, "Riverton Otters", "1985 Bears")
    assert (names(away.roster), home) == (["Sam Lee", "<b>Ray</b> Otto"], Lineup(real="1985-CHI"))
    client.post(reverse("new-league"), {"roster": "Riverton Otters\n1985 Bears", "others": "by-hand", "start": "1"})
    assert list(state_of(League.objects.get()).season.lineups.values()) == [away, home]
    export = exported(player)
    empty_the_site()
    imported(player, export)
    assert kicked_off(client, "Riverton Otters", "1985 Bears")[0] == away


@pytest.mark.slow
def test_editing_a_copy_of_a_real_team_leaves_the_real_one_alone(client):
    address = "/teams/new/?copy=1985-CHI"
    copy = {name: value for name, value in client.get(address).context["form"].initial.items() if value is not None}
    page = own_team(client, address, **copy)
    assert "Make up a roster" not in words(page)
    page = send(client, page, "Save the roster", **{"passer-0-name": "Number Nine"})
    mine, real = kicked_off(client, "1985 Chicago Bears (mine)", "1985 Chicago Bears (real)")
    assert ("Number Nine" in names(mine.roster), "Walter Payton" in names(mine.roster)) == (True, True)
    assert real == Lineup(real="1985-CHI")
    send(client, page, "Use the real roster")
    assert Team.objects.get().lineup == real


def test_one_button_makes_up_a_roster_and_a_second_press_changes_nothing(client):
    page = own_team(client)
    send(client, page, "Make up a roster")
    roster = Team.objects.get().lineup.roster
    send(client, page, "Make up a roster")
    assert (open_roles(roster), Team.objects.get().lineup.roster) == ([], roster)


@pytest.mark.parametrize(
    ("button", "fields", "cause"),
    [
        ("Preview the roster", {"pasted": "Sam Lee,QB,many"}, "is not a position, a role or a share"),
        ("Save the roster", {"passer-0-name": "Sam Lee", "passer-0-plays": "-1"}, "greater than or equal to 0"),
        ("Save the roster", {"passer-0-name": "Sam Lee", "passer-1-name": "Sam Lee"}, "listed twice"),
    ],
)
def test_a_refused_roster_keeps_what_was_typed(client, button, fields, cause):
    league = make_league()
    page = send(client, editor(client, league), button, **fields)
    assert (page.status_code, cause in words(page), "Sam Lee" in page.text) == (422, True, True)
    assert state_of(league).roster("OTT") == ()


def test_an_edit_in_a_league_counts_from_the_next_game_and_carries_into_the_next_season(client):
    league = make_league()
    first, second = [fixture for fixture in state_of(league).fixtures if fixture.involves("OTT")][:2]
    begun = watch(league, first)
    paste(client, editor(client, league), PASTED)
    begun.refresh_from_db()
    assert [roster_of(lineup) for lineup in begun.scoresheet.briefing.lineups] == [(), ()]
    lineup = watch(league, second).scoresheet.briefing.lineups[second.home == "OTT"]
    assert names(lineup.roster) == ["Sam Lee", "<b>Ray</b> Otto"]
    play(league)
    stale = preview(client, editor(client, league), "Jo Park,QB")
    assert next_season(league).lineup("OTT") == lineup
    send(client, stale, "Replace the roster with these", pasted="Jo Park,QB")
    assert state_of(league).lineup("OTT") == lineup


def test_a_league_makes_up_rosters_only_for_its_invented_teams(client):
    plan = small_plan()
    bears = replace(real_plan(1985, Random(1)).clubs[0], code="HER")
    league = make_league(replace(plan, clubs=(plan.clubs[0], bears, *plan.clubs[2:])))
    press(client, client.get(url("league-rosters", league)), "Make up rosters")
    state = state_of(league)
    made_up = [name for team in ("OTT", "BAD", "FOX") for name in names(state.roster(team))]
    assert (len(set(made_up)), state.lineup("HER").real[:4]) == (48, "1985")


@pytest.mark.parametrize("plan", [lambda: real_plan(1985, Random(1)), lambda: knockout_of_champions(16)])
def test_a_league_from_before_rosters_takes_on_the_real_ones_for_its_unplayed_games(client, plan):
    league = make_league(plan())
    real = state_of(league).season.lineups
    Season.objects.update(lineups={})
    first, second = state_of(league).fixtures[:2]
    assert watch(league, first).scoresheet.briefing.lineups == (Lineup(), Lineup())
    page = press(client, client.get(url("league-players", league)), "Use the real rosters")
    assert ("Use the real rosters" in words(page), state_of(league).season.lineups) == (False, real)
    assert all(roster_of(lineup) for lineup in watch(league, second).scoresheet.briefing.lineups)


def test_a_league_from_before_rosters_takes_its_real_players_through_an_offseason(client):
    league = make_league(knockout_of_champions(4))
    real = {code: state_of(league).roster(code) for code in state_of(league).clubs}
    Season.objects.update(lineups={})
    play(league)
    client.post(url("league-next", league), {"season": 1, "ratings": "offseason", "others": "by-hand"})
    state = state_of(league)
    assert state.season.number == 2
    for code, players in real.items():
        assert {player.name for player in players} & {player.name for player in state.roster(code)}


def test_the_season_in_progress_has_its_own_players(client):
    league = make_real_league(2026, scope=ONE_WEEK)
    assert state_of(league).roster("KC") == real_roster("2026-KC") != real_roster("2025-KC")
    assert "stand in" not in words(client.get(url("league-roster", league, team="KC")))


def test_the_real_starter_starts_whether_or_not_we_have_him(player):
    plan = real_plan(1985, Random(1))
    starters = {"CHI": "Stephen Fuller", "GB": "Nobody Known"}
    game = next(game for game in plan.matchups if {game.away, game.home} == set(starters))
    game = replace(game, away_quarterback=starters[game.away], home_quarterback=starters[game.home])
    make_league(replace(plan, matchups=(game,)), scope=Scope(playoffs=False))
    export = exported(player)
    empty_the_site()
    imported(player, export)
    league = League.objects.get()
    lineups = watch(league, state_of(league).fixtures[0]).scoresheet.briefing.lineups
    started = {player.name for lineup in lineups for player in roster_of(lineup) if player.id == lineup.starter}
    assert started == {"Steve Fuller", "Nobody Known"}


def test_a_manager_edits_only_their_own_roster(hosted):
    league, manager = make_league(owner=UserFactory()), UserFactory()
    add_manager(league, "OTT", manager)
    client = signed_in(manager)
    paste(client, editor(client, league), "Sam Lee,QB")
    sent = {"season": 1, "action": "paste", "pasted": "Jo Park,QB"}
    page = client.post(url("league-edit-roster", league, team="HER"), sent, follow=True)
    assert "Only the commissioner and a team's own manager" in words(page)
    state = state_of(league)
    assert (names(state.roster("OTT")), state.roster("HER")) == (["Sam Lee"], ())


@pytest.mark.parametrize(
    ("lineups", "cause"),
    [
        ({"XYZ": {}}, "a team that is not in it"),
        ({"OTT": {"real": "1900-XYZ"}}, "real roster that it names is unknown"),
        ({"OTT": {"roster": [["a", "Sam Lee", "QB", [["passer", 1, 1]]]] * 2}}, "one player twice"),
        ({"OTT": {"roster": [["a", "Sam Lee", "QB", []]]}}, "no role"),
    ],
)
def test_an_export_with_an_impossible_roster_is_refused(player, lineups, cause):
    make_league()
    document = json.loads(exported(player))
    document["contents"][1]["lineups"] = lineups
    with pytest.raises(InputError, match=cause):
        imported(player, document)

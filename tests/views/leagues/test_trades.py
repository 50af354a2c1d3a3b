import pytest
from msgspec.structs import replace

from games.errors import InputError
from games.season.plan import BY_THE_BOOK, TRUE_TO_LIFE, Scope
from games.season.players.roster_lines import lines_of
from games.season.players.worth import strength_in
from games.selectors.leagues.offseason import next_plan
from games.services.leagues.create import start_next_season
from games.services.leagues.players.offseason import finish_offseason
from games.services.leagues.players.roster_changes import make_up_rosters, set_roster, use_real_rosters
from games.services.leagues.players.trades import answer_offer, propose_trade
from games.services.writing import server_dice
from tests.archive.world import empty_the_site, exported, imported
from tests.factories import UserFactory
from tests.friend_factories import add_manager, log_of
from tests.league_factories import acting_on, make_league, make_real_league, move_player, play, state_of, watch
from tests.site.people import signed_in
from tests.views.every_form import click
from tests.views.leagues.pages import press, url, words


def called(league, team, name):
    return next(player for player in state_of(league).roster(team) if name in (player.name, player.position))


def setups(league):
    return [fixture.setup for fixture in state_of(league).fixtures]


def invented(**options):
    league = make_league(scope=Scope(team="OTT"), **options)
    make_up_rosters(**acting_on(league))
    return league


@pytest.mark.parametrize("rules", [BY_THE_BOOK, TRUE_TO_LIFE])
def test_montana_helps_the_lions_and_moving_him_back_restores_every_mark(client, player, rules):
    league = make_real_league(1989, rules=rules)
    before, marks, montana = state_of(league), setups(league), called(league, "SF", "Joe Montana")
    page = client.get(url("league-trades", league, first="SF", second="DET", first_sends=montana.id))
    assert f"Lions: about {2.5 if rules.matchup else 1.5} more wins a season" in words(page)
    assert "Joe Montana to the Lions" in words(press(client, page, "Make the trade"))
    assert 1 <= state_of(league).clubs["DET"].strength - before.clubs["DET"].strength <= 3
    assert setups(league) != marks
    move_player(league, montana.id, "DET", "SF")
    after = state_of(league)
    assert (setups(league), after.clubs) == (marks, before.clubs)
    assert all(set(after.roster(code)) == set(before.roster(code)) for code in ("SF", "DET"))


def test_a_game_under_way_keeps_its_scoresheet(player):
    league = make_real_league(1989, rules=TRUE_TO_LIFE)
    begun = next(fixture for fixture in state_of(league).fixtures if fixture.involves("DET"))
    watch(league, begun)
    move_player(league, called(league, "SF", "Joe Montana").id, "SF", "DET")
    assert state_of(league).fixtures[begun.number].setup == begun.setup
    first = exported(player)
    empty_the_site()
    imported(player, first)
    assert exported(player) == first


def test_five_star_backs_are_not_five_times_one(db):
    payton = called(make_real_league(1985), "CHI", "Walter Payton")
    assert strength_in([payton] * 5).offense < 2.1 * strength_in([payton]).offense


def test_an_edit_moves_the_strength_and_the_real_roster_restores_it(player):
    league = make_real_league(1985)
    bears = state_of(league).clubs["CHI"]
    lines = [line for line in lines_of(state_of(league).roster("CHI")) if line.name != "Walter Payton"]
    set_roster(**acting_on(league), team="CHI", lines=lines)
    assert state_of(league).clubs["CHI"].strength < bears.strength
    use_real_rosters(**acting_on(league), team="CHI")
    assert state_of(league).clubs["CHI"] == bears


def test_an_invented_player_is_ordinary_until_he_is_given_stars(client, player):
    league = invented()
    otters, passer = state_of(league).clubs["OTT"], called(league, "OTT", "QB")
    assert otters.shift == (0, 0)
    editor = client.get(url("league-edit-roster", league, team="OTT"))
    stars, age = f"rating-{passer.id}-stars", f"rating-{passer.id}-age"
    assert "less than or equal to" in words(click(client, editor, "Save the roster", **{stars: 5, age: 99}))
    click(client, editor, "Save the roster", **{stars: 5, age: 22})
    assert called(league, "OTT", passer.name) == replace(passer, age=22, worth=5.2)
    assert state_of(league).clubs["OTT"].strength > otters.strength + 1


def test_a_role_left_empty_is_warned_of(client, player):
    league = invented()
    page = client.get(url("league-trades", league, second="HER", first_sends=called(league, "OTT", "K").id))
    assert "The Otters would be left with no kickers." in words(page)


def test_in_a_dynasty_the_computer_is_not_robbed_but_can_be_forced(client, player):
    league = invented()
    play(league)
    finish_offseason(**acting_on(league))
    state = state_of(league)
    plan = next_plan(state, "offseason", server_dice())
    start_next_season(
        **acting_on(league), version=state.season.version, plan=plan, scope=Scope(team="OTT"), after_offseason=True
    )
    theirs = called(league, "HER", "QB")
    page = client.get(url("league-trades", league, second="HER", second_sends=theirs.id))
    assert "The computer says no" in words(page)
    with pytest.raises(InputError, match="has not agreed"):
        propose_trade(player=player, season_id=state_of(league).season.pk, teams=("OTT", "HER"), sent=([], [theirs.id]))
    assert "Forced by the commissioner" in words(press(client, page, "Force it, as commissioner"))
    gift = client.get(url("league-trades", league, second="HER", first_sends=theirs.id))
    assert "Make the trade" in words(gift)


def test_managers_offer_decline_and_accept_once(hosted, db):
    owner, friend, rival = UserFactory.create_batch(3)
    league = invented(owner=owner)
    add_manager(league, "HER", friend, "Ann")
    add_manager(league, "FOX", rival, "Bo")
    asker, asked = signed_in(friend), signed_in(rival)
    back, theirs = called(league, "HER", "RB"), called(league, "FOX", "WR")
    desk = url("league-trades", league, second="FOX", first_sends=back.id, second_sends=theirs.id)
    for answer in ("Decline", "Accept"):
        page = asker.get(desk)
        assert "Force it" not in words(page)
        press(asker, page, "Offer the trade")
        press(asker, page, "Offer the trade", once="")
        assert "You have been offered a trade" in words(asked.get("/leagues/"))
        assert back in state_of(league).roster("HER")
        page = asked.get(url("league-trades", league))
        press(asked, page, answer)
        press(asked, page, answer)
    state = state_of(league)
    assert [trade.state for trade in state.season.trades] == ["declined", "made"]
    assert (called(league, "FOX", back.name).id, called(league, "HER", theirs.name).id) == (back.id, theirs.id)
    assert log_of(league)[-1].endswith(f"made a trade: {back.name} to the Foxes; {theirs.name} to the Herons.")
    on = {"player": friend, "season_id": state.season.pk}
    with pytest.raises(InputError, match="not yours"):
        answer_offer(**on, place=0, outcome="made")
    for teams, forcing in ((("FOX", "HER"), False), (("HER", "FOX"), True)):
        with pytest.raises(InputError, match="only their own"):
            propose_trade(**on, teams=teams, sent=[[back.id] * (code == "FOX") for code in teams], forcing=forcing)

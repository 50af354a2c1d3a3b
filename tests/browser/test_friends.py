"""Several browsers at once, which learn of each other's moves only by polling."""

import re

import pytest
from playwright.sync_api import expect

from games.models import Game, League
from games.models.fields import new_link
from games.season.plan import Scope
from games.services.leagues.players.roster_changes import make_up_rosters
from hmf.accounts.models import User
from tests.browser.checks import assert_usable, next_turn
from tests.factories import GameFactory, UserFactory
from tests.friend_factories import add_manager
from tests.league_factories import acting_on, make_league, roll, small_plan, state_of
from tests.site.people import signed_in

pytestmark = pytest.mark.slow
PATIENCE = 20_000  # milliseconds, for a busy machine: benchmarks.friends measures how soon news arrives


@pytest.fixture(autouse=True)
def hosted_site(settings, live_server):
    settings.HMF_URL = live_server.url


@pytest.fixture
def new_person(new_context, page, problems):
    """Opens a browser with cookies of its own."""
    opened = []

    def open_browser():
        opened.append(other := new_context().new_page())
        other.on("console", lambda message: message.type == "error" and problems.append(message.text))
        other.on("pageerror", lambda error: problems.append(str(error)))
        return other

    yield open_browser
    for other in opened:
        other.goto("about:blank")


def button(page, name):
    return page.get_by_role("button", name=name)


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def see(locator):
    expect(locator).to_be_visible(timeout=PATIENCE)


def catch_up(pages):
    version = str(Game.objects.get(pk=pages[0].url.split("/")[-2]).scoresheet.version)
    for page in pages:
        expect(page.locator("#game [name=version]").first).to_have_value(version, timeout=PATIENCE)


def finish(pages):
    """Of two players, the first hands their side to the book."""
    if len(pages) == 2:
        catch_up(pages)
        with next_turn(pages[0]):
            button(pages[0], "Hand my side to the book").click()
    catch_up(pages)
    pages[-1].keyboard.press("e")


def take_turns(pages, turns):
    """Whoever is on turn plays up to a score or the other's turn, or makes the book's call."""
    for _ in range(turns):
        catch_up(pages)
        (mover,) = (page for page in pages if page.locator("#game button[autofocus]").count())
        assert [page.title().startswith("Your turn") for page in pages] == [page is mover for page in pages]
        with next_turn(mover):
            mover.keyboard.press("s" if mover.locator("#roll").count() else " ")


def test_two_players_and_a_spectator(page, new_person):
    friend, spectator = new_person(), new_person()
    page.goto("/")
    button(page, "Challenge a friend").click()
    assert_usable(page)
    friend.goto(page.locator("#address").inner_text())
    assert_usable(friend)
    button(friend, "Join").click()
    see(page.get_by_text("Ready for kickoff"))

    follow(friend, "Let others watch")
    button(friend, "Make a live link").click()
    assert_usable(friend)
    spectator.goto(friend.locator("#address").inner_text())
    follow(friend, "Back to the game")

    take_turns([page, friend], 8)
    for person in (page, friend, spectator):
        assert_usable(person)
    assert spectator.locator("#game button").count() == 0
    finish([page, friend])
    see(friend.get_by_role("link", name="Watch the reel"))
    game = Game.objects.get()
    for person in (page, friend, spectator):
        see(person.get_by_role("link", name="Watch the reel"))
        expect(person.locator(".scoreboard .points")).to_have_text([str(game.away_score), str(game.home_score)])
        expect(person.locator("#so-far .clips > li")).to_have_count(len(game.story.highlights))

    button(friend, "Offer a rematch").click()
    button(page, "Accept the rematch").click(timeout=PATIENCE)
    see(friend.get_by_text("Ready for kickoff"))
    assert page.url == friend.url


def test_a_hidden_tab_rests_and_a_lost_site_or_link_is_mentioned(page, problems):
    game = GameFactory(owner=UserFactory())
    Game.objects.update(live_link=(link := new_link()))
    with page.expect_response(lambda response: response.status == 204):
        page.goto(f"/live/{link}/")
    polls = []
    page.evaluate("Object.defineProperty(document, 'hidden', {value: true, configurable: true})")
    page.on("request", lambda request: "since=" in request.url and polls.append(request))
    page.wait_for_timeout(2500)
    assert polls == []
    page.evaluate("delete document.hidden")

    page.context.set_offline(True)
    see(page.get_by_text("It will keep trying"))
    roll(game, "dice", "21")
    page.context.set_offline(False)
    see(page.get_by_text("The reel so far"))
    expect(page.locator("#connection")).to_be_hidden()

    Game.objects.update(live_link=None)
    see(page.get_by_text("its link withdrawn"))
    assert page.locator("[data-poll]").count() == 0
    problems[:] = [problem for problem in problems if not re.search("404|DISCONNECTED|htmx:(send|after)", problem)]


def test_four_teams_and_three_managers_play_through_a_final(page, new_person):
    page.goto("/")
    button(page, "Quick game").click()
    league = make_league(small_plan(games=2), owner=User.objects.get(), scope=Scope(team="OTT"))
    managers = {"OTT": page, "HER": new_person(), "BAD": new_person()}
    page.goto(league.get_absolute_url())
    follow(page, "Manage")
    for code, name in (("HER", "Hal"), ("BAD", "Bea")):
        page.get_by_label("Team", exact=True).select_option(label=state_of(league).clubs[code].title)
        button(page, "Invite a manager").click()
        managers[code].goto(page.get_by_label(re.compile("^Link for")).input_value())
        managers[code].get_by_label("Your name in this league").fill(name)
        button(managers[code], "Join").click()
        see(managers[code].get_by_text("Still to play"))
    button(page, "Invite a manager").click()
    assert_usable(page)
    follow(page, "Games")
    see(page.get_by_text("Hal"))
    assert_usable(page)

    while not (state := state_of(league)).season.finished:
        fixture = next(each for each in state.unplayed if each.away in managers or each.home in managers)
        playing = [managers[code] for code in (fixture.away, fixture.home) if code in managers]
        for manager in playing:
            see(manager.locator(f".next-step [name=fixture][value='{fixture.pk}']"))  # with no reload
            manager.locator(".next-step [name=fixture]").click()
            see(manager.locator("#game"))
        take_turns(playing, 1)
        if fixture.number == 0:
            idle = next(manager for manager in managers.values() if manager not in playing)
            see(idle.get_by_role("link", name="Watch live"))
        finish(playing)
        for manager in playing:
            manager.get_by_role("link", name="To the league").click(timeout=PATIENCE)

    assert [fixture.how for fixture in state.fixtures] == ["watched"] * 5
    for manager in managers.values():
        see(manager.get_by_role("region", name="Champions"))
    follow(managers["BAD"], "Manage")
    follow(managers["BAD"], "The whole log")
    see(managers["BAD"].get_by_text("Hal (Herons) took charge"))
    assert League.objects.get().members.count() == 3


def test_two_managers_make_a_trade(page, new_person, settings, live_server):
    owner, ann, bo = UserFactory.create_batch(3)
    league = make_league(owner=owner)
    make_up_rosters(**acting_on(league))
    asker, asked = page, new_person()
    for person, player, team in ((asker, ann, "HER"), (asked, bo, "FOX")):
        add_manager(league, team, player)
        cookie = signed_in(player).cookies[settings.SESSION_COOKIE_NAME]
        person.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": live_server.url}])
    asker.goto(f"/leagues/{league.pk}/trades/")
    asker.get_by_label("The other team").select_option("FOX")
    theirs = next(player for player in state_of(league).roster("FOX") if player.position == "WR")
    asker.get_by_label(theirs.name).check()
    see(asker.get_by_text("Herons: about"))
    button(asker, "Offer the trade").click()
    see(asker.get_by_text("Your offer is waiting"))
    asked.goto(f"{live_server.url}/leagues/{league.pk}/trades/")
    assert_usable(asked)
    button(asked, "Accept").click()
    see(asked.get_by_role("listitem").filter(has_text=f"{theirs.name} to the Herons"))
    assert theirs.id in {player.id for player in state_of(league).roster("HER")}

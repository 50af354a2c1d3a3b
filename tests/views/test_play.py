import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from games.engine import Setup, odds
from games.models import Game
from games.selectors.odds import odds_table
from tests.factories import SAMPLE, GameFactory, UserFactory
from tests.servers import Forms

pytestmark = pytest.mark.django_db
HTMX = {"HX-Request": "true"}


def act(client, game, action, version=None, headers=HTMX, **fields):
    version = sheet_of(game).version if version is None else version
    return client.post(game.get_absolute_url(), {"action": action, "version": version, **fields}, headers=headers)


def sheet_of(game):
    return Game.objects.get(pk=game.pk).scoresheet


def test_a_game_by_plain_form_posts_from_home_page_to_reel():
    client = Client(enforce_csrf_checks=True)
    page = client.post(*Forms(client.get("/").text).submission("Quick game"), follow=True)
    versions = []
    while not (reel := Forms(page.text).link("Watch the reel")):
        address, fields = Forms(page.text).submission()
        versions.append(int(fields["version"]))
        page = client.post(address, fields, follow=True)
    assert versions == list(range(len(versions)))
    assert len(versions) >= 12
    assert "Final" in client.get(reel).text
    assert reel in client.get("/").text


def test_a_roll_is_saved_and_answered_with_a_partial(client):
    game = GameFactory()
    response = act(client, game, "roll")
    (dice,) = sheet_of(game).inputs
    assert "<html" not in response.text
    assert f"Rolled {dice[0]} and {dice[1]}" in response.text
    assert response.context["live"].last_grid.rows[int(dice[0]) - 1][int(dice[1]) - 1].lit
    assert game.get_absolute_url() in client.get("/").text


@pytest.mark.parametrize("headers", [HTMX, {}])
@pytest.mark.parametrize("version", [0, 2, "", "x", "9" * 5000])
def test_a_stale_version_changes_nothing(client, headers, version):
    game = GameFactory()
    act(client, game, "dice", dice="21")
    response = act(client, game, "roll", version, headers)
    assert (sheet_of(game).inputs, sheet_of(game).version) == (("21",), 1)
    assert "already moved on" in response.text
    assert Forms(response.text).submission()[1]["version"] == "1"


@pytest.mark.parametrize(
    ("inputs", "action", "dice", "message"),
    [
        ([], "dice", "7", "each from 1 to 6"),
        ([], "dice", "0", "each from 1 to 6"),
        ([], "dice", "<b>abc", "“&lt;b&gt;abc”"),
        ([], "onside", "", "is not on offer"),
        ([], "undo", "", "nothing to undo"),
        (SAMPLE[:18], "punt", "", "must choose “fg” or “go”"),
        (SAMPLE[:18], "roll", "", "must choose “fg” or “go”"),
        (SAMPLE[:18], "dice", "go", "must choose “fg” or “go”"),
        (SAMPLE, "roll", "", "game is over"),
    ],
)
def test_bad_input_changes_nothing(client, inputs, action, dice, message):
    game = GameFactory(inputs=inputs)
    response = act(client, game, action, dice=dice)
    assert response.status_code == 422
    assert message in response.text
    assert (sheet_of(game).inputs, sheet_of(game).version) == (tuple(inputs), 0)


def test_undo_takes_back_typed_dice_one_by_one_but_never_the_servers(client):
    game = GameFactory()
    for dice in ("2 1", "1-5", "56"):
        act(client, game, "dice", dice=dice)
    act(client, game, "undo")
    act(client, game, "undo")
    assert (sheet_of(game).inputs, sheet_of(game).version) == (("21",), 5)
    act(client, game, "roll")
    assert act(client, game, "undo").status_code == 422


def test_a_slip_on_the_last_roll_can_be_undone(client):
    game = GameFactory(inputs=SAMPLE[:-1])
    reel = Forms(act(client, game, "dice", dice="46").text).link("Watch the reel")
    act(client, game, "undo")
    assert client.get(reel).status_code == 404
    for action, dice in (("dice", "66"), ("dice", "51"), ("onside", ""), ("dice", "13"), ("dice", "34")):
        act(client, game, action, dice=dice)
    game.refresh_from_db()
    assert (game.away_score, game.home_score) == (17, 19)


@pytest.mark.parametrize(("coached", "last"), [((False, True), "46"), ((True, False), "go")])
def test_the_book_calls_for_a_side_that_is_not_coached(client, coached, last):
    game = GameFactory(inputs=SAMPLE[:17], coached=coached)
    act(client, game, "dice", dice="46")
    assert sheet_of(game).inputs[-1] == last
    act(client, game, "undo")
    assert len(sheet_of(game).inputs) == 17


def test_a_choice_marks_the_books_call_and_gives_the_odds_of_both(client):
    game = GameFactory(inputs=SAMPLE[:18])
    forms = Forms(client.get(reverse("game-odds", args=[game.pk]), follow=True).text)
    go, kick = (button["text"] for button in forms.buttons if button.get("value") in ("go", "fg"))
    assert forms.submission()[1]["action"] == "go"
    assert "Book's call" in go
    assert "Book's call" not in kick
    assert all("% to win" in text for text in (go, kick))


def test_no_roll_waits_for_odds(client, settings, tmp_path):
    settings.HMF_DATA_DIR = tmp_path
    odds.forget_tables()
    game = GameFactory()
    address = Forms(act(client, game, "roll").text).link("Working out the odds")
    assert odds_table(game.scoresheet.setup, wait=False) is None
    assert "Win chance" in client.get(address, headers=HTMX).text
    assert "Win chance" in act(client, game, "highlight").text


def test_the_setting_hides_every_chance(client):
    game, finished = GameFactory(inputs=SAMPLE[:17]), GameFactory(inputs=SAMPLE)
    odds_table(game.scoresheet.setup, wait=True)
    pages = [game.get_absolute_url(), reverse("reel", args=[finished.reel_link])]
    pages.append("/games/new/?away=2004+Falcons&home=2004+Eagles&sheet=1&ties=on")
    assert all("Win chance" in client.get(page).text for page in pages)
    assert client.post("/odds/", {"odds": "hide", "next": "//elsewhere.example"}).url == "/"
    assert not any("in chance" in client.get(page).text for page in pages)


def test_a_roll_takes_the_same_few_queries_however_long_the_game(client, hosted):
    owner = UserFactory()
    client.force_login(owner)
    game = GameFactory(owner=owner, setup=Setup(1, "even", ties=False))
    GameFactory.create_batch(5, owner=owner, finished=True)
    page = client.get(game.get_absolute_url())
    while not Forms(page.text).link("Watch the reel"):
        with CaptureQueriesContext(connection) as queries:
            page = client.post(*Forms(page.text).submission(), headers=HTMX)
        assert 0 < len(queries) <= 8


def test_a_game_can_be_deleted_after_asking(client):
    game = GameFactory(finished=True)
    address = reverse("delete-game", args=[game.pk])
    assert "link will stop working" in client.get(address).text
    client.post(address)
    assert not Game.objects.exists()


def test_long_lists_of_games_are_paged(client):
    games = GameFactory.create_batch(25, finished=True)
    pages = client.get("/games/").text + client.get("/games/?page=2").text
    assert all(pages.count(game.reel_link) == 1 for game in games)
    assert "None yet" in client.get("/games/unfinished/").text


def test_the_local_site_checks_host_and_csrf():
    client = Client(enforce_csrf_checks=True)
    assert client.get("/", headers={"Host": "localhost:8000"}).status_code == 200
    assert client.get("/", headers={"Host": "elsewhere.example"}).status_code == 400
    assert client.post("/games/quick/").status_code == 403

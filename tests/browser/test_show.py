import re
from itertools import groupby

import pytest
from playwright.sync_api import expect

from games.display.game.live import LiveGame
from games.display.show.casting import scorer_of
from games.display.show.scenes import game_scenes
from games.display.show.uniforms import uniforms
from games.engine.setup import HOME
from games.telling.stored.names import surname
from tests.browser.checks import NARROW, WIDE, assert_usable, next_turn
from tests.browser.field import ball_yard
from tests.factories import SAMPLE, GameFactory, club_with_a_star

# Notes all that is on show each time that any of it changes.
WATCHER = """() => {
  const show = document.querySelector(".show");
  const text = (selector) => [...show.querySelectorAll(`${selector}:not([hidden])`)].map((part) => part.textContent);
  window.seen = [];
  new MutationObserver(() => seen.push({
    score: text(".points").join("-"),
    words: text(":is(.caption, .show-card, .show-banner, .show-scorer, [role=status])").join(" ") + document.title,
    ball: show.querySelector(".field").dataset.yard,
    named: text(".carrier").join(),
    scorer: text(".show-scorer").join(),
    replaying: show.matches(".replaying"),
    address: location.hash,
  })).observe(show, { subtree: true, childList: true, attributes: true });
}"""

FEWER_FRAMES = """() => {
  window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 125);
  window.cancelAnimationFrame = (frame) => clearTimeout(frame);
}"""

VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  window.voices = [{ name: "far away", lang: "en-US", localService: false, default: true }];
  Object.defineProperty(window, "speechSynthesis", { value: {
    getVoices: () => voices, cancel() {}, speak: (words) => spoken.push([words.voice.name, words.text]),
  } });
"""

LISTENER = """() => {
  window.heard = [];
  const { react, whistle } = Sound.prototype;
  Sound.prototype.whistle = function () { heard.push("whistle"); whistle.call(this); };
  Sound.prototype.react = function (cheer) { heard.push(cheer > 0 ? "roar" : "groan"); react.call(this, cheer); };
}"""

COLOURS = """canvas => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const colours = new Set(new Uint32Array(data.buffer));
  const hex = (colour) => [0, 8, 16].map((bits) => ((colour >> bits) & 255).toString(16).padStart(2, "0")).join("");
  return [...colours].map((colour) => `#${hex(colour)}`);
}"""

SHARE_SHEET = """
  navigator.canShare = () => true;
  navigator.share = async ({ title, url, files }) => {
    window.shared = [title, url ?? `${files[0].name} ${files[0].type}`];
  };
"""


@pytest.fixture
def game(transactional_db):
    return GameFactory(inputs=SAMPLE, home=club_with_a_star("Al Arm"))


@pytest.fixture
def scenes(game):
    return game_scenes(LiveGame(game))


def stop_the_clock(page):
    page.clock.install(time=0)
    page.clock.pause_at(1000)


def score(page):
    return tuple(map(int, page.locator(".show .points").all_text_contents()))


@pytest.mark.slow
@pytest.mark.parametrize("size", [NARROW, WIDE], ids=["phone", "laptop"])
def test_a_show_plays_to_its_end_and_no_score_comes_early(page, game, scenes, size):
    page.set_viewport_size(size)
    page.emulate_media(reduced_motion="no-preference")
    stop_the_clock(page)
    page.goto(f"/reels/{game.reel_link}/show/")
    assert page.locator(".show-controls").bounding_box()["y"] + 90 * (size is NARROW) < size["height"]
    page.evaluate(FEWER_FRAMES)
    page.evaluate(WATCHER)
    for _ in range(2):
        page.get_by_role("button", name="Speed").click()
    page.locator(".show-card").get_by_role("button", name="Play").click()
    page.clock.run_for(round(500 * sum(scene.seconds for scene in scenes)) + 4000)
    expect(page.get_by_role("button", name="Replay")).to_be_visible()
    expect(page.locator(".show-card")).to_contain_text(game.story.headline)

    seen = page.evaluate("seen")
    scores = [score for score, _ in groupby("{}-{}".format(*scene.after) for scene in scenes[1:])]
    assert [score for score, _ in groupby(each["score"] for each in seen)] == ["-", "0-0", *scores]
    for play in (scene for scene in scenes if scene.beat and scene.before != scene.after):
        new = "{}-{}".format(*play.after)
        first = next(at for at, each in enumerate(seen) if each["score"] == new)
        assert not any(play.lines[0] in each["words"] for each in seen[:first])
        acted = [each["ball"] for each in seen[:first] if each["address"] == f"#play-{play.highlight}"]
        assert len(set(acted)) >= 4
        assert seen[first + 1]["ball"] == seen[first]["ball"]
        if scorer := scorer_of(play.beat, game.story.players):
            assert seen[first]["named"] == surname(scorer.name)
            assert seen[first]["scorer"].startswith(scorer.name + scorer.position)
            assert not seen[first - 1]["scorer"]
    assert any(each["scorer"] for each in seen)
    assert [replaying for replaying, _ in groupby(each["replaying"] for each in seen)] == [False, True, False]
    assert not any(game.story.headline in each["words"] for each in seen if each["score"] != "17-13")
    page.clock.resume()
    assert_usable(page)
    page.get_by_role("link", name="Read the recap").click()
    expect(page.locator("h1")).to_have_text(game.story.headline)


def test_every_control_has_a_key_and_reduced_motion_gives_slides(page, game, scenes):
    page.goto(f"/reels/{game.reel_link}/")
    stop_the_clock(page)
    page.get_by_role("link", name="Play highlight 2").click()
    second = next(scene for scene in scenes if scene.highlight == 2)
    expect(page.locator(".caption")).to_contain_text(second.lines[0])
    assert (score(page), ball_yard(page)) == (second.after, second.beat.drawing.end)
    page.keyboard.press("Space")
    page.clock.run_for(20_000)
    expect(page.locator(".caption")).to_contain_text(second.lines[0])
    page.keyboard.press("ArrowLeft")
    expect(page).to_have_url(re.compile("#play-1$"))
    page.keyboard.press("s")
    later_scores = [scene for scene in scenes if scene.before != scene.after and scene.highlight > 1]
    for scene in later_scores[:2]:
        page.keyboard.press("ArrowRight")
        while page.locator(".show-card").is_visible():
            page.keyboard.press("ArrowRight")
        assert score(page) == scene.after
    for key in ("x", "f", "k"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Speed 1.5")).to_be_visible()
    expect(page.get_by_role("button", name="Full screen")).to_have_attribute("aria-pressed", "true")
    page.wait_for_function("() => document.fullscreenElement")
    page.clock.run_for(6000)
    expect(page.locator(".caption")).not_to_contain_text(later_scores[1].lines[0])


@pytest.mark.slow
def test_a_title_card_and_a_play_are_usable(page, game):
    page.goto(f"/reels/{game.reel_link}/show/")
    assert_usable(page)
    page.keyboard.press("ArrowRight")
    assert_usable(page)


@pytest.mark.slow
def test_the_announcer_is_off_at_first_and_uses_only_a_local_voice(page, game, scenes):
    page.add_init_script(VOICES)
    stop_the_clock(page)
    page.goto(f"/reels/{game.reel_link}/show/#play-1")
    page.keyboard.press("v")
    expect(page.locator(".show-notice")).to_contain_text("no English voice")
    assert page.evaluate("spoken") == []
    page.evaluate("voices.push({ name: 'here', lang: 'en-GB', localService: true })")
    page.keyboard.press("v")
    page.clock.run_for(20_000)  # this voice never reports the end of a sentence
    voices, sentences = zip(*page.evaluate("spoken"), strict=True)
    assert set(voices) == {"here"}
    assert scenes[1].lines[0].startswith(sentences[0])
    assert len(sentences) > 2


@pytest.mark.slow
def test_the_downloaded_file_plays_with_no_site(page, game, scenes, tmp_path):
    page.goto(f"/reels/{game.reel_link}/")
    page.get_by_text("Download", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("link", name="One file that plays").click()
    download.value.save_as(file := tmp_path / "reel.html")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(file.as_uri())
    expect(page.locator("h1")).not_to_be_in_viewport()
    assert_usable(page)
    page.get_by_role("link", name="Play highlight 14").click()
    expect(page.locator(".show")).to_be_in_viewport()
    page.get_by_role("link", name="Read the recap").click(timeout=60_000)
    expect(page.locator("h1")).to_be_in_viewport()
    assert {address.split(":")[0] for address in asked} <= {"file", "data"}


@pytest.mark.slow
def test_a_game_page_acts_the_latest_play_in_the_teams_uniforms(page):
    game = GameFactory(inputs=SAMPLE[:1])
    page.emulate_media(reduced_motion="no-preference")
    page.goto(game.get_absolute_url())
    page.keyboard.press("d")
    for dice in SAMPLE[1:3]:
        with next_turn(page):
            page.keyboard.type(f"{dice}\n")
    game.refresh_from_db()
    expect(page.locator(".field")).to_have_attribute("data-yard", f"{LiveGame(game).last_drawn.drawing.end}.0")
    colours = page.locator(".field canvas").evaluate(COLOURS)
    assert {dict(worn.colours)["S"] for worn in uniforms(*(team.club for team in LiveGame(game).board.teams))} <= {
        *colours
    }


def test_an_old_link_to_one_highlight_at_a_time_opens_the_show_there(page, game, scenes):
    stop_the_clock(page)
    page.goto(f"/reels/{game.reel_link}/watch/?seen=3")
    third, fourth = ([scene for scene in scenes if scene.highlight == number] for number in (3, 4))
    assert score(page) == third[-1].after
    page.get_by_role("button", name="Next").click()
    page.clock.run_for(30_000)
    expect(page.locator(".caption")).to_contain_text(fourth[0].lines[0])
    expect(page.get_by_role("button", name="Next")).to_be_visible()
    page.keyboard.press("ArrowLeft")
    page.get_by_role("button", name="Take over from here").click()
    expect(page.locator(".clips li")).to_have_count(3)


def test_sound_is_off_until_asked_for_and_follows_the_home_team(page, game, scenes):
    stop_the_clock(page)
    page.goto(f"/reels/{game.reel_link}/show/")
    page.evaluate(LISTENER)
    page.keyboard.press("Space")
    page.keyboard.press("s")
    page.keyboard.press("ArrowRight")
    assert page.evaluate("heard") == []
    page.get_by_role("button", name="Sound").click()
    plays = [scene for scene in scenes if scene.before != scene.after or not scene.highlight][2:]
    for play in plays:
        page.evaluate("heard.length = 0")
        page.keyboard.press("ArrowRight")
        if play.beat:
            assert page.evaluate("heard") == ["whistle", "roar" if play.side == HOME else "groan"]


@pytest.mark.slow
def test_sharing_uses_the_share_sheet_only_where_there_is_one(page, game, settings, live_server):
    settings.HMF_URL = live_server.url
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.add_init_script("delete Navigator.prototype.share")
    page.goto(f"/reels/{game.reel_link}/")
    expect(page.get_by_role("button", name="Share")).to_have_count(0)
    page.get_by_role("button", name="Copy the spoiler-free link").click()
    spoiler_free = f"{live_server.url}/reels/{game.reel_link}/show/"
    assert page.evaluate("navigator.clipboard.readText()") == spoiler_free
    page.add_init_script(SHARE_SHEET)
    page.reload()
    page.get_by_role("button", name="Share without spoilers").click()
    assert page.evaluate("shared") == [str(game), spoiler_free]
    page.get_by_role("button", name="Share the GIF").click()
    page.wait_for_function("() => shared[1] === 'reel.gif image/gif'")

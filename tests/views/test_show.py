import html
import json
import re
from io import BytesIO
from itertools import pairwise

import pytest
from django.urls import reverse
from PIL import Image, ImageChops, ImageSequence

from games.display.game.board import Board, team_pair
from games.display.game.live import LiveGame
from games.display.show.scenes import best_plays, game_scenes, play_scenes
from tests.factories import SAMPLE, ClubFactory, GameFactory, club_with_a_star
from tests.telling.games import NAMED, random_game, told

pytestmark = pytest.mark.django_db
NASTY = "</script><script>x</script>"


def address(game, name):
    return reverse(name, args=[game.reel_link])


def test_a_show_runs_from_a_title_card_through_halftime_to_the_final():
    game = GameFactory(inputs=SAMPLE)
    scenes = game_scenes(LiveGame(game))
    cards = [(scene.title, scene.after) for scene in scenes if not scene.highlight]
    at_the_half = [highlight.score for highlight in game.story.highlights if highlight.period == 2][-1]
    assert cards == [("Falcons at Eagles", None), ("Halftime", at_the_half), ("Final", (17, 13))]
    assert 60 <= round(sum(scene.seconds for scene in scenes)) <= 120


@pytest.mark.parametrize("seed", range(0, 60, 3))
def test_every_call_is_told_once_and_each_play_starts_from_the_score_before_it(seed):
    story = told(**random_game(seed, NAMED))[1]
    scenes = play_scenes(Board(*team_pair(*NAMED), "Final"), story)
    told_in_order = " ".join(f"{scene.lead_in} {scene.lines[0]}" for scene in scenes)
    assert told_in_order.split() == " ".join(beat.call for beat in story.beats).split()
    assert [scene.before for scene in scenes] == [(0, 0), *(scene.after for scene in scenes[:-1])]
    assert scenes[-1].after == story.score
    assert {scene.highlight for scene in scenes} == set(range(1, len(story.highlights) + 1))


def test_the_play_that_won_the_game_is_among_its_biggest():
    live = LiveGame(GameFactory(inputs=SAMPLE))
    (play,) = best_plays(live.board, live.story, 1)
    assert play.before[0] <= play.before[1]
    assert play.after[0] > play.after[1]


def test_the_page_of_a_show_gives_nothing_away_and_keeps_names_as_text(client):
    game = GameFactory(inputs=SAMPLE, home=club_with_a_star(NASTY, nickname=NASTY))
    page = client.get(address(game, "show")).text
    assert NASTY not in page
    data = re.search(r'<script type="application/json">(.*?)</script>', page)
    assert json.loads(data[1])["scenes"][-1]["after"] == [17, 13]
    assert not re.search(r'17-13|"points">[1-9]|Final', page.replace(data[0], ""))


def test_a_reel_links_to_each_highlight_in_its_show(client):
    game = GameFactory(inputs=SAMPLE)
    links = re.findall(rf'href="{address(game, "show")}#play-(\d+)"', client.get(address(game, "reel")).text)
    assert links == [str(number) for number in range(1, len(game.story.highlights) + 1)]


def test_the_gif_moves_is_small_and_is_made_once(client, monkeypatch):
    game = GameFactory(inputs=SAMPLE, home=club_with_a_star("김", nickname=NASTY, city="서울"))
    assert address(game, "reel-gif") == f"/reels/{game.reel_link}/reel.gif"
    response = client.get(address(game, "reel-gif"))
    assert response["Content-Type"] == "image/gif"
    assert len(response.content) <= 1_500_000
    frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(response.content)))]
    assert sum(bool(ImageChops.difference(*pair).getbbox()) for pair in pairwise(frames)) >= 60
    monkeypatch.delattr("games.views.reel.show.reel_gif")
    assert client.get(address(game, "reel-gif")).content == response.content


def test_a_game_page_keeps_names_as_text_in_its_field(client):
    game = GameFactory(inputs=SAMPLE[:3], home=ClubFactory(nickname=f"'{NASTY}&quot;"))
    data = re.search(r"data-play='([^'<>]*)'", client.get(game.get_absolute_url()).text)[1]
    assert json.loads(html.unescape(data))["look"]["words"][1] == f"'{NASTY}&quot;".upper()


def test_only_the_biggest_play_is_replayed_and_the_score_stays():
    live = LiveGame(GameFactory(inputs=SAMPLE))
    scenes = game_scenes(live)
    ((play, replay),) = [pair for pair in pairwise(scenes) if pair[1].is_replay]
    assert play.beat == replay.beat == best_plays(live.board, live.story, 1)[0].beat
    assert replay.before == replay.after == play.after


def test_a_plunge_is_picked_only_if_it_won_the_game_or_there_is_little_else():
    plunges = 0
    for seed in range(60):
        story = told(**random_game(seed, NAMED))[1]
        beats = [play.beat for play in best_plays(Board(*team_pair(*NAMED), "Final"), story, 4)]
        runs = [beat for beat in beats if (beat.action.move, beat.action.ending) == ("run", "down")]
        short = sum(abs(beat.drawing.end - beat.drawing.start) <= 6 for beat in runs)  # two yards, and the end zone
        assert short <= 1
        plunges += short
    assert plunges <= 6


def test_the_set_up_line_says_where_the_ball_is_and_who_leads():
    first, *_, last = [scene for scene in game_scenes(LiveGame(GameFactory(inputs=SAMPLE))) if scene.beat]
    assert first.set_up.line == "Eagles field goal try from 20 yards, with no score yet."
    assert last.set_up.line == "Eagles ball at the Falcons 35, down by 4."

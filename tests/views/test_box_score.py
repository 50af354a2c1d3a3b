"""A reel's box score, player of the game and scoring summary."""

import html
import re

import pytest
from django.urls import reverse
from msgspec.structs import replace

from games.display.game.board import board, scoring_summary
from games.engine import Setup
from games.models import Game
from games.telling.stored.briefing import Briefing
from games.telling.stored.roster import Lineup, Player, Share
from tests.factories import ClubFactory, GameFactory, UserFactory, real

pytestmark = pytest.mark.django_db


def bears_game(**options):
    return GameFactory(**{"away": real("1985-CHI"), "home": real("2007-NE"), "finished": True} | options)


def page(client, game):
    return client.get(reverse("reel", args=[game.reel_link]))


def test_a_reel_has_a_box_score_and_a_player_of_the_game(client):
    game = bears_game()
    response = page(client, game)
    text, box = html.unescape(response.text), response.context["box"]
    assert f"Player of the game: {box.best.name}" in text
    assert "the snaps between them are filled in to fit" in text
    assert f"{game.story.box.teams[0].carries}-{game.story.box.teams[0].rushing_yards}" in text
    assert all(person.name in text for person in game.story.players)
    assert any(re.match(r"\w+ \d+ (pass from \w+|run) \(\w+ kick\)", line.text) for line in response.context["summary"])
    assert box.best.name in client.get(reverse("reel-text", args=[game.reel_link, "txt"])).text


def test_teams_with_no_names_have_team_rows_and_no_player_of_the_game(client):
    response = page(client, GameFactory(away=ClubFactory(), home=ClubFactory(), finished=True))
    assert '<th scope="row">Team</th>' in response.text
    assert "Player of the game" not in response.text


def test_a_players_name_stays_text(client):
    player = Player("x", "<i>Al</i> {qb}", "<b>", tuple(Share(role) for role in ("passer", "rusher", "kicker")))
    text = page(client, bears_game(briefing=Briefing(lineups=(Lineup(roster=(player,)), Lineup())))).text
    assert "&lt;i&gt;Al&lt;/i&gt; {qb}" in text
    assert "<i>Al</i>" not in text


def test_a_story_with_no_credits_has_no_box_score(client):
    game = bears_game()
    highlights = tuple(
        replace(each, beats=tuple(replace(beat, credits=()) for beat in each.beats)) for each in game.story.highlights
    )
    Game.objects.update(story=replace(game.story, highlights=highlights, players=(), box=None))
    assert "Box score" not in page(client, game).text


def test_an_old_game_has_only_its_highlights_and_says_so(client):
    game = bears_game()
    Game.objects.update(story=replace(game.story, box=None))
    text = page(client, game).text
    assert "count only its highlights" in text
    assert "First downs" not in text


def test_a_reel_for_chat_is_one_message_and_leaves_its_link_bare(client, hosted, settings):
    game = bears_game(owner=UserFactory())
    text = client.get(reverse("reel-text", args=[game.reel_link, "chat"])).text
    assert len(text) < 1200
    assert text.endswith(f" {settings.HMF_URL}/reels/{game.reel_link}/\n")


SCORELESS_HALF = ["34", "36", "45", "43", "34", "33"]


@pytest.mark.parametrize(
    ("sheet", "inputs", "ending"),
    [
        (2, ["31", "11"], "(kick failed)"),  # with no roll
        (1, [*SCORELESS_HALF[:5], "12", "22"], "(kick failed)"),
        (1, [*SCORELESS_HALF, "12", "two", "11"], "(two-point try failed)"),
        (1, [*SCORELESS_HALF, "12", "kick"], " kick)"),
        (1, [*SCORELESS_HALF, "35", "45", "45", "44", "45", "33", "11"], " run"),  # overtime has no try
    ],
)
def test_the_summary_says_how_the_try_went(sheet, inputs, ending):
    game = bears_game(setup=Setup(sheet), inputs=inputs)
    first = scoring_summary(board(game, game.story.highlights, final=True), game.story)[0]
    assert first.text.endswith(ending)


def test_a_take_over_keeps_the_men_and_the_words(client):
    starter = Lineup(real="1985-CHI", starter="854")
    game = bears_game(
        briefing=Briefing(lineups=(starter, Lineup(roster=(Player("x", "Al Ash", "QB", (Share("passer"),)),))))
    )
    response = client.post(reverse("take-over", args=[game.reel_link]), {"highlights": 9}, follow=True)
    assert response.context["live"].story.highlights == game.story.highlights[:9]
    assert {"Steve Fuller", "Al Ash"} <= {person.name for person in game.story.players}

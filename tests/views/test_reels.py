import html
import re
from io import BytesIO

import pytest
from django.test import Client
from django.urls import reverse
from PIL import Image

from games.models import Game, Scoresheet
from games.selectors import stories as selectors
from hmf.accounts.models import User
from tests.factories import SAMPLE, ClubFactory, GameFactory, UserFactory, club_with_a_star
from tests.views import pages

pytestmark = pytest.mark.django_db
COMEBACK = [*SAMPLE[:-1], "66", "51", "onside", "13", "34"]
NASTY = '<script>"x"</script> [b]*a*_[z](u) {qb}'


def reel(game, name="reel", *more):
    return reverse(name, args=[game.reel_link, *more])


def test_a_reel_tells_the_whole_game(client):
    game = GameFactory(inputs=COMEBACK)
    response = client.get(reel(game, "reel-odds"), follow=True)
    text = pages.text(response)
    assert all(part in text for part in (game.story.headline, game.story.recap))
    assert all(beat.call in text for beat in game.story.beats)
    scores = [line.score for line in response.context["summary"]]
    assert scores == [(0, 3), (7, 3), (7, 10), (14, 10), (17, 10), (17, 13), (17, 16), (17, 19)]
    plot = response.context["plot"]
    assert (plot.turn.number, plot.winner.name) == (14, "Eagles")
    assert plot.turn_to - plot.turn_from > 0.3
    assert re.search(r"The Eagles won from \d+%", text)
    assert f'<meta property="og:image" content="http://testserver{reel(game, "reel-picture")}">' in text
    assert "works only on this computer" in text


def test_a_finished_game_reads_only_what_was_stored(client, monkeypatch):
    game = GameFactory(inputs=SAMPLE)
    Scoresheet.objects.update(rules_version=0, inputs=("no longer legal",))
    monkeypatch.delattr(selectors, "Narrator")
    for address in (game.get_absolute_url(), reel(game), reel(game, "reel-file"), reel(game, "reel-text", "txt")):
        assert game.story.headline in pages.text(client.get(address))
    assert "earlier version" in client.post(reel(game, "take-over"), {"highlights": 1}, follow=True).text


def test_watching_spoils_nothing(client):
    lost, won = GameFactory(inputs=SAMPLE), GameFactory(inputs=COMEBACK)

    def page(game):
        """Without the show's own data, which its script gives out a play at a time."""
        text = client.get(reel(game, "watch")).text
        return re.sub(rf'{game.reel_link}|value="\w{{64}}"|<script type="application/json">.*?</script>', "", text)

    assert page(lost) == page(won)
    assert client.get(reel(lost, "reel-teaser")).content == client.get(reel(won, "reel-teaser")).content


def test_the_picture(client):
    game = GameFactory(finished=True, away=ClubFactory(nickname="🦦" * 40, city="W" * 40, primary="#ffee00"))
    image = Image.open(BytesIO(client.get(reel(game, "reel-picture")).content))
    assert (image.format, image.size, image.getpixel((900, 110))) == ("PNG", (1200, 630), (255, 238, 0))


def test_the_file_needs_nothing_else(client):
    response = client.get(reel(GameFactory(finished=True), "reel-file"))
    assert response["Content-Disposition"].startswith('attachment; filename="reel-2004-atlanta-falcons-at-')
    assert not re.search(r'<link|<form|(src|href)="[^#]|url\("(?!data:)|fetch\(', response.text)
    assert "Soren Narnia" in response.text


def test_names_stay_text_everywhere(client):
    club = club_with_a_star(NASTY, nickname=NASTY, city=NASTY)
    game, unfinished = GameFactory(inputs=SAMPLE, home=club), GameFactory(inputs=SAMPLE[:18], home=club)
    pages = ["/", unfinished.get_absolute_url(), reel(game), reel(game, "reel-file"), reel(game, "watch") + "?seen=9"]
    for address in pages:
        text = client.get(address).text
        assert "<script>" not in text
        assert NASTY in html.unescape(text)
    plain, markdown, bbcode = (client.get(reel(game, "reel-text", markup)) for markup in ("txt", "md", "bbcode"))
    assert plain["Content-Type"].startswith("text/plain")
    assert NASTY in plain.text
    assert r'\<script\>"x"\</script\> \[b\]\*a\*\_\[z\](u) {qb}' in markdown.text
    assert not re.search(r"(?<!\\)[<\[_]", markdown.text)
    assert set(re.findall(r"\[/?(\w+)\]", bbcode.text)) == {"b", "u", "code"}
    assert "[b]*a*" not in bbcode.text


def test_taking_over_starts_the_visitors_own_game(client, hosted):
    game = GameFactory(inputs=SAMPLE, owner=UserFactory())
    assert "no such moment" in client.post(reel(game, "take-over"), {"highlights": 14}, follow=True).text
    assert User.objects.count() == 1
    response = client.post(reel(game, "take-over"), {"highlights": 13}, follow=True)
    mine = response.context["game"]
    assert (mine.owner.kind, mine.scoresheet.inputs) == ("guest", tuple(SAMPLE[:-1]))
    assert response.context["live"].story.highlights == game.story.highlights[:13]
    assert Game.objects.get(pk=game.pk).story == game.story


def test_withdrawing_a_link_says_first_that_it_will_stop_working(client, hosted):
    game = GameFactory(finished=True, owner=UserFactory())
    client.force_login(game.owner)
    question = re.search(r"<summary>Withdraw this link</summary>(.*?)</details>", client.get(reel(game)).text)[1]
    assert question.index("It will stop working for everyone") < question.index('name="shared" value="no"')


def test_a_withdrawn_link_never_comes_back(client, hosted):
    game = GameFactory(finished=True, owner=UserFactory())
    client.force_login(game.owner)
    assert game.owner.username not in Client().get(reel(game)).text
    client.post(reverse("share-reel", args=[game.pk]), {"shared": "no"})
    fresh = client.post(reverse("share-reel", args=[game.pk]), {"shared": "yes"}).url
    assert (Client().get(reel(game)).status_code, Client().get(fresh).status_code) == (404, 200)


@pytest.mark.parametrize("name", ["reel", "watch", "reel-picture"])
def test_public_pages_send_validators(client, name):
    address = reel(GameFactory(finished=True), name)
    assert client.get(address, headers={"If-None-Match": client.get(address)["ETag"]}).status_code == 304

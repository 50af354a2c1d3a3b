import pytest
from PIL import Image, ImageDraw

from games.display import lettering
from games.display.game.live import LiveGame
from games.display.picture import whole_caption
from tests.factories import SAMPLE, ClubFactory, GameFactory


def drawn(text):
    image = Image.new("L", (600, 80))
    lettering.write(ImageDraw.Draw(image), text, (0, 40), size=50, room=600, ink=255)
    return image.tobytes()


@pytest.mark.parametrize("name", ["Медведи", "Їжаки", "Αετοί", "東京サムライ", "Łódź Żubry"])
def test_each_letter_of_a_name_has_a_shape_of_its_own(name):
    assert lettering.drawable(name) == name
    letters = set(name) - {" "}
    assert len({drawn(letter) for letter in letters} - {drawn("")}) == len(letters)


@pytest.mark.parametrize(("name", "left"), [("Otters 🦦", "Otters"), ("🦦", ""), ("FC 서울", ""), ("E\u0301te", "Éte")])
def test_a_name_loses_its_emoji_but_never_a_letter(name, left):
    assert lettering.drawable(name) == left


@pytest.mark.django_db
@pytest.mark.parametrize(("name", "kept"), [("Медведи", True), ("호랑이", False), ("🦦", False), ("W" * 90, False)])
def test_a_caption_is_drawn_whole_or_gives_way_to_the_result(name, kept):
    board = LiveGame(GameFactory(inputs=SAMPLE, away=ClubFactory())).board
    caption = f"Eagles fall short as {name} win 17-13"
    assert whole_caption(board, caption) == (caption if kept else "The away team wins 17-13")


def test_only_greek_capitals_lose_their_accents():
    assert lettering.capitals("Αθήνα Été") == "ΑΘΗΝΑ ÉTÉ"

import pytest

from games.telling.script.wording import Name, clock_text, led_in, parse
from tests.telling.prose import slip_in


def fill(wording, **facts):
    parsed = parse(wording)
    return parsed.fill([facts[name] for name in parsed.blanks])


@pytest.mark.parametrize(
    ("yards", "article"), [(1, "a"), (8, "an"), (11, "an"), (12, "a"), (18, "an"), (80, "an"), (89, "an"), (108, "a")]
)
def test_the_article_suits_the_number(yards, article):
    assert fill("A {n}-yarder, a {n}-yarder", n=yards) == f"{article.title()} {yards}-yarder, {article} {yards}-yarder"


def test_our_words_get_a_capital_and_names_do_not():
    wording = "{qb} throws. {wr} has it! {team} score, and {team} lead."
    text = fill(wording, qb="the quarterback", wr=Name("deAndre"), team="the Bears")
    assert text == "The quarterback throws. deAndre has it! The Bears score, and the Bears lead."


def test_a_name_is_never_read_as_a_wording():
    assert fill("Go, {wr}, go.", wr=Name("{team} a 8. b {0}")) == "Go, {team} a 8. b {0}, go."


def test_a_name_that_ends_in_a_full_stop_ends_the_sentence():
    assert fill("It goes to {wr}. Good.", wr=Name("Beckham Jr.")) == "It goes to Beckham Jr. Good."


def test_a_lead_in_continues_the_sentence():
    assert fill(led_in("Later,", "The kick is up.")) == "Later, the kick is up."
    assert fill(led_in("Later,", "{team} punt."), team="the Bears") == "Later, the Bears punt."


def test_clock_text():
    assert [clock_text(seconds) for seconds in (0, 7, 65, 900)] == ["0:00", "0:07", "1:05", "15:00"]


@pytest.mark.parametrize(
    "text",
    ["A 8-yard run.", "An 7-yarder.", "For 1 yards.", "To the the Bears.", "Two  spaces.", "Go {team}.", "Go. on."],
)
def test_the_proofreader_finds_slips(text):
    assert slip_in(text)

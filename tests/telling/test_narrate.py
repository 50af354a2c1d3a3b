"""Stories as their callers see them: repeatable, growing only at the end, and safe with any name."""

import re
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from games.engine import Setup
from games.engine.club import NAME_LIMIT
from games.engine.setup import AWAY, HOME
from games.errors import InputError
from games.telling.stored.story import Story
from tests.engine.test_conformance import SAMPLE
from tests.telling import games
from tests.telling.games import NAMED, NAMES, club, game, random_game, transcript


def beats(inputs, sheet=1, edge="favored", seed=0):
    """The Bears are away, and favored."""
    return games.told(**game(Setup(sheet, edge), inputs.split(), seed * 4, NAMED))[1].beats


def last_said(inputs, sheet=1):
    return [key for key, _ in transcript(game(Setup(sheet, "favored"), inputs.split(), 0)).lines[-1].said]


def all_text(clubs, count=12):
    stories = [games.told(**random_game(seed, clubs))[1] for seed in range(count)]
    return " ".join(text for story in stories for text in (story.headline, story.recap, *(b.call for b in story.beats)))


def test_no_inputs_make_an_empty_story():
    assert games.told(**game(Setup(), [], 0))[1] == Story()


def test_an_illegal_input_is_refused():
    with pytest.raises(InputError, match="two dice"):
        beats("77")


def test_the_seed_fixes_the_story():
    arguments = random_game(5)
    assert games.told(**arguments) == games.told(**arguments)
    assert games.told(**arguments)[1] != games.told(**arguments | {"seed": 6})[1]


def test_more_inputs_never_change_an_earlier_beat(transcripts):
    rng = Random(0)
    for told in transcripts:
        cut = rng.randrange(len(told.lines))
        assert games.told(**told.game | {"inputs": told.game["inputs"][:cut]})[1].beats == told.story.beats[:cut]


def test_a_story_survives_storage():
    story = games.told(**random_game(2))[1]
    assert msgspec.json.decode(msgspec.json.encode(story), type=Story) == story


@pytest.mark.parametrize(("home_favored", "winner", "score"), [(True, HOME, (17, 19)), (False, AWAY, (19, 17))])
def test_the_sample_game(home_favored, winner, score):
    inputs = f"{SAMPLE} 66 51 onside 13 34".split()
    story = games.told(
        **game(Setup(1, "favored"), inputs, 0) | {"setup": Setup(1, "favored", home_favored=home_favored)}
    )[1]
    last = story.beats[-1]
    assert (story.score, last.side, last.clock, last.banner) == (score, winner, 0, "FIELD GOAL!")
    assert last.points[0].text.startswith(NAMES[NAMED[winner]]["kicker"])
    assert NAMES[NAMED[winner]]["kicker"] in story.recap
    assert "as time expired" in story.recap
    assert story.tallies[winner].largest_deficit == 7


def test_a_scoreless_tie():
    inputs = ["34", "36", "45", "43", "34", "33", "35", "45", "45", "44", "45", "33", "45", "46", "33"]
    state, story = games.told(**game(Setup(1, "even"), inputs, 0))
    assert state.over
    assert story.line_score == ((0, 0),) * 5
    assert "without a point" in story.recap
    assert story.beats[-1].call.endswith(("0-0 tie.", "tie, 0-0."))


def test_a_doomed_kick_is_missed_or_blocked_as_its_row_says():
    assert "kick.missed" in last_said("31 11", sheet=2)
    assert "kick.blocked" in last_said("33 33 31 12", sheet=2)


def test_kickoff_surprises_are_told_only_when_they_happen():
    assert "next.surprise_onside" in last_said("11 12")
    assert "next.surprise_onside" not in last_said("21 12")
    assert "next.fumbled_kickoff" in last_said("11 64 12")
    assert "next.fumbled_kickoff" not in last_said("21 64 12")


def test_a_pin_is_told_only_when_it_takes_hold():
    assert "next.pinned" in last_said("53")
    assert "next.pinned" not in last_said("31 26 34")  # the same team has the next highlight
    assert "25 becomes 33" in beats("53 25")[-1].note


def test_the_backup_plays_after_an_injury():
    later = [beats("46 51 13 14", sheet=4, seed=seed) for seed in range(20)]
    assert all("McMahon" in told[0].call and told[2].tone == "stop" for told in later)
    assert any("backup quarterback" in told[2].call for told in later)


def test_a_long_score_from_the_1_is_bridged():
    first, second = beats("31 26 54 66")[-2:]  # the modifier makes it a medium catch and run
    assert (first.drawing.end, second.number) == (99, 56)
    assert second.drawing.start == 80
    assert "20" in second.call


@pytest.mark.parametrize(
    ("inputs", "tone"),
    [
        ("26", "rare"),
        ("26 43", "rare"),
        ("26 66", "turnover"),
        ("26 11", "touchdown"),
        ("51", "turnover"),
        ("34", "stop"),
    ],
)
def test_tones(inputs, tone):
    assert beats(inputs)[-1].tone == tone


def test_two_teams_of_one_name_are_told_apart():
    bears = club("Chicago", "Bears")
    text = all_text((replace(bears, season=1985), replace(bears, season=2006)))
    assert "Chicago" not in text
    assert text.count("Bears") == text.count("1985 Bears") + text.count("2006 Bears")


def test_odd_nicknames():
    text = all_text((club("", "The Machine"), club("The Bronx", "Storm")), count=60)
    assert "the the" not in text.lower()
    assert "the Bronx" in text
    assert "Machine' " not in text
    assert "The Machine has" in text
    assert not re.search(r"(?<!and )(?<!and the )\b(Machine|Storm) (are|were|have|take|get|go|move)\b", text)


def test_names_keep_their_spelling():
    text = all_text((club("a 8", "{opp}", "deAndre", "{0}", "%s", "<b>"), club("", "iPods")))
    assert all(name in text for name in ("deAndre", "{opp}", "{0}", "%s", "<b>", "a 8"))
    assert not any(mangled in text for mangled in ("DeAndre", "IPods", "an 8 ", "A 8"))


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.text(min_size=1, max_size=NAME_LIMIT), min_size=8, max_size=8), st.integers(0, 999))
def test_any_names_can_be_narrated(names, seed):
    arguments = random_game(seed, (club(*names[:6]), club(*names[6:])))
    assert len(games.told(**arguments)[1].beats) == len(arguments["inputs"])

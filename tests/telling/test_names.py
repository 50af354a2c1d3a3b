"""Surnames, namesakes and singular nicknames."""

import re

import pytest

from games.telling.script.grammar import with_singular
from games.telling.stored.names import is_singular, surname
from games.telling.stored.roster import Player, Share
from tests.telling import games
from tests.telling.games import UNNAMED, club, random_game


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Walter Payton", "Payton"),
        ("Amon-Ra St. Brown", "St. Brown"),
        ("Kyle Van Noy", "Van Noy"),
        ("Van Jefferson", "Jefferson"),
        ("Robert Griffin III", "Griffin III"),
        ("Odell Beckham Jr.", "Beckham Jr."),
        ("Uwe von Schamann", "von Schamann"),
        ("Antwaan Randle El", "Randle El"),
        ("Kyle Vanden Bosch", "Vanden Bosch"),
        ("Al Del Greco", "Del Greco"),
        ("Billy Joe DuPree", "DuPree"),
        ("Ha Ha Clinton-Dix", "Clinton-Dix"),
        ("St. Clair", "St. Clair"),
        ("Moose", "Moose"),
    ],
)
def test_surnames(name, short):
    assert surname(name) == short


def passer(name):
    return Player(name, name, "QB", (Share("passer"),))


def calls_with(rosters, seeds=range(6)):
    stories = [games.told(**random_game(seed, UNNAMED) | {"rosters": rosters})[1] for seed in seeds]
    return [" ".join(beat.call for beat in story.beats) for story in stories]


def test_a_man_has_his_full_name_once_and_then_his_surname():
    for text in calls_with(((passer("Robert Griffin III"),), ())):
        first, *others = re.findall("(?:Robert )?Griffin(?: III)?", text)
        assert first == "Robert Griffin III"
        assert set(others) <= {"Griffin III"}


def test_namesakes_keep_their_first_names():
    text = " ".join(calls_with(((passer("Eli Manning"),), (passer("Peyton Manning"),))))
    assert text.count("Manning") == text.count("Eli Manning") + text.count("Peyton Manning") > 10


def test_one_man_on_both_sides_is_given_with_his_team():
    text = " ".join(calls_with(((passer("Tom Brady"),), (passer("Tom Brady"),))))
    assert text.count("Brady") == text.count("Falcons' Tom Brady") + text.count("Eagles' Tom Brady") > 10


@pytest.mark.parametrize("nickname", ["Crimson Tide", "Football Team", "Jazz", "Express", "Storm 2", "Orange"])
def test_singular_nicknames(nickname):
    assert is_singular(nickname)


@pytest.mark.parametrize("nickname", ["Bears", "49ers", "Red Sox", "Minutemen", "Otters 2", "Knights of Ni"])
def test_plural_nicknames(nickname):
    assert not is_singular(nickname)


@pytest.mark.parametrize(
    ("plural", "singular"),
    [
        ("{team} have their first lead.", "{team} has its first lead."),
        ("{team} punt, hustle down, and get it back.", "{team} punts, hustles down, and gets it back."),
        ("{team} try it, and {opp} stop it.", "{team} tries it, and {opp} stop it."),
        ("{team} have to go and punt.", "{team} has to go and punt."),
        ("{team} can't stop and look.", "{team} can't stop and look."),
        ("A start for {team}, who trail.", "A start for {team}, who trails."),
        ("{team} are flagged, back to the 5.", "{team} is flagged, back to the 5."),
        ("Two plays get {team} close.", "Two plays get {team} close."),
        ("{opp} and {team} are level.", "{opp} and {team} are level."),
    ],
)
def test_singular_verbs(plural, singular):
    assert with_singular(plural, frozenset({"team"})) == singular


def test_a_singular_team_in_whole_games():
    clubs = club("Alabama", "Crimson Tide"), club("Auburn", "Tigers")
    stories = [games.told(**random_game(seed, clubs))[1] for seed in range(40)]
    calls = " ".join(beat.call for story in stories for beat in story.beats)
    assert "The Crimson Tide has" in calls
    assert not re.search(r"The Crimson Tide (are|have|take|get|go|lead|move)\b", calls)
    assert not re.search(r"Tide (were|beats|puts|cuts|upsets|shuts)\b", " ".join(story.recap for story in stories))

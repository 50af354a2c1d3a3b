"""What a game's stakes put into its calls, its headline and its recap."""

import pytest
from msgspec.structs import replace

from games.engine import Setup
from games.telling.script.script import phrases
from games.telling.stored.briefing import Briefing
from games.telling.stored.stakes import DivisionRace, LeagueRecords, Meeting, Milestone, Stakes, TeamStakes
from tests.engine.test_conformance import SAMPLE
from tests.telling import games
from tests.telling.games import NAMED, game, random_game

MIDDLING = TeamStakes(record=(5, 5, 0), games_left=5)


def story(winner=MIDDLING, loser=MIDDLING, *, home_wins=False, **others):
    """The winner takes it 19-17 with its fourth field goal."""
    stakes = Stakes(teams=(loser, winner) if home_wins else (winner, loser), **{"when": "Week 11"} | others)
    arguments = game(Setup(), f"{SAMPLE} 66 51 onside 13 34".split(), 0, NAMED[::-1] if home_wins else NAMED)
    setup = Setup(1, "favored", home_favored=home_wins)
    return games.told(**arguments | {"setup": setup, "briefing": Briefing(stakes=stakes)})[1]


@pytest.mark.parametrize("home_wins", [False, True])
@pytest.mark.parametrize(
    ("stakes", "first_call", "last_call", "headline", "recap"),
    [
        ({"winner": TeamStakes(record=(15, 0, 0))}, "15-0", "16-0", "16-0", "perfect 16-0"),
        ({"winner": replace(MIDDLING, win_clinches="playoffs")}, "Bears", "playoff place", "playoff", "playoff place"),
        (
            {"winner": replace(MIDDLING, win_clinches="division", race=DivisionRace(division="NFC Central", place=1))},
            *["NFC Central title"] * 4,
        ),
        ({"loser": TeamStakes(record=(9, 0, 0), games_left=6)}, "9-0", "Colts", "Colts", "Colts"),
        ({"loser": TeamStakes(record=(0, 15, 0))}, "0-15", "0-16", "0-16", "0-16"),
        ({"playoff": True, "when": "Super Bowl"}, "title", "Super Bowl", "Super Bowl", "Super Bowl"),
        ({"playoff": True, "when": "Wild Card", "next_round": "Divisional"}, *["the divisional round"] * 4),
        ({"records": LeagueRecords(points=18, margin=30)}, "", "19 points", "record", "19 points"),
    ],
)
def test_the_stakes_are_told(home_wins, stakes, first_call, last_call, headline, recap):
    told = story(home_wins=home_wins, **stakes)
    assert first_call in told.beats[0].call
    assert last_call in told.beats[-1].call
    assert headline in told.headline
    assert recap in told.recap


def test_a_loser_clinches_nothing_and_a_winner_is_not_eliminated():
    told = story(replace(MIDDLING, loss_eliminates=True), replace(MIDDLING, win_clinches="bye"))
    said = " ".join([told.beats[-1].call, told.headline, told.recap])
    assert not any(word in said for word in ("bye", "eliminat", "out of the race", "no playoffs"))
    assert "6-5" in told.recap
    assert "5-6" in told.recap


def test_revenge_is_only_for_the_team_that_lost():
    assert "24-3" in story(last_meeting=Meeting(score=(3, 24), when="Week 2")).recap
    assert "24-3" not in story(last_meeting=Meeting(score=(24, 3), when="Week 2")).recap


@pytest.mark.parametrize(("so_far", "told_at"), [(28, [2]), (25, [])])
def test_a_milestone_is_told_on_the_play_that_reaches_it(so_far, told_at):
    milestone = Milestone(
        player="Bea:Butler", name="Butler", stat="field_goals", span="season", so_far=so_far, target=30
    )
    told = story(replace(MIDDLING, milestones=(milestone,)))
    kicks = [beat for beat in told.beats if beat.tone == "field_goal" and beat.side == 0]
    assert [number for number, beat in enumerate(kicks, 1) if "30 field goals" in beat.call] == told_at
    assert ("30 field goals" in told.recap) == bool(told_at)


def test_a_followed_team_hears_other_words_for_the_same_game():
    arguments = random_game(1)
    first = games.told(**arguments | {"briefing": Briefing(heard="")})[1]
    second = games.told(**arguments | {"briefing": Briefing(heard=first.heard)})[1]
    same = [
        one.call for one, other in zip(first.beats, second.beats, strict=True) if one.call and one.call == other.call
    ]
    assert same == []
    assert [beat.credits for beat in first.beats] == [beat.credits for beat in second.beats]
    assert not games.told(**arguments)[1].heard


def test_records_that_end_level_are_given_once():
    told = story(replace(MIDDLING, record=(4, 5, 0)), replace(MIDDLING, record=(5, 4, 0)))
    assert told.recap.count("5-5") == 1
    assert "oth teams" in told.recap


def test_two_pieces_of_news_never_start_alike():
    wordings = [each for key, wordings in phrases().items() if key.startswith("meaning.") for each in wordings]
    openings = [tuple(wording.split()[:2]) for wording in wordings]
    assert [opening for opening in openings if openings.count(opening) > 1] == []

"""Awards and the hall of fame, on games so small that the right answer can be read off."""

import pytest

from games.engine.club import Club
from games.engine.setup import AWAY, HOME
from games.season.history.awards import players_of_the_week, season_awards
from games.season.history.fame import fame
from games.season.history.player_records import Stint
from games.season.history.player_totals import GameLine, Totals
from games.season.history.players import Appearance
from games.season.history.results import Outing, SeasonResults
from games.telling.stored.figures import Figures, PlayerLine, player_of_the_game
from games.telling.stored.story import Person

OTTERS, HERONS = Club(code="OTT", nickname="Otters"), Club(code="HER", nickname="Herons")
WON, TIED, LOST = (21, 7), (14, 14), (7, 21)
RUNNER, TACKLER, KICKER = {"rushing_touchdowns": 1}, {"sacks": 1}, {"field_goals": 1}


def game_of(name, merit, score=WON, figures=RUNNER, week=1):
    scored, allowed = score
    outing = Outing(
        fixture=f"{name} {week}",
        when=f"Week {week}",
        playoff=False,
        replayed=True,
        club=OTTERS,
        opponent=HERONS,
        scored=scored,
        allowed=allowed,
        tally=None,
    )
    line = GameLine(id=name, name=name, position="", totals=Totals(merit=merit, **figures))
    return Appearance(player=name, line=line, game=outing, counts=True)


def awards_of(*games):
    results = SeasonResults(
        number=1,
        label="Season 1",
        year=None,
        clubs={},
        standings=None,
        outings=[each.game for each in games],
        lines={},
        playoff_teams=frozenset(),
        champion="",
        completed=frozenset(),
        alone="",
    )
    return {award.title: award.winner.name for award in season_awards(results, games)}


@pytest.mark.parametrize(
    ("merit", "score", "winner"), [(199, LOST, "Ames"), (201, LOST, "Boyd"), (101, TIED, "Boyd"), (99, WON, "Ames")]
)
def test_a_defeat_counts_half_for_the_week_and_the_most_valuable_player(merit, score, winner):
    games = [game_of("Ames", 100), game_of("Boyd", merit, score)]
    assert players_of_the_week(games)["Week 1"]["Offense"].player == winner
    assert awards_of(*games)["Most valuable player"] == winner


@pytest.mark.parametrize(("score", "merit", "winner"), [(WON, 199, "Ames"), (WON, 201, "Boyd"), (TIED, 101, "Boyd")])
def test_a_loser_needs_twice_as_good_a_game_to_be_its_player(score, merit, winner):
    lines = [
        PlayerLine(AWAY, Person(side=AWAY, id="1", name="Ames", position="RB"), Figures(merit=100)),
        PlayerLine(HOME, Person(side=HOME, id="2", name="Boyd", position="RB"), Figures(merit=merit)),
    ]
    assert player_of_the_game(lines, score).player.name == winner


def test_each_week_has_a_player_for_each_unit():
    games = [
        game_of("Ames", 100),
        game_of("Boyd", 20, figures=TACKLER),
        game_of("Cole", 30, figures=KICKER),
        game_of("Dunn", 10, week=2),
    ]
    winners = {}
    for week, units in players_of_the_week(games).items():
        winners[week] = {unit: game.player for unit, game in units.items()}
    assert winners == {
        "Week 1": {"Offense": "Ames", "Defense": "Boyd", "Special teams": "Cole"},
        "Week 2": {"Offense": "Dunn"},
    }


def test_the_players_of_the_year_come_from_the_rest_and_a_defeat_counts_in_full():
    awards = awards_of(
        game_of("Ames", 80),
        game_of("Ames", 80, week=2),
        game_of("Boyd", 100),
        game_of("Cole", 110, LOST),
        game_of("Dunn", 20, figures=TACKLER),
        game_of("Eck", 30, figures=KICKER),
    )
    assert awards == {
        "Most valuable player": "Ames",
        "Offensive player of the year": "Cole",
        "Defensive player of the year": "Dunn",
        "Special teams player of the year": "Eck",
    }


def season_with(**honours):
    who = {"franchise": "OTT", "nickname": "Otters", "name": "Ames", "position": "RB"}
    return Stint(season=1, label="Season 1", totals=Totals(), **who, **honours)


def test_fame_is_five_for_most_valuable_three_for_another_award_and_one_for_a_week():
    most_valuable = season_with(awards=("Most valuable player",))
    two_others = season_with(awards=("Defensive player of the year", "Final most valuable player"))
    two_weeks = season_with(weekly_awards=2)
    assert [fame([each]) for each in (most_valuable, two_others, two_weeks)] == [5, 6, 2]
    assert fame([most_valuable, two_others, two_weeks]) == 13

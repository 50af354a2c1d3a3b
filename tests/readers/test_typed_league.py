from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.errors import InputError
from games.readers.typed_league import best_teams, knockout_of_champions, own_plan, read_league, typed_layout
from games.season.plan import Scope, games_in_scope
from games.selectors.teams import find_team, pickable_teams

find = partial(find_team, pickable_teams(None))


def test_lines_are_real_teams_or_new_ones_with_optional_records():
    entries = read_league('1985 Bears\n Riverton  Otters, 10-5-1\n"Lions"\n2006 bears (3-13)\n\nMesa Lions', find)
    assert [(each.club.title, each.club.record, each.invented) for each in entries] == [
        ("1985 Chicago Bears", "15-1", False),
        ("Riverton Otters", "10-5-1", True),
        ("Lions", "8-8", True),
        ("2006 Chicago Bears", "3-13", False),
        ("Mesa Lions", "8-8", True),
    ]
    assert (entries[0].club.code, entries[3].club.code) == ("CHI85", "CHI06")
    for field in ("code", "franchise"):
        assert len({getattr(each.club, field) for each in entries}) == 5


def test_headings_make_conferences_and_divisions():
    text = "Coast:\nNorth:\nAa\nBb\nSouth:\nCc\nHill Conference:\nNorth:\nDd\nPlain Conference:\nEe\nFf"
    layout = typed_layout(read_league(text, find), None, None)
    assert [(each.conference, each.name, len(each.teams)) for each in layout.divisions] == [
        ("Coast", "Coast North", 2),
        ("Coast", "Coast South", 1),
        ("Hill Conference", "Hill North", 1),
        ("Plain Conference", "Plain Conference", 2),
    ]
    assert (layout.games, layout.playoff_teams) == (10, 1)


@pytest.mark.parametrize(
    ("text", "games", "places", "cause"),
    [
        ("Otters", None, None, "This has 1"),
        ("\n".join(f"Zed {n}" for n in range(65)), None, None, "This has 65"),
        ("Otters\n\notters 3-3", None, None, "Line 3: otters is already on line 1"),
        ("1985 Bears\nchicago 85", None, None, "1985 Chicago Bears is already on line 1"),
        ("Otters\n" + "x" * 41, None, None, "Line 2: .* limit of 40"),
        ("Otters\nHer\x07ons", None, None, "control characters"),
        (":\nOtters\nHerons", None, None, "Line 1 needs a name"),
        ("Otters\nHerons", None, 3, "the league has 2 teams"),
        ("Otters\nHerons", 0, 1, "at least two teams"),
    ],
)
def test_a_bad_roster_is_refused_with_its_cause(text, games, places, cause):
    with pytest.raises(InputError, match=cause):
        typed_layout(read_league(text, find), games, places)


@given(st.lists(st.text("Aé1 :-\"'(<", max_size=9) | st.sampled_from(["85 Bears", "86 Bears", "AFC:"]), max_size=9))
def test_any_text_gives_a_season_or_a_clear_error(lines):
    with suppress(InputError):
        entries = read_league("\n".join(lines), find)
        plan = own_plan([each.club for each in entries], typed_layout(entries, 2, None), Random(1))
        games = games_in_scope(plan, Scope())
        assert set(Counter(team for game in games for team in (game.away, game.home)).values()) == {2}
        assert len({club.franchise for club in plan.clubs}) == len(entries)


def test_the_knockout_has_every_champion_once_with_the_unbeaten_one_first():
    plan = knockout_of_champions(len(best_teams()))
    assert plan.clubs[0].title == "1972 Miami Dolphins"
    assert len({club.code for club in plan.clubs}) == len({club.franchise for club in plan.clubs}) == 72

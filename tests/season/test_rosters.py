from random import Random

import pytest
from msgspec import defstruct

from games.nfl.real_players import real_roster
from games.nfl.teams import team_seasons
from games.season.players.made_up import NameMaker, filled_out, name_lists, open_roles
from games.season.players.player_ids import starter
from games.season.players.roster_lines import RosterLine, lines_of, roster_from, same_roster
from games.telling.stored.roster import Player, Share


@pytest.mark.parametrize("key", ["1976-TB", "1985-CHI", "2012-WAS", "2023-DET"])
def test_a_real_roster_comes_through_the_editor_unchanged(key):
    roster = real_roster(key)
    assert same_roster(roster_from(lines_of(roster), roster, Random(1)), roster)


def test_saving_a_roster_keeps_the_fields_that_the_editor_does_not_show():
    later_player = defstruct("Player", [("shoe", int, 0)], bases=(Player,))
    later_share = defstruct("Share", [("flair", int, 0)], bases=(Share,))
    sam = later_player("sam", "Sam Lee", "QB", (later_share("passer", flair=4),), shoe=11)
    for before, elsewhere in (((sam,), ()), ((), (sam,))):
        (saved,) = roster_from([RosterLine("passer", "Sam Lee", plays=9)], before, Random(1), elsewhere)
        assert (saved.id, saved.shoe, saved.shares[0].flair, saved.shares[0].plays) == ("sam", 11, 4, 9)


@pytest.mark.parametrize(
    ("typed", "players"),
    [
        (["Sam Lawrence", "Ray Otto"], [0, 1]),
        (["Ray Otto", "Sam Lawrance"], [1, 0]),
        (["Max Dunn", "Sam Lawrance"], [None, 0]),
    ],
    ids=["renamed", "swapped", "moved down"],
)
def test_a_line_keeps_its_player_unless_the_names_show_that_he_has_moved(typed, players):
    before = roster_from([RosterLine("rusher", "Sam Lawrance"), RosterLine("rusher", "Ray Otto")], (), Random(1))
    lines = [RosterLine("rusher", name, player=player.id) for name, player in zip(typed, before, strict=True)]
    places = {player.id: place for place, player in enumerate(before)}
    assert [places.get(player.id) for player in roster_from(lines, before, Random(2))] == players


@pytest.mark.parametrize(
    ("named", "found"),
    [("Michael Vick", "vick"), ("Robert Griffin", "griffin"), ("Rob Johnson", "rob"), ("Tom Brady", ""), ("", "")],
)
def test_the_real_starter_is_found_by_his_surname_among_the_passers(named, found):
    passers = {"vick": "Mike Vick", "griffin": "Robert Griffin III", "brad": "Brad Johnson", "rob": "Rob Johnson"}
    roster = tuple(Player(key, name, "QB", (Share("passer"),)) for key, name in passers.items())
    assert starter((*roster, Player("back", "Kyle Brady", "TE", (Share("receiver"),))), named) == found


def test_making_up_fills_only_the_empty_roles():
    own = (Player("own", "Sam Lee", "QB", (Share("passer"),)),)
    roster = filled_out(own, NameMaker(Random(1)))
    assert (roster[0], open_roles(roster)) == (own[0], [])
    assert [player for player in roster if player.position == "QB"] == list(own)
    assert filled_out(roster, NameMaker(Random(2))) == roster


def test_made_up_names_never_repeat():
    maker = NameMaker(Random(1))
    names = [maker.name() for _ in range(2000)]
    assert len(set(names)) == len(names)
    assert len({name.split()[1] for name in names[:200]}) == 200


@pytest.mark.slow
def test_no_made_up_surname_is_a_real_players():
    real = {word for key in team_seasons() for player in real_roster(key) for word in player.name.split()[1:]}
    assert not real.intersection(name_lists()["surnames"])


def test_a_man_who_has_gone_by_two_names_is_not_on_a_roster_twice():
    elsewhere = [Player("7", name, "RB", ()) for name in ("Bobby Moore", "Ahmad Rashad")]
    lines = [RosterLine("rusher", player.name) for player in elsewhere]
    assert [player.id == "7" for player in roster_from(lines, (), Random(1), elsewhere)] == [True, False]

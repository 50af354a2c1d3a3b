"""A stored struct may only gain fields at its end, with defaults. Anything else would misread what users have saved."""

from copy import deepcopy

import pytest
from msgspec import defstruct
from msgspec.structs import astuple

from games.archive.format import SeasonEntry, TeamEntry
from games.telling.stored.hashing import stable_bytes
from games.telling.stored.roster import Player, Share
from tests.archive.pins import PINS, fingerprints, pinned
from tests.archive.shapes import Comparison, shapes, stored_types
from tests.archive.test_releases import RELEASES

TODAY = shapes(stored_types())
LATEST = RELEASES[-1].name

# Each was rewritten by a migration, and is by games/archive/upgrade.py. Add nothing here that was not.
CONVERTED = {
    *("HouseRules.ties", "HouseRules.chaos", "Game.setup", "Fixture.setup"),  # 0002
    *(f"Game.{name}" for name in ("sheet", "edge", "ties", "chaos", "home_favored")),
    *(f"Fixture.{name}" for name in ("sheet", "edge", "home_favored")),
    *(f"Club.{name}" for name in ("quarterback", "running_back", "receiver", "kicker")),  # 0012
}


def faults(release, today):
    """Release 2.0 put new keys among 1.0's, which harms no object."""
    return Comparison(pinned(release, "shapes"), today, CONVERTED, keys_in_order=release != "1.0").faults


@pytest.mark.parametrize("release", [folder.name for folder in RELEASES])
def test_what_a_release_stored_is_still_read_the_same_way(release):
    assert not faults(release, TODAY)


@pytest.mark.parametrize(
    ("change", "allowed"),
    [
        (lambda fields: fields.append({"name": "new", "type": ["int"], "default": 0}), True),
        (lambda fields: fields.append({"name": "new", "type": ["int"]}), False),
        (lambda fields: fields.insert(1, {"name": "new", "type": ["int"], "default": 0}), False),
        (lambda fields: fields.pop(0), False),
        (lambda fields: fields[0].update(name="renamed"), False),
        (lambda fields: fields[0].update(type=["bytes"]), False),
    ],
    ids=["append", "append with no default", "insert", "remove", "rename", "change a type"],
)
def test_only_appending_with_a_default_passes(change, allowed):
    release = pinned(LATEST, "shapes")
    assert {"Totals", "Player", "Setup", "Story", "TeamStakes"} < release["structs"].keys()
    for name, struct in release["structs"].items():
        fields = deepcopy(struct["fields"])
        change(fields)
        changed = release | {"structs": release["structs"] | {name: struct | {"fields": fields}}}
        assert (not Comparison(release, changed).faults) == allowed, name


def test_a_default_that_is_left_out_of_what_is_stored_cannot_change():
    today = deepcopy(TODAY)
    today["structs"]["Setup"]["fields"][0]["default"] = 2
    assert faults(LATEST, today) == {"Setup.sheet must keep its default, 1."}


@pytest.mark.parametrize("release", [path.parent.name for path in PINS.glob("*/fingerprints.json")])
def test_a_releases_fingerprints_keep_their_values(release):
    assert fingerprints(release) == pinned(release, "fingerprints")


def test_every_object_that_is_hashed_leaves_its_defaults_out():
    for name, struct in shapes({"team": TeamEntry, "season": SeasonEntry})["structs"].items():
        assert struct["by_position"] or struct["omit_defaults"], name


def test_an_appended_field_changes_a_hash_only_once_it_is_used():
    later = defstruct("Player", [("shoe", int, 0)], bases=(Player,))
    player = Player("a", "Sam Lee", "QB", (Share("passer"),))
    assert stable_bytes(later(*astuple(player))) == b'["a","Sam Lee","QB",[["passer",1,1]]]'
    assert stable_bytes(later(*astuple(player), 9)) != stable_bytes(player)

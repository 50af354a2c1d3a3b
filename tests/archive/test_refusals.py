import copy
import gzip
import json
from contextlib import suppress
from functools import reduce
from io import BytesIO
from operator import getitem
from random import Random

import pytest
from django.db import transaction

from games.archive import stream
from games.errors import InputError
from games.models import Game, League, Slate, Team
from games.services.transfer.archive import check_export
from tests.archive.pages import open_every_page
from tests.archive.world import imported
from tests.league_factories import play

PLACES = {
    "team": lambda entry: entry["type"] == "team",
    "reel": lambda entry: entry["type"] == "game" and "result" in entry,
    "begun": lambda entry: entry["type"] == "game" and "result" not in entry,
    "slate": lambda entry: entry["type"] == "slate",
    "league": lambda entry: entry["type"] == "league",
    "season": lambda entry: entry["type"] == "season",
    "typed": lambda entry: entry.get("how") == "typed",
    "played": lambda entry: entry.get("how") == "at-once",
    "final": lambda entry: entry.get("playoff"),
}
BEAT = "result story highlights 0 beats 0"


def find(document, place):
    return next(filter(PLACES[place], document["contents"]))


def put(entry, path, value):
    *parents, last = path
    reduce(getitem, parents, entry)[last] = value


def assert_refused(player, data, message):
    with pytest.raises(InputError, match=message):
        imported(player, data)
    assert not any(model.objects.exists() for model in (Team, Game, Slate, League))


@pytest.mark.parametrize(
    ("place", "path", "value", "message"),
    [
        ("team", "club primary", "red;position:fixed", "matching regex"),
        ("team", "club nickname", "Ott\0ers", "NUL"),
        ("team", "club nickname", " ", "blank name"),
        ("team", "club city", "x" * 41, "length <= 40"),
        ("team", "created_at", "0001-01-01T00:00:00+14:00", "dates is impossible"),
        ("team", "id", "../../etc", "matching regex"),
        ("team", "owner", 7, "unknown field `owner`"),
        ("reel", "result score", [99, 13], "not the one that its story ends with"),
        ("reel", "inputs 0", "77", "Falcons at 2004 Philadelphia Eagles: Input 1: This roll takes two dice"),
        ("reel", "inputs", ["21"], "stop before the end"),
        ("reel", "setup home_favored", False, "Its score is 17-13, but its inputs replay to 13-17"),
        ("reel", "rules_version", 2, "newer version"),
        ("reel", f"{BEAT} given", "66", "not the one that its inputs replay to"),
        ("reel", f"{BEAT} score", [3, 50], "scores do not add up"),
        ("reel", f"{BEAT} clock", -1, "out of range"),
        ("reel", "result story highlights 3 beats", [], "empty part"),
        ("reel", "result story line_score 0", [50, 0], "line score does not add up"),
        ("reel", "result story headline", "x" * 1000, "out of range"),
        ("reel", f"{BEAT} action", [0, "laterals", "down", None, 10**9], "out of range"),
        ("reel", f"{BEAT} credits", [[0, "sack", "stranger", 0]], "a player that it does not list"),
        ("reel", f"{BEAT} credits", [[0, "safety", "", 0]], "points do not add up"),
        ("reel", "result", None, "reach the end, but it has no result"),
        ("begun", "undo_points", [99], "steps to undo"),
        ("begun", "seed", 2**31, "<= 2147483647"),
        ("slate", "score", 200, "Its score is 200, but"),
        ("slate", "backings 0 points", [40, 0], "Victory Points"),
        ("slate", "inputs", [], "do not replay to its games"),
        ("slate", "finished_at", None, "exactly when all its games are"),
        ("season", "fixtures", 8, "A fixture is missing"),
        ("league", "seasons", 1, "belongs to nothing"),
        ("season", "fixtures", 6, "playoff games are not those"),
        ("season", "scope team", "XYZ", "follows"),
        ("season", "layout divisions 0 teams 0", "XYZ", "exactly one division"),
        ("season", "layout playoff_teams", 4, "playoff games are not those"),
        ("season", "clubs 0 franchise", "HER", "franchise of its own"),
        ("season", "real", True, "not those of that year"),
        ("season", "real_playoffs", [{"week": 4, "away": "OTT", "home": "HER"}], "real playoff"),
        ("typed", "away", "XYZ", "season 1, week 1, “XYZ” at .*not between two"),
        ("typed", "how", "watched", "does not fit how it was played"),
        ("typed", "how", None, "incomplete"),
        ("typed", "week", 3, "out of order"),
        ("played", "score", [98, 99], "not that of its game"),
        ("played", "setup sheet", 4, "another setup"),
        ("final", "week", 9, "playoff games are not those"),
        ("final", "real_score", [7, 7], "cannot end in a tie"),
    ],
)
def test_a_wrong_value_is_refused_by_name(player, document, place, path, value, message):
    put(find(document, place), [int(step) if step.isdigit() else step for step in path.split()], value)
    assert_refused(player, document, message)


def test_a_fault_found_only_while_saving_leaves_nothing_behind(player, document):
    find(document, "final")["game"]["result"]["reel_link"] = find(document, "reel")["result"]["reel_link"]
    assert_refused(player, document, "same id or the same link")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: b"", "not an export"),
        (lambda data: b"week,away,home\n1,KC,BUF\n", "not an export"),
        (lambda data: b'{"version": 9}', "not an export"),
        (lambda data: data[: len(data) // 2], "breaks off at line"),
        (lambda data: data.removesuffix(b"]}\n"), "breaks off at line"),
        (lambda data: data + data, "more after its end"),
        (lambda data: gzip.compress(data)[:-30], "cannot be unpacked"),
        (lambda data: gzip.compress(data)[:-8] + bytes(8), "cannot be unpacked"),
        (lambda data: data.replace("é".encode(), b"\xe9"), "damaged.*Line 2"),
        (lambda data: data.replace(b"Otters", rb"\ud800"), "damaged.*Line 2"),
        (lambda data: data.replace(b'"version":3', b'"version":4', 1), "newer version.*format 4"),
        (lambda data: b'{"things": {}, "version": 4, "format": "highlight-maker-football"}', "newer version"),
        (lambda data: data.replace(b'"version":3', b'"version":0', 1), "no version 0"),
        (lambda data: b'{"highlight-maker-football":' + b"[" * 100_000, "damaged"),
        (lambda data: data.replace(b'"club":', b" " * stream.ENTRY_LIMIT, 1), "limit of 4 MB"),
        (lambda data: b" " + data + b" " * 2 * stream.REFORMATTED_LIMIT, "limit for such a file is 32 MB"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_clearly(player, export, damage, message):
    assert_refused(player, damage(export), message)


def test_the_unpacked_limit_is_named(player, export, monkeypatch):
    monkeypatch.setattr(stream, "UNPACKED_LIMIT", 0)
    assert_refused(player, gzip.compress(export), "unpacks to more than the limit of 0 MB")
    assert imported(player, export).added


def test_a_name_that_only_spells_out_a_nul_is_text(player, document):
    find(document, "team")["club"]["city"] = r"\u0000"
    imported(player, document)
    assert Team.objects.get().club.city == r"\u0000"


def paths(value, path=()):
    """One path for each kind of place, rather than for each of a thousand beats."""
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, inner in items:
        if isinstance(key, str) or key in (0, len(value) - 1):
            yield (*path, key)
            yield from paths(inner, (*path, key))


def odd_values(value):
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return [-1, 0, value + 1, 999, 32767, 10**30]
    if isinstance(value, str):
        return ["", ".", "a/b", "\n", "{0}%s<'\"", "İ\u202e🏈", "x" * 40, "x" * 5000]
    return [None, type(value)(), value * 2 if isinstance(value, list) else None]


def changed_files(document):
    for place in PLACES:
        entry = find(document, place)
        at = document["contents"].index(entry)
        for path in paths(entry):
            if not ("games" in path or "game" in path) or "story" not in path:
                yield from ((("contents", at, *path), value) for value in odd_values(reduce(getitem, path, entry)))


@pytest.mark.parametrize("tries", [10, pytest.param(60, marks=[pytest.mark.slow, pytest.mark.both_databases])])
def test_a_changed_file_is_refused_or_breaks_no_page(client, player, document, tries):
    accepted = 0
    for path, value in Random(6).sample(list(changed_files(document)), tries):
        changed = copy.deepcopy(document)
        put(changed, path, value)
        with transaction.atomic():
            try:
                imported(player, changed)
            except InputError:
                continue
            accepted += 1
            open_every_page(client, player, reels=3)
            assert play(League.objects.get()).season.finished, (path, value)
            transaction.set_rollback(True)
    assert 0 < accepted < tries


def test_a_flipped_byte_never_crashes_the_check(export):
    rng, passed = Random(1), 0
    for _ in range(40):
        data = bytearray(export)
        data[rng.randrange(len(data))] = rng.randrange(256)
        with suppress(InputError):
            check_export(BytesIO(data))
            passed += bool(json.loads(data))
    assert passed < 40

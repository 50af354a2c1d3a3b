"""The four names on a club, and real teams without their points, are converted once: by a migration or an import."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from games.archive import stream
from games.archive.faults import DamagedError
from games.archive.format import FixtureEntry, GameEntry, SeasonEntry, TeamEntry
from games.archive.upgrade import upgrade_season
from tests.archive.test_releases import RELEASES, unpack_database
from tests.archive.world import imported

RELEASE = RELEASES[0]


def named(text):
    """Release 1.0's leagues have no names on their clubs, so every team of Otters is given a passer."""
    return text.replace('"nickname":"Otters",', '"nickname":"Otters","quarterback":"Sam Lee",')


def passers(lineups):
    return [player.name for lineup in lineups for player in lineup.roster if player.position == "QB"]


def assert_rosters_hold_the_names(entries):
    games = [each for each in entries if isinstance(each, GameEntry)]
    games += [each.game for each in entries if isinstance(each, FixtureEntry) and each.game]
    for game in games:
        otters = [club for club in (game.away, game.home) if club.nickname == "Otters"]
        assert passers(game.briefing.lineups) == ["Sam Lee"] * len(otters)
    team = next(each for each in entries if isinstance(each, TeamEntry))
    assert [player.id for player in team.lineup.roster] == ["OTT:Sam Lee", "OTT:No. 3"]
    seasons = [each for each in entries if isinstance(each, SeasonEntry)]
    assert [passers(season.lineups.values()) for season in seasons] == [["Sam Lee"]] * 2


def test_a_migration_and_an_import_make_the_same_rosters_of_the_names(site, tmp_path):
    with closing(sqlite3.connect(unpack_database(RELEASE, site.folder / "hmf.sqlite3"))) as database, database:
        database.create_function("named", 1, named)
        database.execute("UPDATE games_team SET club = named(club)")
        database.execute("UPDATE games_game SET away = named(away), home = named(home)")
        database.execute("UPDATE games_season SET clubs = named(clubs), summary = named(coalesce(summary, 'null'))")
        database.execute("UPDATE games_league SET history = named(history)")
    old, new = tmp_path / "old.json", tmp_path / "new.json"
    old.write_text(named(gzip.decompress((RELEASE / "export.json.gz").read_bytes()).decode()), encoding="utf-8")
    for command in (("import", old), ("export", new)):
        done = site.run(*command)
        assert done.returncode == 0, done.stderr
    with old.open("rb") as old_file, new.open("rb") as new_file:
        from_the_file, from_the_database = list(stream.read(old_file)), list(stream.read(new_file))
    assert_rosters_hold_the_names(from_the_file)
    assert_rosters_hold_the_names(from_the_database)
    assert len(from_the_database) == len(from_the_file)  # the import knew it all, and added nothing


@pytest.mark.parametrize(("wins", "matchup", "points"), [(15, False, 456), (14, False, None), (15, True, None)])
def test_a_real_team_with_its_real_record_gets_its_points_unless_that_would_change_its_games(wins, matchup, points):
    bears = {"code": "CHI", "city": "Chicago", "nickname": "Bears", "season": 1985, "wins": wins, "losses": 1}
    upgrade_season({"rules": {"matchup": matchup}, "clubs": [bears]})
    assert bears.get("points_for") == points


@pytest.mark.parametrize("name", [7, "x" * 41, ["Sam"]])
def test_an_old_file_with_an_impossible_name_is_refused(player, name):
    export = json.loads(gzip.decompress((RELEASE / "export.json.gz").read_bytes()))
    next(entry for entry in export["contents"] if entry["type"] == "team")["club"]["kicker"] = name
    with pytest.raises(DamagedError):
        imported(player, export)

"""What a release's own code made of its files, kept in tests/data/pins/VERSION. Those files never change."""

import json

from games.archive.comparing import settings_fingerprint, team_fingerprint
from games.archive.format import SeasonEntry, TeamEntry
from games.archive.stream import read
from games.season.history.players import by_player_and_team
from games.selectors.leagues.state import season_state
from tests.servers import ROOT

PINS = ROOT / "tests" / "data" / "pins"


def pinned(release, name):
    return json.loads((PINS / release / f"{name}.json").read_text(encoding="utf-8"))


def pin(release, name, value):
    (PINS / release).mkdir(parents=True, exist_ok=True)
    (PINS / release / f"{name}.json").write_text(_by_line(value) + "\n", encoding="utf-8")


def _by_line(value, depth=2):
    if not depth or not isinstance(value, dict):
        return json.dumps(value)
    lines = [f"{json.dumps(key)}: {_by_line(each, depth - 1)}" for key, each in value.items()]
    return "{\n" + ",\n".join(lines) + "\n}"


def fingerprints(release):
    """Of the teams and seasons in its export."""
    ways = {TeamEntry: team_fingerprint, SeasonEntry: settings_fingerprint}
    with (ROOT / "tests" / "data" / "releases" / release / "export.json.gz").open("rb") as file:
        return [ways[type(entry)](entry) for entry in read(file) if type(entry) in ways]


def player_figures(owner, names):
    """Every player's figures of these names: in each season, and in the careers and records of earlier seasons."""

    def figures(totals):
        return {name: getattr(totals, name) for name in names if getattr(totals, name)}

    found = {}
    for league in owner.leagues.all():
        for season in league.seasons.all():
            for each in by_player_and_team(season_state(season).appearances):
                found[f"{league.name}, {season.number}, {each.club.code}, {each.player}"] = figures(each.totals)
        for career in league.player_careers.all():
            stints = [[each.name, figures(each.totals), figures(each.playoffs)] for each in career.stints]
            found[f"{league.name}, career, {career.player}"] = [figures(career.totals), stints]
        for span, book in league.history.players.items():
            for name in book.keys() & names:
                found[f"{league.name}, {span} record, {name}"] = [f"{mark.name} {mark.value}" for mark in book[name]]
    return dict(sorted(found.items()))

"""The four names on a club become a roster, and the real teams of release 1.0's seasons get their points."""

from collections.abc import Callable, Iterator
from typing import Any

import msgspec
from django.db import migrations
from django.db.models import F

from games.archive.upgrade import JsonObject, upgrade_game, upgrade_season, upgrade_team


def _changed(rows: Any, upgrade: Callable[[JsonObject], None]) -> Iterator[JsonObject]:
    for row in rows.iterator(chunk_size=100):
        before = msgspec.json.encode(row)
        upgrade(row)
        if msgspec.json.encode(row) != before:
            yield row


def convert(apps: Any, _schema_editor: object) -> None:
    teams, games, scoresheets, seasons, leagues = (
        apps.get_model("games", name).objects for name in ("Team", "Game", "Scoresheet", "Season", "League")
    )
    for team in list(_changed(teams.values("pk", "club", "lineup"), upgrade_team)):
        teams.filter(pk=team.pop("pk")).update(**team)
    for game in list(_changed(games.values("pk", "away", "home", briefing=F("scoresheet__briefing")), upgrade_game)):
        games.filter(pk=game["pk"]).update(away=game["away"], home=game["home"])
        scoresheets.filter(pk=game["pk"]).update(briefing=game["briefing"])
    for season in list(_changed(seasons.values("pk", "rules", "clubs", "lineups", "changes"), upgrade_season)):
        # A summary and a history hold copies of the clubs, so they are worked out again.
        leagues.filter(seasons=season["pk"]).update(history={}, needs_rebuild=True)
        seasons.filter(pk=season.pop("pk")).update(**season, summary=None)


class Migration(migrations.Migration):
    dependencies = [("games", "0011_offseasons")]

    operations = [migrations.RunPython(convert)]

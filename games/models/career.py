from django.db import models

from games.models.fields import StructField
from games.models.league import League
from games.season.history.player_records import Stint
from games.telling.stored.totals import Totals

LEAGUE_ID_LIMIT = 120


class PlayerCareer(models.Model):
    """A man's figures in every season of a league but the latest. All of it is derived from the fixtures."""

    pk = models.CompositePrimaryKey("league", "player")
    league = models.ForeignKey(League, models.CASCADE, related_name="player_careers", db_index=False)
    player = models.CharField(max_length=LEAGUE_ID_LIMIT)  # see `season.player_ids.league_id`
    totals: StructField[Totals] = StructField(Totals)  # of the games that count
    stints: StructField[tuple[Stint, ...]] = StructField(tuple[Stint, ...])  # oldest first
    fame = models.PositiveIntegerField(default=0)  # see `season.history.fame`

    def __str__(self) -> str:
        return self.stints[-1].name

"""A league, its seasons and their fixtures.

Fields marked "derived" follow from the rest, and `services.leagues.rebuild.rebuild_league` writes them afresh.
"""

from typing import cast

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone

from games.engine.club import CODE_LIMIT, NAME_LIMIT, Club
from games.engine.setup import EDGES, SHEETS, Edge, Setup, Sheet
from games.models.fields import LINK_LENGTH, RandomIdModel, StructField, new_seed
from games.models.game import Game
from games.season.chapter import Digest, Summary
from games.season.history import History
from games.season.league import Layout, Matchup
from games.season.plan import HouseRules, Scope

LEAGUE_NAME_LIMIT = 60

Forecast = dict[str, dict[str, float]]  # by team, the fields of its `season.forecast.Outlook`


class League(RandomIdModel):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="leagues")
    name = models.CharField(max_length=LEAGUE_NAME_LIMIT)
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now)
    public_link = models.CharField(max_length=LINK_LENGTH, null=True, unique=True)  # noqa: DJ001 (null while private)
    import_key = models.CharField(max_length=128, blank=True)  # the same request sent twice makes one league
    history: StructField[History] = StructField(History, default=History)  # derived: every season but the latest

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("league", args=[self.pk])


class Season(RandomIdModel):
    """Only a league's latest season can change."""

    class Source(models.TextChoices):
        GENERATED = "generated"
        DOWNLOAD = "download"
        FILE = "file"

    league = models.ForeignKey(League, models.CASCADE, related_name="seasons")
    number = models.PositiveIntegerField()  # from 1
    year = models.PositiveSmallIntegerField(null=True)
    real = models.BooleanField(default=False)  # it replays that year of the NFL
    source = models.CharField(max_length=9, choices=Source, default=Source.GENERATED)  # of its schedule
    toss_seed = models.PositiveIntegerField(default=new_seed)
    version = models.PositiveIntegerField(default=0)  # goes up by one with each change
    stage = models.CharField(max_length=40, blank=True)  # derived: "Week 3" or a round's name; empty once it is over
    champion = models.CharField(max_length=CODE_LIMIT, blank=True)  # derived
    rules: StructField[HouseRules] = StructField(HouseRules)
    scope: StructField[Scope] = StructField(Scope)
    layout: StructField[Layout] = StructField(Layout)  # before the scope is applied
    clubs: StructField[tuple[Club, ...]] = StructField(tuple[Club, ...])
    real_playoffs: StructField[tuple[Matchup, ...]] = StructField(tuple[Matchup, ...], default=tuple)
    forecast: StructField[Forecast | None] = StructField(Forecast, null=True)  # derived: kept until a result changes
    summary: StructField[Summary | None] = StructField(Summary, null=True)  # derived: once the next season has begun

    class Meta:
        constraints = (models.UniqueConstraint(name="one_season_per_number", fields=["league", "number"]),)

    def __str__(self) -> str:
        return f"{self.year} season" if self.year else self.label

    @property
    def label(self) -> str:
        return str(self.year or f"Season {self.number}")

    @property
    def finished(self) -> bool:
        return not self.stage


class Fixture(RandomIdModel):
    """A game on a season's schedule. Playoff fixtures are made a round at a time."""

    class How(models.TextChoices):
        UNPLAYED = ""
        WATCHED = "watched"
        AT_ONCE = "at-once"
        TYPED = "typed"
        REAL = "real"

    season = models.ForeignKey(Season, models.CASCADE, related_name="fixtures", db_index=False)
    number = models.PositiveIntegerField()  # its place in the season, from 0
    week = models.PositiveSmallIntegerField()
    playoff = models.BooleanField(default=False)
    neutral = models.BooleanField(default=False)
    away = models.CharField(max_length=CODE_LIMIT)
    home = models.CharField(max_length=CODE_LIMIT)
    away_franchise = models.CharField(max_length=NAME_LIMIT)  # derived, as is the next
    home_franchise = models.CharField(max_length=NAME_LIMIT)
    sheet = models.PositiveSmallIntegerField()
    edge = models.CharField(max_length=7)
    home_favored = models.BooleanField()
    how = models.CharField(max_length=7, choices=How, blank=True)
    away_score = models.PositiveSmallIntegerField(null=True)
    home_score = models.PositiveSmallIntegerField(null=True)
    real_away_score = models.PositiveSmallIntegerField(null=True)
    real_home_score = models.PositiveSmallIntegerField(null=True)
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="fixture")  # from kickoff on
    digest: StructField[Digest | None] = StructField(Digest, null=True)  # derived from the game's story

    reel_link: str | None = None  # the game's, where a selector has fetched it

    class Meta:
        indexes = (models.Index(fields=["season", "home_franchise", "away_franchise"], name="fixtures_by_meeting"),)
        constraints = (
            models.UniqueConstraint(name="one_fixture_per_number", fields=["season", "number"]),
            models.CheckConstraint(name="two_teams", condition=~Q(away=F("home"))),
            models.CheckConstraint(name="known_fixture_setup", condition=Q(sheet__in=SHEETS, edge__in=EDGES)),
            models.CheckConstraint(
                name="fixture_result_is_whole",
                condition=Q(how="", away_score=None, home_score=None)
                | (~Q(how="") & Q(away_score__isnull=False, home_score__isnull=False)),
            ),
            models.CheckConstraint(
                name="no_playoff_tie",
                condition=Q(playoff=False)
                | Q(how="")
                | Q(away_score__lt=F("home_score"))
                | Q(away_score__gt=F("home_score")),
            ),
        )

    def __str__(self) -> str:
        return f"{self.away} {'vs.' if self.neutral else 'at'} {self.home}, week {self.week}"

    @property
    def played(self) -> bool:
        return bool(self.how)

    @property
    def score(self) -> tuple[int, int] | None:
        return _pair(self.away_score, self.home_score)

    @property
    def real_score(self) -> tuple[int, int] | None:
        return _pair(self.real_away_score, self.real_home_score)

    @property
    def matchup(self) -> Matchup:
        away, home = (tally.touchdowns for tally in self.digest.tallies) if self.digest else (None, None)
        return Matchup(
            week=self.week,
            away=self.away,
            home=self.home,
            neutral=self.neutral,
            playoff=self.playoff,
            away_score=self.away_score,
            home_score=self.home_score,
            away_touchdowns=away,
            home_touchdowns=home,
        )

    def involves(self, team: str) -> bool:
        return team in (self.away, self.home)

    def setup(self, rules: HouseRules) -> Setup:
        return rules.setup(cast(Sheet, self.sheet), cast(Edge, self.edge), playoff=self.playoff)


def _pair(away: int | None, home: int | None) -> tuple[int, int] | None:
    return None if away is None or home is None else (away, home)

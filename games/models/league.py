"""A league, its seasons and their fixtures.

Fields marked "derived" follow from the rest, and `services.leagues.rebuild.rebuild_league` writes them afresh.
"""

from django.conf import settings
from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from msgspec import Struct

from games.engine.club import CODE_LIMIT, NAME_LIMIT, Club
from games.engine.setup import Setup
from games.models.fields import LINK_LENGTH, PackedField, RandomIdModel, StructField, new_seed
from games.models.game import Game
from games.nfl.teams import real_years
from games.season.changes import LeagueChanges
from games.season.history.results import Digest, SeasonSummary
from games.season.history.totals import History
from games.season.league import Layout, Matchup
from games.season.offseason.facts import Offseason
from games.season.plan import HouseRules, Scope
from games.season.players.trading import Trade
from games.telling.stored.roster import Lineup

LEAGUE_NAME_LIMIT = 60
ZONE_NAME_LIMIT = 64

Forecast = dict[str, dict[str, float]]  # by team, the fields of its `season.forecast.Outlook`


class HalfPlayed(Struct, frozen=True):
    """Where a watched game stood."""

    fixture: int  # its number
    inputs: int  # how many it had
    undo_points: tuple[int, ...]


class PlayedStretch(Struct, frozen=True):
    """What it takes to undo the playing of a week, or of more, at once."""

    scheduled: int  # how many fixtures there were; any later ones are playoff games that it led to
    played: tuple[int, ...]  # fixtures' numbers
    resumed: tuple[HalfPlayed, ...]


class League(RandomIdModel):
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="leagues")
    name = models.CharField(max_length=LEAGUE_NAME_LIMIT)
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now)
    public_link = models.CharField(max_length=LINK_LENGTH, null=True, unique=True)  # noqa: DJ001 (null while private)
    link_changes = models.PositiveIntegerField(default=0)  # tells an import a new link from a withdrawn one
    import_key = models.CharField(max_length=128, blank=True)  # the same request sent twice makes one league
    deadline = models.DateTimeField(null=True)  # when what is left of the current week plays itself
    days_per_week = models.PositiveSmallIntegerField(null=True)  # gives each later week a deadline, as it opens
    deadline_time = models.TimeField(null=True)  # of day, which later deadlines keep to, on the clocks of the next
    deadline_zone = models.CharField(max_length=ZONE_NAME_LIMIT, default="UTC")
    needs_rebuild = models.BooleanField(default=False)  # set by a migration that changes what is derived
    history: StructField[History] = StructField(History, default=History)  # derived: every season but the latest
    earlier: StructField[tuple[str, ...]] = StructField(tuple[str, ...], default=tuple)  # see archive.comparing

    namesake = 0  # its number among a player's leagues of one name, where a selector has counted them

    def __str__(self) -> str:
        return f"{self.name} (No. {self.namesake})" if self.namesake else self.name

    def get_absolute_url(self) -> str:
        return reverse("league", args=[self.pk])

    @property
    def overdue(self) -> bool:
        return self.deadline is not None and self.deadline <= timezone.now()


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
    furthest_week = models.PositiveSmallIntegerField(default=0)  # that had opened before the latest change
    stage = models.CharField(max_length=40, blank=True)  # derived: "Week 3" or a round's name; empty once it is over
    champion = models.CharField(max_length=CODE_LIMIT, blank=True)  # derived
    rules: StructField[HouseRules] = StructField(HouseRules)
    scope: StructField[Scope] = StructField(Scope)
    layout: StructField[Layout] = StructField(Layout)  # before the scope is applied
    clubs: StructField[tuple[Club, ...]] = StructField(tuple[Club, ...])
    lineups: StructField[dict[str, Lineup]] = StructField(dict[str, Lineup], default=dict)  # by code; 1.0 had none
    real_playoffs: StructField[tuple[Matchup, ...]] = StructField(tuple[Matchup, ...], default=tuple)
    trades: StructField[tuple[Trade, ...]] = StructField(tuple[Trade, ...], default=tuple)  # and offers, in order
    offseason: StructField[Offseason | None] = StructField(Offseason, null=True)  # the one that follows it
    changes: StructField[LeagueChanges | None] = StructField(LeagueChanges, null=True)  # until the next season starts
    last_stretch: StructField[PlayedStretch | None] = StructField(PlayedStretch, null=True)  # while its results stand
    forecast: StructField[Forecast | None] = StructField(Forecast, null=True)  # derived: kept until a result changes
    summary: StructField[SeasonSummary | None] = StructField(SeasonSummary, null=True)  # derived, once it is past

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

    @property
    def retiring(self) -> set[str]:
        """The franchises that the changes for next season leave out."""
        if not self.changes:
            return set()
        return {club.franchise for club in self.clubs} - {club.franchise for club in self.changes.clubs}

    @property
    def in_progress(self) -> bool:
        """Whether it replays a real season that is not yet on record."""
        return self.real and self.year not in real_years()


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
    date = models.DateField(null=True)  # from a real schedule
    playoff = models.BooleanField(default=False)
    neutral = models.BooleanField(default=False)
    away = models.CharField(max_length=CODE_LIMIT)
    home = models.CharField(max_length=CODE_LIMIT)
    away_franchise = models.CharField(max_length=NAME_LIMIT)  # derived, as is the next
    home_franchise = models.CharField(max_length=NAME_LIMIT)
    setup: StructField[Setup] = StructField(Setup)
    away_quarterback = models.CharField(max_length=NAME_LIMIT, blank=True)  # who really started, as is the next
    home_quarterback = models.CharField(max_length=NAME_LIMIT, blank=True)
    how = models.CharField(max_length=7, choices=How, blank=True)
    away_score = models.PositiveSmallIntegerField(null=True)
    home_score = models.PositiveSmallIntegerField(null=True)
    real_away_score = models.PositiveSmallIntegerField(null=True)
    real_home_score = models.PositiveSmallIntegerField(null=True)
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="fixture")  # from kickoff on
    digest: StructField[Digest | None] = PackedField(Digest, null=True)  # derived from the game's story

    reel_link: str | None = None  # the game's, where a selector has fetched it

    class Meta:
        indexes = (models.Index(fields=["season", "home_franchise", "away_franchise"], name="fixtures_by_meeting"),)
        constraints = (
            models.UniqueConstraint(name="one_fixture_per_number", fields=["season", "number"]),
            models.CheckConstraint(name="two_teams", condition=~Q(away=F("home"))),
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

    @property
    def franchises(self) -> tuple[str, str]:
        return self.away_franchise, self.home_franchise

    def involves(self, team: str) -> bool:
        return team in (self.away, self.home)


def _pair(away: int | None, home: int | None) -> tuple[int, int] | None:
    return None if away is None or home is None else (away, home)

"""Unsaved rows for the entries of an export."""

from dataclasses import dataclass

from games.archive import format as entries
from games.models import Fixture, Game, League, LogEntry, Scoresheet, Season, Slate, Team
from games.models.fields import new_id, new_link
from hmf.accounts.models import User


@dataclass(frozen=True)
class Rows:
    owner: User
    keep_addresses: bool  # otherwise every id and link is made afresh

    def id(self, given: str) -> str:
        return given if self.keep_addresses else new_id()

    def link(self, given: str | None) -> str | None:
        return given if self.keep_addresses or given is None else new_link()

    def team(self, entry: entries.TeamEntry) -> Team:
        return Team(
            id=self.id(entry.id),
            owner=self.owner,
            created_at=entry.created_at,
            club=entry.club,
            lineup=entry.lineup,
            earlier=entry.earlier,
        )

    def game(self, entry: entries.GameEntry, kind: Game.Kind) -> Game:
        game = Game(
            id=self.id(entry.id),
            owner=self.owner,
            kind=kind,
            occasion=entry.occasion,
            link_changes=entry.link_changes,
            live_link=self.link(entry.live_link),
            created_at=entry.created_at,
            neutral=entry.neutral,
            away=entry.away,
            home=entry.home,
        )
        if result := entry.result:
            game.finished_at, game.story, game.reel_link = result.finished_at, result.story, self.link(result.reel_link)
            game.away_score, game.home_score = result.score
        game.scoresheet = Scoresheet(
            setup=entry.setup,
            coach_away=entry.coached[0],
            coach_home=entry.coached[1],
            rules_version=entry.rules_version,
            briefing=entry.briefing,
            seed=entry.seed,
            version=entry.revision,
            updated_at=entry.updated_at,
            inputs=entry.inputs,
            undo_points=entry.undo_points,
            own_dice=entry.own_dice,
        )
        return game

    def slate(self, entry: entries.SlateEntry) -> Slate:
        return Slate(
            id=self.id(entry.id),
            owner=self.owner,
            title=entry.title,
            created_at=entry.created_at,
            updated_at=entry.updated_at,
            rules_version=entry.rules_version,
            version=entry.revision,
            score=entry.score,
            finished_at=entry.finished_at,
            review_link=self.link(entry.review_link),
            link_changes=entry.link_changes,
            live_link=self.link(entry.live_link),
            inputs=entry.inputs,
            backings=entry.backings,
            par=entry.par,
            day=entry.day,
            challenge_link=self.link(entry.challenge_link),
            challenge_changes=entry.challenge_changes,
            answers=entry.answers or "",
            rival_backings=entry.rival_backings,
            own_dice=entry.own_dice,
        )

    def league(self, entry: entries.LeagueEntry) -> League:
        return League(
            id=self.id(entry.id),
            owner=self.owner,
            name=entry.name,
            created_at=entry.created_at,
            updated_at=entry.updated_at,
            public_link=self.link(entry.public_link),
            link_changes=entry.link_changes,
            earlier=entry.earlier,
            days_per_week=entry.days_per_week,
        )


def log_row(entry: entries.LogLineEntry, league: League) -> LogEntry:
    return LogEntry(league=league, created_at=entry.created_at, actor=entry.actor, text=entry.text)


def season_row(entry: entries.SeasonEntry, league: League, number: int) -> Season:
    return Season(
        league=league,
        number=number,
        year=entry.year,
        real=entry.real,
        source=entry.source,
        toss_seed=entry.toss_seed,
        version=entry.revision,
        rules=entry.rules,
        scope=entry.scope,
        layout=entry.layout,
        clubs=entry.clubs,
        lineups=entry.lineups,
        real_playoffs=entry.real_playoffs,
        offseason=entry.offseason,
        changes=entry.changes,
    )


def fixture_row(entry: entries.FixtureEntry, season: Season, number: int, game: Game | None) -> Fixture:
    fixture = Fixture(
        season=season,
        number=number,
        week=entry.week,
        date=entry.date,
        playoff=entry.playoff,
        neutral=entry.neutral,
        away=entry.away,
        home=entry.home,
        setup=entry.setup,
        how=entry.how or Fixture.How.UNPLAYED,
        game_id=game.pk if game else None,
    )
    fixture.away_quarterback, fixture.home_quarterback = entry.quarterbacks
    fixture.away_score, fixture.home_score = entry.score or (None, None)
    fixture.real_away_score, fixture.real_home_score = entry.real_score or (None, None)
    return fixture

"""Unsaved rows for the entries of an export."""

from dataclasses import dataclass
from typing import Any, TypeVar

from django.db.models import Model
from msgspec import Struct

from games.archive import format as entries
from games.models import Fixture, Game, League, Scoresheet, Season, Slate, WeekNote
from games.models.fields import new_id, new_link
from hmf.accounts.models import User

Row = TypeVar("Row", bound=Model)


def row_from(model: type[Row], *parts: Struct | None, **values: Any) -> Row:
    """Any of its fields that is not given comes from the first part that has one of that name."""
    for field in model._meta.fields:
        for part in parts:
            if part and field.name in part.__struct_fields__ and not field.is_relation:
                values.setdefault(field.name, getattr(part, field.name))
    return model(**values)


@dataclass(frozen=True)
class Rows:
    owner: User
    keep_addresses: bool  # otherwise every id and link is made afresh
    withdrawn: frozenset[str]  # the links that must stay closed

    def link(self, given: str | None) -> str | None:
        if given is None or given in self.withdrawn:
            return None
        return given if self.keep_addresses else new_link()

    def thing(self, model: type[Row], *parts: Struct | None, **values: Any) -> Row:
        """A team, a game, a slate or a league."""
        row = row_from(model, *parts, owner=self.owner, **values)
        if not self.keep_addresses:
            row.pk = new_id()
        for field in model._meta.fields:
            if field.name.endswith("_link"):
                setattr(row, field.name, self.link(getattr(row, field.name)))
        return row

    def game(self, entry: entries.GameEntry, kind: Game.Kind) -> Game:
        game = self.thing(Game, entry, entry.result, kind=kind)
        if entry.result:
            game.away_score, game.home_score = entry.result.score
        if game.finished and not game.reel_link:
            game.live_link = None  # it goes with the reel's
        game.scoresheet = row_from(Scoresheet, entry, version=entry.revision)
        game.scoresheet.coach_away, game.scoresheet.coach_home = entry.coached
        return game

    def slate(self, entry: entries.SlateEntry) -> Slate:
        slate = self.thing(Slate, entry, version=entry.revision, answers=entry.answers or "")
        if slate.finished and not slate.review_link:
            slate.live_link = None
        return slate


def season_row(entry: entries.SeasonEntry, league: League, number: int) -> Season:
    return row_from(Season, entry, league=league, number=number, version=entry.revision)


def note_rows(entry: entries.SeasonEntry, season: Season) -> list[WeekNote]:
    return [WeekNote(season=season, week=week, text=text) for week, text in entry.notes.items()]


def fixture_row(entry: entries.FixtureEntry, season: Season, number: int, game: Game | None) -> Fixture:
    fixture = row_from(Fixture, entry, season=season, number=number, how=entry.how or Fixture.How.UNPLAYED)
    fixture.game_id = game.pk if game else None
    fixture.away_quarterback, fixture.home_quarterback = entry.quarterbacks
    fixture.away_score, fixture.home_score = entry.score or (None, None)
    fixture.real_away_score, fixture.real_home_score = entry.real_score or (None, None)
    return fixture

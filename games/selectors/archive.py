"""What a player has, as the entries of an export. No more than one season is held at a time."""

from collections.abc import Iterator
from typing import cast

from django.db.models import QuerySet

from games.archive import format as entries
from games.archive.format import Entry, How
from games.errors import InputError
from games.models import Fixture, Game, League, Season, Slate, SlateGame
from games.season.plan import Source
from games.selectors.gambler import slates_of
from games.selectors.leagues.lookup import leagues_of
from hmf.accounts.models import User

_BATCH = 200


def everything(owner: User) -> Iterator[Entry]:
    for team in owner.teams.order_by("created_at", "pk"):
        yield entries.Team(id=team.pk, created_at=team.created_at, club=team.club)
    singles = Game.objects.filter(owner=owner, kind=Game.Kind.SINGLE)
    ids = _oldest_first(singles)
    for start in range(0, len(ids), _BATCH):
        batch = Game.objects.select_related("scoresheet").in_bulk(ids[start : start + _BATCH])
        yield from (_game(batch[pk]) for pk in ids[start : start + _BATCH] if pk in batch)
    for slate_id in _oldest_first(slates_of(owner)):
        places = SlateGame.objects.filter(slate=slate_id).select_related("slate", "game__scoresheet")
        if card := list(places.order_by("number")):  # one query, so that a roll cannot fall between slate and games
            yield _slate(card)
    for league in leagues_of(owner).order_by("created_at", "pk"):
        yield from league_entries(league)


def league_entries(league: League) -> Iterator[Entry]:
    season_ids = list(league.seasons.order_by("number").values_list("pk", flat=True))
    if not season_ids:  # it has just been deleted
        return
    yield entries.League(
        id=league.pk,
        created_at=league.created_at,
        updated_at=league.updated_at,
        name=league.name,
        public_link=league.public_link,
        seasons=len(season_ids),
    )
    for season_id in season_ids:
        season, fixtures = _at_one_moment(season_id)
        yield _season(season, len(fixtures))
        yield from map(_fixture, fixtures)


def _oldest_first(things: QuerySet[Game] | QuerySet[Slate]) -> list[str]:
    return list(things.order_by("created_at", "pk").values_list("pk", flat=True))


def _at_one_moment(season_id: str) -> tuple[Season, list[Fixture]]:
    """An export takes no lock, so a season that changes while it is being read is read again."""
    while season := Season.objects.defer("forecast", "summary").filter(pk=season_id).first():
        fixtures = list(season.fixtures.select_related("game__scoresheet").defer("digest").order_by("number"))
        if Season.objects.filter(pk=season_id, version=season.version).exists():
            return season, fixtures
    raise InputError("A league was deleted while it was being exported. Export again.")


def _game(game: Game) -> entries.Game:
    sheet, setup, result = game.scoresheet, game.scoresheet.setup, None
    if game.story and game.finished_at:
        score = cast(tuple[int, int], (game.away_score, game.home_score))
        result = entries.Result(finished_at=game.finished_at, score=score, reel_link=game.reel_link, story=game.story)
    return entries.Game(
        id=game.pk,
        created_at=game.created_at,
        updated_at=sheet.updated_at,
        revision=sheet.version,
        occasion=game.occasion,
        away=game.away,
        home=game.home,
        neutral=game.neutral,
        home_favored=game.home_favored,
        coached=(sheet.coach_away, sheet.coach_home),
        rules_version=sheet.rules_version,
        sheet=setup.sheet,
        edge=setup.edge,
        ties=setup.ties,
        chaos=setup.chaos,
        seed=sheet.seed,
        inputs=sheet.inputs,
        undo_points=sheet.undo_points,
        result=result,
    )


def _slate(card: list[SlateGame]) -> entries.Slate:
    slate = card[0].slate
    return entries.Slate(
        id=slate.pk,
        created_at=slate.created_at,
        updated_at=slate.updated_at,
        revision=slate.version,
        title=slate.title,
        rules_version=slate.rules_version,
        inputs=slate.inputs,
        backings=slate.backings,
        score=slate.score,
        finished_at=slate.finished_at,
        review_link=slate.review_link,
        games=tuple(_game(place.game) for place in card),
    )


def _season(season: Season, fixtures: int) -> entries.Season:
    return entries.Season(
        revision=season.version,
        year=season.year,
        real=season.real,
        source=cast(Source, season.source),
        toss_seed=season.toss_seed,
        rules=season.rules,
        scope=season.scope,
        layout=season.layout,
        clubs=season.clubs,
        real_playoffs=season.real_playoffs,
        fixtures=fixtures,
    )


def _fixture(fixture: Fixture) -> entries.Fixture:
    setup = fixture.setup(fixture.season.rules)
    return entries.Fixture(
        week=fixture.week,
        playoff=fixture.playoff,
        away=fixture.away,
        home=fixture.home,
        neutral=fixture.neutral,
        sheet=setup.sheet,
        edge=setup.edge,
        home_favored=fixture.home_favored,
        how=cast(How, fixture.how) or None,
        score=fixture.score,
        real_score=fixture.real_score,
        game=_game(fixture.game) if fixture.game else None,
    )

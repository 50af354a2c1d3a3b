"""What a player has, as the entries of an export. No more than one season is held at a time."""

from collections.abc import Iterator
from typing import Any, TypeVar

from django.db.models import Model, Q, QuerySet
from msgspec import Struct
from msgspec.structs import replace

from games import access
from games.archive import format as entries
from games.archive.format import Entry
from games.errors import InputError
from games.models import Fixture, Game, League, Season, Slate, SlateGame, Team
from games.season.players.roster_lines import roster_key
from hmf.accounts.models import User

_BATCH = 200

Part = TypeVar("Part", bound=Struct)


def everything(owner: User) -> Iterator[Entry]:
    for team in owner.teams.order_by("created_at", "pk"):
        yield team_entry(team)
    yield from managed_teams(owner)
    ids = _oldest_first(games_on_their_own(owner))
    for start in range(0, len(ids), _BATCH):
        batch = Game.objects.select_related("scoresheet").in_bulk(ids[start : start + _BATCH])
        yield from (game_entry(batch[pk]) for pk in ids[start : start + _BATCH] if pk in batch)
    for slate_id in _oldest_first(access.slates_run_by(owner)):
        if entry := read_slate(slate_id):
            yield entry
    for league in access.leagues_run_by(owner).order_by("created_at", "pk"):
        yield from league_entries(league)


def games_on_their_own(player: User) -> QuerySet[Game]:
    """Their single games, and those that they have played in a friend's league, which is not theirs to export."""
    return access.games_kept_by(player).filter(Q(kind=Game.Kind.SINGLE) | ~Q(owner=player))


def managed_teams(player: User) -> Iterator[entries.TeamEntry]:
    """Their team in each friend's league, with its roster as it is now."""
    for member in player.memberships.exclude(league__owner=player).order_by("joined_at"):
        season = Season.objects.filter(league=member.league_id).only("clubs", "lineups").order_by("number").last()
        if season is None:  # the league has just been deleted
            continue
        for club in season.clubs:
            if club.franchise == member.franchise:
                lineup = season.lineups.get(club.code)
                club = replace(club, roster_key=roster_key(lineup))
                yield entries.TeamEntry(id=member.pk, created_at=member.joined_at, club=club, lineup=lineup)


def team_entry(team: Team) -> entries.TeamEntry:
    return _entry(entries.TeamEntry, team)


def read_slate(slate_id: str) -> entries.SlateEntry | None:
    """In one query, so that a roll cannot fall between the slate and its games. None if it has just been deleted."""
    places = SlateGame.objects.filter(slate=slate_id).select_related("slate", "game__scoresheet")
    card = list(places.order_by("number"))
    return _slate(card) if card else None


def league_entries(league: League) -> Iterator[Entry]:
    season_ids = season_ids_of(league)
    if not season_ids:  # it has just been deleted
        return
    log = read_log(league)
    yield league_entry(league, len(log), len(season_ids))
    yield from log
    for season_id in season_ids:
        season, fixtures = read_season(season_id)
        yield season
        yield from fixtures


def season_ids_of(league: League) -> list[str]:
    return list(league.seasons.order_by("number").values_list("pk", flat=True))


def read_log(league: League) -> list[entries.LogLineEntry]:
    """Each line keeps the role of whoever acted, and not who they were."""
    return [_entry(entries.LogLineEntry, line) for line in league.log.order_by("pk")]


def league_entry(league: League, log_lines: int, seasons: int) -> entries.LeagueEntry:
    return _entry(entries.LeagueEntry, league, log_lines=log_lines, seasons=seasons)


def read_season(season_id: str) -> tuple[entries.SeasonEntry, list[entries.FixtureEntry]]:
    season, fixtures = _at_one_moment(season_id)
    notes = dict(season.notes.order_by("week").values_list("week", "text"))
    entry = _entry(entries.SeasonEntry, season, revision=season.version, notes=notes, fixtures=len(fixtures))
    return entry, [_fixture(fixture) for fixture in fixtures]


def _oldest_first(things: QuerySet[Game] | QuerySet[Slate]) -> list[str]:
    return list(things.order_by("created_at", "pk").values_list("pk", flat=True))


def _at_one_moment(season_id: str) -> tuple[Season, list[Fixture]]:
    """An export takes no lock, so a season that changes while it is being read is read again."""
    while season := Season.objects.defer("forecast", "summary").filter(pk=season_id).first():
        fixtures = list(season.fixtures.select_related("game__scoresheet").defer("digest").order_by("number"))
        if Season.objects.filter(pk=season_id, version=season.version).exists():
            return season, fixtures
    raise InputError("A league was deleted while it was being exported. Export again.")


def game_entry(game: Game) -> entries.GameEntry:
    sheet, result = game.scoresheet, None
    if game.finished:
        result = _entry(entries.ResultEntry, game, score=(game.away_score, game.home_score))
    coached = (sheet.coach_away, sheet.coach_home)
    return _entry(entries.GameEntry, game, sheet, revision=sheet.version, coached=coached, result=result)


def _slate(card: list[SlateGame]) -> entries.SlateEntry:
    slate = card[0].slate
    return _entry(
        entries.SlateEntry,
        slate,
        revision=slate.version,
        answers=slate.answers or None,
        rival_backings=slate.rival_backings if slate.finished else (),  # they hint at results still to come
        games=tuple(game_entry(place.game) for place in card),
    )


def season_entry(season: Season, fixtures: int) -> entries.SeasonEntry:
    """Without its notes."""
    return _entry(entries.SeasonEntry, season, revision=season.version, notes={}, fixtures=fixtures)


def _fixture(fixture: Fixture) -> entries.FixtureEntry:
    return _entry(
        entries.FixtureEntry,
        fixture,
        quarterbacks=(fixture.away_quarterback, fixture.home_quarterback),
        how=fixture.how or None,
        game=game_entry(fixture.game) if fixture.game else None,
    )


def _entry(kind: type[Part], *rows: Model, **values: Any) -> Part:
    """Any of its fields that is not given comes from the first row that has one of that name."""
    for row in rows:
        for name in kind.__struct_fields__:
            if name not in values and hasattr(row, name):
                values[name] = getattr(row, name)
    return kind(**values)

"""Finding leagues and seasons."""

from collections.abc import Sequence

from django.db.models import Exists, OuterRef, Q, QuerySet

from games import access
from games.models import Fixture, League, Season
from hmf.accounts.models import User


def number_namesakes(player: User | None, leagues: Sequence[League]) -> None:
    """Those of these leagues that share a name with another of the player's are numbered, the oldest first."""
    if player is None or not leagues:
        return
    namesakes: dict[str, list[str]] = {}
    found = access.leagues_open_to(player).filter(name__in={league.name for league in leagues})
    for pk, name in found.order_by("created_at", "pk").values_list("pk", "name"):
        namesakes.setdefault(name, []).append(pk)
    for league in leagues:
        ids = namesakes.get(league.name, [])
        if len(ids) > 1 and league.pk in ids:
            league.namesake = ids.index(league.pk) + 1


def latest_season(league: League) -> Season:
    return league.seasons.latest("number")


def latest_seasons(owner: User) -> QuerySet[Season]:
    return latest_seasons_of(access.leagues_run_by(owner))


def latest_seasons_of(leagues: QuerySet[League]) -> QuerySet[Season]:
    """One for each league, the most recently played first."""
    later = Season.objects.filter(league=OuterRef("league"), number=OuterRef("number") + 1)
    seasons = Season.objects.filter(~Exists(later), league__in=leagues).select_related("league")
    return seasons.defer("league__history", "forecast", "summary").order_by("-league__updated_at", "pk")


def leagues_to_export(owner: User) -> list[League]:
    leagues = list(access.leagues_run_by(owner).order_by("-updated_at", "pk"))
    number_namesakes(owner, leagues)
    return leagues


def league_on_show(link: str) -> League | None:
    return access.leagues_on_show().filter(public_link=link).first()


def league_exists(*, pk: str, link: str) -> bool:
    """By its id, or else by its public link."""
    return League.objects.filter(Q(pk=pk) | Q(public_link=link)).exists()


def season_numbered(league: League, number: int) -> Season | None:
    return league.seasons.filter(number=number).first()


def season_id_of(league: League, number: int) -> str | None:
    return league.seasons.filter(number=number).values_list("pk", flat=True).first()


def fixture_of_game(player: User, game_id: str) -> Fixture | None:
    fixtures = Fixture.objects.filter(season__league__in=access.leagues_open_to(player), game=game_id)
    return fixtures.select_related("season").first()


def fixture_in(league: League, fixture_id: str) -> Fixture | None:
    return Fixture.objects.filter(season__league=league, pk=fixture_id).first()


def reload(changed: League | Season, fields: Sequence[str] | None = None) -> None:
    """After a service has changed it."""
    changed.refresh_from_db(fields=fields)

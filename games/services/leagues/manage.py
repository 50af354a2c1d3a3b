"""A league's settings, its public address, its real results and its end."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from games.engine.club import Club
from games.errors import InputError
from games.models import Game, League
from games.models.fields import new_link
from games.season.league import Matchup
from games.season.plan import HouseRules
from games.season.real_plans import rated_so_far
from games.season.records import real_years
from games.season.standings import Record, with_records
from games.services.leagues.draft import Draft, changing
from games.services.writing import writing_for
from hmf.accounts.models import User


def rename_and_follow(*, owner: User, season_id: str, name: str, team: str) -> None:
    with changing(owner, season_id) as draft:
        scope = replace(draft.season.scope, team=team)
        scope.check_team(draft.state.clubs)
        if scope.alone and team != draft.season.scope.team:
            raise InputError("This season has only one team's games, so no other team can be followed.")
        draft.season.scope = scope
        League.objects.filter(pk=draft.season.league_id).update(name=name)


def set_rules_and_ratings(*, owner: User, season_id: str, rules: HouseRules, records: Mapping[str, Record]) -> None:
    """Only before the season's first game, so that no result was ever played under other terms."""
    with changing(owner, season_id) as draft:
        season = draft.season
        if draft.state.started:
            raise InputError("This season has started, so its house rules and ratings are fixed.")
        season.rules = rules
        _rate(draft, with_records(season.clubs, records))


def update_real_results(*, owner: User, season_id: str, games: Iterable[Matchup]) -> int:
    """Take real scores from a newer schedule, and count the games that it changed. Played games keep their results.

    A season in progress that the player has not started is also rated afresh.
    """
    with changing(owner, season_id) as draft:
        played = [game for game in games if game.played]
        before = [fixture.real_score for fixture in draft.fixtures]
        draft.season.real_playoffs = tuple(game for game in played if game.playoff)
        draft.match_real_results(draft.fixtures, played)
        if draft.season.real and draft.season.year not in real_years() and not draft.state.started:
            _rate(draft, rated_so_far(draft.season.clubs, draft.season.layout, played))
        return sum(old != fixture.real_score for old, fixture in zip(before, draft.fixtures, strict=True))


def set_league_public(*, owner: User, league: League, public: bool) -> None:
    """Withdraw the public address for good, or give a league that has none a new one."""
    with writing_for(owner):
        leagues = League.objects.filter(owner=owner, pk=league.pk, public_link__isnull=public)
        leagues.update(public_link=new_link() if public else None)


def delete_league(*, owner: User, league: League) -> None:
    with writing_for(owner):
        for season_id in league.seasons.filter(league__owner=owner).values_list("pk", flat=True):
            Game.objects.filter(fixture__season=season_id).only("pk").delete()
        League.objects.filter(owner=owner, pk=league.pk).delete()


def _rate(draft: Draft, clubs: Iterable[Club]) -> None:
    draft.season.clubs, draft.season.forecast = tuple(clubs), None
    for fixture in draft.state.unplayed:
        draft.rate(fixture)

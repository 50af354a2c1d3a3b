"""A league's settings, its public address and its end."""

from collections.abc import Mapping

from msgspec.structs import replace

from games import access
from games.archive.comparing import fingerprint
from games.errors import InputError
from games.models import Game, League
from games.season.plan import HouseRules
from games.season.ratings import with_records
from games.season.standings import Record
from games.services import links
from games.services.leagues.changing import changing
from games.services.leagues.earlier_states import remember_earlier
from games.services.locks import writing_league
from games.services.seats import leave_games_to_their_players
from games.words import the
from hmf.accounts.models import User


def rename_and_follow(*, owner: User, season_id: str, name: str, team: str) -> None:
    with changing(owner, season_id) as edit:
        scope = replace(edit.season.scope, team=team)
        scope.check_team(edit.state.clubs)
        if scope.alone and team != edit.season.scope.team:
            raise InputError("This season has only one team's games, so no other team can be followed.")
        league = edit.season.league
        role = access.league_role(owner, league)
        own = next((club for club in edit.season.clubs if club.franchise == role.franchise), None)
        if own and role.managers and team != own.code:
            raise InputError(f"You manage {the(own.nickname)}. To follow another team, give them up under Managers.")
        edit.season.scope = scope
        if name != league.name:
            remember_earlier(league, fingerprint(league.name))
            League.objects.filter(pk=league.pk).update(name=name)


def set_rules_and_ratings(*, owner: User, season_id: str, rules: HouseRules, records: Mapping[str, Record]) -> None:
    """Only before the season's first game, so that no result was ever played under other terms."""
    with changing(owner, season_id) as edit:
        season = edit.season
        if edit.state.started:
            raise InputError("This season has started, so its house rules and ratings are fixed.")
        edit.set_terms(rules, season.scope)
        edit.set_ratings(with_records(season.clubs, records))


def set_league_public(*, owner: User, league: League, public: bool) -> None:
    """Withdraw the public address for good, or give a league that has none a new one."""
    with writing_league(league.pk):
        links.set_shared("league", access.leagues_run_by(owner).filter(pk=league.pk), shared=public)


def withdraw_reels(*, owner: User, league: League) -> int:
    """Withdraw the link of every reel in every season, and count them."""
    with writing_league(league.pk):
        games = access.games_run_by(owner).filter(fixture__season__league=league, finished_at__isnull=False)
        return links.withdraw("reel", games)


def delete_league(*, owner: User, league: League) -> None:
    """Its managers keep the games that they played."""
    with writing_league(league.pk):
        if not access.leagues_run_by(owner).filter(pk=league.pk).exists():
            return
        leave_games_to_their_players(league)
        for season_id in league.seasons.values_list("pk", flat=True):
            Game.objects.filter(fixture__season=season_id).only("pk").delete()
        League.objects.filter(pk=league.pk).delete()

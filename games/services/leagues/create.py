"""Starting a league, and each of its later seasons."""

from random import Random

from msgspec.structs import replace

from games import access
from games.errors import InputError
from games.models import League, Season
from games.models.league import LEAGUE_NAME_LIMIT
from games.season.plan import BY_THE_BOOK, HouseRules, Plan, Scope, games_in_scope, with_franchises, with_real_bracket
from games.selectors.leagues.roster_sources import league_roster
from games.selectors.leagues.state import SeasonState
from games.selectors.lineups import lineups_of
from games.services import writing
from games.services.invitations import withdraw
from games.services.leagues.changing import changing
from games.services.leagues.history import add_to_history
from games.services.leagues.log import write_log
from games.services.leagues.season_edit import SeasonEdit
from games.services.writing import writing_for
from games.telling.stored.roster import Lineup
from hmf.accounts.models import User

_WHOLE_SEASON = Scope()


def create_league(
    *,
    owner: User,
    name: str,
    plan: Plan,
    rules: HouseRules = BY_THE_BOOK,
    scope: Scope = _WHOLE_SEASON,
    import_key: str = "",
    rng: Random | None = None,
) -> League:
    """A league with its first season. If the owner has one with this `import_key`, that one is given instead."""
    with writing_for(owner):
        if import_key and (made := League.objects.filter(owner=owner, import_key=import_key).first()):
            return made
        league = League.objects.create(owner=owner, name=name[:LEAGUE_NAME_LIMIT], import_key=import_key)
        _open_season(league, 1, plan, rules, scope, rng)
    return league


def start_next_season(
    *,
    owner: User,
    season_id: str,
    version: int,
    plan: Plan,
    scope: Scope,
    after_offseason: bool = False,
    rng: Random | None = None,
) -> Season:
    """Close a finished season for good, and open the next under the same house rules.

    Unless the plan comes `after_offseason`, any offseason that was begun is set aside.
    """
    with changing(owner, season_id, version) as edit:
        season = edit.season
        if not season.finished:
            raise InputError("Finish this season before you start the next.")
        if scope.alone and access.managers_of(season.league):
            raise InputError("This league has managers, so its season must have every team's games.")
        if season.offseason and not after_offseason:
            season.offseason = None
            write_log(season.league, owner, [f"set aside the offseason after {season.label}."])
        season.changes = None
        withdraw(
            season.league.invitations.exclude(franchise__in=[club.franchise for club in with_franchises(plan.clubs)])
        )
        add_to_history(season.league, edit.state)
        season.league.save(update_fields=["history"])
        plan = replace(plan, lineups=_carried_over(edit.state, plan) | plan.lineups)
        return _open_season(season.league, season.number + 1, plan, season.rules, scope, rng)


def _carried_over(state: SeasonState, plan: Plan) -> dict[str, Lineup]:
    """A real year has its own players. In any other, each franchise keeps those that it has."""
    if plan.real:
        return {}
    kept = {club.franchise: state.lineup(code) for code, club in state.clubs.items() if state.roster(code)}
    for code, club in state.clubs.items():
        if plan.year and club.season == plan.year and club.franchise in kept:
            # The league has caught up with this team's own year, which would give its men other ids.
            kept[club.franchise] = Lineup(roster=league_roster(state, code))
    return {club.code: kept[club.franchise] for club in with_franchises(plan.clubs) if club.franchise in kept}


def _open_season(
    league: League, number: int, plan: Plan, rules: HouseRules, scope: Scope, rng: Random | None
) -> Season:
    games = games_in_scope(plan, scope)
    usual = lineups_of(league.owner, plan.clubs)
    season = Season(
        league=league,
        number=number,
        year=plan.year,
        real=plan.real,
        source=plan.source,
        toss_seed=(rng or writing.server_dice()).getrandbits(31),
        rules=rules,
        scope=with_real_bracket(scope, rules.layout(plan.layout, plan.year), plan.matchups),
        layout=plan.layout,
        clubs=with_franchises(plan.clubs),
        lineups={club.code: plan.lineups.get(club.code, usual[club]) for club in plan.clubs},
        real_playoffs=tuple(game for game in plan.matchups if game.playoff and game.played),
    )
    edit = SeasonEdit(SeasonState(season, []))
    edit.add(games)
    edit.save()
    if not edit.fixtures:
        raise InputError("This season would have no games. Give it a schedule, or at least two playoff teams.")
    return season

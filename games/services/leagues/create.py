"""Starting a league, and each of its later seasons."""

from random import Random

from games.errors import InputError
from games.models import League, Season
from games.models.league import LEAGUE_NAME_LIMIT
from games.season.plan import HouseRules, Plan, Scope, games_in_scope, with_franchises
from games.selectors.leagues.state import SeasonState
from games.services import writing
from games.services.leagues.draft import Draft, changing
from games.services.leagues.rebuild import archive
from games.services.writing import writing_for
from hmf.accounts.models import User

_USUAL_RULES, _WHOLE_SEASON = HouseRules(), Scope()


def create_league(
    *,
    owner: User,
    name: str,
    plan: Plan,
    rules: HouseRules = _USUAL_RULES,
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


def start_next_season(*, owner: User, season_id: str, version: int, plan: Plan, scope: Scope) -> Season:
    """Close a finished season for good, and open the next under the same house rules."""
    with changing(owner, season_id, version) as draft:
        season = draft.season
        if not season.finished:
            raise InputError("Finish this season before you start the next.")
        archive(season.league, draft.state)
        season.league.save(update_fields=["history"])
        return _open_season(season.league, season.number + 1, plan, season.rules, scope, None)


def _open_season(
    league: League, number: int, plan: Plan, rules: HouseRules, scope: Scope, rng: Random | None
) -> Season:
    games = games_in_scope(plan, scope)
    season = Season(
        league=league,
        number=number,
        year=plan.year,
        real=plan.real,
        source=plan.source,
        toss_seed=(rng or writing.server_dice()).getrandbits(31),
        rules=rules,
        scope=scope,
        layout=plan.layout,
        clubs=with_franchises(plan.clubs),
        real_playoffs=tuple(game for game in plan.matchups if game.playoff and game.played),
    )
    draft = Draft(SeasonState(season, []))
    draft.add(games)
    draft.save()
    if not draft.fixtures:
        raise InputError("This season would have no games. Give it a schedule, or at least two playoff teams.")
    return season

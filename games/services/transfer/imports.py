"""What can be done with a schedule or standings file, once its preview has been seen."""

from collections.abc import Iterable
from hashlib import sha256

from games import access
from games.engine.club import Club
from games.errors import InputError
from games.models import League, Season, Team
from games.readers import Reading
from games.readers.plans import Ratings, file_plan, match_ratings
from games.season.plan import HouseRules, Scope
from games.services import writing
from games.services.leagues.changing import LEAGUE_GONE
from games.services.leagues.create import create_league
from games.services.leagues.manage import set_rules_and_ratings
from games.services.writing import writing_for
from games.telling.stored.hashing import stable_bytes
from hmf.accounts.models import User


def import_league(
    *, owner: User, name: str, reading: Reading, ratings: Reading | None, rules: HouseRules, scope: Scope
) -> tuple[League, bool]:
    """The league, and whether it is new. The same content with the same choices makes one, however it was saved."""
    plan = file_plan(reading, writing.server_dice(), ratings)
    content = (name, plan.year, plan.clubs, plan.layout, reading.games, rules, scope)
    key = sha256(stable_bytes(content)).hexdigest()
    with writing_for(owner):
        is_new = not League.objects.filter(owner=owner, import_key=key).exists()
        return create_league(owner=owner, name=name, plan=plan, rules=rules, scope=scope, import_key=key), is_new


def keep_teams(*, owner: User, clubs: Iterable[Club]) -> int:
    """Add those that the player has no team of the same name and year as, and count them."""
    with writing_for(owner):
        taken = {team.club.title.casefold() for team in owner.teams.all()}
        new = {title: club for club in clubs if (title := club.title.casefold()) not in taken}
        Team.objects.bulk_create(Team(owner=owner, club=club) for club in new.values())
    return len(new)


def apply_ratings(*, owner: User, season_id: str, ratings: Reading) -> Ratings:
    with writing_for(owner):
        season = Season.objects.filter(league__in=access.leagues_run_by(owner), pk=season_id).first()
        if season is None:
            raise InputError(LEAGUE_GONE)
        matched = match_ratings(ratings, season.clubs)
        if not matched.records:
            raise InputError("None of the file's teams is in that league.")
        set_rules_and_ratings(owner=owner, season_id=season_id, rules=season.rules, records=matched.records)
    return matched

"""Everything about a league that follows from its seasons, fixtures and games."""

from games.models import Game, League
from games.season.history.results import digest_of
from games.season.history.totals import History
from games.selectors.leagues.state import season_state
from games.services.leagues.history import add_to_history
from games.services.leagues.season_edit import SeasonEdit
from games.services.locks import writing_league


def rebuild_league(*, league: League) -> None:
    """Write every derived field afresh, a season at a time. The caller sees that nobody else changes the league."""
    league.history, league.needs_rebuild = History(), False
    league.player_careers.all().delete()
    rebuild_from(league=league, number=1)


def rebuild_from(*, league: League, number: int) -> None:
    """From the season of that number on. The league's history must hold those before it, and no other."""
    season_ids = list(league.seasons.filter(number__gte=number).order_by("number").values_list("pk", flat=True))
    for season_id in season_ids:
        edit = SeasonEdit(season_state(league.seasons.get(pk=season_id)))
        _reread_fixtures(edit)
        edit.season.forecast = edit.season.summary = None
        if season_id != season_ids[-1]:
            add_to_history(league, edit.state)
        edit.save()
    league.save(update_fields=["history", "needs_rebuild"])


def rebuild_after_migrating() -> None:
    """Each league is a step of its own, so an upgrade that is cut short goes on from there."""
    for league_id in list(League.objects.filter(needs_rebuild=True).values_list("pk", flat=True)):
        with writing_league(league_id):
            rebuild_league(league=League.objects.get(pk=league_id))


def _reread_fixtures(edit: SeasonEdit) -> None:
    stories = Game.objects.filter(fixture__season=edit.season).values_list("pk", "story")
    digests = {game_id: digest_of(story) for game_id, story in stories.iterator(chunk_size=50) if story}
    clubs = edit.state.clubs
    for fixture in edit.fixtures:
        fixture.away_franchise, fixture.home_franchise = clubs[fixture.away].franchise, clubs[fixture.home].franchise
        fixture.digest = digests.get(fixture.game_id or "")
        edit.touch(fixture)

"""Everything about a league that follows from its seasons, fixtures and games."""

from games.models import Game, League
from games.season.chapter import digest_of, summarise
from games.season.history import History, extended
from games.selectors.leagues.state import SeasonState, season_state
from games.services.leagues.draft import Draft
from games.services.writing import writing_for
from hmf.accounts.models import User


def rebuild_league(*, owner: User, league: League) -> None:
    """Write every derived field afresh, a season at a time. Refuses playoff games that the results do not lead to."""
    with writing_for(owner):
        league.history = History()
        season_ids = list(league.seasons.order_by("number").values_list("pk", flat=True))
        for season_id in season_ids:
            draft = Draft(season_state(league.seasons.get(pk=season_id)))
            _reread_fixtures(draft)
            draft.season.forecast = draft.season.summary = None
            if season_id != season_ids[-1]:
                archive(league, draft.state)
            draft.save()
        league.save(update_fields=["history"])


def archive(league: League, state: SeasonState) -> None:
    """Add a finished season to its league's history. The caller saves both."""
    league.history = extended(league.history, state.chapter)
    state.season.summary = summarise(state.chapter)


def _reread_fixtures(draft: Draft) -> None:
    stories = Game.objects.filter(fixture__season=draft.season).values_list("pk", "story")
    digests = {game_id: digest_of(story) for game_id, story in stories.iterator(chunk_size=50) if story}
    clubs = draft.state.clubs
    for fixture in draft.fixtures:
        fixture.away_franchise, fixture.home_franchise = clubs[fixture.away].franchise, clubs[fixture.home].franchise
        fixture.digest = digests.get(fixture.game_id or "")
        draft.touch(fixture)

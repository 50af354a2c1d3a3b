"""Folding a finished season into its league's past."""

from msgspec.structs import replace

from games.models import League, PlayerCareer
from games.season.history.fame import fame
from games.season.history.player_records import book_with
from games.season.history.results import summarise
from games.season.history.totals import extended
from games.selectors.leagues.players import stints_in
from games.selectors.leagues.state import SeasonState
from games.telling.stored.totals import NOTHING, added


def add_to_history(league: League, state: SeasonState) -> None:
    """Add a finished season to its players' careers and its league's history. The caller saves league and season."""
    results, new = state.results, stints_in(state)
    careers = {each.player: each for each in league.player_careers.filter(player__in=new)}
    before = {player: career.totals for player, career in careers.items()}
    book = book_with(league.history.players, results, state.appearances, before)
    league.history = replace(extended(league.history, results), players=book)
    state.season.summary = summarise(results)
    for player, his in new.items():
        career = careers.setdefault(player, PlayerCareer(league=league, player=player, totals=NOTHING, stints=()))
        career.totals = added([career.totals, *(stint.totals for stint in his)])
        career.stints += tuple(his)
        career.fame = fame(career.stints)
    PlayerCareer.objects.bulk_create(
        careers.values(),
        update_conflicts=True,
        unique_fields=["league", "player"],
        update_fields=["totals", "stints", "fame"],
    )

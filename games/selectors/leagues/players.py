"""A league's players. No question here reads more than one season's games, or more than one season's men."""

from collections.abc import Iterable

from django.db.models import QuerySet

from games.models import League, PlayerCareer
from games.season.history.fame import FAME_TO_ENTER
from games.season.history.player_records import PlayerBook, Stint, book_with, stints
from games.season.players.player_ids import league_id
from games.selectors.leagues.state import SeasonState
from games.telling.stored.roster import Player
from games.telling.stored.totals import Totals


def career_totals(league_id: str, players: Iterable[str]) -> dict[str, Totals]:
    """Before the latest season, for those of these players who had a career by then."""
    careers = PlayerCareer.objects.filter(league=league_id, player__in=["", *players])
    return dict(careers.values_list("player", "totals"))


def player_book_so_far(league: League, latest: SeasonState) -> PlayerBook:
    careers = career_totals(league.pk, {each.player for each in latest.appearances})
    return book_with(league.history.players, latest.results, latest.appearances, careers)


def career_so_far(league: League, latest: SeasonState, player: str) -> list[Stint]:
    """Oldest first."""
    past = league.player_careers.filter(player=player).values_list("stints", flat=True).first() or ()
    now = stints(latest.results, latest.appearances, decided=latest.counted_games_over, only=player)
    return [*past, *now.get(player, ())]


def rostered(state: SeasonState, player: str) -> dict[str, Player]:
    """The man with this id in the league, by the code of each team that has him."""
    return {
        code: each
        for code, club in state.clubs.items()
        for each in state.roster(code)
        if league_id(each.id, club, state.season.year) == player
    }


def hall_members(league: League) -> QuerySet[PlayerCareer]:
    return league.player_careers.filter(fame__gte=FAME_TO_ENTER).order_by("-fame", "player")


def hall_contenders(league: League, playing: Iterable[str]) -> QuerySet[PlayerCareer]:
    """Those of these players who have some fame, and not yet enough."""
    careers = league.player_careers.filter(fame__range=(1, FAME_TO_ENTER - 1), player__in=["", *playing])
    return careers.order_by("-fame", "player")

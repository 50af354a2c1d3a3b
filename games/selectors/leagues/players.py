"""A league's players. No question here reads more than one season's games, or more than one season's men."""

from collections.abc import Iterable

from django.db.models import QuerySet
from msgspec.structs import replace

from games.models import League, PlayerCareer
from games.season.history.fame import FAME_TO_ENTER
from games.season.history.player_records import PlayerBook, Stint, book_with, stints
from games.season.players.worth import age_of, worth_of
from games.selectors.leagues.roster_sources import league_players, league_roster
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
    return [*past, *stints_in(latest, player).get(player, ())]


def rostered(state: SeasonState, player: str) -> dict[str, Player]:
    """The man with this id in the league, by the code of each team that has him."""
    return {code: each for code in state.clubs for each in league_roster(state, code) if each.id == player}


def stints_in(state: SeasonState, only: str | None = None) -> dict[str, list[Stint]]:
    """A season's, by player, each with his age and worth."""
    players = league_players(state)
    found = stints(state.results, state.appearances, decided=state.counted_games_over, only=only)
    for key in found.keys() & players.keys():
        age, worth = age_of(players[key]), worth_of(players[key])
        found[key] = [replace(stint, age=age, worth=worth) for stint in found[key]]
    return found


def hall_members(league: League, not_yet: Iterable[str]) -> QuerySet[PlayerCareer]:
    careers = league.player_careers.filter(fame__gte=FAME_TO_ENTER).exclude(player__in=["", *not_yet])
    return careers.order_by("-fame", "player")


def hall_contenders(league: League, playing: Iterable[str], *, must_retire: bool) -> QuerySet[PlayerCareer]:
    """Those of these players who have some fame, and are not yet in."""
    careers = league.player_careers.filter(fame__gt=0, player__in=["", *playing]).order_by("-fame", "player")
    return careers if must_retire else careers.filter(fame__lt=FAME_TO_ENTER)

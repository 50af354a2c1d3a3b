"""Trades between a season's teams. One counts from each team's next game."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from games import access
from games.errors import InputError
from games.season.players.trading import MOST_TRADES, Trade, Traded, TradeState, in_words, traded
from games.selectors.leagues.offseason import team_to_choose_for
from games.selectors.leagues.trades import Deal, answer_to, deal_of
from games.services.leagues.changing import changing_as_member
from games.services.leagues.log import write_log
from games.services.leagues.season_edit import SeasonEdit
from games.telling.stored.roster import Lineup
from hmf.accounts.models import User

_DEEDS: dict[TradeState, str] = {
    "offered": "offered a trade",
    "made": "made a trade",
    "forced": "forced a trade",
    "declined": "declined a trade",
    "withdrawn": "withdrew an offer",
}


def propose_trade(
    *, player: User, season_id: str, teams: Sequence[str], sent: Sequence[Collection[str]], forcing: bool = False
) -> TradeState:
    """It is made at once unless a manager must be asked. The commissioner may be `forcing` it on either."""
    with changing_as_member(player, season_id) as edit:
        season, state = edit.season, edit.state
        role, deal = access.league_role(player, season.league), deal_of(state, teams, sent)
        if not role.runs and (forcing or teams[0] != team_to_choose_for(season, role)):
            raise InputError("A manager can offer only their own team's players.")
        if season.offseason:
            raise InputError("The offseason has begun. Trades open again with the next season.")
        if len(season.trades) >= MOST_TRADES:
            raise InputError(f"A season can have {MOST_TRADES} trades and offers.")
        answer = answer_to(deal, state, role)
        outcome: TradeState = "made" if answer == "agreed" else "forced" if forcing else "offered"
        if outcome == "offered" and answer != "ask":
            raise InputError("The other team has not agreed to that trade.")
        first, second = (tuple(Traded(each.id, each.name) for each in side.leaving) for side, _ in deal.sides)
        trade = Trade(season.stage or "After the season", (teams[0], teams[1]), (first, second), outcome)
        if outcome != "offered":
            _make(edit, deal)
        elif any(replace(each, when=trade.when) == trade for each in season.trades):
            return outcome
        season.trades = (*season.trades, trade)
        _log(edit, player, trade)
        return outcome


def answer_offer(*, player: User, season_id: str, place: int, outcome: TradeState) -> None:
    """The team that was asked says "made" or "declined", and the one that asked "withdrawn"."""
    with changing_as_member(player, season_id) as edit:
        season, trades = edit.season, list(edit.season.trades)
        own = team_to_choose_for(season, access.league_role(player, season.league))
        side = {"withdrawn": 0, "made": 1, "declined": 1}.get(outcome)
        if side is None or place not in range(len(trades)) or trades[place].teams[side] != own:
            raise InputError("That offer is not yours to answer.")
        offer = trades[place]
        if offer.state == outcome:
            return
        if offer.state != "offered":
            raise InputError("That offer is no longer open.")
        if outcome == "made":
            _make(edit, deal_of(edit.state, offer.teams, offer.ids))
        trades[place] = replace(offer, state=outcome, when=season.stage or offer.when)
        season.trades = tuple(trades)
        _log(edit, player, trades[place])


def _make(edit: SeasonEdit, deal: Deal) -> None:
    for club, roster in [traded(*pair) for pair in deal.sides]:
        edit.set_team(club, Lineup(roster=roster))


def _log(edit: SeasonEdit, player: User, trade: Trade) -> None:
    write_log(edit.season.league, player, [f"{_DEEDS[trade.state]}: {in_words(trade, edit.state.clubs)}."])

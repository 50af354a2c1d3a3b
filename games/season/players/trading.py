"""Trades: what one does to a roster and to its team's strength, and whether a computer's team finds it fair."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from games.engine.club import Club, Name
from games.errors import InputError
from games.season.players.ageing import gain_in_outlook
from games.season.players.made_up import open_roles
from games.season.players.roster_lines import ONE_MAN_ROLES
from games.season.players.worth import shifted, strength_in, worth_of
from games.telling.stored.roster import (
    ROSTER_LIMIT,
    SHARE_LIMIT,
    Player,
    PlayerId,
    PlayerName,
    Role,
    Roster,
    Share,
    plays_in,
)
from games.words import listed, the, the_capital

MOST_EACH_WAY = 6
MOST_TRADES = 500  # in a season, offers included
_STARTER = 16  # times the plays of all the others in a role that one player fills


class Traded(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    id: PlayerId  # in the league
    name: PlayerName


Sent = Annotated[tuple[Traded, ...], Meta(max_length=MOST_EACH_WAY)]
# "forced" is the commissioner's doing, where a manager had not agreed or the computer would not have.
TradeState = Literal["offered", "made", "forced", "declined", "withdrawn"]


class Trade(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    when: Name  # "Week 3"
    teams: tuple[str, str]  # their codes. The first made the offer.
    sent: tuple[Sent, Sent]  # by each of those
    state: TradeState

    @property
    def ids(self) -> list[list[str]]:
        return [[player.id for player in players] for players in self.sent]


class Dealer(Struct, frozen=True):
    """One team in a trade, with its players under their ids in the league."""

    club: Club
    roster: Roster
    leaving: Sequence[Player]
    real_roster: Roster = ()  # whoever comes back to it takes up his old shares


def traded(own: Dealer, other: Dealer) -> tuple[Club, Roster]:
    """The first team, once the trade is made."""
    roster = [player for player in own.roster if player not in own.leaving]
    for player in other.leaving:
        if any(each.id == player.id or each.name.casefold() == player.name.casefold() for each in roster):
            raise InputError(f"{the_capital(own.club.nickname)} already have {player.name}.")
        shares = tuple(_share_with(roster, player, share, other.roster) for share in player.shares)
        shares = next((each.shares for each in own.real_roster if each.id == player.id), shares)
        roster.append(replace(player, shares=shares))
    if len(roster) > ROSTER_LIMIT:
        raise InputError(f"{the_capital(own.club.nickname)} would have more than {ROSTER_LIMIT} players.")
    after = with_someone_in_each_role(roster)
    return shifted(own.club, strength_in(after) - strength_in(own.roster)), after


def in_words(trade: Trade, clubs: Mapping[str, Club]) -> str:
    moves = []
    for players, code in zip(trade.sent, reversed(trade.teams), strict=True):
        if players:
            moves.append(f"{listed([player.name for player in players])} to {the(clubs[code].nickname)}")
    return "; ".join(moves)


def roles_emptied(own: Dealer, other: Dealer) -> list[Role]:
    return [role for role in open_roles(traded(own, other)[1]) if role not in open_roles(own.roster)]


def is_fair_to(own: Dealer, other: Dealer) -> bool:
    """It looks a few years ahead, and must lose nothing."""
    return not roles_emptied(own, other) and gain_in_outlook(own.roster, other.leaving, own.leaving) >= 0


def with_someone_in_each_role(players: Sequence[Player]) -> Roster:
    """Where only spare players are left in a role, the best of them steps up."""
    roster = list(players)
    for role in {share.role for player in roster for share in player.shares}:
        in_it = [player for player in roster if any(share.role == role for share in player.shares)]
        if not any(plays_in(player, role) for player in in_it):
            best = max(in_it, key=worth_of)
            shares = tuple(Share(role) if share.role == role else share for share in best.shares)
            roster[roster.index(best)] = replace(best, shares=shares)
    return tuple(roster)


def _share_with(roster: Sequence[Player], player: Player, share: Share, old_roster: Roster) -> Share:
    """He has as large a part as with his old team. In a role that one player fills, the better of them starts."""
    role = share.role
    here, there = (sum(plays_in(each, role) for each in players) for players in (roster, old_roster))
    if not here or not there:
        return share
    if role in ONE_MAN_ROLES:
        starter = max(roster, key=lambda each: plays_in(each, role))
        plays = min(SHARE_LIMIT, _STARTER * here) if worth_of(player) >= worth_of(starter) else 0
        return Share(role, plays, plays)
    plays, scores = (min(SHARE_LIMIT, -(-part * here // there)) for part in (share.plays, share.scores))
    return Share(role, plays, scores)

"""A trade that is being thought of: what it would do, and who would have to agree."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from games.access import LeagueRole
from games.errors import InputError
from games.nfl.real_players import real_key, real_roster
from games.season.players.trading import MOST_EACH_WAY, Dealer, is_fair_to
from games.selectors.leagues.offseason import is_a_dynasty, team_to_choose_for
from games.selectors.leagues.roster_sources import in_league, league_roster
from games.selectors.leagues.state import SeasonState
from games.words import the

# "ask" a manager; "refused" by the computer; "unasked" where the commissioner trades for a manager's team.
Answer = Literal["agreed", "ask", "refused", "unasked"]


@dataclass(frozen=True)
class Deal:
    first: Dealer
    second: Dealer

    @property
    def sides(self) -> list[tuple[Dealer, Dealer]]:
        """Each team, with the other."""
        return [(self.first, self.second), (self.second, self.first)]


def deal_of(state: SeasonState, teams: Sequence[str], sent: Sequence[Collection[str]]) -> Deal:
    """`sent` are the ids, in the league, of the players whom each team sends."""
    if len(set(teams) & state.clubs.keys()) != 2:
        raise InputError("Choose two different teams.")
    if not any(sent):
        raise InputError("Choose at least one player.")
    return Deal(*(_dealer(state, code, ids) for code, ids in zip(teams, sent, strict=True)))


def _dealer(state: SeasonState, code: str, ids: Collection[str]) -> Dealer:
    club, roster = state.clubs[code], league_roster(state, code)
    leaving = [player for player in roster if player.id in ids]
    if len(set(ids)) > MOST_EACH_WAY:
        raise InputError(f"A team can send {MOST_EACH_WAY} players in one trade.")
    if len(leaving) < len(set(ids)):
        raise InputError(f"A player in this trade is no longer with {the(club.nickname)}.")
    real = real_roster(real_key(club)) if state.season.real else ()
    return Dealer(club, roster, leaving, in_league(real, club, state.season.year))


def answer_to(deal: Deal, state: SeasonState, role: LeagueRole) -> Answer:
    """The computer drives a bargain in a dynasty and among friends. Elsewhere the league is its owner's to arrange."""
    own = team_to_choose_for(state.season, role)
    others = [(side, other) for side, other in deal.sides if side.club.code != own]
    if any(side.club.franchise in role.managers for side, _ in others):
        return "ask" if deal.first.club.code == own else "unasked"
    is_strict = bool(role.managers) or is_a_dynasty(state.season.league)
    return "refused" if is_strict and not all(is_fair_to(*pair) for pair in others) else "agreed"

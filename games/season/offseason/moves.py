"""Players coming to a team and leaving it, each entered in its account."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.season.offseason.facts import Arrival, Cause, Departure, TeamMove, TeamOffseason
from games.season.players.depth import in_order_of_worth
from games.season.players.worth import strength_in
from games.telling.stored.roster import ROSTER_LIMIT, Player, Roster


def with_players(team: TeamOffseason, players: Sequence[Player], cause: Cause, name: str = "") -> TeamOffseason:
    """A move that changes nothing is left out of the account, unless it is one of the team's own choices."""
    roster = in_order_of_worth(players)[:ROSTER_LIMIT]
    move = TeamMove(cause, strength_in(roster) - strength_in(team.roster), "", name)
    is_news = move.change.offense or move.change.defense or cause in ("pick", "newcomer", "trade")
    return replace(team, roster=roster, moves=(*team.moves, move) if is_news else team.moves)


def without(team: TeamOffseason, player: Player, *, retires: bool, cause: Cause = "departure") -> TeamOffseason:
    team = with_players(team, [each for each in team.roster if each.id != player.id], cause, player.name)
    return replace(team, departures=(*team.departures, Departure(player, None, retires)))


def joined_by(team: TeamOffseason, arrival: Arrival, cause: Cause) -> TeamOffseason:
    team = with_players(team, [*team.roster, arrival.player], cause, arrival.player.name)
    return replace(team, arrivals=(*team.arrivals, arrival))


def could_join(team: TeamOffseason, player: Player) -> bool:
    """The editor tells a team's players apart by name, so no two may share one."""
    return all(each.id != player.id and each.name.casefold() != player.name.casefold() for each in team.roster)


def roster_after(team: TeamOffseason, last_seasons: Roster) -> Roster:
    """Release 2.0 kept only who had come, and in whose place."""
    if team.roster:
        return team.roster
    successors = {arrival.replaces: arrival.player for arrival in team.arrivals}
    players = [successors.get(player.id, player) for player in last_seasons]
    players += [arrival.player for arrival in team.arrivals if not arrival.replaces]
    return tuple({player.id: player for player in players}.values())[:ROSTER_LIMIT]

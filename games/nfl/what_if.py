"""A season's plan, with players moved to other teams before its first game."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import replace

from games.engine.club import Club
from games.engine.inputs import quoted
from games.errors import InputError
from games.nfl.real_players import real_key, real_roster, roster_of
from games.season.plan import Plan
from games.season.players.trading import Dealer, traded
from games.season.players.worth import worth_of
from games.telling.stored.roster import Lineup, Player, Roster
from games.words import listed, the


def with_moves(plan: Plan, moves: Iterable[Sequence[str]]) -> Plan:
    """Each move is a player's name, and a team's code or name."""
    clubs, lineups = {club.code: club for club in plan.clubs}, dict(plan.lineups)
    for name, team in moves:
        rosters = {code: roster_of(lineups.get(code, Lineup(real=real_key(club)))) for code, club in clubs.items()}
        to, (old, player) = _team_called(team, clubs.values()), _player_called(name, rosters)
        if old == to:
            raise InputError(f"{player.name} already plays for {the(clubs[to].nickname)}.")
        leaving = Dealer(clubs[old], rosters[old], [player])
        joining = Dealer(clubs[to], rosters[to], [], real_roster(real_key(clubs[to])))
        for club, roster in (traded(leaving, joining), traded(joining, leaving)):
            clubs[club.code], lineups[club.code] = club, Lineup(roster=roster)
    return replace(plan, clubs=tuple(clubs.values()), lineups=lineups)


def _team_called(name: str, clubs: Iterable[Club]) -> str:
    names = {club.code: {club.code.casefold(), club.nickname.casefold(), club.name.casefold()} for club in clubs}
    found = [code for code in names if name.strip().casefold() in names[code]]
    if len(found) != 1:
        raise InputError(f"No one team is called {quoted(name)}. Use one of {', '.join(sorted(names))}.")
    return found[0]


def _player_called(name: str, rosters: Mapping[str, Roster]) -> tuple[str, Player]:
    """With his team's code. A surname is enough, if nobody else has it."""
    words = _words(name)
    found = [(code, each) for code in rosters for each in rosters[code] if words and words <= _words(each.name)]
    found = [(code, each) for code, each in found if words == _words(each.name)] or found
    if not found:
        raise InputError(f"No player in that season is called {quoted(name)}.")
    if len({player.id for _, player in found}) > 1:
        names = [f"{player.name} ({code})" for code, player in found]
        raise InputError(f"{quoted(name)} could be {listed(names, ' or ')}.")
    return max(found, key=lambda each: worth_of(each[1]))


def _words(name: str) -> set[str]:
    return set(name.casefold().replace("\u2019", "'").replace(".", "").split())

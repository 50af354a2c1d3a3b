"""A season's rosters and colours. A change counts from the next game to kick off."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from games import access
from games.engine.club import Club, PlayStyle
from games.errors import InputError
from games.nfl.careers import with_ratings
from games.nfl.real_players import real_key, roster_of
from games.season.players.made_up import NameMaker, filled_out
from games.season.players.player_ids import is_real, league_id
from games.season.players.roster_lines import RosterLine, roster_from, same_roster
from games.season.players.trading import with_someone_in_each_role
from games.season.players.worth import Strength, change_by_edit, shifted, strength_in
from games.selectors.leagues.roster_sources import invented_teams, league_roster, teams_without_real_rosters
from games.selectors.leagues.state import SeasonState
from games.services import writing
from games.services.leagues.changing import changing_as_member
from games.services.leagues.season_edit import SeasonEdit
from games.telling.stored.roster import Lineup, Player
from games.words import the
from hmf.accounts.models import User

NOT_YOURS = "Only the commissioner and a team's own manager can change its roster and its colours."


def set_roster(*, owner: User, season_id: str, team: str, lines: Sequence[RosterLine]) -> None:
    with _editing(owner, season_id, team) as edit:
        before = tuple(with_ratings(player, edit.state.clubs[team].season) for player in edit.state.roster(team))
        known = list(_could_join(edit.state, team, lines))
        roster = roster_from(lines, before, writing.server_dice(), known)
        for player, club in _with_other_teams(edit.state, team, roster).items():
            raise InputError(
                f"{player.name} plays for {the(club.nickname)}, so nothing was saved. "
                "Take him off this roster, or trade him here first."
            )
        if not same_roster(roster, before):
            ids = {player.id for player in (*before, *known)}
            change = change_by_edit(before, roster, [player for player in roster if player.id not in ids])
            edit.set_team(shifted(edit.state.clubs[team], change), Lineup(roster=roster))


def set_colours(*, owner: User, season_id: str, team: str, primary: str, secondary: str, style: PlayStyle = "") -> None:
    def dressed(club: Club) -> Club:
        return replace(club, primary=primary, secondary=secondary, style=style) if club.code == team else club

    with _editing(owner, season_id, team) as edit:
        edit.set_clubs(map(dressed, edit.season.clubs))
        if waiting := edit.season.changes:  # or the next season would start in the old colours
            edit.season.changes = replace(waiting, clubs=tuple(map(dressed, waiting.clubs)))


def make_up_rosters(*, owner: User, season_id: str, team: str = "") -> None:
    """Fill the empty roles of one invented team, or of them all."""
    with _editing(owner, season_id, team) as edit:
        state = edit.state
        maker = NameMaker(writing.server_dice(), (each.name for code in state.clubs for each in state.roster(code)))
        for code in invented_teams(state):
            if team in ("", code):
                edit.set_team(state.clubs[code], Lineup(roster=filled_out(state.roster(code), maker)))


def use_real_rosters(*, owner: User, season_id: str, team: str = "") -> None:
    """Give one real team its real roster back, or give theirs to all the real teams that have none."""
    with _editing(owner, season_id, team) as edit:
        give_real_rosters(edit, [team] if team else teams_without_real_rosters(edit.state))


def give_real_rosters(edit: SeasonEdit, teams: Iterable[str]) -> None:
    """A player who has been traded stays with his new team."""
    for code in teams:
        club, before = edit.state.clubs[code], league_roster(edit.state, code)
        lineup = Lineup(real=real_key(club))
        if not lineup.real:
            continue
        if traded := _with_other_teams(edit.state, code, roster_of(lineup)):
            lineup = Lineup(
                roster=with_someone_in_each_role([each for each in roster_of(lineup) if each not in traded])
            )
        change = strength_in(roster_of(lineup)) - strength_in(before) if before else Strength()
        edit.set_team(shifted(club, change), lineup)


@contextmanager
def _editing(player: User, season_id: str, team: str) -> Iterator[SeasonEdit]:
    """A manager may change their own team's roster, and the commissioner any or all."""
    with changing_as_member(player, season_id) as edit:
        franchise = edit.state.clubs[team].franchise if team else ""
        if not access.league_role(player, edit.season.league).may_edit_team(franchise):
            raise InputError(NOT_YOURS)
        yield edit


def _with_other_teams(state: SeasonState, team: str, players: Iterable[Player]) -> dict[Player, Club]:
    """Those who would be on two teams if they joined this one. Some real players were, in one year, and stay so."""
    club, year = state.clubs[team], state.season.year
    here = {player.id for player in league_roster(state, team)}
    really_here = _real_ids(club)
    elsewhere: dict[str, Club] = {}
    for code, other in state.clubs.items():
        really_on_both = really_here & _real_ids(other)
        for player in league_roster(state, code):
            if player.id not in here and player.id not in really_on_both:
                elsewhere[player.id] = other
    found = {}
    for player in players:
        if taken_by := elsewhere.get(league_id(player.id, club, year)):
            found[player] = taken_by
    return found


def _real_ids(club: Club) -> set[str]:
    return {player.id for player in roster_of(Lineup(real=real_key(club)))}


def _could_join(state: SeasonState, team: str, lines: Sequence[RosterLine]) -> Iterator[Player]:
    """Whom a name that is new to this team may mean.

    That is a real player of the league, one who has been let go, or one who was traded after the lines were shown.
    """
    shown = {line.player for line in lines}
    rostered = {code: league_roster(state, code) for code in state.clubs}
    taken = {player.id for players in rostered.values() for player in players}
    for each in state.appearances:
        if each.player and each.player not in taken:
            let_go = Player(each.player, each.line.name, each.line.position, ())
            yield with_ratings(let_go, each.game.club.season)
    for code, players in rostered.items():
        yield from (player for player in players if code != team and (is_real(player.id) or player.id in shown))
    yield from roster_of(Lineup(real=real_key(state.clubs[team])))

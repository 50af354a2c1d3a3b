"""A season's rosters and colours. A change counts from the next game to kick off."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from games import access
from games.engine.club import Club, PlayStyle
from games.errors import InputError
from games.nfl.real_players import real_key, roster_of
from games.season.players.made_up import NameMaker, filled_out
from games.season.players.player_ids import is_real, league_id
from games.season.players.roster_lines import RosterLine, lines_of, roster_from, same_roster
from games.selectors.leagues.roster_sources import invented_teams, league_roster, teams_without_real_rosters
from games.selectors.leagues.state import SeasonState
from games.services import writing
from games.services.leagues.changing import changing, changing_as_member
from games.services.leagues.season_edit import SeasonEdit
from games.telling.stored.roster import Lineup, Player, Roster
from games.words import the, the_capital
from hmf.accounts.models import User

NOT_YOURS = "Only the commissioner and a team's own manager can change its roster and its colours."


def set_roster(*, owner: User, season_id: str, team: str, lines: Sequence[RosterLine]) -> None:
    with _editing(owner, season_id, team) as edit:
        before = edit.state.roster(team)
        roster = roster_from(lines, before, writing.server_dice(), _could_join(edit.state, team, lines))
        for player, club in _with_other_teams(edit.state, team, roster).items():
            raise InputError(
                f"{player.name} plays for {the(club.nickname)}, so nothing was saved. "
                "Take him off this roster, or trade him here first."
            )
        _keep(edit, team, roster)


def set_colours(*, owner: User, season_id: str, team: str, primary: str, secondary: str, style: PlayStyle = "") -> None:
    def dressed(club: Club) -> Club:
        return replace(club, primary=primary, secondary=secondary, style=style) if club.code == team else club

    with _editing(owner, season_id, team) as edit:
        edit.set_clubs(map(dressed, edit.season.clubs))
        if waiting := edit.season.changes:  # or the next season would start in the old colours
            edit.season.changes = replace(waiting, clubs=tuple(map(dressed, waiting.clubs)))


def move_player(*, owner: User, season_id: str, player_id: str, team: str, to_team: str) -> None:
    """He takes his roles, his shares and his career with him."""
    with changing(owner, season_id) as edit:
        state = edit.state
        leaving, joining = state.roster(team), state.roster(to_team)
        player = next((each for each in leaving if each.id == player_id), None)
        if player is None:
            raise InputError("That player is no longer with this team.")
        moved = league_roster(state, team)[leaving.index(player)]
        if any(each.id == moved.id or each.name.casefold() == player.name.casefold() for each in joining):
            raise InputError(f"{the_capital(state.clubs[to_team].nickname)} already have {player.name}.")
        rng, staying = writing.server_dice(), tuple(each for each in leaving if each is not player)
        _keep(edit, team, roster_from(_with_someone_in_each_role(staying), staying, rng))
        _keep(edit, to_team, roster_from(_with_someone_in_each_role((*joining, moved)), (*joining, moved), rng))


def make_up_rosters(*, owner: User, season_id: str, team: str = "") -> None:
    """Fill the empty roles of one invented team, or of them all."""
    with _editing(owner, season_id, team) as edit:
        state = edit.state
        maker = NameMaker(writing.server_dice(), (each.name for code in state.clubs for each in state.roster(code)))
        for code in invented_teams(state):
            if team in ("", code):
                _keep(edit, code, filled_out(state.roster(code), maker))


def use_real_rosters(*, owner: User, season_id: str, team: str = "") -> None:
    """Give one real team its real roster back, or give theirs to all the real teams that have none."""
    with _editing(owner, season_id, team) as edit:
        give_real_rosters(edit, [team] if team else teams_without_real_rosters(edit.state))


def give_real_rosters(edit: SeasonEdit, teams: Iterable[str]) -> None:
    """A player who has been traded stays with his new team."""
    for code in teams:
        key = real_key(edit.state.clubs[code])
        real = roster_of(Lineup(real=key))
        if traded := _with_other_teams(edit.state, code, real):
            rest = tuple(player for player in real if player not in traded)
            _keep(edit, code, roster_from(_with_someone_in_each_role(rest), rest, writing.server_dice()))
        elif key:
            _set_lineup(edit, code, Lineup(real=key))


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
    elsewhere: dict[str, Club] = {}
    for code, other in state.clubs.items():
        really_on_both = _real_ids(club) & _real_ids(other)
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


def _keep(edit: SeasonEdit, team: str, roster: Roster) -> None:
    if not same_roster(roster, edit.state.roster(team)):
        _set_lineup(edit, team, Lineup(roster=roster))


def _set_lineup(edit: SeasonEdit, team: str, lineup: Lineup) -> None:
    if edit.season.offseason:
        raise InputError("The offseason has been rolled for these rosters. Change them once the next season starts.")
    edit.season.lineups = edit.season.lineups | {team: lineup}


def _with_someone_in_each_role(roster: Roster) -> list[RosterLine]:
    """Where only spare men are left in a role, their shares are opened, so that the first steps up."""
    lines = lines_of(roster)
    busy = {line.role for line in lines if line.plays}
    return [line if line.role in busy else replace(line, plays=None, scores=None) for line in lines]


def _could_join(state: SeasonState, team: str, lines: Sequence[RosterLine]) -> Iterator[Player]:
    """Whom a name that is new to this team may mean.

    That is a real player of the league, one who has been let go, or one who was traded after the lines were shown.
    """
    shown = {line.player for line in lines}
    rostered = {code: league_roster(state, code) for code in state.clubs}
    taken = {player.id for players in rostered.values() for player in players}
    for each in state.appearances:
        if each.player and each.player not in taken:
            yield Player(each.player, each.line.name, each.line.position, ())
    for code, players in rostered.items():
        yield from (player for player in players if code != team and (is_real(player.id) or player.id in shown))
    yield from roster_of(Lineup(real=real_key(state.clubs[team])))
